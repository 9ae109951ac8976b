cli-unreadable = خواندن { $path } ممکن نشد
cli-unwritable = نوشتن در { $path } ممکن نشد

cli-illegal =
    .game-over = بازی تمام شده است
    .off-board = این خانه بیرون از صفحه است
    .taken = این خانه پر است
    .no-neighbor = کنار این خانه مهره‌ای از حریف نیست
    .meets-empty = ردیف مهره‌های حریف به خانهٔ خالی می‌رسد
    .reaches-edge = ردیف مهره‌های حریف به لبهٔ صفحه می‌رسد
    .pass-with-moves = تا وقتی حرکت مجاز هست نمی‌شود پاس داد

cli-counts = سیاه (X) { $black }، سفید (O) { $white }
cli-turn = نوبت { $color ->
        [black] سیاه
       *[white] سفید
    } است: { $moves }
cli-passed = { $color ->
        [black] سیاه
       *[white] سفید
    } حرکتی ندارد و نوبتش رد می‌شود.
cli-stable = مهره‌های پایدار: { $squares }
cli-moves = حرکت‌ها: { $moves }
cli-result = { $winner ->
        [black] بازی تمام شد: سیاه { $black } بر { $white } برد.
        [white] بازی تمام شد: سفید { $white } بر { $black } برد.
       *[none] بازی تمام شد: { $black } بر { $white } مساوی.
    }
cli-recorded = نتیجهٔ ثبت‌شده: { $winner ->
        [black] برد سیاه
        [white] برد سفید
       *[none] مساوی
    }{ $ending ->
        [resignation] {" "}با تسلیم حریف.
        [timeout] {" "}با وقت.
        [abandonment] {" "}بعد از رفتن یک بازیکن.
        [agreement] {" "}با توافق.
       *[other] {"."}
    }
cli-early-end = هیچ‌کدام حرکتی ندارند.
cli-empties-scored = { $winner ->
        [none] خانه‌های خالی نصف می‌شود.
       *[other] خانه‌های خالی به برنده می‌رسد.
    }

search-exact = نوبت { $color ->
        [black] سیاه
       *[white] سفید
    } است. با بازی بی‌نقص، { $winner ->
        [black] سیاه با اختلاف { COUNT($margin) } مهره می‌برد.
        [white] سفید با اختلاف { COUNT($margin) } مهره می‌برد.
       *[none] بازی مساوی می‌شود.
    }
search-estimate = نوبت { $color ->
        [black] سیاه
       *[white] سفید
    } است. تخمین اختلاف مهره‌ها در عمق { $depth }:
search-over = بازی تمام شده است: { $winner ->
        [black] سیاه با اختلاف { COUNT($margin) } مهره برد.
        [white] سفید با اختلاف { COUNT($margin) } مهره برد.
       *[none] مساوی.
    }
search-cost = { $nodes } وضعیت در { $seconds } ثانیه
search-progress = عمق { $depth } از { $empties }، بهترین تا اینجا: { $line }
search-long = حل { COUNT($empties) } خانهٔ خالی ممکن است خیلی طول بکشد. با Ctrl+C متوقف می‌شود؛ برای تخمین از gusheh analyze استفاده کنید.

usage-see-help = راهنما را با { "\u2066--help\u2069" } ببینید.
usage-unknown = «{ $argument }» را نمی‌شناسم.
usage-missing = { $argument } لازم است.
usage-no-value = { $argument } یک مقدار می‌خواهد.
usage-bad-value = «{ $value }» مقدار درستی برای { $argument } نیست.
usage-conflict = { $argument } را نمی‌شود همراه { $other } به کار برد.
usage-misplaced = { $argument } پیش از دستور «{ $command }» آمده است. گزینه‌های هر دستور را بعد از آن بنویسید.
