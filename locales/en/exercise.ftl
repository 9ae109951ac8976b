# Answers to a try in a lesson or a puzzle. Those that the rules course shows use no word that it has not taught.

exercise-retry = Try again
exercise-go-on = Right. Keep going.

exercise-illegal-taken = That square is taken. A new disc goes on an empty one.
exercise-illegal-no-neighbor = That square touches none of your opponent’s discs, so it encloses nothing.
exercise-illegal-meets-empty = Follow the arrow: it ends on an empty square. One of your own discs must be there.
exercise-illegal-reaches-edge = Follow the arrow: the board ends before it meets one of your own discs.
exercise-illegal-game-over = The game is over.
exercise-illegal-off-board = That square is not on this board.
exercise-illegal-pass-with-moves = You have a move, so you must play.

# $count is the try's figure, and $wanted the answer's.
exercise-remark-flips = That flips { $count ->
    [one] one disc
   *[other] { $count } discs
}. Another move flips { $wanted }.
exercise-remark-no-corner = That is not a corner, and there is one for you to take.
exercise-remark-gives-corner = That lets your opponent take a corner.
exercise-remark-stable = That leaves you { $count ->
    [0] no stable discs
    [one] one stable disc
   *[other] { $count } stable discs
}. Another move makes it { $wanted }.
exercise-remark-replies = That leaves your opponent { $count ->
    [one] one move
   *[other] { $count } moves
}. Another leaves { $wanted ->
    [0] none
   *[other] only { $wanted }
}.
exercise-remark-frontier = That leaves you { $count ->
    [one] one frontier disc
   *[other] { $count } frontier discs
}. Another move leaves only { $wanted }.
exercise-remark-game-goes-on = Your opponent still has a disc, so the game goes on.
exercise-remark-other-square = That is { $square }. Find the column’s letter along the top, and the row’s number down the side.
exercise-remark-exact = With perfect play this { $result ->
    [win] wins by only { $count }
    [draw] only draws
   *[loss] loses by { $count }
}, and another move { $best ->
    [win] wins by { $wanted }
    [draw] draws
   *[loss] loses by only { $wanted }
}.
exercise-remark-estimate = Not quite: another move looks better.
exercise-remark-empty = That square is empty. Tap a disc.
exercise-remark-taken = That square is taken. Tap an empty one.
exercise-remark-own-disc = That disc is yours already. Only your opponent’s discs flip.
exercise-remark-their-disc = That disc is your opponent’s. Look at your own.
exercise-remark-open-run = That run has no disc of yours at its far end, so it stays.
exercise-remark-beyond = The run from the new disc stops before it gets there.
exercise-remark-off-line = That disc is not in a straight line with the new one.
exercise-remark-edge-square = That square is on one edge only. A corner is on two.
exercise-remark-inner-square = That square is inside the board. Look where two edges meet.
exercise-remark-corner-itself = That is the corner itself. Look next to it.
exercise-remark-not-diagonal = That square is not diagonally next to a corner.
exercise-remark-not-beside = That is not an edge square right beside a corner.
exercise-remark-can-flip = That disc can still flip. Watch.
exercise-remark-inner-disc = That disc has discs all around it, so it is not on the frontier.
exercise-remark-even-region = That region has { $count } squares, an even number.

error-out-of-time = The engine ran out of time. Try that move again.
error-bad-exercise = This exercise has a fault: { $cause }
