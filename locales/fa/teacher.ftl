## The way in.

teacher-way = معلم هستم
    .about = اسم شاگردها را بنویسید و کد QR را نشانشان بدهید. بعد تکلیف بدهید و همه را برای بازی جفت کنید. یک وای‌فای کافی است.
    .elsewhere = کلاس‌هایم روی دستگاه دیگری است
teacher-pupil-way = شاگرد هستم
    .about = کد QR معلم را با دوربین اسکن کنید، یا کد را بنویسید.
teacher-needs-server = برای کلاس، گوشه باید روی لپ‌تاپ اجرا شود
    .about = این نسخه سروری ندارد که گوشی‌ها به آن وصل شوند. گوشه را روی لپ‌تاپ نصب کنید، با فرمان زیر اجرایش کنید و گوشی‌ها را به همان وای‌فای وصل کنید. اینترنت لازم نیست.
teacher-new = کلاس تازه
    .do = ساختن کلاس
teacher-class-name = نام کلاس
teacher-unnamed = کلاس من
teacher-player-name = معلم
teacher-names = اسم شاگردها
    .hint = هر اسم در یک خط. می‌توانید فهرست را اینجا بچسبانید.
teacher-pupils =
    { $count ->
        [0] هنوز اسمی نیست
       *[other] { COUNT($count) } شاگرد
    }
teacher-presenting = در حال ارائه
teacher-lessons = ساختن درس
    .about = با وضعیت‌ها و نوشته‌های خودتان
teacher-tab = نمایش
    .pupils = شاگردها
    .work = تکلیف‌ها
    .games = بازی‌ها
    .more = بیشتر
teacher-cut-off = سرور در دسترس نیست و شاید آنچه می‌بینید تازه نباشد. دوباره تلاش می‌کنیم…
teacher-save = ذخیره
teacher-project = نمایش روی پروژکتور

## Pupils.

teacher-invitation = شاگردها این را اسکن می‌کنند، یا کد را در «بیشتر»، «کلاس» می‌نویسند.
    .link = پیوند کلاس
    .message = به کلاس اتللوی ما بیایید
teacher-door = با دوربین اسکن کنید. یا این نشانی را باز کنید و کد را بنویسید.
teacher-joined = { $count } از { $total } وارد شده‌اند
teacher-state =
    .here = حاضر
    .away = وصل نیست
    .free = وارد نشده
teacher-add = افزودن اسم
teacher-open = درِ کلاس باز است
    .about = اگر ببندید، کسی نمی‌تواند اسم‌ها را ببیند یا وارد شود. آن‌ها که وارد شده‌اند می‌مانند.
teacher-closed = درِ کلاس بسته است و کسی نمی‌تواند وارد شود.
    .open = باز کردن
teacher-free = آزاد کردن اسم
    .about = برای گوشی تازه. نتیجه‌ها می‌ماند.
    .opens = برای گوشی تازه. نتیجه‌ها می‌ماند. درِ کلاس هم باز می‌شود.
teacher-free-all = آزاد کردن همهٔ اسم‌ها
    .when = وقتی نشانی این رایانه عوض شده و گوشی‌ها دوباره اسم می‌پرسند
    .about = هر شاگرد دوباره کد QR را اسکن می‌کند و روی اسمش می‌زند. همهٔ نتیجه‌ها می‌ماند و درِ کلاس باز می‌شود. هر کس نتیجهٔ فرستاده‌نشده دارد، اول در برگهٔ قبلی‌اش «نشانی عوض شده؟» را بزند.
teacher-pupil-name = اسم
teacher-record = بازی‌ها: برد { $wins }، مساوی { $draws }، باخت { $losses }.
teacher-remove = حذف از کلاس
    .about = اسم و نتیجه‌های { $name } برای همیشه پاک می‌شود.

## Assignments.

teacher-no-work = هنوز تکلیفی نداده‌اید
    .about = درس، معما یا حریفی برای بردن بدهید. همان لحظه روی گوشی‌ها می‌آید و نتیجه‌ها به اینجا می‌رسد.
teacher-assign = تکلیف تازه
    .do = فرستادن برای کلاس
    .done = تکلیف برای کلاس فرستاده شد.
teacher-give = «{ $title }» برای کدام کلاس فرستاده شود؟
    .no-class = هنوز کلاسی ندارید. اول کلاس بسازید.
teacher-kind = نوع
    .lesson = درس
    .puzzles = معما
    .own = درس خودم
    .opponent = حریف
teacher-own = وضعیت‌های خودتان را در یک درس بگذارید. نوشتن توضیح لازم نیست و جواب‌ها را موتور پیدا می‌کند.
teacher-strength = سختی
teacher-count = تعداد
teacher-any-theme = همهٔ موضوع‌ها
teacher-assigned-on = فرستاده‌شده در { $date }
teacher-unassign = حذف تکلیف
    .about = «{ $title }» از گوشی‌ها برداشته می‌شود و نتیجه‌هایش پاک می‌شود.
teacher-task = { $title }، شمارهٔ { $number }
teacher-column =
    .first = بار اول
    .later = پس از چند بار
    .failed = حل‌نشده
    .wins = برد
    .draws = مساوی
    .losses = باخت
teacher-needs-help = نیاز به کمک
teacher-most-missed = پراشتباه‌ترین موضوع
    .count = اشتباه در بار اول: { $missed } از { $tried }
    .present = ارائهٔ درسش
    .puzzles = دادن معما
teacher-right-sign = ★ جواب درست است.
teacher-no-wrong = حرکت اشتباهی نبوده است.

## Games.

teacher-pair = جفت کردن همه
    .late = جفت کردن دیررسیده‌ها
    .count =
        { $count ->
            [0] هنوز کسی حاضر نیست.
           *[other] { COUNT($count) } شاگرد آمادهٔ بازی است.
        }
    .odd = یک نفر با { $name } بازی می‌کند.
    .absent = بیرون از این دور: { $names }.
teacher-no-games = بازی هر کس خودش روی گوشی‌اش باز می‌شود و صفحه‌ها را اینجا زنده می‌بینید.
teacher-terms = روش جفت کردن
teacher-by = چه کسی با چه کسی
    .strength = هم‌زورها
    .random = با قرعه
    .swiss = سوئیسی
teacher-by-about =
    .strength = شاگردهایی که در این کلاس نتیجه‌های نزدیک دارند با هم بازی می‌کنند.
    .random = حریف هر کس با قرعه معلوم می‌شود.
    .swiss = مسابقه‌ای کوچک با جدول. در هر دور، هم‌امتیازها با هم بازی می‌کنند.
teacher-fresh = شروع مسابقهٔ تازه
teacher-computer = حریف نفر اضافه
teacher-start = شروع از
    .standard = چیدمان معمول
    .even = شروع برابر
    .position = وضعیت دلخواه
teacher-who-plays = چه کسانی بازی می‌کنند
teacher-round = دور { $round }
    .before = دور قبل
    .after = دور بعد
teacher-stop = توقف بازی‌ها
    .about = بازی‌های ناتمام بدون نتیجه تمام می‌شوند. بازی‌های تمام‌شده می‌مانند.
teacher-stop-one = توقف این بازی
    .about = بازی بدون نتیجه تمام می‌شود.
teacher-winner = برنده
teacher-stopped = متوقف شد
teacher-removed-pupil = شاگرد پیشین
teacher-standings = جدول
teacher-moments = لحظه‌های سرنوشت‌ساز
    .none = هیچ حرکتی به‌تنهایی سرنوشت این بازی را تعیین نکرد.
    .move = حرکت { $move }، { $name }
    .ask = پرسیدن همین‌جا از کلاس
    .review = مرور کامل

## More.

teacher-csv = گرفتن فایل نتیجه‌ها
    .about = فایل CSV برای اکسل
teacher-json = گرفتن فایل همه‌چیز
    .about = نتیجه‌ها، حرکت‌های اشتباه، بازی‌ها و درس‌ها در قالب JSON
teacher-recovery = تدریس با دستگاه دیگر
    .about = کلاس‌ها همراه بازیکن شما می‌آیند. کد بازیابی‌اش را یادداشت کنید.
    .warning = اگر نشانی لپ‌تاپ عوض شود، این مرورگر فراموش می‌کند که شما معلم این کلاسید. کد بازیابی بازیکنتان را یادداشت کنید تا برگردید.
teacher-rename = تغییر نام کلاس
teacher-new-code = عوض کردن کد
    .about = کد و کد QR قبلی از کار می‌افتد. شاگردهایی که وارد شده‌اند می‌مانند.
teacher-delete = حذف کلاس
    .about = اسم‌ها، نتیجه‌ها و بازی‌های کلاس برای همیشه از سرور پاک می‌شود. اگر لازمشان دارید، اول فایلشان را بگیرید.

## Refusals.

error-bad-pupil =
    { $reason ->
        [twice] «{ $name }» دو بار آمده است. اگر دو نفرند، چیزی اضافه کنید که از هم جدا شوند.
        [long] «{ $name }» خیلی بلند است. بیشتر از ۲۴ حرف ننویسید.
       *[empty] در خط { $line } اسمی نیست.
    }
error-class-limit =
    { $what ->
        [pupils] هر کلاس حداکثر { COUNT($limit) } شاگرد دارد.
        [assignments] هر کلاس حداکثر { COUNT($limit) } تکلیف دارد. یکی از قدیمی‌ها را حذف کنید.
        [classes] هر معلم حداکثر { COUNT($limit) } کلاس دارد. یکی از قدیمی‌ها را حذف کنید.
       *[rounds] هر کلاس حداکثر { COUNT($limit) } دور دارد. کلاس تازه‌ای بسازید.
    }
error-no-puzzles = کلاس همهٔ این معماها را گرفته است. موضوع دیگری انتخاب کنید.
error-round-open = همه مشغول بازی‌اند. صبر کنید تا بازی‌ها تمام شود، یا متوقفشان کنید.
error-nobody-to-pair = کسی برای جفت کردن حاضر نیست. اول کد QR را نشان بدهید.
