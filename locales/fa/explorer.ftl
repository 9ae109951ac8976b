explorer-title = کاوشگر شروع بازی
explorer-games = { COUNT($count) } بازی
explorer-column =
    .move = حرکت
    .games = بازی‌ها
    .results = { $black } / مساوی / { $white }
explorer-move = { $square }، { COUNT($games) } بازی: { COUNT($black) } برد برای { $first }، { COUNT($white) } برد برای { $second } و { COUNT($draws) } مساوی.
explorer-mirrors = اینجا با { $squares } فرقی ندارد
explorer-unknown = { $count ->
    [1] تنها بازیِ بایگانی
   *[other] هیچ‌کدام از { COUNT($count) } بازیِ بایگانی
} به این وضعیت نرسیده است.
explorer-range = بازی { $first } تا { $last }
explorer-newer = بازی‌های قبلی
explorer-older = بازی‌های بعدی
explorer-empty = با یک بایگانیِ بازی، اینجا می‌بینید دیگران در این وضعیت چه بازی کرده‌اند و نتیجه چه شده. هنوز بایگانی‌ای اضافه نشده است.
    .site = در نسخهٔ نصبی گوشه، اینجا می‌بینید دیگران در این وضعیت چه بازی کرده‌اند و نتیجه چه شده.
    .how = بایگانی WTHOR را از فدراسیون اتللوی فرانسه (ffothello.org) بگیرید، در پوشه‌ای به نام wthor باز کنید و این دستور را روی رایانه‌ای که گوشه را اجرا می‌کند بزنید. فایل بازی‌های خودتان را هم می‌پذیرد.
    .again = دوباره نگاه کن
explorer-filter = بازیکن و سال
    .on = محدودشده
    .player = بازیکن
    .nobody = کسی با این نام در بایگانی نیست. نام یا نام خانوادگی را کامل بنویسید.
    .color = مهره‌های او
    .either = هر دو
    .since = از سال (میلادی)
    .until = تا سال (میلادی)
    .clear = نمایش همهٔ بازی‌ها
    .none = هیچ‌کدام از بازی‌هایی که انتخاب کرده‌اید به این وضعیت نرسیده است.
