present-title = Present
    .about = A large board for a projector. Answers stay hidden until you show them.
    .lesson = Present the lesson
    .puzzles = Present the puzzles
    .board = A new { $size } board
    .game = One of my games
    .how = Open it, and choose Present in its menu
    .position = Any position
    .set-up = Set it up on the analysis board, and choose Present
present-full = Full screen
present-close = Stop presenting
present-words = Task and answer
present-over = The game is over
present-move = Move { $number }: { $square }
present-slides = { $at } of { $total }
    .first = Previous board
    .previous = Back
    .next = Next
    .last = Next board
present-game = Moves
    .first = First position
    .previous = Back
    .next = Next
    .last = Last position

present-answer = Answer
    .task = Answer: { $answer }
    .engine = The engine’s choice: { $answer }
present-draw = Draw
    .how = Tap for a ring, drag for an arrow.
present-clear = Clear
present-arrow = Arrow from { $from } to { $to }
    .begun = Arrow from { $from }. Go to where it ends, and press L again.

present-phones = Phones
    .which = Which class follows?
    .cut-off = The server does not answer, so the phones do not follow for now. You can go on.
    .ended = The phones have left this board.
    .again = Bring them back
present-ask = Ask
    .move = What would you play?
    .other = What do you think?
present-votes = Voted: { $voted } of { $total }
    .count = { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
    .show = Show the votes
    .reopen = Let them vote again

present-help = How to present
    .play = Tap a legal move to play it. Back takes it away again.
    .arrow = Drag from one square to another for an arrow.
    .ring = Drag a loop around a square for a ring, or right-click it. While Draw is on, a tap makes a ring too.
    .rub = Draw the same again to rub it out. Clear, or any move, rubs out all.
present-keys = Keys and clickers
    .step = Back and next. Next shows the votes, then the answer, then its moves.
    .jump = The board before or after; a game’s start or end
    .answer = Show or hide the answer
    .ask = Ask the class to vote
    .draw = Draw on or off
    .clear = Clear
    .full = Full screen
    .board = To the board. There the arrows choose a square, Enter plays, and Esc leaves.
    .ring = A ring on the chosen square
    .arrow = An arrow: once at its tail, once at its head

follow-title = The teacher’s board
follow-leave = Back to my class
follow-nothing = Your teacher is not showing a board now.
follow-cut-off = No connection. This phone keeps trying.
follow-question = What would you play for { $side }? Tap a square.
    .square = Tap one square to vote.
    .option = Tap your answer to vote.
follow-vote = Your vote
    .mark = your vote
    .sending = Sending your vote: { $answer }
    .counted = Your vote: { $answer }. You can still change it.
    .closed = Your vote: { $answer }

error-no-question = The vote was over before yours arrived.
error-bad-vote = That is not one of the answers. Choose another.
