welcome-offer = روی یک خانهٔ نشان‌دار بزنید، یا قانون‌ها را پنج‌دقیقه‌ای یاد بگیرید.
welcome-learn = یادم بده
welcome-back = درس‌ها
