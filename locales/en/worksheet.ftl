worksheet-title = Worksheets
    .about = Six diagrams on an A4 page, in black and white, with the answers on pages of their own.
    .lesson = Make the lesson’s sheet
    .puzzles = Make a sheet of puzzles
worksheet-part = What to print
    .both = Both
    .tasks = Sheet only
    .key = Key only
worksheet-print = Print
worksheet-others = Other puzzles
worksheet-fewer = { $count ->
    [one] There is only one such puzzle.
   *[other] There are only { $count } such puzzles.
} Choose both boards or another theme for more.

worksheet-name = Name:
worksheet-date = Date:
worksheet-key = Answer key
    .legend = Frames mark the answer, and numbered discs are moves in their order.
worksheet-page = Page { $page } of { $pages }
worksheet-blank = How to answer
    .move = Circle your move, or write it here:
    .squares = Circle your answer on the board.
    .option = Tick one:
    .none = An example to read
