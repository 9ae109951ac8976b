# The coach's reasons for a club player, on the page and in `gusheh review`. `plain.ftl` has them for a beginner.
# $move is explained and $other is compared with it. $side moves, $opponent replies.
# $line shows the claim and $contrastLine is the other move's; $count and $contrast are counted in them.
# $reply is the second move of $line, and $isOther is "yes" when $square is $other.
# Every fault names $move, because a puzzle tells it beside another move.
# $exact is "yes" when the lines are perfect play. Only then may a line be worded as certain.

reason-if-line = { $exact ->
    [yes] With best play
   *[no] In the engine’s line
}

## Faults

reason-misses-corner = { $move } passes up the corner at { $other }, where a disc can never be flipped.
reason-gives-corner = { $move } lets { $opponent } take the corner at { $square }, by flipping { $discs }. After { $other } that corner stays shut.
reason-ignores-threat = { $opponent } was threatening to take the corner at { $square }, and after { $move } still can. { $other } stops that.
reason-loses-corner = After { $move }, { $opponent } forces a way into the corner at { $square }: { $line }. After { $other } there is no such way.
reason-misses-forced-corner = { $other } would win the corner at { $square } whatever { $opponent } did: { $line }. { $move } lets that chance go.
reason-corner-later = { reason-if-line }, { $move } ends up giving { $opponent } the corner at { $square }; { $other } does not.
reason-misses-corner-later = { reason-if-line }, { $other } leads to the corner at { $square }; { $move } does not.
reason-corner-can-wait = { $move } was not urgent: { $opponent } cannot take that corner, so it keeps as a spare move. Play { $other } first, and the corner later: { $line }.
reason-misses-sacrifice = { $move } misses a sacrifice: { $other } offers the corner at { $square }, and if { $opponent } takes it, { $side } gets in beside it at { $squares }.
reason-x-square = { $move } is an X-square, diagonally next to the empty corner at { $square }. { $plies ->
    [1] That disc is { $opponent }’s way into the corner.
   *[other] { reason-if-line }, { $opponent } gets that corner: { $line }.
}
reason-c-square = { $move } is a C-square, on the edge beside the empty corner at { $square }. { $plies ->
    [1] { $opponent } can attack along the edge to reach the corner.
   *[other] { reason-if-line }, { $opponent } gets that corner: { $line }.
}
reason-gives-stable = After { $line }, { $opponent } has { $count } new stable discs, which can never be flipped back: { $squares }. { $other } would not give those away.
reason-misses-stable = { $plies ->
    [1] { $other } would gain
   *[other] After { $line }, { $side } would have
} { $count } new stable discs, which can never be flipped back: { $squares }. { $move } lets that chance go.
reason-greedy = { $move } flips { $flips } discs, and that uses up { $side }’s own moves: after { $line }, { $side } can play only { $squares }. After { $contrastLine } there are { $contrast } moves.
reason-gives-moves = { $move } lets { $opponent } off with { $count } moves to choose from. { $other } would leave { $contrast ->
    [one] just one
   *[other] only { $contrast }
}.
reason-loses-moves = { $move } leaves { $side } short of choice: after { $line }, { $side } can play only { $squares }. After { $contrastLine } there are { $contrast } moves.
reason-opens-reply = { $move } allows { $opponent } { $exact ->
    [yes] a strong reply
   *[no] what looks like a strong reply
} at { $square }. After { $other }, { $opponent } could not play there.
reason-loses-square = Both sides want { $square }. { $move } leaves it to { $opponent }, who takes it at once; { $side } should have played there first.
reason-frontier = { $move } flips { $discs } on the outside, and leaves { $side } { $count } frontier discs; { $other } leaves only { $contrast }. Such discs give { $opponent } moves, and take away { $side }’s own.
reason-misses-quiet = { $move } flips { $discs } on the frontier, beside empty squares, and that gives { $opponent } something to play over. { $other } was a quiet move, flipping only inside discs.
reason-allows-wedge = { $plies ->
    [2] { $move } lets { $opponent } make
   *[other] After { $line }, { $opponent } has
} a wedge at { $square }, between { $side }’s discs on { $squares }. It cannot be flipped there, and gives { $opponent } a hold on that edge.
reason-misses-wedge = { $move } misses a wedge at { $other }, between { $opponent }’s discs on { $squares }. It could not be flipped there, and would give { $side } a hold on that edge.
reason-unbalanced-edge = { $move } makes an unbalanced edge. { $opponent } can attack it and get into the gap at { $square }.
reason-loses-edge = With best play after { $move }, { $side } ends with { $count ->
    [0] no disc
    [one] one disc
   *[other] { $count } discs
} on the edge { $span }. { $other } keeps { $contrast }.
reason-loses-parity = After { $move }, { $opponent } gets the last move in the region { $squares }, at { $square }. After { $other } that last move is { $side }’s.
reason-misses-pass = { $plies ->
    [2] { $other } would leave { $opponent } without a move
   *[other] After { $line }, { $opponent } would have to pass
}, so { $side } would play twice in a row. { $move } lets { $opponent } off.
reason-must-pass = After { $line }, { $side } has no move and must pass, so { $opponent } plays twice in a row.
reason-miscounts = Count the reply too: { $line } leaves { $side } with { $count ->
    [one] one disc
   *[other] { $count } discs
}, and { $contrastLine } with { $contrast }.
reason-allows-wipeout = { $plies ->
    [2] { $move } lets { $opponent } take every one of { $side }’s discs and end the game.
   *[other] After { $line }, { $opponent } has taken every one of { $side }’s discs.
}
reason-misses-wipeout = { $move } misses a wipe-out: { $line } would take every one of { $opponent }’s discs and end the game.
reason-throws-win = With perfect play { $other } wins by { $contrast }, but { $move } { $count ->
    [0] only draws.
   *[other] loses by { $count }.
}
reason-throws-draw = With perfect play { $other } draws, but { $move } loses by { $count }.
reason-unclear = There is no simple reason here, but { $exact ->
    [yes] { $other } is better than { $move }
   *[no] the engine prefers { $other } to { $move }
}: { $line }.
reason-breaks-wall = { $move } breaks through { $opponent }’s wall, and opens { $squares } to { $opponent }. { $other } leaves that wall standing, and opens { $contrast ->
    [0] nothing
    [one] only one square
   *[other] only { $contrast } squares
}.
reason-opens-moves = { $move } puts discs on the outside that open { $squares } to { $opponent }. { $other } opens { $contrast ->
    [0] nothing
    [one] only one square
   *[other] only { $contrast } squares
}.
reason-flips-too-many = { $move } flips too many discs on the outside: { $squares }. They give { $opponent } moves, and take away { $side }’s own. { $other } flips { $contrast ->
    [0] none
    [one] only one
   *[other] only { $contrast }
} there.
reason-gives-access = { $opponent } had no way into { $square }, and { $move } gives one, over { $discs }. After { $other }, { $square } stays shut.
reason-misses-block = { $move } leaves { $opponent } a good move at { $square }. { $other } would take it away, so that { $opponent } could not play there.
reason-misses-access = { $move } does not get { $side } into { $square }. { $other } would open that square, to be played soon after.
reason-poisoned-flip = { $move } is poisoned: it also flips { $discs }, and that lets { $opponent } into { $square }. After { $other }, { $square } stays shut.
reason-loses-access = { $move } flips { $discs }, which { $side } needed in order to play { $square }. { $isOther ->
    [yes] That move should have come first.
   *[no] After { $other }, { $side } can still play { $square }.
}
reason-misses-tempo = { $move } misses a tempo. After { $other }, { $opponent } { $count ->
    [0] has no safe move left, and must play an X-square or open a corner
    [one] has only one safe move left, { $squares }
   *[other] has only two safe moves left, { $squares }
}; after { $move } there { $contrast ->
    [one] is one
   *[other] are { $contrast }
}.
reason-loses-tempo = { $move } loses a tempo. After { $line }, { $side } { $count ->
    [0] has no safe move left, and must play an X-square or open a corner
    [one] has only one safe move left, { $squares }
   *[other] has only two safe moves left, { $squares }
}; after { $contrastLine } there { $contrast ->
    [one] is one
   *[other] are { $contrast }
}.
reason-spends-spare-move = { $opponent } cannot play { $move }, so it was a spare move, to keep until it is needed. Play { $other } first, and { $move } is still there later: { $line }.
reason-wrong-order = { $move } is the wrong order. { $isOther ->
    [yes] Now { $opponent } takes { $other }
   *[no] After { $line }, { $side } cannot play { $other }
}; the other way round, { $contrastLine }, { $side } gets both squares.
reason-misses-odd-region = The region { $squares } is odd, so whoever goes first there can also go last. { $other } does that; after { $move }, its last move is { $opponent }’s.
reason-opens-even-region = { $move } goes first in the even region { $squares }, so { $opponent } gets its last move, at { $square }. After { $other } that last move is { $side }’s.
reason-misses-diagonal = { $move } misses the diagonal { $span }. After { $other } every disc on it is { $side }’s, so the X-square { $square } is a safe move that does not open the corner.
reason-loses-diagonal = { $move } gives up the diagonal { $span }. After { $line } every disc on it is { $opponent }’s, so the X-square { $square } is a safe move for { $opponent }.
reason-misses-cut = { $move } leaves the diagonal { $span } to { $opponent }. { $other } would cut it at { $discs }, and open the way to the corner at { $square }.
reason-allows-cut = After { $move }, the reply { $reply } cuts { $side }’s diagonal { $span } at { $discs }, and that opens the corner at { $square } to { $opponent }.
reason-reply-takes-edge = { $move } is answered by { $reply }, which flips { $discs } and takes over that edge. { $isOther ->
    [yes] It was better to play there first.
   *[no] After { $other }, { $opponent } could not do that.
}
reason-reply-blocks = { $move } is answered by { $reply }, which shuts { $side } out of { $square }. { $contrastPlies ->
    [1] { $side } should have played there first.
   *[other] After { $other }, { $side } gets that move: { $contrastLine }.
}
reason-reply-prepares = { $move } is answered by { $reply }, which gives { $opponent } a way into { $square } next. { $isOther ->
    [yes] It was better to play there first.
   *[no] After { $contrastLine }, { $square } stays shut.
}
reason-reply-is-quiet = { $move } gives { $opponent } a quiet reply at { $reply }, which flips only inside discs and hands the turn back. After { $other } there is no such move there.
reason-reply-sweeps = { $move } is answered by { $reply }, which takes { $squares } for good. After { $other }, those discs end up { $side }’s.
reason-misses-sweep = { $other } would take { $squares } for good. After { $move }, those discs end up { $opponent }’s.
reason-misses-free-move = { $move } opens { $squares } to { $opponent }. { $other } would gain a tempo: it hands the turn back without opening any safe move.
reason-reply-is-unpoisoned = { $move } leaves { $opponent } a strong reply at { $reply }. { $other } would poison it: { $reply } would then have to flip { $squares } too, on the frontier.
reason-reply-gains-tempo = { $move } is answered by { $reply }, which gains a tempo: it opens no safe move to { $side }, who has to move again. { $other } gets in ahead of that reply.
reason-reply-cramps = { $move } allows the strong reply { $reply }, which takes { $squares } away from { $side }. { $other } gets in ahead of that reply.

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
reason-limits-moves = { $move } leaves { $opponent } { $count ->
    [one] only one move
   *[other] just { $count } moves
}: { $squares }. After { $other } there would be { $contrast }.
    .idea = Leave your opponent as few moves as you can.
reason-keeps-moves = After { $line }, { $side } still has { $count } moves. { $other } would leave { $side } short of choice, with { $contrast }.
    .idea = Keep plenty of moves for your later turns.
reason-takes-few = { $move } takes fewer discs and keeps more moves: { $count } after { $line }, and only { $contrast } after { $contrastLine }.
    .idea = Don’t be greedy. Fewer discs now can mean more moves later.
reason-quiet-move = { $move } is a quiet move: it flips only inside discs, away from the empty squares.
    .idea = Look for a quiet move, one that flips only inside discs.
reason-small-frontier = { $move } keeps { $side }’s frontier small: { $count ->
    [one] one disc
   *[other] { $count } discs
} beside empty squares, against { $contrast } after { $other }.
    .idea = Keep your discs on the inside, away from the empty squares.
reason-wedge = { $move } makes a wedge: a disc between two of { $opponent }’s on the edge, where it is hard to flip.
    .idea = Look for a gap between two of your opponent’s discs on an edge.
reason-wins-edge = With best play, { $side } ends with { $count } discs on the edge { $span }, against { $contrast } after { $other }.
    .idea = Work out who ends up with each edge.
reason-parity = With { $move }, { $side } gets the last move in the region { $squares }. After { $other } that last move is { $opponent }’s.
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
reason-dealt = { $move } was dealt with the opening, so it is not graded.
    .idea = This move is dealt.
reason-denies-access = { $move } takes away { $opponent }’s move at { $square }.
    .idea = Which move does your opponent want next? See if you can take it away.
reason-gains-access = { $move } gives { $side } a way into { $square }, to be played soon after.
    .idea = There is a square that you want and cannot play yet. Prepare it.
reason-gains-tempo = { $move } gains a tempo: { $opponent } { $count ->
    [0] has no safe move left, and must play an X-square or open a corner
    [one] has only one safe move left, { $squares }
   *[other] has only two safe moves left, { $squares }
}.
    .idea = Your opponent is running out of safe moves. Don’t open new ones.
reason-keeps-spare-move = { $move } keeps { $square } as a spare move: { $opponent } cannot play there, so it can wait.
    .idea = One of your moves will wait for you. Save it, and play what is urgent.
reason-right-order = { $move } is the right order: with { $line }, { $side } gets both squares. After { $contrastLine }, { $move } could not be played.
    .idea = Two nearby squares can both be yours, but only in one order.
reason-takes-diagonal = After { $move } every disc on the diagonal { $span } is { $side }’s, so the X-square { $square } does not open the corner.
    .idea = Look along the long diagonals. Can you have every disc on one?
reason-cuts-diagonal = { $move } cuts { $opponent }’s diagonal { $span } at { $discs }, and opens the way to the corner at { $square }.
    .idea = Get one disc of yours onto the long diagonal that your opponent holds.
reason-flips-few = { $move } flips fewer discs than { $other }, and { $count ->
    [0] none
    [one] only one
   *[other] only { $count }
} on the outside, where they would give { $opponent } moves.
    .idea = Don’t be greedy. Flip as few outside discs as you can.
reason-free-move = { $move } gains a tempo: it hands the turn back without opening any safe move to { $opponent }.
    .idea = Find a move that opens nothing useful for your opponent.
reason-sweeps = { $move } takes { $squares } for good. After { $other }, those discs end up { $opponent }’s.
    .idea = Which move takes discs that your opponent will not get back?

## A move with no reason to give

reason-none-best = { $exact ->
    [yes] No move is better than { $move }.
   *[no] The engine finds nothing better than { $move }.
}
reason-none-good = { $move } looks about as good as the engine’s choice, { $other }.

## Grades and losses

coach-grade-forced = Forced
coach-grade-dealt = Dealt
coach-grade-best = Best
coach-grade-good = Good
coach-grade-inaccuracy = Inaccuracy
coach-grade-mistake = Mistake
coach-grade-blunder = Blunder
# In place of a loss of more discs than the board has squares.
coach-overturn = { $exact ->
    [yes] turns a win by { $lead } into a loss by { $margin }
   *[no] turns a win by about { $lead } into a loss by about { $margin }
}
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
coach-theme-tempo = Tempo and spare moves
coach-theme-frontier-wall = Frontier walls
coach-theme-access = Access to a square
coach-theme-poison = Poisoned moves
coach-theme-order = Order of moves
coach-theme-diagonal = Diagonals
coach-theme-refutation = The opponent’s reply
coach-theme-general = Other

## The rule to take from each theme

habit-corner = Before you move, look at the corners.
habit-x-square = Stay off the square diagonally next to an empty corner.
habit-c-square = Think twice before you play beside an empty corner.
habit-sacrifice = Ask what you would get back for a corner.
habit-stability = Look for discs that can never be flipped back.
habit-mobility = Keep moves for yourself, and leave your opponent few.
habit-frontier = Flip inside discs, not outside ones.
habit-greed = Until near the end, take few discs.
habit-wedge = On an edge, watch every gap that is one square wide.
habit-edge = Before you move, check what your opponent can do to your edges.
habit-parity = Count each group of empty squares, and try to go last in it.
habit-pass = Check who still has a move afterwards.
habit-wipeout = When one side has very few discs, check whether they can all be taken.
habit-counting = Near the end, count what you flip and what is flipped back.
habit-tempo = Play the urgent move first, and save the one that will wait.
habit-frontier-wall = Leave your opponent’s wall standing.
habit-access = Ask which squares your move opens, and for whom.
habit-poison = Look at every disc that your move flips, in all directions.
habit-order = When you want two squares, try both orders in your head.
habit-diagonal = Check whose discs are on the long diagonals.
habit-refutation = Before you move, find your opponent’s best reply.

## The lesson that ends a review

takeaway-seized = { $side } took the lead for good when { $opponent } went wrong at move { $move }.
takeaway-outplayed = { $side } came out ahead little by little, with no one mistake to thank.
takeaway-level = After the last move, { $side } was neither ahead nor behind.
takeaway-slipped = { $side } fell behind little by little, with no one mistake to blame.
takeaway-threw = { $side } was in the game until move { $move }, and stayed behind after it.
takeaway-cause = The idea behind that mistake: { $theme }.
takeaway-habit = The habit for { $side } to work on: { $habit }
takeaway-no-habit = No one kind of mistake stands out in { $side }’s play.
