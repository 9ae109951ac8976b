review-title = مرور بازی
review-open = مرور
    .about = ببینید چه چیزی نتیجه را رقم زد، و چرا
review-not-found = این بازی در این مرورگر ذخیره نشده است.
review-no-moves = این بازی حرکتی ندارد که مرور شود.
review-progress = در حال مرور: { $done } از { $total } حرکت
review-overview = خلاصه
review-accuracy = دقت؛ { $mistakes ->
    [0] بدون اشتباه
   *[other] { COUNT($mistakes) } اشتباه
}
review-hand-over = این بازی را از حرکت { $move } ادامه داده‌اید. حرکت‌های پیش از آن به حساب کسی نمی‌آید.
review-moments = لحظه‌های سرنوشت‌ساز
review-no-moments = هیچ‌کدام چیز مهمی از دست ندادند.
review-moment = { $theme }: { $loss }
review-move = حرکت { $move }
review-moves = همهٔ حرکت‌ها، با ضرر هر کدام
review-pass = پاس
review-previous = حرکت قبلی
review-next = حرکت بعدی
review-graph = بعد از هر حرکت چه کسی جلو بود
review-scale = خط بالا یعنی { $black } { COUNT($lead) } مهره جلوتر است و خط پایین یعنی { $white }
review-graph-value = حرکت { $move }: { $lead ->
    [0] برابر
   *[other] { $side } { COUNT($lead) } مهره جلوتر
}
review-analyse = باز کردن در صفحهٔ تحلیل
review-try-again = تلاش دوباره
review-retry-task = { $side } اینجا { $move } را بازی کرد. حرکت بهتری پیدا کنید که خودش اشتباه نباشد.
review-retry-right = آفرین، پیدایش کردید!
review-retry-better = بله، { $move } بهتر است. بهترین حرکت { $best } است.
review-retry-wrong = هنوز نه: حرکت { $move } { $loss } دارد.
review-retry-answer = دیدن جواب
review-retry-done = بازگشت به مرور
review-takeaway = درسِ این بازی
review-takeaway-lesson = درس: { $title }
review-takeaway-puzzles = تمرین با معما
review-takeaway-turn = دیدنِ آن اشتباه
