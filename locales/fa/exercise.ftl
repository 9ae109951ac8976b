exercise-retry = تلاش دوباره
exercise-go-on = درست است. ادامه بدهید.

exercise-illegal-taken = این خانه پر است. مهرهٔ تازه را در خانهٔ خالی بگذارید.
exercise-illegal-no-neighbor = این خانه کنار هیچ مهره‌ای از حریف نیست، پس چیزی را محاصره نمی‌کند.
exercise-illegal-meets-empty = پیکان را دنبال کنید: به خانهٔ خالی می‌رسد. آنجا باید مهرهٔ خودتان باشد.
exercise-illegal-reaches-edge = پیکان را دنبال کنید: پیش از رسیدن به مهرهٔ خودتان، صفحه تمام می‌شود.
exercise-illegal-game-over = بازی تمام شده است.
exercise-illegal-off-board = این خانه در این صفحه نیست.
exercise-illegal-pass-with-moves = حرکت دارید، پس باید بازی کنید.

exercise-remark-flips = این حرکت { COUNT($count) } مهره را برمی‌گرداند. حرکتی هست که { COUNT($wanted) } مهره را برگرداند.
exercise-remark-no-corner = اینجا گوشه نیست. یک گوشه هست که می‌توانید بگیرید.
exercise-remark-gives-corner = با این حرکت حریف می‌تواند یک گوشه بگیرد.
exercise-remark-stable = با این حرکت { $count ->
    [0] مهرهٔ پایداری ندارید
   *[other] { COUNT($count) } مهرهٔ پایدار دارید
}. با حرکتی دیگر { COUNT($wanted) } مهرهٔ پایدار دارید.
exercise-remark-replies = این‌طور برای حریف { COUNT($count) } حرکت می‌ماند. می‌شود کاری کرد که { $wanted ->
    [0] هیچ حرکتی نماند
   *[other] فقط { COUNT($wanted) } حرکت بماند
}.
exercise-remark-frontier = با این حرکت { COUNT($count) } مهرهٔ مرزی دارید. حرکتی هست که { $wanted ->
    [0] هیچ مهرهٔ مرزی نگذارد
   *[other] فقط { COUNT($wanted) } مهرهٔ مرزی بگذارد
}.
exercise-remark-game-goes-on = حریف هنوز مهره دارد، پس بازی ادامه پیدا می‌کند.
exercise-remark-other-square = این خانه { $square } است. حرفِ ستون را بالای صفحه پیدا کنید و شمارهٔ سطر را کنار آن.
exercise-remark-exact = با بازی بی‌نقص، این حرکت { $result ->
    [win] فقط با اختلاف { COUNT($count) } مهره می‌برد
    [draw] فقط مساوی می‌کند
   *[loss] با اختلاف { COUNT($count) } مهره می‌بازد
}، ولی حرکتی هست که { $best ->
    [win] با اختلاف { COUNT($wanted) } مهره می‌برد
    [draw] مساوی می‌کند
   *[loss] فقط با اختلاف { COUNT($wanted) } مهره می‌بازد
}.
exercise-remark-estimate = این نبود؛ حرکت دیگری بهتر به نظر می‌رسد.
exercise-remark-empty = این خانه خالی است. روی یک مهره بزنید.
exercise-remark-taken = این خانه پر است. روی یک خانهٔ خالی بزنید.
exercise-remark-own-disc = این مهره که مال خودتان است. فقط مهره‌های حریف برمی‌گردند.
exercise-remark-their-disc = این مهرهٔ حریف است. مهره‌های خودتان را نگاه کنید.
exercise-remark-open-run = تهِ این ردیف مهره‌ای از شما نیست، پس برنمی‌گردد.
exercise-remark-beyond = ردیفی که از مهرهٔ تازه شروع می‌شود، پیش از رسیدن به اینجا تمام شده.
exercise-remark-off-line = این مهره با مهرهٔ تازه در یک خط راست نیست.
exercise-remark-edge-square = این خانه فقط روی یک لبه است. گوشه روی دو لبه است.
exercise-remark-inner-square = این خانه داخل صفحه است. ببینید دو لبه کجا به هم می‌رسند.
exercise-remark-corner-itself = این خودِ گوشه است. کنارش را نگاه کنید.
exercise-remark-not-diagonal = این خانه اُریب به گوشه نچسبیده.
exercise-remark-not-beside = خانه‌ای را می‌خواهیم که هم روی لبه باشد و هم درست کنار گوشه.
exercise-remark-can-flip = این مهره هنوز می‌تواند برگردد. نگاه کنید.
exercise-remark-inner-disc = دور تا دور این مهره پر است، پس مرزی نیست.
exercise-remark-even-region = این ناحیه { COUNT($count) } خانه دارد، یعنی زوج است.

error-out-of-time = وقت موتور تمام شد. همان حرکت را دوباره امتحان کنید.
error-bad-exercise = این تمرین ایراد دارد: { $cause }
