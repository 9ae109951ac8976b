book-about = هر عدد برآوردی است از اختلاف مهره‌ها در پایان بازی، به سود طرفی که نوبت اوست.
book-unknown = این وضعیت در کتاب گشایش نیست.
book-title = گشایش
book-kept = { $side } تا جایی که کتاب ادامه داشت، طبق آن بازی کرد.
book-left = { $side } در حرکت { $number } با { $move } از کتاب بیرون رفت، که حرکت خوبی است.
book-left-at-a-cost = { $side } در حرکت { $number } با { $move } از کتاب بیرون رفت و حدود { COUNT($loss) } مهره ضرر کرد. حرکت کتاب { $best } است.
book-practise = تمرین
    .named = تمرین این گشایش با { $side }
