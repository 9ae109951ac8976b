## What is wrong with a game or a file. The command line and the page both use these.

records-at-line = game { $game }, line { $line }: { $cause }
records-at-game = game { $game }: { $cause }
records-at-text = line { $line }: { $cause }
records-cause-not-a-move = move { $number }: “{ $text }” is not a square or a pass
records-cause-game-over = move { $number } ({ $text }) is illegal: the game is over
records-cause-off-board = move { $number } ({ $text }) is illegal: the square is not on this board
records-cause-taken = move { $number } ({ $text }) is illegal: the square is taken
records-cause-no-neighbor = move { $number } ({ $text }) is illegal: the square touches no opposing disc
records-cause-meets-empty = move { $number } ({ $text }) is illegal: it flips nothing, as the run of opposing discs meets an empty square
records-cause-reaches-edge = move { $number } ({ $text }) is illegal: it flips nothing, as the run of opposing discs reaches the edge
records-cause-pass-with-moves = move { $number } is a pass, but a player who has a legal move may not pass
records-cause-wrong-side = move { $number } ({ $text }) is marked as the side's whose turn it is not
records-cause-bad-cell = cell { $number } of the board is “{ $text }”; write X for Black, O for White and - for an empty square
records-cause-bad-length = a board has 64 or 36 cells and then the side to move, but this has { $number } marks
records-cause-no-turn = the board must be followed by the side to move, X or O; if it is, a cell is missing
records-cause-bad-value = the value of { $text } cannot be read
records-cause-variant = { $text } is not supported; Gusheh reads 8x8 and 6x6 Othello
records-cause-syntax = “{ $text }” does not belong here
records-cause-cut-short = the game is cut short
records-cause-no-moves = there are no moves here
records-cause-ambiguous = these lines may be one game or several; join them, or put an empty line between games
records-cause-no-games = no game or position was found
records-cause-compressed = this is a compressed file; unpack it first
records-cause-name-table = this is a WTHOR name table; the games are in the .wtb files
records-cause-trailing = the file holds more than its header says
records-cause-file-too-large = the file is larger than the limit of { $number } MiB
records-cause-game-too-long = the game or line is longer than the limit of { $number } MiB
records-cause-too-deep = variations nest deeper than the limit of { $number }
records-cause-too-many-bad = { $number } games in a row are damaged, so the rest was not read
records-cause-number-twice = the number { $number } stands twice on the score sheet
records-cause-number-missing = the number { $number } is missing from the score sheet
records-cause-ambiguous-start = the moves may go on from the board above or be another game; join the lines, or put an empty one between them
records-cause-newer-link = the link was made by a newer Gusheh
records-cause-old-workbook = this is an old or locked workbook; save it as .xlsx or CSV
records-cause-unpacking = this is damaged or locked, and cannot be unpacked ({ $text })
records-cause-unpacks-too-large = this unpacks to more than the limit of { $number } MiB
records-cause-gap-too-long = { $number } MiB of text hold no game, so the rest was not read
records-cause-other = reading failed: { $text }
records-no-names = WTHOR.JOU was not found with it, so the games have no names

## What was left out, guessed or in doubt.

records-warning-unused-text = “{ $text }” was not used
records-warning-unused-column = the column “{ $text }” was not used
records-warning-unused-field = the field “{ $text }” was not used
records-warning-comments = comments and variations were not kept
records-warning-no-games = no game or position was found here
records-warning-result-set-aside = the stated result “{ $text }” disagrees with the board, which ends { $board } (Black first); the board’s score was taken
records-warning-result-kept = the stated result “{ $text }” disagrees with the board, which ends { $board } (Black first); the stated one was kept
records-warning-results-differ = the stated score and winner disagree: “{ $text }”. A score has Black first
records-warning-score-order = White is named first, but the score “{ $text }” was read with Black first; name the winner too
records-warning-move-count = the game does not have the { $number } moves that are stated
records-warning-unclear-date = the date “{ $text }” is unclear and stays as written; write the year, the month and the day, as in 2025-03-14
records-warning-name-cut = “{ $text }” was cut to { $number } characters
records-warning-guessed = the text is not UTF-8, and its encoding was guessed to be { $text }
records-warning-malformed = some of the text is not { $text }, and was replaced
records-warning-more = and { $number } more warnings

## What a format cannot hold.

records-unwritten-size = WTHOR cannot hold a 6x6 game; use GGF, SGF or PGN
records-unwritten-start = WTHOR cannot hold a mirrored or set-up start; use GGF, SGF or PGN
records-unwritten-names = WTHOR's name table is full
records-unwritten-svg = a picture holds one position, so only the first was drawn
records-lost-name = “{ $name }” is too long for WTHOR and was cut to “{ $kept }”
records-lost-result = the game has no result and WTHOR needs one, so the board's count was written

## The command line.

records-warning = warning: { $cause }
records-name-encoding = { $cause }; if it reads wrongly, name the encoding, as in --encoding windows-1256
records-passed-over = { $path } is not named like a game file, and was not read
records-folder = { $path } is a folder; name a file in it
records-empty-folder = { $path } holds no game files
records-no-file = no such file: { $path }
records-no-file-or-game = “{ $text }” is not a file, a move list or a board
convert-unwritable = cannot write { $path }
convert-same-file = --out names the input itself; choose another file
convert-needs-folder = WTHOR is several files, so name a folder for them with --out
convert-would-replace = { $path } holds other games; remove it or choose another folder
import-failed = cannot import into the archive in { $path }
import-done = Added: { $added }. Already there: { $known }. Not read: { $bad }. Games in the archive: { $total }.
