drills-title = تمرین‌ها
drill-run = مسابقهٔ سه‌دقیقه‌ای
    .about = چند معما حل می‌کنید؟
    .best = رکورد: { $count }
drill-counting = شمارش
    .about = نتیجه را پیش از برگشتن مهره‌ها بگویید
    .best = رکورد: { $count }
drill-ending = بازی تا آخر
    .about = در آخر بازی، حریف بی‌نقص را ببرید
    .best = برد: { $count }
drill-middle = میانهٔ بازی
    .about = حرکتی را پیدا کنید که از همه بهتر است

counting-length = { COUNT($count) } حرکت
counting-task = { $count ->
    [1] حرکت آخر را
   *[other] حرکت‌ها را به‌ترتیب
} در ذهن بازی کنید. در پایان، { $side } چند مهره دارد؟
counting-tip = در حرکت { $side }، مهرهٔ تازه و مهره‌هایی را که برمی‌گردند اضافه کنید. در حرکت { $other }، مهره‌هایی را که برمی‌گردند کم کنید.
counting-field = مهره‌های { $side } در پایان
counting-unknown = ؟
counting-fewer = یکی کمتر
counting-more = یکی بیشتر
counting-range = عددی از ۰ تا { $most } بنویسید.
counting-check = بررسی
counting-right = درست است!
counting-wrong = شما گفتید { $said }.
counting-score = در پایان، { $side } { COUNT($own) } مهره دارد و { $other } { COUNT($theirs) } مهره.
counting-replay = نمایش دوبارهٔ شمارش

ending-task = شما { $side } هستید و می‌توانید ببرید. تا آخر بازی کنید و حواستان باشد: من اشتباه نمی‌کنم.
ending-your-turn = نوبت شماست
ending-thinking = نوبت حریف است
ending-over = بازی تمام شد
ending-result = { $result ->
    [win] با اختلاف { COUNT($margin) } مهره بردید!
    [draw] بازی مساوی شد.
   *[loss] با اختلاف { COUNT($margin) } مهره باختید.
}
ending-perfect = بهتر از این نمی‌شد.
ending-short = با بازی بی‌نقص می‌شد با اختلاف { COUNT($best) } مهره برد.
ending-review = ببینید مهره‌ها کجا از دست رفتند
ending-again = از اول
ending-next = بازی بعدی
ending-other = یکی دیگر

run-rules = { COUNT($lives) } قلب دارید. برای هر معما یک حرکت بزنید؛ معماها کم‌کم سخت می‌شوند.
run-first = شروع شد!
run-solved = { $count ->
    [0] این بار معمایی حل نشد
   *[other] { COUNT($count) } جواب درست
}
run-time = وقت باقی‌مانده
run-lives = قلب‌های مانده: { $count }
run-hurry = کمتر از بیست ثانیه مانده است.
run-missed = این نبود. بعد از مسابقه می‌توانید دوباره امتحانش کنید.
run-pause = مکث
run-paused = مکث
    .about = تا ادامه ندهید، ساعت جلو نمی‌رود.
run-resume = ادامه
run-again = مسابقهٔ تازه
run-time-up = وقت تمام شد.
run-no-lives = هر { COUNT($lives) } قلب از دست رفت.
run-record = رکورد تازهٔ شما!
run-misses = این‌ها را بدون ساعت دوباره امتحان کنید
    .one = معمای حل‌نشدهٔ { $number }
