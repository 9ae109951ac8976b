cli-unreadable = cannot read { $path }
cli-unwritable = cannot write to { $path }

cli-illegal =
    .game-over = the game is over
    .off-board = the square is not on this board
    .taken = the square is taken
    .no-neighbor = the square touches no opposing disc
    .meets-empty = the run of opposing discs meets an empty square
    .reaches-edge = the run of opposing discs reaches the edge
    .pass-with-moves = a player who has a legal move may not pass

cli-counts = X Black { $black }, O White { $white }
cli-turn = { $color ->
        [black] Black
       *[white] White
    } to move: { $moves }
cli-passed = { $color ->
        [black] Black
       *[white] White
    } has no move and passes.
cli-stable = Stable discs: { $squares }
cli-moves = Moves: { $moves }
cli-result = { $winner ->
        [black] Game over: Black wins { $black }-{ $white }.
        [white] Game over: White wins { $black }-{ $white }.
       *[none] Game over: a draw, { $black }-{ $white }.
    }
cli-recorded = Recorded result: { $winner ->
        [black] Black won
        [white] White won
       *[none] a draw
    }{ $ending ->
        [resignation] {" "}by resignation.
        [timeout] {" "}on time.
        [abandonment] , after a player left.
        [agreement] {" "}by agreement.
       *[other] {"."}
    }
cli-early-end = Neither side can move.
cli-empties-scored = { $winner ->
        [none] The empty squares are shared.
       *[other] The empty squares go to the winner.
    }

search-exact = { $color ->
        [black] Black
       *[white] White
    } to move. With perfect play { $winner ->
        [black] Black wins by { $margin }.
        [white] White wins by { $margin }.
       *[none] it is a draw.
    }
search-estimate = { $color ->
        [black] Black
       *[white] White
    } to move. An estimate in discs, at depth { $depth }:
search-over = The game is over: { $winner ->
        [black] Black won by { $margin }.
        [white] White won by { $margin }.
       *[none] a draw.
    }
search-cost = { $nodes } positions in { $seconds } s
search-progress = depth { $depth } of { $empties }, best so far: { $line }
search-long = solving { $empties } empty squares may take very long. Ctrl+C stops it, and “gusheh analyze” gives an estimate.

usage-see-help = See --help.
usage-unknown = there is no “{ $argument }”.
usage-missing = { $argument } is needed.
usage-no-value = { $argument } needs a value.
usage-bad-value = “{ $value }” will not do for { $argument }.
usage-conflict = { $argument } cannot be used with { $other }.
usage-misplaced = { $argument } stands before the command “{ $command }”. A command's options go after it.
