analysis-first = وضعیت اول
analysis-previous = حرکت قبلی
analysis-next = حرکت بعدی
analysis-last = آخر این شاخه
analysis-new = صفحهٔ تازه
analysis-not-found = این تحلیل در این مرورگر ذخیره نشده است.

analysis-scores = ارزیابی
analysis-answers = پنهان کردن جواب‌ها
    .show = نشان دادن جواب‌ها
analysis-best-line = بهترین ادامه
analysis-standing = { $exact ->
    [yes] { $lead ->
        [0] بازی بی‌نقص مساوی می‌شود
       *[other] { $side } می‌تواند با اختلاف { COUNT($lead) } مهره ببرد
    }
   *[no] { $lead ->
        [0] بازی برابر به نظر می‌رسد
       *[other] { $side } حدود { COUNT($lead) } مهره جلوتر است
    }
}
analysis-over = { $lead ->
    [0] بازی مساوی شد
   *[other] { $side } با اختلاف { COUNT($lead) } مهره برد
}
analysis-depth = عمق { $depth }
analysis-exact = دقیق
analysis-deeper = بررسی عمیق‌تر

analysis-lines = حرکت‌ها و شاخه‌ها
analysis-no-lines = به جای هر دو طرف بازی کنید. برای ساختن شاخهٔ تازه، برگردید و حرکت دیگری بزنید. عدد هر خانه، اختلاف مهره‌ها در پایان بازی است برای کسی که آنجا بازی کند.
analysis-promote = شاخهٔ اصلی شود
analysis-prune = حذف از این حرکت به بعد
analysis-pruned = حرکت‌ها حذف شدند.

analysis-play = بازی از اینجا
    .side = رنگ شما
    .both = دونفره
    .start = شروع

analysis-keep = ذخیره
    .title = ذخیرهٔ این تحلیل
analysis-shelf = تحلیل‌های من
    .empty = هنوز تحلیلی ذخیره نکرده‌اید. در صفحهٔ تحلیل «ذخیره» را بزنید تا وضعیت و شاخه‌هایش اینجا بماند.
analysis-rename = تغییر نام
    .named = تغییر نام { $name }
analysis-name = نامی برای این تحلیل
analysis-unnamed = تحلیل من
analysis-kept = این تحلیل ذخیره شده است. حرکت‌های تازه هم خودبه‌خود ذخیره می‌شوند.
    .about = { $lines ->
        [0] یک وضعیت
       *[other] { COUNT($lines) } شاخه
    }، { $date }
analysis-remove = حذف { $name }
analysis-removed = «{ $name }» حذف شد.

analysis-edit = چیدن
    .title = چیدن یک وضعیت
analysis-brush = چه چیزی گذاشته شود
analysis-brush-empty = خالی
analysis-turn = نوبت
analysis-done = تحلیل
analysis-restart = شروع { $size }×{ $size }
analysis-clear = پاک کردن
analysis-text = وضعیت به شکل متن، برای کپی یا چسباندن
    .bad = ۶۴ یا ۳۶ خانه را سطربه‌سطر بنویسید: X برای سیاه، O برای سفید و خط تیره برای خانهٔ خالی. آخرش هم با X یا O بگویید نوبت کیست.
analysis-practise = تمرین این شاخه
