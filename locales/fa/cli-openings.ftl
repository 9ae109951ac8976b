cli-opening = گشایش: { $name }
cli-book = نوبت { $color ->
        [black] سیاه
       *[white] سفید
    } است. ارزیابی کتاب گشایش، به مهره:
    .missing = این وضعیت در کتاب گشایش نیست. «gusheh analyze» هر وضعیتی را بررسی می‌کند.
    .other-size = کتاب گشایش برای صفحهٔ ۸×۸ است.
cli-book-kept = { $side } تا جایی که کتاب گشایش ادامه داشت، طبق آن بازی کرد.
cli-book-left = { $side } در حرکت { $number } با { $move } از کتاب گشایش بیرون رفت، که حرکت خوبی است.
    .at-a-cost = { $side } در حرکت { $number } با { $move } از کتاب گشایش بیرون رفت و به برآورد کتاب حدود { COUNT($loss) } مهره از دست داد؛ حرکت کتاب { $best } است.
cli-dealt = شروع قرعه‌کشی‌شده: { $moves }
