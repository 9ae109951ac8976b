## Copying a score sheet.

paper-how =
    .taps = Tap the moves in the order that the paper gives.
    .numbers = Type each number on its square. Type 05 for 5, and the next box opens.
paper-by =
    .taps = By taps
    .numbers = By numbers
paper-size = Board
paper-grid = The number of the move on each square
paper-next = Next is move { $number }, for { $side }.
paper-whole = The game is whole: { $first } { $black }, { $second } { $white }.
paper-clear = Clear
paper-cleared = The sheet is cleared.
paper-replaced = This takes the place of the sheet that you were copying.
paper-result = Result
paper-save = Save
paper-more = More repairs
paper-done = Done
paper-cut =
    { $count ->
        [one] Only the first move is legal, and only it is saved. The sheet stays here.
       *[other] Only the first { $count } moves are legal, and only they are saved. The sheet stays here.
    }

paper-fault-missing = Number { $number } is not on the sheet yet.
paper-fault-twice = Number { $number } is on two squares.
paper-fault-illegal = Move { $number }: { $why }
paper-fault-score = The moves give { $first } { $black }, { $second } { $white }, but the paper says otherwise.

## Repairs.

paper-repair = Repair
paper-check = Result and repairs
paper-score = The result on the paper
    .about = If the paper has a result, type it here. Gusheh checks the moves against it.
paper-stated = The moves stop before the end, so this result is saved with them.
paper-repairs = Each of these makes every move legal. With all the moves and the result entered, the first is usually right.
paper-no-repair = No one small change makes this a legal game with this result. Compare it with the paper again, or save its legal part.
paper-repaired = The sheet is repaired.
paper-ends = It ends { $first } { $black }, { $second } { $white }
paper-stops = The game is not over yet
paper-slip-swapped = Swap moves { $first } and { $second }
paper-slip-wrong-square = Move { $number } is { $meant }, not { $written }
paper-slip-wrong-number = The number on { $square } is { $meant }, not { $written }
paper-slip-left-out = Add { $square } as move { $number }
paper-slip-extra = Take out move { $number }, { $square }

## A game's details.

details-event = Event
details-round = Round
details-date = Date
    .example = 2025-03-14
details-outcome = Result
    .board = By the board
    .black = { $first } won
    .white = { $second } won
    .draw = Draw
details-reason = How
    .unknown = Not stated
    .resign = Resignation
    .time = On time
    .agreement = By agreement
    .abandoned = Forfeit
details-score = Score, if there is one
details-saved = The details are saved.

error-bad-sheet = A sheet holds at most { $limit } numbers.
error-bad-score = The two counts must add up to between 1 and { $squares }.
error-bad-winner = That score gives another result than the one chosen.
error-bad-date = That is not a date. Write the year first, such as 2025-03-14 or 1403/12/24.
error-bad-length = A name, an event or a round may have at most { $limit } characters.
