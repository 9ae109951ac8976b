# The coach's reasons, for the page and for `gusheh review`.
# $move is explained and $other is compared with it. $side moves, $opponent replies.
# $line shows the claim and $contrastLine is the other move's; $count and $contrast are counted in them.
# Counts of moves and frontier discs name no line: a learner cannot read one, and “Show me” plays it.
# $exact is "yes" when the lines are perfect play. Only then may a line be worded as certain.

reason-if-line = { $exact ->
    [yes] With best play
   *[no] In the engine’s line
}

## Faults

reason-misses-corner = { $move } passes up the corner at { $other }, where a disc can never be flipped.
reason-gives-corner = { $flips ->
    [1] { $move } lets { $opponent } take the corner at { $square }.
    [2] { $move } lets { $opponent } take the corner at { $square }.
    [3] { $move } lets { $opponent } take the corner at { $square }.
   *[other] { $move } takes { $flips } discs, but it lets { $opponent } take the corner at { $square }.
}
reason-ignores-threat = { $opponent } was threatening to take the corner at { $square }, and still can. { $other } stops that.
reason-loses-corner = After { $move }, { $opponent } can force a way into the corner at { $square } within { $count } moves.
reason-misses-forced-corner = { $other } would win the corner at { $square } { $count ->
    [1] on the next move
   *[other] within { $count } more moves
}, whatever { $opponent } did.
reason-corner-later = { reason-if-line }, { $move } ends up giving { $opponent } the corner at { $square }; { $other } does not.
reason-misses-corner-later = { reason-if-line }, { $other } leads to the corner at { $square }; { $move } does not.
reason-corner-can-wait = The corner could { $exact ->
    [yes] wait.
   *[no] probably wait.
} { reason-if-line }, { $side } plays { $other } first and still gets { $square }.
reason-misses-sacrifice = { $other } is a sacrifice: it offers the corner at { $square }, and { $exact ->
    [yes] still comes out better than { $move }.
   *[no] the engine still prefers it to { $move }.
}
reason-x-square = { $move } is an X-square, diagonally next to the empty corner at { $square }. { $plies ->
    [1] A disc there can give { $opponent } a way into the corner.
   *[other] { reason-if-line }, { $opponent } gets that corner.
}
reason-c-square = { $move } is a C-square, on the edge beside the empty corner at { $square }. { $plies ->
    [1] { $opponent } may attack that disc to reach the corner.
   *[other] { reason-if-line }, { $opponent } gets that corner.
}
reason-gives-stable = After { $line }, { $opponent } gains { $count } stable discs, which can never be flipped back.
reason-misses-stable = { $plies ->
    [1] { $other } would gain
   *[other] After { $line }, { $side } would gain
} { $count } stable discs, which can never be flipped back.
reason-greedy = { $move } takes { $flips } discs now, but can cost moves later: { $side } may soon have just { $count } to choose from, against { $contrast } with { $other }.
reason-gives-moves = { $plies ->
    [1] { $move } leaves { $opponent } { $count } moves to choose from. { $other } would leave only { $contrast }.
   *[other] { $move } can soon give { $opponent } { $count } moves to choose from. With { $other } it would be { $contrast }.
}
reason-loses-moves = { $move } can soon leave { $side } short of choice: { $count ->
    [one] only one move
   *[other] { $count } moves
}, against { $contrast } with { $other }.
reason-opens-reply = { $move } allows { $opponent } { $exact ->
    [yes] a strong reply
   *[no] what looks like a strong reply
} at { $square }. After { $other }, { $opponent } could not play there.
reason-loses-square = { $exact ->
    [yes] Both sides want { $square }
   *[no] Both sides seem to want { $square }
}, and now { $opponent } can take it first.
reason-frontier = { $plies ->
    [1] { $move } leaves { $side } { $count } frontier discs, and { $other } only { $contrast }.
   *[other] { $move } can soon leave { $side } { $count } frontier discs, and { $other } only { $contrast }.
} Discs beside empty squares give { $opponent } moves.
reason-misses-quiet = { $move } flips { $contrast ->
    [one] a frontier disc
   *[other] { $contrast } frontier discs
}, beside empty squares. { $other } was a quiet move, flipping only inside discs.
reason-allows-wedge = { $plies ->
    [2] { $move } lets { $opponent } make
   *[other] After { $line }, { $opponent } has
} a wedge at { $square }: a disc between two of { $side }’s on the edge.
reason-misses-wedge = { $other } would make a wedge: a disc between two of { $opponent }’s on the edge, where it is hard to flip.
reason-unbalanced-edge = { $move } makes an unbalanced edge. The gap at { $square } gives { $opponent } something to attack.
reason-loses-edge = With best play, { $side } ends with { $count ->
    [0] no disc
    [one] one disc
   *[other] { $count } discs
} on the edge { $span }. { $other } keeps { $contrast }.
reason-loses-parity = With best play, { $opponent } now gets the last move in the region { $squares }. After { $other } that move is { $side }’s.
reason-misses-pass = { $plies ->
    [2] { $other } would leave { $opponent } without a move, so { $side } would play twice in a row.
   *[other] After { $line }, { $opponent } would have to pass, and { $side } would play twice in a row.
}
reason-must-pass = After { $line }, { $side } has no move and must pass.
reason-miscounts = Count the reply too: { $line } leaves { $side } with { $count ->
    [one] one disc
   *[other] { $count } discs
}, and { $contrastLine } with { $contrast }.
reason-allows-wipeout = { $plies ->
    [2] { $move } lets { $opponent } take every one of { $side }’s discs and end the game.
   *[other] { reason-if-line }, { $opponent } now takes every one of { $side }’s discs.
}
reason-misses-wipeout = { $plies ->
    [1] { $other } would take every one of { $opponent }’s discs and end the game.
   *[other] { reason-if-line }, { $other } would lead to taking every one of { $opponent }’s discs.
}
reason-throws-win = With perfect play { $other } wins by { $contrast }, but { $move } { $count ->
    [0] only draws.
   *[other] loses by { $count }.
}
reason-throws-draw = With perfect play { $other } draws, but { $move } loses by { $count }.
reason-unclear = There is no simple reason here, but { $exact ->
    [yes] { $other } is better
   *[no] the engine prefers { $other }
}: { $line }.

## Merits. `.idea` is the first step of a hint, and must not name the move.

reason-only-move = { $move } is the only legal move.
    .idea = You have only one legal move.
reason-takes-corner = { $move } takes the corner, and a corner can never be flipped.
    .idea = Is there a square where your disc could never be flipped?
reason-wins-corner = { $count ->
    [1] { $move } wins the corner at { $square } on the next move, whatever { $opponent } does.
   *[other] { $move } wins the corner at { $square } within { $count } more moves, whatever { $opponent } does.
}
    .idea = You can force your way into a corner. Look for the move that prepares it.
reason-guards-corner = { $opponent } was threatening to take the corner at { $square }, and { $move } stops that.
    .idea = Your opponent is about to take a corner. Can you stop it?
reason-keeps-corner-shut = { $move } keeps { $opponent } out of the corner at { $square }. { $other } would open it.
    .idea = Careful: not every move keeps your opponent out of the corners.
reason-sacrifice = A good sacrifice: { $move } offers the corner at { $square }, and { $exact ->
    [yes] it is worth it.
   *[no] the engine thinks it is worth it.
}
    .idea = Sometimes it pays to give a corner away.
reason-safe-x-square = An X-square is usually risky, but { $move } { $exact ->
    [yes] works
   *[no] seems to work
} here: { $opponent } cannot answer in the corner at { $square }.
    .idea = A square that is usually dangerous may be good here.
reason-gains-stable = { $plies ->
    [1] { $move } gains { $count } stable discs, which can never be flipped back.
   *[other] After { $line }, { $side } gains { $count } stable discs, which can never be flipped back.
}
    .idea = Look for discs that you can keep for good.
reason-limits-moves = { $plies ->
    [1] { $move } leaves { $opponent }
   *[other] { $move } can soon leave { $opponent }
} { $count ->
    [one] only one move
   *[other] just { $count } moves
}. With a move like { $other } it would be { $contrast }.
    .idea = Leave your opponent as few moves as you can.
reason-keeps-moves = { $move } keeps { $side }’s choices open: it can soon bring { $count } moves to choose from, and a move like { $other } only { $contrast }.
    .idea = Keep plenty of moves for your later turns.
reason-takes-few = { $move } takes fewer discs and keeps more moves: it can soon bring { $count } to choose from, and a move like { $other } only { $contrast }.
    .idea = Don’t be greedy. Fewer discs now can mean more moves later.
reason-quiet-move = { $move } is a quiet move: it flips only inside discs, away from the empty squares.
    .idea = Look for a quiet move, one that flips only inside discs.
reason-small-frontier = { $move } keeps { $side }’s frontier small: { $plies ->
    [1] {""}
   *[other] it can soon be{" "}
}{ $count ->
    [one] one disc
   *[other] { $count } discs
} beside empty squares, against { $contrast } with a move like { $other }.
    .idea = Keep your discs on the inside, away from the empty squares.
reason-wedge = { $move } makes a wedge: a disc between two of { $opponent }’s on the edge, where it is hard to flip.
    .idea = Look for a gap between two of your opponent’s discs on an edge.
reason-wins-edge = With best play, { $side } ends with { $count } discs on the edge { $span }, against { $contrast } after { $other }.
    .idea = Work out who ends up with each edge.
reason-parity = With best play, { $side } gets the last move in the region { $squares }. After { $other } that move is { $opponent }’s.
    .idea = Count the empty squares in each region, and try to get the last move there.
reason-forces-pass = { $plies ->
    [2] { $move } leaves { $opponent } without a move, so { $side } plays twice in a row.
   *[other] After { $line }, { $opponent } has to pass, and { $side } plays twice in a row.
}
    .idea = You may be able to leave your opponent without a move.
reason-counts = Well counted: { $line } leaves { $side } with { $count ->
    [one] one disc
   *[other] { $count } discs
}, and { $contrastLine } with { $contrast }.
    .idea = Count what you flip, and what the reply flips back.
reason-wipeout = { $plies ->
    [1] { $move } takes every one of { $opponent }’s discs and ends the game.
   *[other] { reason-if-line }, { $move } takes every one of { $opponent }’s discs.
}
    .idea = There is a chance to take every one of your opponent’s discs.
reason-finds-win = With perfect play { $move } wins by { $count }, and { $other } does not win.
    .idea = You can win from here, but not with every move. Count carefully.
reason-finds-draw = With perfect play { $move } holds the draw, and { $other } loses.
    .idea = You can still hold a draw. Count carefully.

## A move with no reason to give

reason-none-best = { $exact ->
    [yes] No move is better than { $move }.
   *[no] The engine finds nothing better than { $move }.
}
reason-none-good = { $move } looks about as good as the engine’s choice, { $other }.

## Grades and losses

coach-grade-forced = Forced
coach-grade-best = Best
coach-grade-good = Good
coach-grade-inaccuracy = Inaccuracy
coach-grade-mistake = Mistake
coach-grade-blunder = Blunder
coach-loss = { $exact ->
    [yes] loses { $loss } discs
   *[no] loses about { $loss } discs
}

## Themes

coach-theme-corner = Corners
coach-theme-x-square = X-squares
coach-theme-c-square = C-squares
coach-theme-sacrifice = Sacrifices
coach-theme-stability = Stable discs
coach-theme-mobility = Mobility
coach-theme-frontier = Frontier and quiet moves
coach-theme-greed = Taking fewer discs
coach-theme-wedge = Wedges
coach-theme-edge = Edges
coach-theme-parity = Parity
coach-theme-pass = Forcing a pass
coach-theme-wipeout = Wipe-outs
coach-theme-counting = Counting the ending
coach-theme-general = Other
