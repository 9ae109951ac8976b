learn-course-own = درس‌های معلم شما
    .about = درس معلم با یک پیوند یا یک فایل کوچک می‌رسد و روی همین دستگاه می‌ماند.
learn-count = { $done } از { $total }
learn-steps = { COUNT($count) } گام
learn-done = تمام شد
learn-continue = ادامه
learn-all = بازگشت به مسیر
learn-not-found = چنین درسی اینجا نیست.

learn-step = گام { $at } از { $total }
learn-previous = گام قبلی
learn-following = گام بعدی
learn-left-out = گام { $step } هنوز مانده
learn-again = دوباره ببینم
learn-show-answer = دیدن جواب
learn-found = بله. { $left ->
    [1] یکی دیگر مانده.
   *[other] { $left } تای دیگر مانده.
}
learn-to-move = نوبت { $side } است.
learn-other-move = معلمتان چیز دیگری در نظر دارد.
learn-finish = پایان درس
learn-play = شروع بازی
learn-option-draw = مساوی
learn-option-nobody = هیچ‌کس

learn-own-make = ساختن درس
learn-own-added = درس «{ $title }» بررسی و اضافه شد.
learn-own-known = درس «{ $title }» از قبل اینجا بود.
learn-own-clash = جای درس قبلی را بگیرد؟
    .about = فایل درس «{ $earlier }» هم همین نام را داشت. درس «{ $title }» می‌تواند جای آن را بگیرد یا کنارش اضافه شود.
    .replace = جایگزین شود
    .keep = هر دو بمانند
learn-own-remove = حذف { $title }
learn-own-removed = درس «{ $title }» حذف شد.

error-bad-lesson = { $step ->
    [0] این درس ایراد دارد
   *[other] گام { $step } این درس ایراد دارد
}: { $cause }
