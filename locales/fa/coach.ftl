coach-name = مربی
coach-switch = مربی
    .about = راهنمایی گام‌به‌گام، و تذکر بعد از اشتباه‌های جدی
coach-voice = زبانِ مربی
    .beginner = برای تازه‌کار
    .club = برای بازیکن باشگاهی
coach-thinking = در حال فکر کردن…
coach-off-online = تا وقتی وسط یک بازی آنلاین هستید، موتور خاموش می‌ماند.
coach-hint-where = کجا؟
coach-hint-which = کدام حرکت؟
coach-hint-no-idea = اینجا نکتهٔ خاصی به چشم نمی‌آید. برای هر حرکت ببینید چه راهی برای حریف باز می‌کند.
coach-hint-area = در بخش رنگیِ صفحه بگردید، از { $first } تا { $last }.
coach-hint-move = { $exact ->
    [yes] بهترین حرکت { $move } است.
   *[no] انتخاب موتور { $move } است.
}
coach-offer = حرکت را پس می‌گیرید؟
coach-take-back = پس می‌گیرم
coach-play-on = ادامه می‌دهم
coach-show = نشانم بده
coach-show-this = نمایش روی صفحه
coach-show-best = نمایش { $best }
coach-stop-showing = بازگشت
coach-better-move = حرکت بهتر
coach-clue = سرنخ: { $theme }.

error-no-move = هنوز حرکتی انجام نشده که بشود بررسی‌اش کرد.
