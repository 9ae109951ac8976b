# The coach's reasons. The English file explains the arguments.

reason-if-line = { $exact ->
    [yes] با بهترین بازیِ دو طرف
   *[no] به پیش‌بینی موتور
}

## Faults

reason-misses-corner = به جای { $move } می‌شد گوشهٔ { $other } را گرفت؛ مهرهٔ گوشه هیچ‌وقت برنمی‌گردد.
reason-gives-corner = حرکت { $move } راه گوشهٔ { $square } را از روی { $discs } برای { $opponent } باز می‌کند. با { $other } این راه بسته می‌ماند.
reason-ignores-threat = { $opponent } گوشهٔ { $square } را تهدید می‌کرد و بعد از { $move } هنوز هم می‌تواند آن را بگیرد. حرکت { $other } جلویش را می‌گرفت.
reason-loses-corner = بعد از { $move } دیگر نمی‌شود از گوشهٔ { $square } دفاع کرد: { $line }. با { $other } چنین راهی برای { $opponent } نبود.
reason-misses-forced-corner = با { $other }، { $opponent } هر کاری هم می‌کرد، گوشهٔ { $square } گرفته می‌شد: { $line }. حرکت { $move } این فرصت را از دست می‌دهد.
reason-corner-later = { reason-if-line }، بعد از { $move } گوشهٔ { $square } به { $opponent } می‌رسد؛ بعد از { $other } نه.
reason-misses-corner-later = { reason-if-line }، حرکت { $other } به گوشهٔ { $square } می‌رسد، ولی { $move } نه.
reason-corner-can-wait = برای { $move } عجله‌ای نبود: دست { $opponent } به این گوشه نمی‌رسد و می‌شد آن را ذخیره نگه داشت. اول { $other }، بعد گوشه: { $line }.
reason-misses-sacrifice = به جای { $move } می‌شد قربانی داد: { $other } گوشهٔ { $square } را تعارف می‌کند و اگر { $opponent } آن را بگیرد، { $side } کنارش در { $squares } می‌نشیند.
reason-x-square = حرکت { $move } روی خانهٔ X است، یعنی همسایهٔ اُریبِ گوشهٔ خالی { $square }. { $plies ->
    [1] همین مهره پلِ { $opponent } برای رسیدن به گوشه می‌شود.
   *[other] { reason-if-line }، این گوشه به { $opponent } می‌رسد: { $line }.
}
reason-c-square = حرکت { $move } روی خانهٔ C است، یعنی روی لبه و چسبیده به گوشهٔ خالی { $square }. { $plies ->
    [1] { $opponent } می‌تواند از روی لبه حمله کند و به گوشه برسد.
   *[other] { reason-if-line }، این گوشه به { $opponent } می‌رسد: { $line }.
}
reason-gives-stable = بعد از { $line }، { $opponent } صاحب { COUNT($count) } مهرهٔ پایدارِ تازه می‌شود که دیگر برنمی‌گردند: { $squares }. با { $other } این‌ها از دست نمی‌رفت.
reason-misses-stable = { $plies ->
    [1] با { $other }
   *[other] با { $line }
}، { $side } صاحب { COUNT($count) } مهرهٔ پایدارِ تازه می‌شد که دیگر برنمی‌گردند: { $squares }. حرکت { $move } این فرصت را از دست می‌دهد.
reason-greedy = حرکت { $move } با گرفتنِ { COUNT($flips) } مهره دست خودِ { $side } را می‌بندد: بعد از { $line } فقط { $squares } می‌ماند، ولی بعد از { $contrastLine } می‌شد از بین { COUNT($contrast) } حرکت انتخاب کرد.
reason-gives-moves = حرکت { $move } دست { $opponent } را باز می‌گذارد و به او { COUNT($count) } انتخاب می‌دهد. بعد از { $other } فقط { COUNT($contrast) } انتخاب داشت.
reason-loses-moves = حرکت { $move } دست { $side } را می‌بندد: بعد از { $line } فقط { $squares } می‌ماند، ولی بعد از { $contrastLine } می‌شد از بین { COUNT($contrast) } حرکت انتخاب کرد.
reason-opens-reply = بعد از { $move }، { $opponent } { $exact ->
    [yes] جواب خوبی
   *[no] ظاهراً جواب خوبی
} در { $square } دارد. بعد از { $other } نمی‌توانست آنجا بازی کند.
reason-loses-square = خانهٔ { $square } را هر دو طرف می‌خواهند. با { $move } این خانه به { $opponent } می‌رسد؛ { $side } باید زودتر آنجا بازی می‌کرد.
reason-frontier = حرکت { $move } با برگرداندن { $discs } برای { $side } { COUNT($count) } مهرهٔ مرزی می‌گذارد، ولی { $other } فقط { COUNT($contrast) } مهره. مهره‌های مرزی دست { $opponent } را باز می‌کنند و دست { $side } را می‌بندند.
reason-misses-quiet = حرکت { $move } به مرز دست می‌زند و { $discs } را کنار خانه‌های خالی برمی‌گرداند، جایی که به کار { $opponent } می‌آید. حرکت { $other } آرام بود و فقط مهره‌های داخلی را می‌گرفت.
reason-allows-wedge = { $plies ->
    [2] بعد از { $move }، { $opponent } می‌تواند در { $square } گُوِه بزند
   *[other] بعد از { $line }، { $opponent } در { $square } گُوِه زده است
}، میان دو مهرهٔ { $side } در { $squares }. این مهره آنجا برنمی‌گردد و جای پای او روی لبه می‌شود.
reason-misses-wedge = به جای { $move } می‌شد در { $other } گُوِه زد، میان دو مهرهٔ { $opponent } در { $squares }. این مهره آنجا برنمی‌گشت و جای پای { $side } روی لبه می‌شد.
reason-unbalanced-edge = حرکت { $move } یک لبهٔ نامتوازن می‌سازد. { $opponent } می‌تواند به آن حمله کند و در جای خالیِ { $square } بنشیند.
reason-loses-edge = بعد از { $move } و با بهترین بازیِ دو طرف، آخرِ کار از لبهٔ { $span } { $count ->
    [0] هیچ مهره‌ای برای { $side } نمی‌ماند.
   *[other] تنها { COUNT($count) } مهره برای { $side } می‌ماند.
} با { $other } این عدد { $contrast } می‌شد.
reason-loses-parity = بعد از { $move }، حرکت آخرِ ناحیهٔ { $squares } در { $square } به { $opponent } می‌رسد. با { $other } مال { $side } می‌شد.
reason-misses-pass = { $plies ->
    [2] بعد از { $other }، { $opponent } حرکتی نداشت
   *[other] بعد از { $line }، { $opponent } مجبور می‌شد پاس بدهد
} و { $side } دو بار پشت سر هم بازی می‌کرد. حرکت { $move } او را از این تنگنا درمی‌آورد.
reason-must-pass = بعد از { $line }، { $side } حرکتی ندارد و باید پاس بدهد؛ پس { $opponent } دو بار پشت سر هم بازی می‌کند.
reason-miscounts = جواب حریف را هم بشمارید: بعد از { $line } برای { $side } { COUNT($count) } مهره می‌ماند، ولی بعد از { $contrastLine } تعدادشان { $contrast } می‌شد.
reason-allows-wipeout = { $plies ->
    [2] بعد از { $move }، { $opponent } می‌تواند همهٔ مهره‌های { $side } را بگیرد و بازی را تمام کند.
   *[other] بعد از { $line }، همهٔ مهره‌های { $side } به { $opponent } رسیده است.
}
reason-misses-wipeout = با { $move } یک برد کامل از دست می‌رود: { $line } همهٔ مهره‌های { $opponent } را می‌گرفت و بازی را تمام می‌کرد.
reason-throws-win = با بازی بی‌نقص، حرکت { $other } با اختلاف { COUNT($contrast) } مهره می‌بُرد، ولی { $move } { $count ->
    [0] فقط مساوی می‌کند.
   *[other] با اختلاف { COUNT($count) } مهره می‌بازد.
}
reason-throws-draw = با بازی بی‌نقص، حرکت { $other } مساوی می‌کرد، ولی { $move } با اختلاف { COUNT($count) } مهره می‌بازد.
reason-unclear = اینجا دلیل ساده‌ای در کار نیست، ولی { $exact ->
    [yes] حرکت { $other } از { $move } بهتر است
   *[no] موتور { $other } را به { $move } ترجیح می‌دهد
}: { $line }.
reason-breaks-wall = حرکت { $move } دیوار مرزیِ { $opponent } را می‌شکند و راه { $squares } را برایش باز می‌کند. حرکت { $other } به این دیوار دست نمی‌زد و { $contrast ->
    [0] هیچ خانه‌ای باز نمی‌کرد
   *[other] فقط { COUNT($contrast) } خانه باز می‌کرد
}.
reason-opens-moves = حرکت { $move } مهره‌هایی بیرون می‌گذارد که راه { $squares } را برای { $opponent } باز می‌کنند. حرکت { $other } { $contrast ->
    [0] هیچ خانه‌ای باز نمی‌کرد
   *[other] فقط { COUNT($contrast) } خانه باز می‌کرد
}.
reason-flips-too-many = حرکت { $move } زیادی از مهره‌های بیرونی می‌گیرد: { $squares }. این‌ها دست { $opponent } را باز می‌کنند و دست { $side } را می‌بندند. حرکت { $other } { $contrast ->
    [0] به مهره‌های بیرونی دست نمی‌زد
   *[other] فقط { COUNT($contrast) } مهرهٔ بیرونی می‌گرفت
}.
reason-gives-access = { $opponent } به { $square } راه نداشت و حرکت { $move } از روی { $discs } به او راه می‌دهد. با { $other } این راه بسته می‌ماند.
reason-misses-block = بعد از { $move }، { $opponent } هنوز حرکت { $square } را دارد. با { $other } می‌شد این راه را به رویش بست.
reason-misses-access = با { $move }، { $side } به { $square } راه پیدا نمی‌کند. حرکت { $other } این خانه را برای نوبت‌های بعد باز می‌کرد.
reason-poisoned-flip = حرکت { $move } سمّی است: { $discs } را هم برمی‌گرداند و همین راه { $square } را برای { $opponent } باز می‌کند. با { $other } این راه بسته می‌ماند.
reason-loses-access = حرکت { $move } با برگرداندن { $discs } راه خودِ { $side } را به { $square } می‌بندد. { $isOther ->
    [yes] باید اول همان‌جا بازی می‌شد.
   *[no] با { $other } راه { $square } باز می‌ماند.
}
reason-misses-tempo = با { $move } فرصتِ یک تمپو از دست می‌رود. بعد از { $other }، { $opponent } { $count ->
    [0] هیچ حرکت امنی نداشت و ناچار بود در خانهٔ X بازی کند یا راه گوشه‌ای را باز کند
   *[other] جز { $squares } حرکت امنی نداشت
}؛ حالا { COUNT($contrast) } حرکت امن دارد.
reason-loses-tempo = با { $move } یک تمپو از دست می‌رود. بعد از { $line }، { $side } { $count ->
    [0] هیچ حرکت امنی ندارد و ناچار است در خانهٔ X بازی کند یا راه گوشه‌ای را باز کند
   *[other] جز { $squares } حرکت امنی ندارد
}؛ بعد از { $contrastLine } او { COUNT($contrast) } حرکت امن داشت.
reason-spends-spare-move = دست { $opponent } به { $move } نمی‌رسید؛ پس یک حرکت ذخیره بود و زود خرج شد. اگر اول { $other } بازی می‌شد، { $move } سر جایش می‌ماند: { $line }.
reason-wrong-order = با { $move } ترتیب حرکت‌ها وارونه می‌شود. { $isOther ->
    [yes] حالا { $other } را { $opponent } می‌گیرد
   *[no] بعد از { $line } دیگر نمی‌شود { $other } را بازی کرد
}، ولی با { $contrastLine } هر دو خانه به { $side } می‌رسید.
reason-misses-odd-region = ناحیهٔ { $squares } فرد است و هر کس اول در آن بازی کند می‌تواند حرکت آخرش را هم بزند. { $other } همین کار را می‌کرد؛ بعد از { $move } حرکت آخر به { $opponent } می‌رسد.
reason-opens-even-region = حرکت { $move } ناحیهٔ زوجِ { $squares } را شروع می‌کند و حرکت آخرش در { $square } به { $opponent } می‌رسد. با { $other } مال { $side } می‌شد.
reason-misses-diagonal = به جای { $move } می‌شد خط اُریبِ { $span } را در دست گرفت. بعد از { $other } همهٔ مهره‌هایش مال { $side } بود و بازی در خانهٔ X یعنی { $square } راه گوشه را باز نمی‌کرد.
reason-loses-diagonal = با { $move } خط اُریبِ { $span } از دست می‌رود. بعد از { $line } همهٔ مهره‌هایش مال { $opponent } است و خانهٔ X یعنی { $square } برای او بی‌خطر می‌شود.
reason-misses-cut = حرکت { $move } خط اُریبِ { $span } را دست { $opponent } می‌گذارد. { $other } آن را در { $discs } قطع می‌کرد و راه گوشهٔ { $square } باز می‌شد.
reason-allows-cut = بعد از { $move }، جوابِ { $reply } خط اُریبِ { $span } را که دست { $side } بود در { $discs } قطع می‌کند و راه گوشهٔ { $square } برای { $opponent } باز می‌شود.
reason-reply-takes-edge = جوابِ { $move } حرکت { $reply } است که { $discs } را برمی‌گرداند و لبه را دست { $opponent } می‌دهد. { $isOther ->
    [yes] باید اول همان‌جا بازی می‌شد.
   *[no] بعد از { $other } چنین جوابی نبود.
}
reason-reply-blocks = جوابِ { $move } حرکت { $reply } است که راه { $side } را به { $square } می‌بندد. { $contrastPlies ->
    [1] باید اول همان‌جا بازی می‌شد.
   *[other] با { $other } آن حرکت از دست نمی‌رفت: { $contrastLine }.
}
reason-reply-prepares = جوابِ { $move } حرکت { $reply } است که راه { $square } را برای نوبت بعدیِ { $opponent } باز می‌کند. { $isOther ->
    [yes] باید اول همان‌جا بازی می‌شد.
   *[no] بعد از { $contrastLine } این راه بسته می‌ماند.
}
reason-reply-is-quiet = حرکت { $move } به { $opponent } یک جواب آرام در { $reply } می‌دهد که فقط مهره‌های داخلی را می‌گیرد و نوبت را پس می‌دهد. بعد از { $other } چنین جوابی نبود.
reason-reply-sweeps = جوابِ { $move } حرکت { $reply } است که { $squares } را برای همیشه می‌گیرد. با { $other } این مهره‌ها آخرِ کار مال { $side } می‌شد.
reason-misses-sweep = با { $other } می‌شد { $squares } را برای همیشه گرفت. بعد از { $move } این مهره‌ها آخرِ کار به { $opponent } می‌رسد.
reason-misses-free-move = حرکت { $move } راه { $squares } را برای { $opponent } باز می‌کند. با { $other } یک تمپو به دست می‌آمد: نوبت پس داده می‌شد بی‌آنکه حرکت امنی باز شود.
reason-reply-is-unpoisoned = حرکت { $move } برای { $opponent } جواب خوبی در { $reply } می‌گذارد. { $other } این جواب را سمّی می‌کرد: آن‌وقت { $reply } ناچار { $squares } را هم روی مرز برمی‌گرداند.
reason-reply-gains-tempo = جوابِ { $move } حرکت { $reply } است که با آن یک تمپو به دست می‌آید: حرکت امنی برای { $side } باز نمی‌شود و دوباره نوبت اوست. با { $other } می‌شد پیش‌دستی کرد.
reason-reply-cramps = بعد از { $move } جوابِ قویِ { $reply } راه { $side } را به { $squares } می‌بندد. با { $other } می‌شد پیش‌دستی کرد.

## Merits

reason-only-move = حرکت { $move } تنها حرکت مجاز است.
    .idea = فقط یک حرکت مجاز دارید.
reason-takes-corner = حرکت { $move } گوشه را می‌گیرد؛ مهرهٔ گوشه هیچ‌وقت برنمی‌گردد.
    .idea = خانه‌ای می‌بینید که مهره‌تان در آن هیچ‌وقت برنگردد؟
reason-wins-corner = { $count ->
    [1] بعد از { $move }، { $opponent } هر کاری هم بکند، گوشهٔ { $square } در حرکت بعد به دست می‌آید.
   *[other] بعد از { $move }، { $opponent } هر کاری هم بکند، گوشهٔ { $square } حداکثر { COUNT($count) } حرکت بعد به دست می‌آید.
}
    .idea = می‌توانید یک گوشه را قطعی مال خودتان کنید. دنبال حرکتی بگردید که راهش را باز کند.
reason-guards-corner = { $opponent } گوشهٔ { $square } را تهدید می‌کرد و حرکت { $move } جلویش را می‌گیرد.
    .idea = حریف دارد یک گوشه را می‌گیرد. می‌توانید جلویش را بگیرید؟
reason-keeps-corner-shut = حرکت { $move } راه گوشهٔ { $square } را به روی { $opponent } بسته نگه می‌دارد. حرکت { $other } آن را باز می‌کرد.
    .idea = مراقب باشید: بعضی حرکت‌ها راه گوشه را برای حریف باز می‌کنند.
reason-sacrifice = یک قربانیِ خوب: حرکت { $move } گوشهٔ { $square } را به حریف تعارف می‌کند و { $exact ->
    [yes] ارزشش را دارد.
   *[no] به نظر موتور ارزشش را دارد.
}
    .idea = گاهی دادن یک گوشه به صرفه است.
reason-safe-x-square = خانهٔ X معمولاً خطرناک است، ولی اینجا { $move } { $exact ->
    [yes] جواب می‌دهد
   *[no] خوب به نظر می‌رسد
}: { $opponent } فعلاً نمی‌تواند در گوشهٔ { $square } بازی کند.
    .idea = خانه‌ای که معمولاً خطرناک است، شاید اینجا خوب باشد.
reason-gains-stable = { $plies ->
    [1] با { $move }، { COUNT($count) } مهرهٔ پایدار به دست می‌آید؛ مهره‌هایی که دیگر برنمی‌گردند.
   *[other] بعد از { $line }، { $side } صاحب { COUNT($count) } مهرهٔ پایدارِ تازه می‌شود که دیگر برنمی‌گردند.
}
    .idea = دنبال مهره‌هایی بگردید که برای همیشه مال شما بمانند.
reason-limits-moves = حرکت { $move } دست { $opponent } را می‌بندد و برایش فقط { COUNT($count) } حرکت می‌ماند: { $squares }. بعد از { $other } او { COUNT($contrast) } انتخاب داشت.
    .idea = تا می‌توانید برای حریف حرکت کمتری بگذارید.
reason-keeps-moves = بعد از { $line }، { $side } هنوز { COUNT($count) } انتخاب دارد. حرکت { $other } دستش را می‌بست و فقط { COUNT($contrast) } انتخاب می‌گذاشت.
    .idea = برای نوبت‌های بعدی‌تان حرکت نگه دارید.
reason-takes-few = حرکت { $move } مهرهٔ کمتری می‌گیرد و انتخاب بیشتری نگه می‌دارد: بعد از { $line } { COUNT($count) } انتخاب، ولی بعد از { $contrastLine } فقط { COUNT($contrast) } انتخاب.
    .idea = طمع نکنید. اگر حالا کمتر بگیرید، بعداً حرکت بیشتری دارید.
reason-quiet-move = حرکت { $move } آرام است: فقط مهره‌های داخلی را برمی‌گرداند که کنارشان خانهٔ خالی نیست.
    .idea = دنبال یک حرکت آرام بگردید؛ حرکتی که فقط مهره‌های داخلی را برگرداند.
reason-small-frontier = حرکت { $move } مرز { $side } را کوچک نگه می‌دارد: فقط { COUNT($count) } مهره کنار خانه‌های خالی، در برابر { COUNT($contrast) } مهره بعد از { $other }.
    .idea = مهره‌هایتان را داخل نگه دارید، دور از خانه‌های خالی.
reason-wedge = حرکت { $move } گُوِه می‌زند، یعنی روی لبه میان دو مهرهٔ { $opponent } می‌نشیند؛ برگرداندن چنین مهره‌ای سخت است.
    .idea = روی لبه‌ها دنبال جای خالی میان دو مهرهٔ حریف بگردید.
reason-wins-edge = با بهترین بازیِ دو طرف، آخرِ کار { COUNT($count) } مهره از لبهٔ { $span } مال { $side } می‌شود. با { $other } این عدد { $contrast } می‌شد.
    .idea = حساب کنید هر لبه آخرِ کار به چه کسی می‌رسد.
reason-parity = با { $move }، حرکت آخرِ ناحیهٔ { $squares } به { $side } می‌رسد. با { $other } مال { $opponent } می‌شد.
    .idea = خانه‌های خالیِ هر ناحیه را بشمارید و کاری کنید حرکت آخرش مال شما باشد.
reason-forces-pass = { $plies ->
    [2] بعد از { $move }، { $opponent } حرکتی ندارد و { $side } دو بار پشت سر هم بازی می‌کند.
   *[other] بعد از { $line }، { $opponent } باید پاس بدهد و { $side } دو بار پشت سر هم بازی می‌کند.
}
    .idea = شاید بتوانید حریف را بی‌حرکت بگذارید.
reason-counts = شمارش درست است: بعد از { $line } برای { $side } { COUNT($count) } مهره می‌ماند، ولی بعد از { $contrastLine } تعدادشان { $contrast } می‌شد.
    .idea = بشمارید چند مهره برمی‌گردانید و حریف چند تا را پس می‌گیرد.
reason-wipeout = { $plies ->
    [1] حرکت { $move } همهٔ مهره‌های { $opponent } را می‌گیرد و بازی را تمام می‌کند.
   *[other] { reason-if-line }، حرکت { $move } به گرفتن همهٔ مهره‌های { $opponent } می‌رسد.
}
    .idea = فرصتی هست که همهٔ مهره‌های حریف را بگیرید.
reason-finds-win = با بازی بی‌نقص، حرکت { $move } با اختلاف { COUNT($count) } مهره می‌بَرد، ولی { $other } به برد نمی‌رسد.
    .idea = از اینجا می‌توانید ببرید، ولی نه با هر حرکتی. با دقت بشمارید.
reason-finds-draw = با بازی بی‌نقص، حرکت { $move } مساوی را نگه می‌دارد، ولی { $other } می‌بازد.
    .idea = هنوز می‌توانید مساوی کنید. با دقت بشمارید.
reason-dealt = حرکت { $move } جزو شروعِ قرعه‌کشی‌شده است و ارزیابی نمی‌شود.
    .idea = این حرکت با قرعه آمده است.
reason-denies-access = حرکت { $move } راه { $opponent } را به { $square } می‌بندد.
    .idea = حریف در نوبت بعد کدام خانه را می‌خواهد؟ ببینید می‌شود راهش را بست.
reason-gains-access = حرکت { $move } راه { $square } را برای نوبت‌های بعدیِ { $side } باز می‌کند.
    .idea = خانه‌ای هست که به دردتان می‌خورد ولی هنوز به آن راه ندارید. راهش را باز کنید.
reason-gains-tempo = با { $move } یک تمپو به دست می‌آید: { $opponent } { $count ->
    [0] هیچ حرکت امنی ندارد و ناچار است در خانهٔ X بازی کند یا راه گوشه‌ای را باز کند
   *[other] جز { $squares } حرکت امنی ندارد
}.
    .idea = حرکت‌های امن حریف دارد ته می‌کشد. راه تازه‌ای برایش باز نکنید.
reason-keeps-spare-move = حرکت { $move } خانهٔ { $square } را ذخیره نگه می‌دارد: دست { $opponent } به آن نمی‌رسد، پس عجله‌ای نیست.
    .idea = یکی از حرکت‌هایتان منتظرتان می‌ماند. نگهش دارید و کار فوری‌تر را بکنید.
reason-right-order = ترتیب درست همین است: با { $line } هر دو خانه به { $side } می‌رسد. بعد از { $contrastLine } دیگر نمی‌شد { $move } را بازی کرد.
    .idea = دو خانهٔ نزدیک به هم می‌توانند هر دو مال شما باشند، ولی فقط با یک ترتیب.
reason-takes-diagonal = بعد از { $move } همهٔ مهره‌های خط اُریبِ { $span } مال { $side } است و بازی در خانهٔ X یعنی { $square } راه گوشه را باز نمی‌کند.
    .idea = به دو خط اُریبِ بلند نگاه کنید. می‌شود همهٔ مهره‌های یکی‌شان مال شما باشد؟
reason-cuts-diagonal = حرکت { $move } خط اُریبِ { $span } را که دست { $opponent } بود در { $discs } قطع می‌کند و راه گوشهٔ { $square } باز می‌شود.
    .idea = یک مهره‌تان را روی خط اُریبی بنشانید که دست حریف است.
reason-flips-few = حرکت { $move } کمتر از { $other } مهره می‌گیرد و { $count ->
    [0] به مهره‌های بیرونی دست نمی‌زند
   *[other] فقط { COUNT($count) } مهرهٔ بیرونی را برمی‌گرداند
}؛ مهره‌های بیرونی دست { $opponent } را باز می‌کنند.
    .idea = طمع نکنید. تا می‌شود کمتر از مهره‌های بیرونی بگیرید.
reason-free-move = با { $move } یک تمپو به دست می‌آید: نوبت به { $opponent } برمی‌گردد بی‌آنکه حرکت امنی برایش باز شود.
    .idea = حرکتی پیدا کنید که راهِ به‌دردبخوری برای حریف باز نکند.
reason-sweeps = حرکت { $move } مهره‌های { $squares } را برای همیشه می‌گیرد. با { $other } این‌ها آخرِ کار به { $opponent } می‌رسید.
    .idea = کدام حرکت مهره‌هایی می‌گیرد که حریف دیگر پسشان نمی‌گیرد؟

## A move with no reason to give

reason-none-best = { $exact ->
    [yes] حرکتی بهتر از { $move } وجود ندارد.
   *[no] موتور حرکتی بهتر از { $move } پیدا نمی‌کند.
}
reason-none-good = به نظر می‌رسد { $move } تقریباً به خوبیِ انتخاب موتور، یعنی { $other }، است.

## Grades and losses

coach-grade-forced = اجباری
coach-grade-dealt = قرعه
coach-grade-best = بهترین
coach-grade-good = خوب
coach-grade-inaccuracy = بی‌دقتی
coach-grade-mistake = اشتباه
coach-grade-blunder = اشتباه بزرگ
coach-overturn = { $exact ->
    [yes] بردِ با اختلاف { COUNT($lead) } مهره را باختِ با اختلاف { COUNT($margin) } مهره می‌کند
   *[no] بردِ با اختلاف حدود { COUNT($lead) } مهره را باختِ با اختلاف حدود { COUNT($margin) } مهره می‌کند
}
coach-loss = { $exact ->
    [yes] { COUNT($loss) } مهره ضرر
   *[no] حدود { COUNT($loss) } مهره ضرر
}

## Themes

coach-theme-corner = گوشه‌ها
coach-theme-x-square = خانهٔ X
coach-theme-c-square = خانهٔ C
coach-theme-sacrifice = قربانی دادن
coach-theme-stability = مهره‌های پایدار
coach-theme-mobility = تحرک
coach-theme-frontier = مرز و حرکت آرام
coach-theme-greed = کمتر گرفتن
coach-theme-wedge = گُوِه
coach-theme-edge = لبه‌ها
coach-theme-parity = زوجیت
coach-theme-pass = وادار کردن به پاس
coach-theme-wipeout = برد کامل
coach-theme-counting = شمارش آخر بازی
coach-theme-tempo = تمپو و حرکت ذخیره
coach-theme-frontier-wall = دیوار مرزی
coach-theme-access = راه داشتن به خانه
coach-theme-poison = حرکت سمّی
coach-theme-order = ترتیب حرکت‌ها
coach-theme-diagonal = خط‌های اُریب
coach-theme-refutation = جواب حریف
coach-theme-general = موارد دیگر

## The rule to take from each theme

habit-corner = قبل از هر حرکت نگاهی به گوشه‌ها بیندازید.
habit-x-square = تا گوشه خالی است، سراغ خانهٔ اُریبِ کنارش نروید.
habit-c-square = کنار گوشهٔ خالی که می‌رسید، دو بار فکر کنید.
habit-sacrifice = بپرسید در عوضِ یک گوشه چه گیرتان می‌آید.
habit-stability = دنبال مهره‌هایی باشید که دیگر برنمی‌گردند.
habit-mobility = برای خودتان حرکت نگه دارید و برای حریف کم بگذارید.
habit-frontier = مهره‌های داخلی را بگیرید، نه بیرونی را.
habit-greed = تا نزدیکِ پایان بازی، کم مهره بگیرید.
habit-wedge = روی لبه حواستان به جاهای خالیِ تک‌خانه‌ای باشد.
habit-edge = قبل از حرکت ببینید حریف با لبه‌هایتان چه می‌تواند بکند.
habit-parity = خانه‌های خالیِ هر دسته را بشمارید و کاری کنید حرکت آخرش با شما باشد.
habit-pass = ببینید بعد از حرکتتان برای چه کسی حرکت می‌ماند.
habit-wipeout = وقتی مهره‌های یک طرف خیلی کم شد، ببینید نمی‌شود همه را یک‌جا گرفت.
habit-counting = نزدیکِ پایان بازی بشمارید چه می‌گیرید و چه پس می‌دهید.
habit-tempo = اول حرکت فوری را بزنید و حرکتی را که منتظر می‌ماند نگه دارید.
habit-frontier-wall = به دیوار حریف دست نزنید.
habit-access = بپرسید حرکتتان کدام خانه‌ها را باز می‌کند، و برای چه کسی.
habit-poison = همهٔ مهره‌هایی را که برمی‌گردانید ببینید، در همهٔ جهت‌ها.
habit-order = وقتی دو خانه را می‌خواهید، هر دو ترتیب را در ذهنتان امتحان کنید.
habit-diagonal = ببینید روی دو خط اُریبِ بلند مهره‌های چه کسی است.
habit-refutation = قبل از حرکت، بهترین جواب حریف را پیدا کنید.

## The lesson that ends a review

takeaway-seized = با اشتباه { $opponent } در حرکت { $move }، { $side } جلو افتاد و دیگر عقب نماند.
takeaway-outplayed = { $side } کم‌کم جلو افتاد و کار به یک اشتباه بند نبود.
takeaway-level = پس از آخرین حرکت، { $side } نه جلو بود و نه عقب.
takeaway-slipped = { $side } کم‌کم عقب افتاد و تقصیرِ یک حرکت نبود.
takeaway-threw = { $side } تا حرکت { $move } عقب نبود، ولی بعد از آن دیگر به حریف نرسید.
takeaway-cause = موضوعِ آن اشتباه: { $theme }.
takeaway-habit = عادتی که { $side } باید تمرین کند: { $habit }
takeaway-no-habit = در بازیِ { $side } اشتباهِ تکراری و ساده‌ای دیده نمی‌شود.
