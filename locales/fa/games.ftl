## The list.

games-empty = هنوز بازی‌ای ندارید
    .about = هر دستی که بازی کنید اینجا می‌ماند. بازی‌هایتان را از سایت‌های دیگر یا از روی کاغذ هم می‌توانید بیاورید.
games-practise = تمرین این شاخه
    .about = حرکت‌ها را تا اینجا از حفظ یاد بگیرید
games-search = جست‌وجو در بازی‌های من
    .placeholder = نام، گشایش، تاریخ یا حرکت‌ها
games-filter = نمایش
    .all = همه
    .unfinished = ناتمام
    .online = آنلاین
    .imported = واردشده
games-count =
    { $count ->
        [0] چنین بازی‌ای پیدا نشد.
       *[other] { COUNT($count) } بازی
    }
games-show-all = نمایش همهٔ بازی‌ها
games-show-more = بازی‌های بیشتر
games-manage = دانلود یا حذف
games-analyses = تحلیل‌های من
games-backup = پشتیبان‌گیری و بازیابی
games-kept-here = بازی‌ها فقط در همین مرورگر می‌مانند و در پنجرهٔ ناشناس با بستن آن پاک می‌شوند.
games-continue = ادامه
    .named = ادامهٔ { $title }
games-delete = حذف این بازی
    .named = حذف { $title }
    .listed = حذف این فهرست ({ COUNT($count) } بازی)
    .rest =
        { $count ->
            [0] هیچ بازی‌ای نمی‌ماند
           *[other] { COUNT($count) } بازی دیگر می‌ماند
        }
games-deleted =
    { $count ->
        [1] بازی حذف شد.
       *[other] { COUNT($count) } بازی حذف شد.
    }
games-missing = این بازی اینجا نیست
    .about = یا حذف شده یا در مرورگر دیگری ذخیره است. برای فرستادن بازی به دیگران دکمهٔ «هم‌رسانی» آن را بزنید.

## A game in a few words.

games-versus = { $black } – { $white }
games-occasion = { $where }، { $when }
games-in-round = { $event }، دور { $round }
games-source-computer = با رایانه
games-source-friend = دونفره
games-source-online = آنلاین
games-source-import = واردشده
games-position = یک وضعیت
games-unfinished =
    { $count ->
        [0] هنوز بدون حرکت
       *[other] ناتمام، { COUNT($count) } حرکت
    }
games-with-empties = خانه‌های خالی هم شمرده شده‌اند.
games-drawn =
    { $reason ->
        [agreement] مساوی با توافق
       *[other] مساوی
    }
games-won =
    { $reason ->
        [resign] { $name } با تسلیم حریف برد
        [time] { $name } با وقت برد
        [abandoned] { $name } با رفتن حریف برد
       *[other] { $name } برد
    }
games-you-won =
    { $reason ->
        [resign] با تسلیم حریف بردید
        [time] با وقت بردید
        [abandoned] با رفتن حریف بردید
       *[other] شما بردید
    }

## Replaying.

games-move = حرکت { $move } از { $total }
games-again = دوباره بازی می‌کند
games-step =
    .first = اول
    .previous = قبلی
    .next = بعدی
    .last = آخر
games-save = ذخیره
games-review = مرور
games-analysis = تحلیل
    .position = تحلیل این وضعیت
games-play-on = ادامه از اینجا با رایانه
    .about = بازی تازه از همین وضعیت؛ شما { $side } هستید و حریفتان { $name }
    .friend = ادامه از اینجا، دونفره
games-bad-link = این پیوند باز نمی‌شود
    .cut = آخرش افتاده است. دوباره آن را بگیرید و کامل کپی کنید.
    .damaged = بازیِ داخلش را نمی‌شود از نو چید؛ در راه دست خورده است. دوباره آن را بگیرید.
    .newer = با نسخهٔ تازه‌تری از گوشه ساخته شده است. گوشه را به‌روز کنید و دوباره بازش کنید.

## Sharing.

games-share = هم‌رسانی
    .about = فرستادن این بازی با پیوند، یا دانلود آن
    .title = هم‌رسانی این بازی
    .link = پیوندی که کل بازی را در خود دارد
    .message = این بازی اتللو را ببین!
    .local = این نشانی فقط روی همین رایانه باز می‌شود. دوستتان می‌تواند پیوند را در «بازی‌های من» گوشهٔ خودش بچسباند.
games-download = دانلود
    .listed = دانلود این فهرست ({ COUNT($count) } بازی)
games-format =
    .pgn = PGN
    .sgf = SGF
    .ggf = GGF
    .transcript = فهرست حرکت‌ها
    .svg = تصویر

## Importing.

games-import = وارد کردن
    .title = وارد کردن بازی
    .label = حرکت‌ها، متن فایل بازی یا پیوند آن را بنویسید یا بچسبانید
    .about = گوشه فهرست حرکت‌ها، برگهٔ ثبت، نمودار صفحه، پیوند، فایل اکسل و zip و قالب‌های PGN و SGF و GGF و CSV و Othello Quest و WTHOR (همراه با فایل‌های JOU و TRN) را می‌خواند. فایل‌ها را می‌توانید روی همین برگه هم رها کنید.
    .files = انتخاب فایل
    .add = افزودن به بازی‌ها
    .busy = در حال خواندن بازی‌ها
games-paper = وارد کردن بازی از روی کاغذ
    .about = حرکت‌ها را بزنید، یا شماره‌های برگه را بنویسید
games-repair = اصلاح برگه
games-details = مشخصات بازی
    .about = نام‌ها، مسابقه، دور، تاریخ و نتیجه
games-drop = همین‌جا رها کنید
games-open = باز کردن
games-dismiss = بستن پیام
games-added =
    { $count ->
        [0] بازی‌ای اضافه نشد.
       *[other] { COUNT($count) } بازی اضافه شد.
    }
games-known = { COUNT($count) } بازی از قبل اینجا بود.
games-completed = نام یا تاریخِ { COUNT($count) } بازی کامل شد.
games-not-stored = مرورگر نتوانست این را ذخیره کند و با بستن این برگه از دست می‌رود.
games-in-file = { $file }: { $text }
games-more-problems = { COUNT($count) } مورد دیگر هم خوانده نشد.
games-warnings = همچنین:
games-more-warnings = { COUNT($count) } هشدار دیگر هم هست.
games-encoding = نام‌ها به‌هم‌ریخته‌اند؟ کدگذاری متن را انتخاب کنید
    .automatic = خودکار
    .unicode = یونیکد
    .persian = فارسی و عربی
    .western = اروپای غربی
    .central = اروپای مرکزی
    .turkish = ترکی
    .cyrillic = سیریلیک
    .japanese = ژاپنی
    .chinese = چینی
    .korean = کره‌ای
    .thai = تایلندی

error-is-backup = این فایل پشتیبان است. آن را در «پشتیبان‌گیری و بازیابی» باز کنید.
error-file-too-large = این از حد مجاز ({ $limit } مگابایت) بزرگ‌تر است. چند تکه‌اش کنید یا با دستور gusheh import به کاوشگر بدهید.
error-file-unreadable = این باز نشد. اگر پوشه است، فایل‌های داخلش را انتخاب کنید.
error-rest-unread = فقط { COUNT($count) } بازی اول خوانده شد. بقیه را با دستور gusheh import به کاوشگر بدهید.
error-too-many-records = این بیش از { $limit } بازی دارد. چند تکه‌اش کنید یا با دستور gusheh import به کاوشگر بدهید.
