## The game in the terminal

term-title = گوشه: شما { $color ->
        [black] سیاه
       *[white] سفید
    } هستید، در برابر سطح { $level }
term-title-rated = گوشه: شما { $color ->
        [black] سیاه
       *[white] سفید
    } هستید، در برابر حریفی با ریتینگ { $rating }
term-title-two = گوشه: بازی دونفره
term-count = { $color ->
        [black] سیاه
       *[white] سفید
    } { $count }
term-turn = نوبت { $color ->
        [black] سیاه
       *[white] سفید
    } است. خانهٔ انتخابی: { $square }
term-thinking = { $color ->
        [black] سیاه
       *[white] سفید
    } دارد فکر می‌کند…
term-played = { $color ->
        [black] سیاه
       *[white] سفید
    } در { $square } گذاشت و { COUNT($flips) } مهره را برگرداند.
term-resigned = { $color ->
        [black] بازی تمام شد: سیاه تسلیم شد و سفید برد.
       *[white] بازی تمام شد: سفید تسلیم شد و سیاه برد.
    }
term-illegal = حرکت { $square } مجاز نیست: { $reason }.
term-unknown = «{ $text }» نه خانه است و نه دستور. خانه‌ای مثل d3 بنویسید، یا «کمک».
term-wait = نوبت رایانه است.
term-hint-coming = دنبال یک حرکت خوب می‌گردم…
term-hint = راهنمایی: { $square }
term-undone = حرکت { $square } پس گرفته شد.
term-redone = حرکت { $square } دوباره بازی شد.
term-no-undo = حرکتی برای پس گرفتن نیست.
term-no-redo = حرکت پس‌گرفته‌ای نیست.
term-resumed = بازی ادامه دارد.
term-stable = مهره‌هایی که نشان = دارند پایدارند: دیگر هرگز برنمی‌گردند.
term-confirm-new = برای رها کردن این بازی و شروع بازی تازه، دوباره n را بزنید.
term-confirm-resign = برای تسلیم، دوباره x را بزنید.
term-too-small = پنجره برای صفحهٔ بازی کوچک است. بزرگش کنید یا q را بزنید.
term-keys =
    با کلیدهای جهت، Tab یا نام خانه (مثل d3) انتخاب کنید و Enter بزنید؛ یا کلیک کنید
    پس گرفتن u   دوباره r   راهنمایی t   پایدار s   تسلیم x   نو n   خروج q
term-plain-help = خانه‌ای مثل d3 بنویسید (خانه‌های مجاز نقطه دارند)، یا: پس، دوباره، راهنمایی، تسلیم، نو، کمک، خروج
term-from-illegal = گزینهٔ { "\u2066--from\u2069" }: حرکت { $number } ({ $square }): { $reason }
term-from-unreadable = گزینهٔ { "\u2066--from\u2069" } رشتهٔ صفحه یا فهرست حرکت‌ها می‌گیرد، ولی حرکت { $number } نام یک خانه نیست
