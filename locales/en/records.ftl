## What is wrong with a game or a file. The command line and the page both use these.

records-at-line = game { $game }, line { $line }: { $cause }
records-at-game = game { $game }: { $cause }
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
records-cause-other = reading failed: { $text }
records-no-names = WTHOR.JOU was not found with it, so the games have no names

## What a format cannot hold.

records-unwritten-size = WTHOR cannot hold a 6x6 game; use GGF, SGF or PGN
records-unwritten-start = WTHOR cannot hold a mirrored or set-up start; use GGF, SGF or PGN
records-unwritten-names = WTHOR's name table is full
records-unwritten-svg = a picture holds one position, so only the first was drawn
records-lost-name = “{ $name }” is too long for WTHOR and was cut to “{ $kept }”
records-lost-result = the game has no result and WTHOR needs one, so the board's count was written

## The command line.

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
