review-title = Game review
review-open = Review
    .about = See what decided the game, and why
review-not-found = This game is not saved in this browser.
review-no-moves = This game has no moves to review.
review-progress = Reviewing: { $done } of { $total } moves
review-overview = Summary
review-accuracy = accuracy; { $mistakes ->
    [0] no mistakes
    [one] one mistake
   *[other] { $mistakes } mistakes
}
review-hand-over = You took this game over at move { $move }. Earlier moves count for nobody.
review-moments = The moments that decided the game
review-no-moments = Neither side gave anything much away.
review-moment = { $theme }: { $loss }
review-move = Move { $move }
review-moves = Every move, with the discs that it lost
review-pass = Pass
review-previous = Previous move
review-next = Next move
review-graph = Who was ahead after each move
review-scale = The upper line is a lead of { $lead } discs for { $black }, and the lower one for { $white }
review-graph-value = Move { $move }: { $lead ->
    [0] even
   *[other] { $side } ahead by { $lead }
}
review-analyse = Open on the analysis board
review-try-again = Try again
review-retry-task = { $side } played { $move } here. Find a better move: one that is no mistake.
review-retry-right = Well found!
review-retry-better = Yes, { $move } is better. Best of all is { $best }.
review-retry-wrong = Not yet: { $move } { $loss }.
review-retry-answer = Show the answer
review-retry-done = Back to the review
review-takeaway = What to learn from this game
review-takeaway-lesson = Lesson: { $title }
review-takeaway-puzzles = Practise with puzzles
review-takeaway-turn = See that mistake
