## What is wrong with a game or a file. The command line and the page both use these.

records-at-line = بازی { $game }، خط { $line }: { $cause }
records-at-game = بازی { $game }: { $cause }
records-at-text = خط { $line }: { $cause }
records-cause-not-a-move = حرکت { $number }: «{ $text }» نه نام خانه است و نه پاس
records-cause-game-over = حرکت { $number } ({ $text }) مجاز نیست: بازی تمام شده است
records-cause-off-board = حرکت { $number } ({ $text }) مجاز نیست: این خانه بیرون از صفحه است
records-cause-taken = حرکت { $number } ({ $text }) مجاز نیست: این خانه پر است
records-cause-no-neighbor = حرکت { $number } ({ $text }) مجاز نیست: کنار این خانه مهره‌ای از حریف نیست
records-cause-meets-empty = حرکت { $number } ({ $text }) مجاز نیست: ردیف مهره‌های حریف به خانهٔ خالی می‌رسد و چیزی برنمی‌گردد
records-cause-reaches-edge = حرکت { $number } ({ $text }) مجاز نیست: ردیف مهره‌های حریف به لبهٔ صفحه می‌رسد و چیزی برنمی‌گردد
records-cause-pass-with-moves = حرکت { $number } پاس است، ولی کسی که حرکت مجاز دارد نمی‌تواند پاس بدهد
records-cause-wrong-side = حرکت { $number } ({ $text }) به نام کسی نوشته شده که نوبتش نیست
records-cause-bad-cell = در خانهٔ { $number } صفحه «{ $text }» آمده؛ برای سیاه X، برای سفید O و برای خانهٔ خالی خط تیره بنویسید
records-cause-bad-length = صفحه باید ۶۴ یا ۳۶ خانه و بعد نوبت را داشته باشد، ولی اینجا { $number } نشانه آمده
records-cause-no-turn = بعد از صفحه بنویسید نوبت کیست: X یا O؛ اگر نوشته‌اید، یک خانه کم است
records-cause-bad-value = مقدار { $text } خوانا نیست
records-cause-variant = بازی { $text } پشتیبانی نمی‌شود؛ گوشه فقط اتللوی ۸×۸ و ۶×۶ را می‌خواند
records-cause-syntax = جای «{ $text }» اینجا نیست
records-cause-cut-short = نوشتهٔ این بازی ناقص است
records-cause-no-moves = اینجا حرکتی نوشته نشده
records-cause-ambiguous = معلوم نیست این خط‌ها یک بازی‌اند یا چند بازی؛ آن‌ها را در یک خط بنویسید یا میان بازی‌ها یک خط خالی بگذارید
records-cause-no-games = بازی یا وضعیتی پیدا نشد
records-cause-compressed = این فایل فشرده است؛ اول بازش کنید
records-cause-name-table = این جدول نام‌های WTHOR است؛ بازی‌ها در فایل‌های wtb هستند
records-cause-trailing = فایل بیش از چیزی است که در سرآیندش آمده
records-cause-file-too-large = فایل از حد مجاز ({ $number } مگابایت) بزرگ‌تر است
records-cause-game-too-long = این بازی یا خط از حد مجاز ({ $number } مگابایت) بلندتر است
records-cause-too-deep = شاخه‌ها بیش از حد مجاز ({ $number } لایه) تودرتو هستند
records-cause-too-many-bad = { COUNT($number) } بازی پشت سر هم خراب بود، پس بقیهٔ فایل خوانده نشد
records-cause-number-twice = شمارهٔ { $number } دو بار در برگهٔ ثبت آمده
records-cause-number-missing = شمارهٔ { $number } در برگهٔ ثبت نیست
records-cause-ambiguous-start = معلوم نیست حرکت‌ها ادامهٔ صفحهٔ بالا هستند یا بازی دیگری؛ آن‌ها را در یک خط بنویسید یا میانشان یک خط خالی بگذارید
records-cause-newer-link = این پیوند را نسخهٔ تازه‌تری از گوشه ساخته است
records-cause-old-workbook = این فایل اکسل قدیمی یا رمزدار است؛ آن را با قالب xlsx یا CSV ذخیره کنید
records-cause-unpacking = این فایل خراب یا رمزدار است و باز نمی‌شود ({ $text })
records-cause-unpacks-too-large = بازشدهٔ این فایل از حد مجاز ({ $number } مگابایت) بزرگ‌تر است
records-cause-gap-too-long = در { $number } مگابایت متن هیچ بازی‌ای نبود، پس بقیهٔ فایل خوانده نشد
records-cause-other = خواندن ناتمام ماند: { $text }
records-no-names = فایل WTHOR.JOU همراهش نبود، پس بازی‌ها نام بازیکن ندارند

## What was left out, guessed or in doubt.

records-warning-unused-text = «{ $text }» به کار نرفت
records-warning-unused-column = ستون «{ $text }» به کار نرفت
records-warning-unused-field = بخش «{ $text }» به کار نرفت
records-warning-comments = یادداشت‌ها و شاخه‌های فرعی نگه داشته نشد
records-warning-no-games = اینجا بازی یا وضعیتی پیدا نشد
records-warning-result-set-aside = نتیجهٔ نوشته‌شده («{ $text }») با صفحه نمی‌خواند؛ صفحه { $board } تمام می‌شود (اول سیاه) و همین ثبت شد
records-warning-result-kept = نتیجهٔ نوشته‌شده («{ $text }») با صفحه نمی‌خواند؛ صفحه { $board } تمام می‌شود (اول سیاه)، ولی نتیجهٔ نوشته‌شده ماند
records-warning-results-differ = امتیاز و برندهٔ نوشته‌شده با هم نمی‌خوانند: «{ $text }». در امتیاز، اول سیاه می‌آید
records-warning-score-order = نام سفید اول آمده، ولی در امتیاز «{ $text }» عدد اول برای سیاه گرفته شد؛ برنده را هم بنویسید
records-warning-move-count = نوشته شده که بازی { $number } حرکت دارد، ولی چنین نیست
records-warning-unclear-date = تاریخ «{ $text }» روشن نیست و همان‌طور ماند؛ سال و ماه و روز را بنویسید، مثل ۱۴۰۳/۱۲/۲۴
records-warning-name-cut = «{ $text }» به { $number } نویسه کوتاه شد
records-warning-guessed = متن UTF-8 نیست و کدگذاری‌اش { $text } حدس زده شد
records-warning-malformed = بخشی از متن { $text } نبود و جایگزین شد
records-warning-more = و { $number } هشدار دیگر

## What a format cannot hold.

records-unwritten-size = بازی ۶×۶ در WTHOR جا نمی‌گیرد؛ از GGF یا SGF یا PGN استفاده کنید
records-unwritten-start = چیدمان قرینه یا دلخواه در WTHOR جا نمی‌گیرد؛ از GGF یا SGF یا PGN استفاده کنید
records-unwritten-names = جدول نام‌های WTHOR پر شده است
records-unwritten-svg = هر تصویر یک وضعیت را نشان می‌دهد، پس فقط اولی کشیده شد
records-lost-name = «{ $name }» برای WTHOR بلند بود و به «{ $kept }» کوتاه شد
records-lost-result = این بازی نتیجه ندارد و WTHOR نتیجه می‌خواهد، پس شمار مهره‌های صفحه نوشته شد

## The command line.

records-warning = هشدار: { $cause }
records-name-encoding = { $cause }؛ اگر درست خوانده نشده، کدگذاری را نام ببرید، مثل ‎--encoding windows-1256‎
records-passed-over = نام { $path } به فایل بازی نمی‌خورد، پس خوانده نشد
records-folder = { $path } پوشه است؛ نام یکی از فایل‌هایش را بدهید
records-empty-folder = در { $path } فایل بازی پیدا نشد
records-no-file = چنین فایلی نیست: { $path }
records-no-file-or-game = «{ $text }» نه فایل است، نه فهرست حرکت‌ها و نه صفحه
convert-unwritable = نوشتن { $path } ممکن نشد
convert-same-file = خروجی همان فایل ورودی است؛ فایل دیگری انتخاب کنید
convert-needs-folder = خروجی WTHOR چند فایل است؛ با ‎--out‎ پوشه‌ای برایشان بدهید
convert-would-replace = در { $path } بازی‌های دیگری هست؛ آن را بردارید یا پوشهٔ دیگری انتخاب کنید
import-failed = افزودن به بایگانیِ { $path } ممکن نشد
import-done = افزوده شد: { $added }. از قبل بود: { $known }. خوانده نشد: { $bad }. بازی‌های بایگانی: { $total }.
