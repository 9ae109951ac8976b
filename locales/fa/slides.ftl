slides-lesson = یک درس
    .which = کدام درس
slides-puzzles = معماها
    .on = معماها: { $theme }
slides-theme = موضوع
    .any = از همه‌جور
slides-strength = سختی
slides-count = تعداد
slides-to-move = نوبت { $side }
slides-answer = جواب:
    .none = هنوز در درس نیامده
slides-tempting = حرکت { $move } وسوسه‌انگیز است، ولی بدتر.
slides-score = { $first }{"\u00A0"}{ $black }، { $second }{"\u00A0"}{ $white }

error-no-such-lesson = این درس روی این دستگاه نیست. اول فایل یا پیوندش را همین‌جا باز کنید، یا درس دیگری انتخاب کنید.
