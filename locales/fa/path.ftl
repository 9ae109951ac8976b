path-title = مسیر شما
path-land-garden = باغ
    .about = قوانین بازی، در حدود پنج دقیقه
path-land-orchard = انارستان
    .about = گوشه‌ها و خانه‌های کنارشان
path-land-forest = جنگل
    .about = راه خودتان باز، راه حریف بسته
path-land-desert = کویر
    .about = لبه، تمپو و تله
path-land-mountains = کوهستان
    .about = قربانی دادن و آخر بازی
path-land-qaf = کوه قاف
    .about = غول‌ها و آشیانهٔ سیمرغ

path-kind-lesson = درس
path-kind-puzzles = { COUNT($count) } معما
path-kind-opponent = بازی
path-ahead = در ادامهٔ مسیر
path-here = شما اینجایید
path-stars = { $stars } از { COUNT($most) } ستاره
path-start-here = از اینجا شروع کنید: { $kind }
path-resume = ادامه بدهید: { $kind }
path-up-next = گام بعدی: { $kind }
path-start = شروع
path-play = شروع بازی
path-all-done = همهٔ ستاره‌ها را گرفتید
    .advice = حالا وقت تمرین است
path-earned = { $name }: { $stars ->
    [0] خسته نباشید
    [1] یک ستاره
    [2] دو ستاره!
   *[3] سه ستاره!
}
path-more-stars =
    .lesson = با گام آخر، ستارهٔ آخر را هم می‌گیرید.
    .puzzles = هر معما که در تلاش اول حل شود یک ستاره دارد.
    .opponent = برد دو ستاره دارد؛ بدون راهنمایی و پس گرفتن، سه ستاره.

path-goal = هدف امروز
    .lessons = { COUNT($count) } درس کوتاه
    .puzzles = { COUNT($count) } معما در سطح خودتان
    .so-far = { $done ->
        [0] هدف امروز: سه کار کوچک
       *[other] هدف امروز: { $done } از { $total }
    }
    .reached = به هدف امروز رسیدید. آفرین!
    .open = معماهای هم‌سطح شما

placement-offer = بازی را بلدید؟ جای خودتان را پیدا کنید
placement-title = تعیین سطح
    .about = با چند وضعیت معلوم می‌شود از کجا شروع کنید
placement-task = شما { $side } هستید. بهترین حرکت را پیدا کنید.
    .rules = شما { $side } هستید. یک حرکت مجاز بزنید.
placement-skip = نمی‌دانم
placement-right = خودش است.
placement-wrong = این بار نشد. درسش در مسیر هست.
placement-found = جای شما: { $land }
    .about = همهٔ گام‌های قبلی هم بازند.
