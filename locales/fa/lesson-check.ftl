lesson-file = باز کردن فایل درس
    .checking = در حال بررسی درس
lesson-warned = درس باز می‌شود، اما پیش از دادنش به شاگردها آنچه در هشدارها آمده را درست کنید.
lesson-sound = درس ایرادی ندارد و { COUNT($count) } گام دارد.
lesson-place = { $place }: { $cause }
    .line = خط { NUMBER($line, useGrouping: "false") }
    .step = گام { $step }
    .step-first = گام { $step }
    .key = کلید «{ $key }»
    .between = { "، " }
lesson-more-findings = و { COUNT($count) } مورد دیگر.

lesson-finding-size = این فایل برای یک درس خیلی بزرگ است. حداکثر { $number } کیلوبایت.
lesson-finding-empty = این فایل خالی است.
lesson-finding-not-text = این فایل، متن ساده با کدگذاری UTF-8 نیست. در ویرایشگر Save as را بزنید و متن ساده و UTF-8 را انتخاب کنید.
lesson-finding-encoding = بعضی حرف‌ها خوانده نمی‌شوند، چون کدگذاری فایل UTF-8 نیست. در ویرایشگر Save as را بزنید و UTF-8 را انتخاب کنید.

lesson-finding-no-key = هر خط یک کلید، یک علامت مساوی و یک مقدار می‌خواهد، مثل ⁦answer = "f5"⁩. یادداشت با # شروع می‌شود.
lesson-finding-no-value = بعد از علامت مساوی چیزی نیامده.
lesson-finding-bad-key = کلید را با حرف‌های انگلیسی و بدون فاصله بنویسید، مثل ⁦say.fa⁩.
lesson-finding-heading = سرخط یا ⁦[[step]]⁩ است یا ⁦[[step.wrong]]⁩، و تنها در یک خط می‌آید.
lesson-finding-table-twice = همهٔ سرخط‌ها را با دو قلاب بنویسید: ⁦[[step]]⁩ یا ⁦[[step.wrong]]⁩.
lesson-finding-twice = این کلید دو بار آمده. شاید خط ⁦[[step]]⁩ بالای آن جا افتاده باشد.
lesson-finding-open-text = علامت نقل‌قول پایانی جا افتاده. متن چندخطی را بین """ و """ بنویسید.
lesson-finding-open-long-text = متنی که اینجا با """ شروع شده، در پایانش """ ندارد.
lesson-finding-inner-quote = داخل متن علامت " آمده. به جای آن « و » یا ⁦\"⁩ بنویسید.
lesson-finding-backslash = داخل متن علامت \ آمده. آن را دو بار بنویسید یا پاک کنید.
lesson-finding-list = فهرست را این‌طور بنویسید، با علامت نقل‌قول، ویرگول و هر دو قلاب: ⁦["corner", "best"]⁩
lesson-finding-syntax = این خط خوانده نمی‌شود: { $given }

lesson-finding-no-format = درس باید با خط ⁦format = 1⁩ شروع شود.
lesson-finding-format = قالب این درس { $given } است، ولی این نسخهٔ گوشه فقط قالب { $wanted } را می‌خواند.
lesson-finding-misspelt-key = چنین کلیدی نداریم. منظورتان { $wanted } بود؟
lesson-finding-unknown-key = اینجا چنین کلیدی نداریم. کلیدهای اینجا این‌ها هستند: { $wanted }
lesson-finding-unknown-value = «{ $given }» هیچ‌کدام از این‌ها نیست: { $wanted }
lesson-finding-missing = این کلید جا افتاده.
lesson-finding-needs-text = مقدار را بین یک جفت علامت نقل‌قول بنویسید، مثل ⁦"f5 d6"⁩.
lesson-finding-needs-switch = بدون علامت نقل‌قول، true یا false بنویسید.
lesson-finding-needs-list = آن را به شکل فهرست و داخل قلاب بنویسید، مثل { $wanted }.
lesson-finding-needs-tables = هر کدام را با خط { $wanted } شروع کنید، با دو قلاب.

lesson-finding-no-steps = این درس هنوز هیچ گامی ندارد.
lesson-finding-many-steps = هر درس حداکثر { $number } گام دارد.
lesson-finding-board-cell = در خانهٔ شمارهٔ { $number } «{ $given }» آمده. برای سیاه X، برای سفید O و برای خانهٔ خالی - بنویسید.
lesson-finding-board-length = صفحه ۶۴ یا ۳۶ خانه دارد و اگر نوبت سفید باشد، بعدش O می‌آید. اینجا { $number } علامت آمده.
lesson-finding-board-turn = بعد از خانه‌ها نوبت می‌آید، X یا O. شاید یک خانه اضافه نوشته‌اید.
lesson-finding-line = حرکت { $given } در نوبت خودش مجاز نیست.
lesson-finding-not-a-square = «{ $given }» خانه‌ای از این صفحه نیست.
lesson-finding-not-an-arrow = «{ $given }» پیکان نیست. پیکان را مثل ⁦a1-c3⁩ بنویسید.
lesson-finding-not-legal = { $given } اینجا حرکت مجازی نیست.
lesson-finding-two-tasks = هر گام فقط یکی از این‌ها را می‌گیرد: ⁦move, pick, choose, finish, game⁩
lesson-finding-no-answer = این تمرین هنوز جواب ندارد.
lesson-finding-no-words = این تمرین متنی می‌خواهد که بگوید چه باید کرد.
lesson-finding-options = جواب باید یکی از گزینه‌ها باشد.
lesson-finding-no-solution = این تمرین در این وضعیت جوابی ندارد.
lesson-finding-undecided = بازی تمام نشده، پس این پرسش هنوز جوابی ندارد.
lesson-finding-wrong-answer = جواب را { $given } نوشته‌اید، ولی جواب درست { $wanted } است.
lesson-finding-not-wrong = { $given } را نادرست شمرده‌اید، ولی جواب درستی است.
lesson-finding-unexplained = جایی گفته نشده که چرا { $given } نادرست است.
lesson-finding-too-long = برای بازی تا پایان، بازی نباید تمام شده باشد و حداکثر { $number } خانه باید خالی باشد.

lesson-finding-unclear = موتور تا پایان بازی را نمی‌بیند و { $given } را آشکارا بدتر از جواب نمی‌داند.
lesson-finding-unproven = وقت موتور تمام شد و این جواب بررسی نشد.
lesson-finding-game-not-last = با شروع بازی شاگرد از درس بیرون می‌رود، پس بهتر است بازی گام آخر باشد.
lesson-finding-game-over = بازی در این صفحه تمام شده و حرکتی نمانده.
lesson-finding-no-task = این گام چیزی نمی‌پرسد، پس این کلید به کار نمی‌رود. تمرینی اضافه کنید، مثل ⁦move = ["best"]⁩.
lesson-finding-unknown-term = واژه‌نامه «{ $given }» ندارد، پس پیوندش به جایی نمی‌رسد.
lesson-finding-misspelt-term = واژه‌نامه «{ $given }» ندارد. منظورتان { $wanted } بود؟

error-bad-lesson-link = این پیوند ناقص یا خراب است. دوباره پیوند یا فایل درس را بخواهید.
error-bad-lesson-unready = اول باید ایراد این درس برطرف شود. { $cause }
