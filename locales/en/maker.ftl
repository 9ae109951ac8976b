# Making lessons on the board.

maker-title = Make lessons
    .about = Choose positions, and the engine fills in the answers and the wrong tries. Words are up to you. Your lessons are saved on this device as you work, and are in its backup.
maker-new = New lesson
maker-summary = { $size } · { $date }
maker-received = From files and links
    .copy = Edit a copy
maker-not-found = This lesson is not on this device. To bring it here, open its file or its link.
maker-done = Done

maker-add = Add to a lesson
    .about = Make this position an exercise
    .choose = Choose a lesson. The engine fills in the answer and the wrong tries.
    .full = Full, with { $count } steps
    .has-it = { $size } · step { $step } has this position
    .added = Added to “{ $title }” as step { $step }.
    .words = Add words
maker-filling = The engine is working out the answer…
maker-only-shown = So this step only shows its position.
maker-engine-off = The engine stays off while you are playing an online game.
maker-out-of-time = The engine ran out of time. You can choose the move yourself.
maker-answer = { $count ->
    [0] No answer yet: tap the right move on the board.
    [one] Answer: { $answers }
   *[other] Answers: { $answers }
}
    .all = Every legal move counts as right here.
    .close = The engine finds these about as good as each other.

## A lesson

maker-edit = Edit the lesson
maker-name = Title
maker-language = Words in
    .fa = فارسی
    .en = English
    .about = One language is enough: readers of the other get the same words.
maker-try = Try
maker-new-step = New step
    .elsewhere = Or tap “Add to a lesson” on the analysis board, in a review, in a game’s menu or after a puzzle.
maker-step-up = Move step { $step } up
maker-step-down = Move step { $step } down
maker-step-moved = It is now step { $step }.
maker-step-remove = Remove step { $step }
maker-step-removed = Step { $step } is removed.
maker-assign = Give it to a class
maker-present = Present it
maker-worksheet = Print a worksheet
maker-delete = Delete the lesson

## A step

maker-all-steps = All steps
maker-remove = Remove
maker-take-back = Take back a move
maker-position-changed = The position is changed.
maker-task = Task
    .move-best = Find the best move
    .move-named = Find a move that I choose
    .finish = Play the ending perfectly
    .game = Play on against the computer
    .read = Only look
    .more = More tasks
    .from-file = As its file says
maker-tool = A tap on the board
    .moves = Moves
    .answer = Answer
    .wrong = Wrong try
    .ring = Ring
    .arrow = Arrow
maker-tap =
    .moves = Play moves to show, or to reach a task’s position.
    .answer = Tap a move to add it to the answers, or take it out.
    .wrong = Tap a wrong try to give it words of its own.
    .ring = Tap a square to ring it, and again to clear it.
    .arrow = Tap its start, then its end. The same again clears it.
maker-is-answer = { $square } is a right answer.
maker-say = What the pupil reads first
    .done = After the right answer
    .wrong = After the wrong try { $tried }
maker-coach-says = If you write nothing: { $words }
maker-wrong-remove = Remove the wrong try { $tried }
maker-wrong-removed = A wrong try is removed, with its words.
maker-hints = Mark the legal moves

## Sharing

maker-share = Share a link or a file
maker-link = Link
    .message = An Othello lesson
    .about = The link holds the whole lesson as it is now, in { $length } of at most { $limit } characters. After a change, send a new one.
    .too-long = This lesson is too long for a link: it takes { $length } characters, and the limit is { $limit }. Send its file, or split it in two.
    .local = This address opens on this computer only. For other devices, send the file or give the lesson to a class.
    .unopened = This lesson cannot be opened
maker-file = Download the file
    .about = Pupils open it at the foot of the Learn page. It also opens in this editor, on any device.

error-bad-lesson-newer = This link was made by a newer Gusheh. Update this one, then open it again.
