review-cli-side = { $color ->
    [black] Black
   *[white] White
}
review-cli-heading = { $moves ->
    [0] There are no moves to review.
    [one] Review of one move: { $game }
   *[other] Review of { $moves } moves: { $game }
}
review-cli-move = { $side } { $move }  { $grade }
review-cli-fault = { $side } { $move }  { $grade }: { $loss }; best was { $best }
review-cli-line = Then:   { $line }
review-cli-best-line = Better: { $line }
review-cli-accuracy = { $side }’s accuracy: { $percent }%
review-cli-moments = The moments that decided the game:
