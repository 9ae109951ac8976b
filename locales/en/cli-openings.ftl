cli-opening = Opening: { $name }
cli-book = { $color ->
        [black] Black
       *[white] White
    } to move. The book’s estimates, in discs:
    .missing = This position is not in the book. “gusheh analyze” searches any position.
    .other-size = The book is for the 8x8 board.
cli-book-kept = { $side } kept to the book as far as it went.
cli-book-left = { $side } left the book at move { $number } with { $move }, a good move.
    .at-a-cost = { $side } left the book at move { $number } with { $move }, which cost about { $loss } discs by the book’s own scores; the book has { $best }.
cli-dealt = Dealt: { $moves }
