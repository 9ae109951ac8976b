## Copying a score sheet.

paper-how =
    .taps = حرکت‌ها را به همان ترتیبی که روی کاغذ آمده بزنید.
    .numbers = هر شماره را در خانه‌اش بنویسید. ۵ را ۰۵ بنویسید تا خانهٔ بعد باز شود.
paper-by =
    .taps = با لمس
    .numbers = با شماره
paper-size = صفحه
paper-grid = شمارهٔ حرکت در هر خانه
paper-next = حرکت بعدی شمارهٔ { $number } است، نوبت { $side }.
paper-whole = بازی کامل است: { $first } { $black }، { $second } { $white }.
paper-clear = پاک کردن
paper-cleared = برگه پاک شد.
paper-replaced = این جای برگه‌ای را گرفت که داشتید وارد می‌کردید.
paper-result = نتیجه
paper-save = ذخیره
paper-more = اصلاح‌های دیگر
paper-done = تمام
paper-cut = فقط { COUNT($count) } حرکت اول مجاز است و همان ذخیره می‌شود. برگه همین‌جا می‌ماند.

paper-fault-missing = شمارهٔ { $number } هنوز در برگه نیست.
paper-fault-twice = شمارهٔ { $number } در دو خانه آمده است.
paper-fault-illegal = حرکت { $number }: { $why }
paper-fault-score = با این حرکت‌ها { $first } { $black } و { $second } { $white } می‌شود، ولی روی کاغذ چیز دیگری آمده است.

## Repairs.

paper-repair = اصلاح
paper-check = نتیجه و اصلاح برگه
paper-score = نتیجهٔ روی کاغذ
    .about = اگر نتیجه روی کاغذ آمده، اینجا بنویسید تا گوشه حرکت‌ها را با آن بسنجد.
paper-stated = حرکت‌ها به پایان بازی نمی‌رسند، پس همین نتیجه با آن‌ها ذخیره می‌شود.
paper-repairs = با هر یک از این‌ها همهٔ حرکت‌ها مجاز می‌شوند. اگر همهٔ حرکت‌ها و نتیجه را وارد کرده باشید، معمولاً اولی درست است.
paper-no-repair = با یک تغییر کوچک، بازیِ مجازی با این نتیجه درنمی‌آید. دوباره با کاغذ مقایسه کنید، یا بخش مجازش را ذخیره کنید.
paper-repaired = برگه اصلاح شد.
paper-ends = در پایان: { $first } { $black }، { $second } { $white }
paper-stops = بازی هنوز تمام نشده است
paper-slip-swapped = جابه‌جا کردن حرکت‌های { $first } و { $second }
paper-slip-wrong-square = حرکت { $number } در { $meant } است، نه { $written }
paper-slip-wrong-number = شمارهٔ خانهٔ { $square } باید { $meant } باشد، نه { $written }
paper-slip-left-out = افزودن { $square } با شمارهٔ { $number }
paper-slip-extra = برداشتن { $square } با شمارهٔ { $number }

## A game's details.

details-event = مسابقه
details-round = دور
details-date = تاریخ
    .example = ۱۴۰۳/۱۲/۲۴
details-outcome = نتیجه
    .board = طبق صفحه
    .black = برد { $first }
    .white = برد { $second }
    .draw = مساوی
details-reason = چگونه
    .unknown = نامعلوم
    .resign = با تسلیم
    .time = با وقت
    .agreement = با توافق
    .abandoned = با رفتن حریف
details-score = امتیاز، اگر دارد
details-saved = مشخصات ذخیره شد.

error-bad-sheet = یک برگه بیش از { COUNT($limit) } شماره نمی‌گیرد.
error-bad-score = جمع دو عدد باید از ۱ تا { $squares } باشد.
error-bad-winner = این امتیاز با نتیجه‌ای که انتخاب کرده‌اید نمی‌خواند.
error-bad-date = این تاریخ درست نیست. سال را اول بنویسید، مثل ۱۴۰۳/۱۲/۲۴ یا 2025-03-14.
error-bad-length = نام، مسابقه و دور هر کدام بیش از { COUNT($limit) } حرف نمی‌گیرند.
