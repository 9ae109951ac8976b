clock-pause = مکث
clock-resume = ادامه
clock-paused = مکث
    .about = بازی در مکث است و هر دو ساعت ایستاده‌اند. با کلید P ادامه دهید.
clock-play-on = ادامهٔ بازی
clock-resumed = ساعت‌ها دوباره راه افتادند.
clock-low = برای { $side } { COUNT($count) } ثانیه مانده است.
