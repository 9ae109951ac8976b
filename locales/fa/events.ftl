## The list, and an event in a few words.

events-empty = هنوز مسابقه‌ای ندارید
    .about = دورها را قرعه‌کشی کنید، نتیجه‌ها را بنویسید و جدول را چاپ کنید. همه روی همین دستگاه و بدون اینترنت کار می‌کند.
events-new = مسابقهٔ تازه
events-create = ساختن
events-save = ذخیره
events-open-file = باز کردن فایل
events-file-older = این دستگاه همهٔ محتوای فایل و بیشتر از آن را دارد.
events-other-copy = نسخه‌ای از این مسابقه جای دیگری تغییر کرده است ({ $when }). چیزی از آن از دست نرفته.
    .open = باز کردن آن نسخه
events-missing = این مسابقه اینجا نیست
    .about = یا حذف شده، یا در مرورگر دیگری است. برای ادامه، فایلش را اینجا باز کنید.
events-unnamed = مسابقه
events-comma = { "، " }
events-system =
    .swiss = سوئیسی
    .round-robin = دوره‌ای
    .double-round-robin = دوره‌ای رفت‌وبرگشت
events-stage =
    .entries =
        { $count ->
            [0] هنوز بازیکنی ندارد
           *[other] { COUNT($count) } بازیکن
        }
    .during = { $round } در جریان است
    .after = پس از { $round }
    .over = جدول نهایی
events-round = دور { $round }
    .of = دور { $round } از { $total }
events-final =
    { $game ->
        [1] فینال
       *[other] فینال، بازی { $game }
    }
events-tab = نمایش
    .players = بازیکنان
    .rounds = دورها
    .standings = جدول
    .more = بیشتر

## Settings.

events-settings = تنظیمات
events-setting =
    .name = نام
    .system = روش
    .size = صفحه
    .date = تاریخ
    .rounds = تعداد دورها
    .open-ended = نامعلوم
    .brightwell = ضریب برایت‌ول
    .bye_discs = مهره برای استراحت
    .time_discs = کمینهٔ برد با وقت
    .forfeit_discs = مهره برای غیبت حریف
    .seed = عدد قرعه
    .latin = نام مسابقه به حروف لاتین
    .sender = فرستنده
    .country = کشور
events-scoring = امتیازدهی
events-for-rating = برای فایل ریتینگ، به حروف لاتین
events-delete = حذف این مسابقه
    .about = بازیکنان و نتیجه‌هایش از اینجا و از سرور حذف می‌شوند. این کار برگشت ندارد.

## Players.

events-add = افزودن بازیکن
    .about = چه کسانی بازی می‌کنند؟ فهرست نام‌ها را بچسبانید، یا یک فایل اکسل باز کنید.
    .label = هر نام در یک خط
    .columns = پس از هر نام می‌توانید املای لاتین و شناسهٔ فدراسیون را بیاورید؛ با ویرگول جدا کنید یا از اکسل بچسبانید.
    .file = باز کردن فایل CSV یا اکسل
    .do = افزودن
events-added = { COUNT($count) } بازیکن اضافه شد.
    .late = { COUNT($count) } بازیکن از دور بعد وارد می‌شود.
events-present = حاضران: { $count }
events-to-rounds = رفتن به دور ۱
events-withdrawn = انصراف داده
    .about = از دور بعد در قرعه نمی‌آید. اگر برگشت، خاموشش کنید.
    .short = انصراف
events-player = بازیکن
    .name = نام
    .latin = به حروف لاتین
    .latin-example = نام خانوادگی، ویرگول، نام
    .listed_as = شناسهٔ فدراسیون
    .country = کشور
    .about = سه مورد آخر فقط برای فایل ریتینگ لازم است. پیش از شناسهٔ کسی که تازه به فهرست فدراسیون می‌آید + بگذارید.
    .remove = حذف از فهرست

## Rounds.

events-pair = قرعه‌کشی دور { $round }
    .about = { COUNT($count) } بازیکن حاضر است. دیگران پس از دور اول هم می‌توانند وارد شوند.
events-earlier = دور قبل
events-later = دور بعد
events-board = میز { $board }
events-discs-of = مهره‌های { $name }
events-bye = استراحت
events-rematch = قبلاً با هم بازی کرده‌اند
events-not-online = آنلاین نیست؛ نتیجه را سرداور می‌نویسد
events-has-sheet = برگهٔ بازی
events-by =
    .time = با وقت
    .forfeit = بازی نشد
events-open =
    { $count ->
        [0] همهٔ نتیجه‌ها ثبت شده است. برای اصلاح، عدد تازه را روی آن بنویسید.
       *[other] { COUNT($count) } نتیجه مانده است. مهره‌های یکی را بنویسید تا دیگری خودش بیاید.
    }
events-corrected = پس از قرعه‌کشی این دور، یکی از نتیجه‌های قبلی عوض شد. اگر بازی‌ها شروع نشده، می‌توانید دور را پس بگیرید و دوباره قرعه بکشید.
events-to-standings = دیدن جدول
events-print-round = چاپ این دور یا برگه‌های بازی
events-wins =
    .time = برد { $name } با وقت
    .forfeit = برد { $name } با غیبت حریف
    .nobody = هیچ‌کدام نیامدند
events-clear = پاک کردن نتیجه
events-replay = پاک کردن نتیجه و تکرار بازی
events-swap = عوض کردن رنگ‌ها
events-sheet = وارد کردن برگهٔ بازی
    .remove = حذف برگهٔ بازی
    .of = { $round }: { $black } – { $white }
    .saved = برگهٔ بازی ذخیره شد.
    .missing = این دو دیگر با هم بازی ندارند
events-seat = تغییر دستی قرعه
    .about = حریف‌های قبلیِ این دو با هم بازی می‌کنند، یا یکی‌شان استراحت می‌گیرد.
    .bye = هیچ‌کس: استراحت
    .do = با هم بازی کنند
events-add-final = افزودن فینال
    .again = افزودن یک بازی دیگر به فینال
    .about = فینال رتبه‌های اول را تعیین می‌کند و امتیازی نمی‌افزاید. اگر مساوی شود، ملاک اول مهره‌هاست و بعد رتبه در جدول. پس از آن دور دیگری نمی‌آید.
    .first = برای مقام اول
    .third = برای مقام اول و سوم
events-unpair = پس گرفتن این دور
    .about =
        { $count ->
            [0] { $round } پس گرفته می‌شود.
           *[other] { $round } پس گرفته می‌شود و { COUNT($count) } نتیجهٔ آن از دست می‌رود.
        }

## Why two players meet.

events-why = چرا با هم افتادند
    .bye = چرا استراحت گرفت
events-reason-by-hand = سرداور این را دستی تغییر داده است.
events-reason-final = پس از دور آخر بالای جدول بودند.
events-reason-all-meet = در روش دوره‌ای همه با هم بازی می‌کنند، و اگر تعداد فرد باشد هر کس یک بار استراحت دارد.
events-reason-lot = دور اول با قرعه تعیین می‌شود، با عدد { $seed }.
events-reason-level = امتیازشان برابر بود: { $points }.
events-reason-gap =
    { $name } با { $points } امتیاز به حریفی با { $other_points } امتیاز خورد. { $cause ->
        [alone] کس دیگری هم‌امتیاز او نبود.
        [met] او با همهٔ هم‌امتیازهایش بازی کرده بود.
        [odd] تعداد هم‌امتیازها فرد بود، پس یکی باید با گروه دیگری بازی می‌کرد.
       *[rest] با این کار بقیهٔ دور بهتر جور می‌شود.
    }
events-reason-first-meeting = تا حالا با هم بازی نکرده بودند.
events-reason-rematch = در دور { $round } با هم بازی کرده بودند. هر قرعهٔ دیگری هم در این دور تکرار داشت.
events-reason-colors = { $name } با { $color } بازی می‌کند. بازی‌های قبلی‌اش با این رنگ: { $same }، با رنگ دیگر: { $other }.
events-reason-bye =
    تعداد حاضران فرد بود. استراحت تا جایی که بقیهٔ دور اجازه دهد به پایین جدول می‌رسد، و امتیاز او { $points } بود. { $earlier ->
        [0] او هنوز استراحت نکرده بود.
       *[other] همه یک بار استراحت کرده بودند.
    }
events-reason-corrected = پس از قرعه‌کشی این دور، یکی از نتیجه‌های قبلی اصلاح شد.

## Standings.

events-form = شکل جدول
    .list = رده‌بندی
    .cross = دوربه‌دور
    .list-key = ترتیب با امتیاز است، سپس برایت‌ول، سپس مهره‌ها. روی برایت‌ول هر کس بزنید تا حسابش را ببینید.
    .cross-key = در هر دور مهره‌های بازیکن آمده، و برد پررنگ است. زیر آن رنگ بازیکن و ردیف حریف است.
events-by-final = { COUNT($count) } رتبهٔ اول را فینال تعیین می‌کند.
events-column =
    .place = رتبه
    .line = ردیف
    .name = نام
    .points = امتیاز
    .brightwell = برایت‌ول
    .discs = مهره‌ها
    .board = میز
    .round = دور
events-quotient = هر دور، مهره‌های خود بازیکن به‌علاوهٔ { $constant } برابرِ امتیاز حریف را می‌افزاید. استراحت، غیبت و بازی با کسی که انصراف داده مثل مساوی با خود حساب می‌شود: { COUNT($half) } مهره و امتیاز خود بازیکن.
    .of = برایت‌ول { $name }: { $value }
events-term =
    .game = { $name }
    .playing = { $name }، در حال بازی
    .bye = استراحت
    .absent = بازی نکرد
    .opponent-left = { $name }، که انصراف داد
events-hall = نمای سالن
    .about = قرعه و جدولِ درشت برای پروژکتور. در پنجرهٔ دوم، همراه با نوشتن شما تازه می‌شود.
    .follow = خودکار
    .rounds = دور
    .standings = جدول
    .page = برگ { $page } از { $pages }

## Paper and files.

events-print = چاپ
    .about = قرعه، برگه‌های بازی و جدول‌ها، روی کاغذ A4
events-paper = چه چاپ شود
    .pairings = قرعهٔ دور
    .sheets = برگه‌های بازی این دور
    .blank = برگهٔ بازی خالی
    .standings = رده‌بندی
    .cross = جدول دوربه‌دور
events-signatures = امضاها
events-files = فایل‌ها
events-file-event = همهٔ مسابقه
    .about = برای ادامه روی دستگاهی دیگر
    .secret = برای ادامه روی دستگاهی دیگر. هر که آن را داشته باشد می‌تواند مسابقه را روی سرور تغییر دهد.
events-file-standings = رده‌بندی
    .about = فایل CSV برای اکسل
events-file-results = نتیجه‌ها
    .about = فایل CSV، هر بازی در یک خط
events-file-rating = فایل ریتینگ
    .about = فایل ELO فدراسیون جهانی اتللو
events-file-pgn = بازی‌ها در قالب PGN
    .about = هر بازی‌ای که حرکت‌هایش ثبت شده است
events-file-wthor = بازی‌ها در قالب WTHOR
    .about = همراه با دو فایل نام‌ها
events-left-out = قالب WTHOR فقط بازی با چیدمان معمول را نگه می‌دارد. بازی‌های جامانده: { $count }.
events-names-cut = نام‌هایی که در WTHOR کوتاه شدند: { $count }.

## On a server.

events-sharing = روی این سرور
events-publish = انتشار
    .about = پیوند و کد QR تا بازیکنان میزشان را پیدا کنند و جدول را دنبال کنند
events-online = برگزاری آنلاین
    .about = بازیکنان با یک کد وارد می‌شوند. با قرعه‌کشی هر دور، بازی‌ها خودشان باز می‌شوند و نتیجه‌ها می‌رسند.
    .listed = برای کسانی که الان در فهرست‌اند بازی آنلاین باز نمی‌شود. هر کس را که قرار است با کد وارد شود از فهرست حذف کنید.
    .do = باز کردن برای بازیکنان
events-is-open = بازیکنان می‌توانند وارد شوند
events-public = دیدن آنچه بازیکنان می‌بینند
events-unpublish = برداشتن از سرور
    .about = پیوند و کدش از کار می‌افتد. مسابقه همان‌طور که هست روی این دستگاه می‌ماند.
events-play = ساعت و شروع بازی‌ها
    .about = تغییر از بازی‌های بعدی اجرا می‌شود.
    .clock = وقت هر بازیکن
    .increment = افزوده با هر حرکت
    .wait = مهلت حرکت اول، پیش از باخت با غیبت
    .dealt = شروع با قرعه
    .dealt-about = همهٔ بازی‌های یک دور از یک وضعیت برابر شروع می‌شوند.
    .minutes = { COUNT($count) } دقیقه
    .seconds = { COUNT($count) } ثانیه
events-code =
    .label = کد مسابقهٔ آنلاین
    .about = آن را در «بیشتر»، «مسابقه‌ها» بنویسید
events-share-text = مسابقهٔ اتللوی ما را دنبال کنید!
events-behind = سرور در دسترس نیست و بازیکنان هنوز وضع قبلی را می‌بینند. تغییرهای شما اینجا می‌ماند و با وصل شدن فرستاده می‌شود.
events-cut-off = سرور در دسترس نیست، پس شاید این‌ها تازه نباشد.
events-gone = سرداور آن را از سرور برداشته، یا پیوند درست نیست.
    .director = این مسابقه دیگر روی سرور نیست. برای ادامه روی این دستگاه، در «بیشتر» آن را از سرور بردارید.
events-game = تماشا
    .over = دیدن بازی

## For players.

events-playing-in = در مسابقه‌ای بازی می‌کنید؟
events-joined = مسابقه‌ای که واردش شده‌اید
events-find = میزتان را پیدا کنید
    .nobody = نامتان را انتخاب کنید
events-own = { $round }، میز { $board }
    .against = با { $side } مقابل { $name } بازی می‌کنید.
    .not-online = با { $side } مقابل { $name } بازی می‌کنید، که آنلاین بازی نمی‌کند. از سرداور بپرسید.
    .scored = شما { $own }، { $name } { $other }.
    .bye = { $round }: استراحت دارید، که برد حساب می‌شود.
    .none = { $round }: بازی ندارید.
events-terms =
    { $increment ->
        [0] هر نفر { COUNT($minutes) } دقیقه.
       *[other] هر نفر { COUNT($minutes) } دقیقه، و { COUNT($increment) } ثانیه با هر حرکت.
    } هر کس تا { COUNT($wait) } دقیقه حرکت اولش را نکند، آن بازی را می‌بازد.
events-join = ورود به این مسابقه
    .listed = نام شما از قبل در فهرست هست. از سرداور بخواهید آن را حذف یا عوض کند، و بعد وارد شوید.
events-waiting = وارد شده‌اید. گوشه را باز نگه دارید تا هر بازی خودش باز شود.
events-dropped = سرداور نتیجه را نوشت یا قرعه را عوض کرد، پس بازی نیمه‌تمامتان دیگر حساب نمی‌شود.
events-to-game = رفتن به بازی
events-leave = انصراف
    .about = تا دوباره وارد نشوید، در قرعه نمی‌آیید.
events-name = نام شما
    .about = بازیکنان دیگر آن را می‌بینند. این نام روی این سرور مال شماست، بدون ایمیل و رمز.
    .do = ورود
