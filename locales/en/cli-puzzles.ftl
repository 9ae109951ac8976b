cli-puzzle = { $theme }, difficulty { $difficulty }: { $solutions } { $score ->
    [0] draws
   *[other] wins by { $score }
}
cli-puzzle-estimated = { $theme }, difficulty { $difficulty }: { $solutions } seems clearly best (not proven)
