## Why a tournament's change or file is refused, in the page and on the command line.

error-event-empty-name = نام یک بازیکن خالی است.
error-event-long-name = «{ $text }…» بیش از { COUNT($number) } حرف دارد.
error-event-doubled-name = { $text } دو بار آمده است. اگر دو نفرند، چیزی به نام یکی بیفزایید.
error-event-doubled-id = شناسهٔ { $text } با شناسهٔ بازیکن دیگری یکی است.
error-event-bad-id = «{ $text }» شناسهٔ فدراسیون نیست. شناسه عددی است مثل 390104.
error-event-unknown-player = این بازیکن دیگر در مسابقه نیست.
error-event-too-many-players = یک مسابقه بیش از { COUNT($number) } بازیکن نمی‌گیرد.
error-event-too-few-players = دست‌کم { COUNT($number) } بازیکن باید حاضر باشد.
error-event-was-paired = { $text } در قرعه آمده است و فقط می‌تواند انصراف بدهد.
error-event-bad-setting =
    { $text ->
        [rounds] تعداد دورها باید از ۱ تا ۱۰۰ باشد.
        [brightwell] ضریب برایت‌ول باید عددی از ۰ تا ۱۰۰۰ باشد.
        [bye] مهره‌های استراحت نمی‌تواند از خانه‌های صفحه بیشتر باشد.
        [time] برد با وقت باید بیش از نصف خانه‌های صفحه باشد، و نه بیش از همهٔ آن‌ها.
        [forfeit] برد با غیبت حریف باید بیش از نصف خانه‌های صفحه باشد، و نه بیش از همهٔ آن‌ها.
       *[country] کشور را با سه حرف لاتین بنویسید، مثل IRN.
    }
error-event-begun = پس از قرعه‌کشی دور اول، صفحه و روش و عدد قرعه عوض نمی‌شوند.
error-event-missing-result = در دور { $round } نتیجهٔ { $text } ثبت نشده است.
error-event-all-paired = هر { COUNT($number) } دور قرعه‌کشی شده است.
error-event-after-final = پس از فینال دوری نمی‌آید. اول فینال را پس بگیرید.
error-event-outdated = دور { $round } در این فاصله عوض شده، پس کاری انجام نشد. دوباره نگاهش کنید.
error-event-has-result = { $text } در دور { $round } نتیجه دارند. اول آن را پاک کنید.
error-event-bad-score = جمع مهره‌های { $text } در دور { $round } باید { $number } باشد.
error-event-sheet-disagrees = در دور { $round } حرکت‌های { $text } به سیاه { COUNT($number) } مهره می‌دهد، که با نتیجه نمی‌خواند. یکی را اصلاح کنید، یا برگهٔ بازی را حذف کنید.
error-event-bad-moves = این حرکت‌ها را روی این صفحه نمی‌شود بازی کرد.
error-event-plays-twice = { $text } در دور { $round } دو بار آمده است.
error-event-empty-round = دور { $round } هیچ بازی‌ای ندارد.
error-event-bad-number = «{ $text }» شمارهٔ دور یا تعداد مهره نیست.
error-event-no-column = ستون «{ $text }» پیدا نشد. جدول نتیجه‌ها این ستون‌ها را لازم دارد: دور، سیاه، سفید، مهره‌های سیاه، مهره‌های سفید.
error-event-no-rows = چیزی برای خواندن در آن نیست.
error-event-not-listed = فایل ریتینگ برای این‌ها نام لاتین و شناسهٔ فدراسیون لازم دارد: { $text }. در «بازیکنان» آن‌ها را بنویسید.
error-event-needs-heading =
    فایل ریتینگ { $text ->
        [name] نام مسابقه به حروف لاتین
        [country] کشور مسابقه
        [date] تاریخ مسابقه
       *[sender] نام فرستنده به حروف لاتین
    } را لازم دارد. در «تنظیمات» آن را بنویسید.
error-event-not-rated = فایل ریتینگ فقط برای صفحهٔ ۸×۸ است.
error-event-newer = این مسابقه با نسخهٔ تازه‌تری از گوشه ذخیره شده است. اول گوشه را به‌روز کنید.
error-event-no-games = هنوز برگهٔ بازی‌ای وارد نشده است. در منوی هر میز «وارد کردن برگهٔ بازی» هست.
error-event-file-too-large = این از سقف { COUNT($limit) } مگابایت بزرگ‌تر است.
error-bad-event = این فایل مسابقه نیست، یا خراب است.
error-no-event = مسابقه‌ای با این پیوند یا کد روی این سرور نیست.
error-not-director = فقط سرداور مسابقه می‌تواند آن را تغییر دهد.
error-event-closed = این مسابقه دیگر بازیکن نمی‌گیرد.
error-event-other-kind = این مسابقه به شکل دیگری روی سرور است. آن را از سرور بردارید و دوباره بگذارید.
error-event-newer-copy = سرور نسخهٔ تازه‌تری از این مسابقه دارد که از دستگاه دیگری آمده است. فایل آن دستگاه را اینجا باز کنید.
error-bad-table = این را نمی‌شود به شکل جدول خواند. آن را در قالب CSV یا اکسل و با کمتر از یک مگابایت متن ذخیره کنید.
error-event-game = در بازیِ مسابقه پس گرفتن، بازی دوباره و لغو نداریم.

cli-standings = رتبه، امتیاز، برایت‌ول، مهره‌ها، نام
cli-stand-in = در دور { $round } نام { $new } تازه است و نام { $gone } نیست. اگر غلط املایی است، اصلاحش کنید.
cli-pair = دور { $round }، اول سیاه
    .board = { $board }. { $black } – { $white }
    .bye = استراحت: { $name }
