# What worksheets and Present share.

slides-lesson = A lesson
    .which = Which one
slides-puzzles = Puzzles
    .on = Puzzles: { $theme }
slides-theme = Theme
    .any = Mixed
slides-strength = Strength
slides-count = How many
slides-to-move = { $side } to move
slides-answer = Answer:
    .none = not in the lesson yet
slides-tempting = { $move } is tempting, but worse.
slides-score = { $first }{"\u00A0"}{ $black }, { $second }{"\u00A0"}{ $white }

error-no-such-lesson = This lesson is not on this device. Open its file or its link here first, or choose another.
