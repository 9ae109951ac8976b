analysis-first = First position
analysis-previous = Previous move
analysis-next = Next move
analysis-last = End of the line
analysis-new = New board
analysis-not-found = This analysis is not kept in this browser.

analysis-scores = Scores
analysis-answers = Hide the answers
    .show = Show the answers
analysis-best-line = Best line
analysis-standing = { $exact ->
    [yes] { $lead ->
        [0] Perfect play draws
       *[other] { $side } can win by { $lead }
    }
   *[no] { $lead ->
        [0] It looks even
       *[other] { $side } seems ahead by { $lead }
    }
}
analysis-over = { $lead ->
    [0] The game is drawn
   *[other] { $side } has won by { $lead }
}
analysis-depth = Depth { $depth }
analysis-exact = Exact
analysis-deeper = Look deeper

analysis-lines = Moves and variations
analysis-no-lines = Play for both sides. Step back and try another move to start a variation. Each number is the final lead in discs for the side that plays there.
analysis-promote = Make main line
analysis-prune = Delete from this move on
analysis-pruned = The moves are deleted.

analysis-play = Play from here
    .side = You play
    .both = Two players
    .start = Start

analysis-keep = Keep
    .title = Keep this analysis
analysis-shelf = My analyses
    .empty = Nothing is kept yet. Tap Keep on the analysis board, and its position and lines will be here.
analysis-rename = Rename
    .named = Rename { $name }
analysis-name = A name for this analysis
analysis-unnamed = My analysis
analysis-kept = This analysis is kept. New moves are saved as you make them.
    .about = { $lines ->
        [0] A position
        [one] One line
       *[other] { $lines } lines
    }, { $date }
analysis-remove = Delete { $name }
analysis-removed = { $name } is deleted.

analysis-edit = Set up
    .title = Set up a position
analysis-brush = A tap puts down
analysis-brush-empty = Empty
analysis-turn = To move
analysis-done = Analyse
analysis-restart = { $size }×{ $size } start
analysis-clear = Clear
analysis-text = The position as text, to copy or paste
    .bad = Write 64 or 36 cells, row by row, as X for Black, O for White and - for empty. Then write X or O for the side to move.
analysis-practise = Practise this line
