progress-none = ستاره‌هایتان اینجا جمع می‌شود
    .about = با یک درس، معما یا بازی اولین ستاره را بگیرید.
progress-stars = { $count ->
   *[other] ستاره
}
progress-games = { $count ->
   *[other] بازی
}
progress-beaten = { $count ->
   *[other] حریف را برده‌اید
}
progress-days = { $count ->
   *[other] روز به هدف رسیده‌اید
}
progress-animals = حریف‌ها
    .open = بازی
progress-strength = قدرت بازی شما
    .about = تقریباً هم‌زور { $name } هستید. در { COUNT($count) } بازی اخیر از { $first } به { $last } رسیده‌اید.
progress-insights = بازی‌هایتان چه می‌گویند
    .about = کجا و چرا مهره از دست می‌دهید
progress-path = مسیر شما
    .open = ادامه
progress-puzzles = معماها
    .open = حل معما
progress-rating = ریتینگ
progress-solved = حل‌شده در تلاش اول
progress-streak = معمای روزانهٔ پیاپی
progress-graph = در { COUNT($count) } معمای اخیر، ریتینگ شما بین { $low } و { $high } بوده است.
progress-kept = پیشرفت شما در همین مرورگر می‌ماند و در فایل پشتیبان هم ذخیره می‌شود.
