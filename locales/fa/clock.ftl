clock-pause = مکث
clock-resume = ادامهٔ بازی
clock-paused = مکث
    .about = بازی در مکث است و هر دو ساعت ایستاده‌اند. با کلید P ادامه دهید.
clock-resumed = ساعت‌ها دوباره راه افتادند.
clock-low = برای { $side } { COUNT($count) } ثانیه مانده است.
