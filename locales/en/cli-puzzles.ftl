cli-puzzle = { $theme }, difficulty { $difficulty }: { $solutions } { $score ->
    [0] draws
   *[other] wins by { $score }
}
