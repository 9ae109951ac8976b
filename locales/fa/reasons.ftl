# The coach's reasons. The English file explains the arguments.

reason-if-line = { $exact ->
    [yes] با بهترین بازیِ دو طرف
   *[no] به پیش‌بینی موتور
}

## Faults

reason-misses-corner = به جای { $move } می‌شد گوشهٔ { $other } را گرفت؛ مهرهٔ گوشه هیچ‌وقت برنمی‌گردد.
reason-gives-corner = { $flips ->
    [1] حرکت { $move } راه گوشهٔ { $square } را برای { $opponent } باز می‌کند.
    [2] حرکت { $move } راه گوشهٔ { $square } را برای { $opponent } باز می‌کند.
    [3] حرکت { $move } راه گوشهٔ { $square } را برای { $opponent } باز می‌کند.
   *[other] حرکت { $move } با اینکه { COUNT($flips) } مهره می‌گیرد، راه گوشهٔ { $square } را برای { $opponent } باز می‌کند.
}
reason-ignores-threat = { $opponent } گوشهٔ { $square } را تهدید می‌کرد و هنوز هم می‌تواند آن را بگیرد. حرکت { $other } جلویش را می‌گرفت.
reason-loses-corner = بعد از { $move } دیگر نمی‌شود از گوشهٔ { $square } دفاع کرد: { $opponent } می‌تواند حداکثر در { COUNT($count) } حرکت آن را بگیرد.
reason-misses-forced-corner = { $count ->
    [1] با { $other }، { $opponent } هر کاری هم می‌کرد، گوشهٔ { $square } در حرکت بعد به دست می‌آمد.
   *[other] با { $other }، { $opponent } هر کاری هم می‌کرد، گوشهٔ { $square } حداکثر { COUNT($count) } حرکت بعد به دست می‌آمد.
}
reason-corner-later = { reason-if-line }، بعد از { $move } گوشهٔ { $square } به { $opponent } می‌رسد؛ بعد از { $other } نه.
reason-misses-corner-later = { reason-if-line }، حرکت { $other } به گوشهٔ { $square } می‌رسد، ولی { $move } نه.
reason-corner-can-wait = { $exact ->
    [yes] برای
   *[no] ظاهراً برای
} گرفتن گوشه عجله‌ای نبود. { reason-if-line }، { $side } اول { $other } را بازی می‌کند و باز هم به { $square } می‌رسد.
reason-misses-sacrifice = اینجا می‌شد قربانی داد: حرکت { $other } گوشهٔ { $square } را به حریف تعارف می‌کند و { $exact ->
    [yes] باز هم از { $move } بهتر است.
   *[no] باز هم به نظر موتور از { $move } بهتر است.
}
reason-x-square = حرکت { $move } روی خانهٔ X است، یعنی همسایهٔ اُریبِ گوشهٔ خالی { $square }. { $plies ->
    [1] این مهره ممکن است پلِ { $opponent } برای رسیدن به گوشه شود.
   *[other] { reason-if-line }، این گوشه به { $opponent } می‌رسد.
}
reason-c-square = حرکت { $move } روی خانهٔ C است، یعنی روی لبه و چسبیده به گوشهٔ خالی { $square }. { $plies ->
    [1] ممکن است { $opponent } با حمله به این مهره به گوشه برسد.
   *[other] { reason-if-line }، این گوشه به { $opponent } می‌رسد.
}
reason-gives-stable = بعد از { $line }، { $opponent } صاحب { COUNT($count) } مهرهٔ پایدارِ تازه می‌شود که دیگر برنمی‌گردند.
reason-misses-stable = { $plies ->
    [1] با { $other } می‌شد { COUNT($count) } مهرهٔ پایدار به دست آورد؛ مهره‌هایی که دیگر برنمی‌گردند.
   *[other] بعد از { $line }، { $side } صاحب { COUNT($count) } مهرهٔ پایدارِ تازه می‌شد که دیگر برنمی‌گردند.
}
reason-greedy = حرکت { $move } الان { COUNT($flips) } مهره می‌گیرد، ولی ممکن است دست { $side } را ببندد: کمی بعد فقط { COUNT($count) } انتخاب، در برابر { COUNT($contrast) } انتخاب با حرکت { $other }.
reason-gives-moves = { $plies ->
    [1] حرکت { $move } دست { $opponent } را باز می‌گذارد و به او { COUNT($count) } انتخاب می‌دهد. بعد از { $other } فقط { COUNT($contrast) } انتخاب داشت.
   *[other] حرکت { $move } ممکن است دست { $opponent } را باز کند و کمی بعد به او { COUNT($count) } انتخاب بدهد. با حرکت { $other } فقط { COUNT($contrast) } انتخاب داشت.
}
reason-loses-moves = حرکت { $move } ممکن است دست { $side } را ببندد: کمی بعد فقط { COUNT($count) } انتخاب، در برابر { COUNT($contrast) } انتخاب با حرکت { $other }.
reason-opens-reply = بعد از { $move }، { $opponent } { $exact ->
    [yes] جواب خوبی
   *[no] ظاهراً جواب خوبی
} در { $square } دارد. بعد از { $other } نمی‌توانست آنجا بازی کند.
reason-loses-square = { $exact ->
    [yes] خانهٔ { $square } را هر دو طرف می‌خواهند
   *[no] به نظر می‌رسد خانهٔ { $square } را هر دو طرف می‌خواهند
}، و حالا { $opponent } می‌تواند زودتر آن را بگیرد.
reason-frontier = { $plies ->
    [1] حرکت { $move } برای { $side } { COUNT($count) } مهرهٔ مرزی می‌گذارد، ولی { $other } فقط { $contrast } تا.
   *[other] حرکت { $move } ممکن است کمی بعد برای { $side } { COUNT($count) } مهرهٔ مرزی بگذارد، ولی { $other } فقط { $contrast } تا.
} مهره‌های کنار خانه‌های خالی به { $opponent } حرکت می‌دهند.
reason-misses-quiet = حرکت { $move } به مرز دست می‌زند و { COUNT($contrast) } مهره را کنار خانه‌های خالی برمی‌گرداند. حرکت { $other } آرام بود و فقط مهره‌های داخلی را می‌گرفت.
reason-allows-wedge = { $plies ->
    [2] بعد از { $move }، { $opponent } می‌تواند در { $square } گُوِه بزند، یعنی روی لبه میان دو مهرهٔ { $side } بنشیند.
   *[other] بعد از { $line }، { $opponent } در { $square } گُوِه زده، یعنی روی لبه میان دو مهرهٔ { $side } نشسته است.
}
reason-misses-wedge = با { $other } می‌شد گُوِه زد، یعنی روی لبه میان دو مهرهٔ { $opponent } نشست؛ برگرداندن چنین مهره‌ای سخت است.
reason-unbalanced-edge = حرکت { $move } یک لبهٔ نامتوازن می‌سازد. جای خالیِ { $square } نقطه‌ضعفی است که { $opponent } می‌تواند از آن استفاده کند.
reason-loses-edge = با بهترین بازیِ دو طرف، آخرِ کار از لبهٔ { $span } { $count ->
    [0] هیچ مهره‌ای برای { $side } نمی‌ماند.
   *[other] تنها { COUNT($count) } مهره برای { $side } می‌ماند.
} با { $other } این عدد { $contrast } می‌شد.
reason-loses-parity = با بهترین بازیِ دو طرف، حرکت آخرِ ناحیهٔ { $squares } حالا به { $opponent } می‌رسد. با { $other } مال { $side } می‌شد.
reason-misses-pass = { $plies ->
    [2] بعد از { $other }، { $opponent } حرکتی نداشت و { $side } دو بار پشت سر هم بازی می‌کرد.
   *[other] بعد از { $line }، { $opponent } مجبور می‌شد پاس بدهد و { $side } دو بار پشت سر هم بازی می‌کرد.
}
reason-must-pass = بعد از { $line }، { $side } حرکتی ندارد و باید پاس بدهد.
reason-miscounts = جواب حریف را هم بشمارید: بعد از { $line } برای { $side } { COUNT($count) } مهره می‌ماند، ولی بعد از { $contrastLine } تعدادشان { $contrast } می‌شد.
reason-allows-wipeout = { $plies ->
    [2] بعد از { $move }، { $opponent } می‌تواند همهٔ مهره‌های { $side } را بگیرد و بازی را تمام کند.
   *[other] { reason-if-line }، { $opponent } حالا همهٔ مهره‌های { $side } را می‌گیرد.
}
reason-misses-wipeout = { $plies ->
    [1] حرکت { $other } همهٔ مهره‌های { $opponent } را می‌گرفت و بازی را تمام می‌کرد.
   *[other] { reason-if-line }، حرکت { $other } به گرفتن همهٔ مهره‌های { $opponent } می‌رسید.
}
reason-throws-win = با بازی بی‌نقص، حرکت { $other } با اختلاف { COUNT($contrast) } مهره می‌بُرد، ولی { $move } { $count ->
    [0] فقط مساوی می‌کند.
   *[other] با اختلاف { COUNT($count) } مهره می‌بازد.
}
reason-throws-draw = با بازی بی‌نقص، حرکت { $other } مساوی می‌کرد، ولی { $move } با اختلاف { COUNT($count) } مهره می‌بازد.
reason-unclear = اینجا دلیل ساده‌ای در کار نیست، ولی { $exact ->
    [yes] حرکت { $other } بهتر است
   *[no] موتور { $other } را ترجیح می‌دهد
}: { $line }.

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
reason-limits-moves = { $plies ->
    [1] حرکت { $move } دست { $opponent } را می‌بندد:
   *[other] حرکت { $move } می‌تواند دست { $opponent } را ببندد: کمی بعد
} تنها { COUNT($count) } انتخاب دارد، در حالی که با حرکتی مثل { $other } می‌توانست { COUNT($contrast) } انتخاب داشته باشد.
    .idea = تا می‌توانید برای حریف حرکت کمتری بگذارید.
reason-keeps-moves = حرکت { $move } دست { $side } را باز نگه می‌دارد: کمی بعد می‌تواند { COUNT($count) } انتخاب داشته باشد، ولی با حرکتی مثل { $other } فقط { $contrast } تا.
    .idea = برای نوبت‌های بعدی‌تان حرکت نگه دارید.
reason-takes-few = حرکت { $move } مهرهٔ کمتری می‌گیرد و انتخاب بیشتری نگه می‌دارد: کمی بعد شاید { $count } تا، در برابر { $contrast } تا با حرکتی مثل { $other }.
    .idea = طمع نکنید. اگر حالا کمتر بگیرید، بعداً حرکت بیشتری دارید.
reason-quiet-move = حرکت { $move } آرام است: فقط مهره‌های داخلی را برمی‌گرداند که کنارشان خانهٔ خالی نیست.
    .idea = دنبال یک حرکت آرام بگردید؛ حرکتی که فقط مهره‌های داخلی را برگرداند.
reason-small-frontier = حرکت { $move } مرز { $side } را کوچک نگه می‌دارد: { $plies ->
    [1] فقط
   *[other] کمی بعد شاید فقط
} { COUNT($count) } مهره کنار خانه‌های خالی، در برابر { COUNT($contrast) } مهره با حرکتی مثل { $other }.
    .idea = مهره‌هایتان را داخل نگه دارید، دور از خانه‌های خالی.
reason-wedge = حرکت { $move } گُوِه می‌زند، یعنی روی لبه میان دو مهرهٔ { $opponent } می‌نشیند؛ برگرداندن چنین مهره‌ای سخت است.
    .idea = روی لبه‌ها دنبال جای خالی میان دو مهرهٔ حریف بگردید.
reason-wins-edge = با بهترین بازیِ دو طرف، آخرِ کار { COUNT($count) } مهره از لبهٔ { $span } مال { $side } می‌شود. با { $other } این عدد { $contrast } می‌شد.
    .idea = حساب کنید هر لبه آخرِ کار به چه کسی می‌رسد.
reason-parity = با بهترین بازیِ دو طرف، حرکت آخرِ ناحیهٔ { $squares } به { $side } می‌رسد. با { $other } مال { $opponent } می‌شد.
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

## A move with no reason to give

reason-none-best = { $exact ->
    [yes] حرکتی بهتر از { $move } وجود ندارد.
   *[no] موتور حرکتی بهتر از { $move } پیدا نمی‌کند.
}
reason-none-good = به نظر می‌رسد { $move } تقریباً به خوبیِ انتخاب موتور، یعنی { $other }، است.

## Grades and losses

coach-grade-forced = اجباری
coach-grade-best = بهترین
coach-grade-good = خوب
coach-grade-inaccuracy = بی‌دقتی
coach-grade-mistake = اشتباه
coach-grade-blunder = اشتباه بزرگ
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
coach-theme-general = موارد دیگر
