book-about = By how many discs the side to move can expect to win. These are estimates.
book-unknown = The book does not have this position.
book-title = The opening
book-kept = { $side } kept to the book as far as it went.
book-left = { $side } left the book at move { $number } with { $move }, a good move.
book-left-at-a-cost = { $side } left the book at move { $number } with { $move }, which cost about { $loss } discs. The book has { $best }.
book-practise = Practise
    .named = Practise this opening as { $side }
