## Why a tournament's change or file is refused, in the page and on the command line.

error-event-empty-name = A player’s name is missing.
error-event-long-name = “{ $text }…” is over { $number } characters long.
error-event-doubled-name = { $text } is there twice. If they are two people, add something that tells them apart.
error-event-doubled-id = { $text } has the same id as another player.
error-event-bad-id = “{ $text }” is no federation id, which is a number such as 390104.
error-event-unknown-player = That player is no longer in this tournament.
error-event-too-many-players = A tournament has at most { $number } players.
error-event-too-few-players = At least { $number } players must be present.
error-event-was-paired = { $text } has been paired, and so can only withdraw.
error-event-bad-setting =
    { $text ->
        [rounds] The number of rounds must be from 1 to 100.
        [brightwell] The Brightwell constant must be a number from 0 to 1000.
        [bye] A bye can’t bring more discs than the board has squares.
        [time] A win on time must score over half of the board’s squares, and at most all.
        [forfeit] A forfeit must score over half of the board’s squares, and at most all.
       *[country] A country is three Latin letters, such as IRN.
    }
error-event-begun = The board, the system and the seed are fixed once a round is paired.
error-event-missing-result = Round { $round } has no result for { $text }.
error-event-all-paired = All { $number } rounds are paired.
error-event-after-final = No round can follow a final. Undo the final first.
error-event-outdated = Round { $round } has changed meanwhile, so nothing was done. Look at it again.
error-event-has-result = { $text } already have a result in round { $round }. Clear it first.
error-event-bad-score = In round { $round } the score of { $text } does not add up to { $number }.
error-event-sheet-disagrees = In round { $round } the moves of { $text } give Black { $number } discs, which is not the result. Correct one of them, or remove the score sheet.
error-event-bad-moves = These moves are no game on this board.
error-event-plays-twice = { $text } plays twice in round { $round }.
error-event-empty-round = Round { $round } has no games.
error-event-bad-number = “{ $text }” is not a round’s number or a disc count.
error-event-no-column = There is no column “{ $text }”. Results need round, black, white, black_discs and white_discs.
error-event-no-rows = There is nothing to read in this.
error-event-not-listed = The rating file needs a Latin name and a federation id for: { $text }. Add them under Players.
error-event-needs-heading =
    The rating file needs { $text ->
        [name] the tournament’s name in Latin letters
        [country] the tournament’s country
        [date] the tournament’s date
       *[sender] its sender’s name in Latin letters
    }. Add that under Settings.
error-event-not-rated = The rating file is for 8×8 alone.
error-event-newer = This tournament was saved by a newer Gusheh. Update this one first.
error-event-no-games = No score sheet has been entered yet. A pairing’s menu has “Enter the score sheet”.
error-event-file-too-large = This is over the limit of { $limit } MiB.
error-bad-event = This is not a tournament’s file, or it is damaged.
error-no-event = No tournament on this server has that link or code.
error-not-director = Only the tournament’s director can change it.
error-event-closed = This tournament takes no more players.
error-event-other-kind = The server holds this tournament in another form. Take it off the server, and put it on again.
error-event-newer-copy = The server has a newer copy of this tournament, from another device. Open that device’s file here.
error-bad-table = This can’t be read as a table. Save it as CSV or as an Excel workbook, with at most 1 MiB of text.
error-event-game = A tournament’s game has no take-backs or rematches, and can’t be called off.

cli-standings = Place  Points      BQ  Discs  Name
cli-stand-in = Round { $round } has { $new } for the first time, and lacks { $gone }. If that is a misspelling, correct it.
cli-pair = Round { $round }, Black first
    .board = { $board }. { $black } – { $white }
    .bye = Bye: { $name }
