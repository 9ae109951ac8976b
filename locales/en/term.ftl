## The game in the terminal

term-title = Gusheh: you are { $color ->
        [black] Black
       *[white] White
    }, against level { $level }
term-title-rated = Gusheh: you are { $color ->
        [black] Black
       *[white] White
    }, against a rating of { $rating }
term-title-two = Gusheh: two players
term-count = { $color ->
        [black] Black
       *[white] White
    } { $count }
term-turn = { $color ->
        [black] Black
       *[white] White
    } to move. Selected: { $square }
term-thinking = { $color ->
        [black] Black
       *[white] White
    } is thinking…
term-played = { $color ->
        [black] Black
       *[white] White
    } plays { $square } and flips { $flips }.
term-resigned = { $color ->
        [black] Game over: Black resigns, and White wins.
       *[white] Game over: White resigns, and Black wins.
    }
term-illegal = Illegal move { $square }: { $reason }.
term-unknown = “{ $text }” is not a square or a command. Type a square such as d3, or help.
term-wait = It is the computer's turn.
term-hint-coming = Looking for a good move…
term-hint = Hint: { $square }
term-undone = Took back { $square }.
term-redone = Played { $square } again.
term-no-undo = There is no move to take back.
term-no-redo = There is no move to play again.
term-resumed = The game goes on.
term-stable = Discs marked = are stable: they can never flip again.
term-confirm-new = Press n again to leave this game and start a new one.
term-confirm-resign = Press x again to resign.
term-too-small = The window is too small for the board. Make it larger, or press q.
term-keys =
    Arrows, Tab or a square such as d3, then Enter; or click
    u undo   r redo   t hint   s stable   x resign   n new   q quit
term-plain-help = Type a square such as d3 (dots mark the legal ones), or: undo, redo, hint, resign, new, help, quit
term-from-illegal = --from: move { $number } ({ $square }): { $reason }
term-from-unreadable = --from takes a board string or a move list, but move { $number } is not a square
