puzzles-one = معما
puzzles-all = همهٔ معماها
puzzles-rating = ریتینگ شما در معماها
puzzles-unrated = معماهایی در سطح شما
    .about = بهترین حرکت را پیدا کنید
puzzles-start = شروع
puzzles-next = معمای بعدی
puzzles-daily = معمای امروز
puzzles-dailies = معماهای امروز
puzzles-tier-easy = آسان
puzzles-tier-medium = متوسط
puzzles-tier-hard = سخت
puzzles-daily-own = برای شما
puzzles-daily-solved = حل شد
puzzles-streak = { COUNT($days) } روز پشت سر هم
puzzles-size = صفحه
    .option = { $size ->
        [0] هر دو
       *[other] { $size }×{ $size }
    }
puzzles-themes = یک موضوع انتخاب کنید
puzzles-count = { COUNT($count) } معما

puzzles-difficulty = سختی { $points }
puzzles-your-rating = ریتینگ شما: { $points }
puzzles-task = { $side } بازی می‌کند و { $result ->
    [draw] مساوی می‌کند
   *[win] می‌برد
}.
puzzles-task-best = بهترین حرکت { $side } را پیدا کنید.
puzzles-not-proven = اثبات‌نشده
puzzles-in-set = { $name }: { $at } از { $count }
puzzles-leave-set = بازگشت به مسیر
puzzles-continue = ادامه
puzzles-hint = راهنمایی
puzzles-idea = نکتهٔ این معما:
puzzles-solution = جواب
puzzles-solved = حل شد!
puzzles-daily-shown = درست است، ولی چون امروز جواب را دیده‌اید جزو روزهای پشت سر هم حساب نمی‌شود.
puzzles-outcome = با بازی بی‌نقص، { $result ->
    [draw] نتیجه مساوی است
   *[win] { $side } با اختلاف { COUNT($margin) } مهره می‌برد
}.
puzzles-outcome-estimated = اینجا حرکتی بهتر از این نمی‌شناسیم.
puzzles-analyse = باز کردن در صفحهٔ تحلیل

mistakes-title = اشتباه‌های من
    .about = یک بازی را مرور کنید تا اشتباه‌هایتان اینجا معما شوند
mistakes-due = { $count ->
    [0] برای امروز تمرینی نمانده
   *[other] { COUNT($count) } تمرین برای امروز
}
mistakes-left = { $count ->
    [1] آخرین تمرین امروز
   *[other] { COUNT($count) } تمرین مانده
}
mistakes-task = اینجا با { $side } حرکت { $move } را زدید. حرکت بهتری پیدا کنید که خودش اشتباه نباشد.
mistakes-mended = این شد!
mistakes-answer = بهترین حرکت { $move } بود.
mistakes-again = این تمرین را { $days ->
    [1] فردا
   *[other] { COUNT($days) } روز دیگر
} دوباره می‌بینید.
mistakes-next = بعدی
mistakes-none = هنوز اشتباهی برای تمرین ندارید
    .advice = یک بازی را تمام کنید و مرورش کنید. اشتباه‌هایتان به اینجا می‌آیند و هر بار که درست جواب بدهید، دیرتر سراغتان را می‌گیرند.
mistakes-all-done = تمرین امروز تمام شد
    .advice = تمرین بعدی { $days ->
        [1] فرداست
       *[other] { COUNT($days) } روز دیگر است
    }.

error-no-puzzle = چنین معمایی نداریم. برگردید و موضوع یا صفحهٔ دیگری انتخاب کنید.
