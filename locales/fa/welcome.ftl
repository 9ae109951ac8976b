welcome-offer = روی یک خانهٔ نشان‌دار بزنید، یا قوانین را پنج‌دقیقه‌ای یاد بگیرید.
welcome-learn = یادم بده
welcome-back = ادامهٔ مسیر
