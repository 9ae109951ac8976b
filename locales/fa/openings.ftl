openings-named = گشایش‌های نام‌دار
openings-mine = شاخه‌های من
openings-today = برای امروز
openings-due = { COUNT($count) } شاخه
openings-search = جست‌وجو در گشایش‌ها
    .placeholder = نام یا حرکت‌ها
    .none = گشایشی با این نام یا این حرکت‌ها پیدا نشد.
openings-moves = { COUNT($count) } حرکت
openings-unnamed = شاخهٔ بی‌نام
openings-beyond = { $name } و { COUNT($count) } حرکت دیگر
openings-as = با { $side }
openings-when =
    { $days ->
        [0] تمرین: امروز
        [1] تمرین بعدی: فردا
       *[other] تمرین بعدی: { COUNT($days) } روز دیگر
    }
    .new = هنوز یاد نگرفته‌اید
openings-none = هنوز شاخه‌ای ندارید
    .advice = یکی از گشایش‌های نام‌دار را انتخاب کنید، یا حرکت‌هایی را از صفحهٔ تحلیل یا بازی‌های خودتان نگه دارید.
openings-remove = حذف { $title }
openings-removed = شاخه حذف شد.
openings-learn = یادگیری این شاخه
openings-practise = تمرین
openings-play = بازی با این گشایش
openings-take-all = همراه با { COUNT($count) } ادامهٔ آن
openings-further = ادامه‌ها

openings-trainer = تمرین گشایش
openings-left = { COUNT($count) } شاخهٔ دیگر
openings-ask = نوبت شماست. حرکت این شاخه چیست؟
    .shown = خانهٔ نشان‌دار { $move } را بزنید.
    .detour = حریف از شاخه بیرون رفت. جواب خوبی پیدا کنید.
openings-show = نشانم بده
openings-slip = حرکت درست { $move } است؛ حرکت شما حدود { COUNT($loss) } مهره ضرر دارد.
openings-retry = دوباره
openings-as-good = این حرکت اشتباه نیست، ولی این شاخه با { $move } ادامه پیدا می‌کند.
openings-answered = جواب خوبی بود.
openings-return = بازگشت به شاخه
openings-shown = همهٔ شاخه همین بود. می‌توانید بدون نشان بازی‌اش کنید؟
openings-from-memory = حالا از حفظ
openings-remembered = این شاخه را بلدید.
openings-finished = به آخر شاخه رسیدید.
openings-again = آن را { $days ->
        [1] فردا
       *[other] { COUNT($days) } روز دیگر
    } دوباره می‌بینید.
openings-play-on = ادامهٔ بازی
openings-next = شاخهٔ بعدی
openings-finish = تمام
openings-all-done = تمرین امروز تمام شد
    .advice = شاخهٔ بعدی را { $days ->
        [1] فردا
       *[other] { COUNT($days) } روز دیگر
    } می‌بینید.
openings-another = یادگیری گشایشی دیگر
