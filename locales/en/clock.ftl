clock-pause = Pause
clock-resume = Resume
clock-paused = Paused
    .about = The game is paused, and both clocks stand still. P resumes it.
clock-resumed = The clocks are running again.
clock-low =
    { $side } has { $count ->
        [one] one second
       *[other] { $count } seconds
    } left.
