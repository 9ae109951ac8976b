## `gusheh --help`. A message describes a command, and its attributes the command's arguments.

help-heading =
    .usage = روش استفاده:
    .commands = دستورها:
    .arguments = ورودی‌ها:
    .options = گزینه‌ها:
    .examples = نمونه‌ها:
help-note =
    .values = [یکی از: { $value }]
    .default = [پیش‌فرض: { $value }]
    .variable = [متغیر: { $value }]

help-shared =
    .help = نمایش همین راهنما
    .version = نمایش شمارهٔ نسخه
    .lang = زبان نوشته‌ها؛ اگر ندهید، زبان سیستم
    .input = یک فایل، - برای ورودی استاندارد، یا خود متن: فهرست حرکت‌ها، رشتهٔ صفحه یا بازی‌های ثبت‌شده
    .size = اندازهٔ صفحه، برای وقتی که حرکت‌ها به هر دو اندازه می‌خورند
    .encoding = کدگذاری متن، مثل windows-1256 یا shift_jis، برای وقتی که گفتهٔ فایل یا حدس گوشه درست نیست
    .scoring = روش امتیازشماری پایان بازی؛ در official خانه‌های خالی به برنده می‌رسد
    .json = برای هر بازی یا وضعیت، یک خط JSON بنویس
    .threads = تعداد رشته‌های جست‌وجو؛ اگر ندهید، به تعداد هسته‌ها
    .hash = حافظهٔ جدول وضعیت‌های بررسی‌شده، به مگابایت
    .data = پوشهٔ بازی‌های آنلاین و بایگانی؛ اگر ندهید، پوشهٔ معمول سیستم
    .level = سطح بازی، از ۱ (تازه‌کار) تا ۱۰ (با تمام قدرت)
    .rating = ریتینگ حریف، از ۲۰۰ (سطح ۱) تا ۳۵۵۰؛ در صفحهٔ ۶×۶، بالاتر از ۲۱۳۰ بی‌نقص بازی می‌کند
    .depth = این تعداد حرکت جلوتر را ببین و آخر بازی را دقیق حل کن
    .move-time = بیشترین زمان فکر برای هر حرکت، به میلی‌ثانیه
    .no-book = در بازی با تمام قدرت روی صفحهٔ ۸×۸، از کتاب گشایش استفاده نکن و از حرکت اول جست‌وجو کن
    .seed = با عدد یکسان، انتخاب‌ها هم یکسان می‌شود

help-gusheh = گوشه: اتللو را یاد بگیرید و بازی کنید. اگر دستوری ندهید، بازی در مرورگر باز می‌شود.
    .examples =
        gusheh                       بازی در مرورگر
        gusheh play --size 6         بازی در همین ترمینال
        gusheh analyze f5d6c3        پرسیدن بهترین حرکت
        gusheh help solve            راهنمای یک دستور
help-help = نمایش راهنمای یک دستور

help-play = بازی در ترمینال
    .size = اندازهٔ صفحه؛ اگر ندهید، ۸
    .start = سیاه روی کدام خط اُریب شروع کند؛ دفترچه‌های راهنمای فارسی چیدمان قرینه (mirrored) را یاد می‌دهند
    .color = رنگ شما؛ حرکت اول با سیاه است
    .level = قدرت رایانه، از ۱ (تازه‌کار) تا ۱۰ (با تمام قدرت)
    .two-players = بازی با کسی که کنارتان نشسته
    .from = ادامهٔ بازی از یک فهرست حرکت‌ها یا رشتهٔ صفحه
    .dealt = آغاز بازی از یک شروع برابر که با قرعه انتخاب می‌شود؛ حرکت‌های آن را نمی‌شود پس گرفت
    .plain = نمایش خط‌به‌خط به جای تمام‌صفحه؛ مناسب صفحه‌خوان‌ها
    .examples =
        gusheh play
        gusheh play --size 6 --color white --level 5
        gusheh play --two-players --start mirrored

help-show = نمایش آخرین وضعیت هر بازی
    .examples =
        gusheh show f5d6c3
        gusheh show games.ggf --json

help-solve = پیدا کردن نتیجهٔ بازی بی‌نقص و حرکت‌هایی که به آن می‌رسد
    .examples =
        gusheh solve c2b4c5d2e4e3d1c1b1d5d6f4
        gusheh solve endgames.obf --threads 1 --json

help-analyze = پیدا کردن بهترین حرکت‌ها، با ارزیابی و ادامهٔ هر کدام
    .depth = این تعداد حرکت جلوتر را ببین؛ اگر به تعداد خانه‌های خالی برسد، نتیجه دقیق است
    .time = زمان فکر برای هر وضعیت، به میلی‌ثانیه؛ اگر عمق هم ندهید، ۱۰۰۰
    .top = چند حرکت فهرست شود
    .examples =
        gusheh analyze f5d6c3 --top 3
        gusheh analyze games.pgn --depth 14 --json

help-gtp = موتور بازی برای برنامه‌هایی مثل Quarry که با GTP کار می‌کنند
    .examples =
        gusheh gtp --level 4
        gusheh gtp --rating 2800
        gusheh gtp --move-time 500 --threads 1

help-nboard = موتور بازی برای برنامه‌هایی که با پروتکل NBoard کار می‌کنند
    .depth = این تعداد حرکت جلوتر را ببین، هر عمقی که برنامه بخواهد
    .examples =
        gusheh nboard --threads 2

help-perft = شمردن مسیرهای بازی از وضعیت شروع، برای آزمودن درستی و سرعت تولید حرکت
    .depth = عمق شمارش، تا ۱۶؛ پاس هم یک حرکت حساب می‌شود
    .size = اندازهٔ صفحه
    .json = خروجی JSON، همراه با نام هستهٔ محاسباتی در حال استفاده
    .examples =
        gusheh perft 11
        gusheh perft 9 --size 6

help-completions = نوشتن اسکریپت تکمیل خودکار دستورها برای پوسته
    .shell = نام پوسته
    .examples =
        gusheh completions bash > ~/.local/share/bash-completion/completions/gusheh

help-man = نوشتن صفحه‌های راهنمای man
    .folder = پوشه‌ای که صفحه‌ها در آن نوشته می‌شود
    .examples =
        gusheh man ~/.local/share/man/man1

help-serve = اجرای برنامه برای مرورگر خودتان یا برای همهٔ باشگاه
    .host = نشانی سرور؛ با 0.0.0.0 گوشی‌های همین شبکه هم وصل می‌شوند (پیش‌فرض: 127.0.0.1)
    .port = درگاه سرور؛ با 0 هر درگاه آزادی که پیدا شود
    .public-url = نشانی‌ای که در دعوت‌نامه‌ها می‌آید، برای سروری که پشت پراکسی یا نام دامنه است
    .no-open = مرورگر را باز نکن
    .page = صفحهٔ ساخته‌شده را به جای نسخهٔ داخل برنامه از این پوشه بخوان
    .trusted-proxy = سرآیند X-Forwarded-For را از این نشانی بپذیر؛ پراکسیِ روی همین دستگاه همیشه پذیرفته است
    .log-format = گزارش کار به صورت متن باشد یا سطرهای JSON
    .log-level = سطح گزارش: error، warn، info، debug یا off
    .searches = شمار جست‌وجوهای هم‌زمان (پیش‌فرض: یکی کمتر از هسته‌ها، از ۲ تا ۸)
    .waiting-searches = شمار جست‌وجوهایی که می‌توانند در صف بمانند (پیش‌فرض: ۶۴)
    .search-time = بیشترین زمان جست‌وجو برای یک درخواست (پیش‌فرض: ۱۰)
    .call-bytes = بیشترین اندازهٔ درخواست تحلیل (پیش‌فرض: ۸۳۸۸۶۰۸)
    .message-bytes = بیشترین اندازهٔ درخواست یا پیام در بازی آنلاین (پیش‌فرض: ۴۰۹۶)
    .games-per-minute = شمار بازی‌ها، درخواست‌های حریف، بازیکنان و نام‌های تازه‌ای که هر نشانی در یک دقیقه می‌تواند بسازد (پیش‌فرض: ۳۰۰)
    .codes-per-minute = شمار کدهای دعوت و بازیابی که هر نشانی در یک دقیقه می‌تواند امتحان کند (پیش‌فرض: ۹۰)
    .sockets = بیشترین شمار سوکت‌های باز (پیش‌فرض: ۲۰۰۰۰)
    .sockets-per-address = بیشترین شمار سوکت‌های باز از یک نشانی (پیش‌فرض: ۱۰۰۰)
    .socket-queue = شمار تغییرهایی که برای گیرندهٔ کند در صف می‌مانند (پیش‌فرض: ۱۶)
    .socket-patience = مدتی که یک سوکت می‌تواند بی‌جواب بماند (پیش‌فرض: ۳۰)
    .invitation-time = مدتی که بازی منتظر مهمان می‌ماند و کدش کار می‌کند (پیش‌فرض: ۸۶۴۰۰)
    .abandon-after = مدت غیبت صاحب نوبت که پس از آن حریف می‌تواند برد را ثبت کند (پیش‌فرض: ۱۲۰)
    .first-move-time = مهلت حرکت اول که پس از آن بازی لغو می‌شود؛ در بازی بی‌ساعت ده برابر (پیش‌فرض: ۶۰)
    .keep-anonymous-games = بازی‌های با پیوند این تعداد روز پس از آخرین تغییر پاک می‌شوند (پیش‌فرض: هرگز)
    .lag-allowance = بخشی از هر نوبت که به حساب کندی شبکه گذاشته می‌شود (پیش‌فرض: ۵۰۰)
    .database-size = اندازه‌ای که پایگاه دادهٔ بازی‌ها در آن پر به حساب می‌آید (پیش‌فرض: بی‌سقف)
    .examples =
        gusheh serve --host 0.0.0.0

help-backup = پشتیبان‌گیری از داده‌های سرور، حتی وقتی در حال اجراست
    .out = پوشهٔ تازه برای نسخهٔ پشتیبان؛ برای بازیابی، سرور را با همین پوشه اجرا کنید
    .examples =
        gusheh backup backups/monday

help-players = فهرست بازیکنان سرور، یا تغییر نام، محروم کردن و حذف یکی از آن‌ها، حتی وقتی سرور در حال اجراست
    .player = نام یا شناسهٔ بازیکن؛ بدون آن همه فهرست می‌شوند
    .rename = نام تازهٔ بازیکن
    .bar = محروم کردن بازیکن از بازی و از جدول رده‌بندی
    .unbar = برداشتن محرومیت بازیکن
    .remove = حذف همیشگی بازیکن و ریتینگ‌هایش؛ بازی‌هایش بی‌نام می‌مانند
    .json = برای هر بازیکن یک شیء JSON در یک خط
    .examples =
        gusheh players
        gusheh players Sara --rename Mina
        gusheh players Mina --bar

help-convert = نوشتن بازی‌ها در قالبی دیگر
    .input = یک فایل، پوشه‌ای از فایل‌ها، - برای ورودی استاندارد، یا خودِ متن
    .to = قالب خروجی؛ svg تصویرِ وضعیت آخر را می‌کشد
    .out = فایلی که به جای خروجی استاندارد نوشته می‌شود؛ برای wthor یک پوشه
    .examples =
        gusheh convert games.pgn --to ggf --out games.ggf
        gusheh convert f5d6c3 --to svg --out position.svg

help-import = افزودن بازی‌ها به بایگانیِ کاوشگر شروع بازی
    .paths = فایل‌هایی با هر قالب، یا پوشه‌های آن‌ها
    .json = شمارش‌ها را به صورت یک شیء JSON بنویس
    .examples =
        gusheh import wthor/ club.pgn

help-review = مرور تک‌تک حرکت‌های بازی، همراه با دلیل
    .examples =
        gusheh review f5d6c3d3c4f4f6f3e6e7
        gusheh review games.pgn --json

help-book = فهرست حرکت‌های کتاب گشایش در یک وضعیت، از بهترین به بدترین
    .examples =
        gusheh book f5d6c3
        gusheh book games.pgn --json

help-starts = فهرست شروع‌های برابر: چند حرکت که پس از آن‌ها هیچ طرفی جلو نیست
    .size = اندازهٔ صفحه
    .json = برای هر شروع، یک خط JSON همراه با ارزیابی آن بنویس
    .examples =
        gusheh starts > starts.txt
        gusheh starts --size 6 --json

help-standings = بازیکنان مسابقه را با امتیاز، برایت‌ول و مهره‌ها رده‌بندی کن
    .results = فایل CSV یا اکسل با ستون‌های دور، سیاه، سفید، مهره‌های سیاه و مهره‌های سفید، یا - برای ورودی استاندارد
    .brightwell = هر امتیاز حریف چقدر به برایت‌ول می‌افزاید
    .json = برای هر بازیکن یک خط JSON بنویس
    .examples =
        gusheh standings results.csv
        gusheh standings results.xlsx --brightwell 0 --json

help-pair = دور بعدیِ سوئیسی را برای حاضران دور آخر قرعه‌کشی کن
    .results = فایل CSV یا اکسل با ستون‌های دور، سیاه، سفید، مهره‌های سیاه و مهره‌های سفید، یا - برای ورودی استاندارد
    .seed = میان قرعه‌هایی که به یک اندازه خوب‌اند انتخاب می‌کند
    .rounds = تعداد کل دورها، تا این دور در دور بعد به بازی تکراری نینجامد
    .json = برای هر میز یک خط JSON بنویس
    .examples =
        gusheh pair results.csv --rounds 7

help-puzzles = فهرست معماهای برنامه، از آسان به سخت
    .size = فقط معماهای این اندازهٔ صفحه
    .theme = فقط معماهای این موضوع
    .examples =
        gusheh puzzles --size 6 --theme parity
        gusheh puzzles --json

help-lesson = بررسی فایل درس با قوانین و موتور
    .files = درس‌هایی در قالب TOML، یا - برای ورودی استاندارد
    .examples =
        gusheh lesson corners.toml
        gusheh lesson --lang fa week-1.toml week-2.toml
