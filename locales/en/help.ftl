## `gusheh --help`. A message describes a command, and its attributes the command's arguments.

help-heading =
    .usage = Usage:
    .commands = Commands:
    .arguments = Arguments:
    .options = Options:
    .examples = Examples:
help-note =
    .values = [one of: { $value }]
    .default = [default: { $value }]
    .variable = [variable: { $value }]

help-shared =
    .help = Print this help
    .version = Print the version
    .lang = The language of all text; by default the system's
    .input = A file, - for standard input, or the text itself: move lists, board strings or game records
    .size = The board's size, where a short move list fits both
    .encoding = The text's encoding, such as windows-1256 or shift_jis, where the file's own or the guess is wrong
    .scoring = How a finished game is scored; official gives the empty squares to the winner
    .json = Print one JSON object a line, for each game or position
    .threads = How many threads search; by default one for each core
    .hash = Memory for the table of searched positions, in megabytes
    .data = The folder for online games and the archive; by default the system's usual one
    .level = Play at this level, from 1 (a beginner) to 10 (full strength)
    .rating = Play at this rating, from 200 (level 1) to 3550; on 6x6, play above 2130 is perfect
    .depth = Look this many moves ahead, and solve the ending
    .move-time = Think for at most this many milliseconds a move
    .no-book = At full strength on 8x8, search from the first move, and do not play from the opening book
    .seed = Make the same choices as in another run with this number

help-gusheh = Gusheh: learn and play Othello. With no command, it opens the game in your browser.
    .examples =
        gusheh                       play in the browser
        gusheh play --size 6         play in this terminal
        gusheh analyze f5d6c3        ask for the best move
        gusheh help solve            read about one command
help-help = Print the help of a command

help-play = Play a game in the terminal
    .size = The board's size; 8 unless given
    .start = Which diagonal Black starts on; Persian printed guides teach mirrored
    .color = Your side; Black moves first
    .level = The computer's strength, from 1 (a beginner) to 10 (full strength)
    .two-players = Play against someone beside you
    .from = Carry on from a move list or a board string
    .dealt = Begin from a random even start, whose moves cannot be undone
    .plain = Use plain lines in place of the full screen, as when piped; good for screen readers
    .examples =
        gusheh play
        gusheh play --size 6 --color white --level 5
        gusheh play --two-players --start mirrored

help-show = Draw the last position of each game
    .examples =
        gusheh show f5d6c3
        gusheh show games.ggf --json

help-solve = Find the result of perfect play, and a line that reaches it
    .examples =
        gusheh solve c2b4c5d2e4e3d1c1b1d5d6f4
        gusheh solve endgames.obf --threads 1 --json

help-analyze = Find the best moves, with their scores and lines
    .depth = Look this many moves ahead; as many as there are empty squares is exact
    .time = Think for this many milliseconds a position; 1000 unless a depth is given
    .top = How many moves to list
    .examples =
        gusheh analyze f5d6c3 --top 3
        gusheh analyze games.pgn --depth 14 --json

help-gtp = Be an engine for programs that speak GTP, such as Quarry
    .examples =
        gusheh gtp --level 4
        gusheh gtp --rating 2800
        gusheh gtp --move-time 500 --threads 1

help-nboard = Be an engine for programs that speak the NBoard protocol
    .depth = Look this many moves ahead, whatever the client sets
    .examples =
        gusheh nboard --threads 2

help-perft = Count the move paths from the start, to test and time move generation
    .depth = How many plies deep, up to 16; a pass is a ply
    .size = The board's size
    .json = Print a JSON object, which also names the kernel in use
    .examples =
        gusheh perft 11
        gusheh perft 9 --size 6

help-completions = Print a script that completes commands in a shell
    .shell = The shell
    .examples =
        gusheh completions bash > ~/.local/share/bash-completion/completions/gusheh

help-man = Write the manual pages
    .folder = The folder to write them to
    .examples =
        gusheh man ~/.local/share/man/man1

help-serve = Serve the app to your browser, or to a whole club
    .host = The address to listen on; 0.0.0.0 lets in phones on the same network (default: 127.0.0.1)
    .port = The port to listen on; 0 takes any free one
    .public-url = The address that invitations carry, for a server behind a proxy or a name
    .no-open = Do not open the browser
    .page = Serve the built page from this folder in place of the embedded one
    .trusted-proxy = Believe X-Forwarded-For from this address; a proxy on this machine always is believed
    .log-format = Write the log as text or as JSON lines
    .log-level = The least that is logged: error, warn, info, debug or off
    .searches = How many searches run at once (default: the cores less one, from 2 to 8)
    .waiting-searches = How many more searches may wait (default: 64)
    .search-time = The longest that one request may search (default: 10)
    .call-bytes = The largest analysis request (default: 8388608)
    .message-bytes = The largest request or socket message about an online game (default: 4096)
    .games-per-minute = How many games, seeks, players and new names one address may make in a minute (default: 300)
    .codes-per-minute = How many invitation and recovery codes one address may try in a minute (default: 90)
    .sockets = How many sockets may be open (default: 20000)
    .sockets-per-address = How many sockets one address may hold (default: 1000)
    .socket-queue = How many changes wait for a slow reader before it skips the oldest (default: 16)
    .socket-patience = How long a socket may neither answer nor read (default: 30)
    .invitation-time = How long a game waits for its guest, and its code works (default: 86400)
    .abandon-after = How long the side to move may be away before the other can claim the game (default: 120)
    .first-move-time = How long a first move may take before the game is called off; ten times that with no clock (default: 60)
    .keep-anonymous-games = Delete a game by link this many days after its last change (default: never)
    .lag-allowance = The part of each turn that no clock is charged for (default: 500)
    .database-size = The size at which the database of games counts as full (default: no limit)
    .examples =
        gusheh serve --host 0.0.0.0

help-backup = Copy the server's data, even while it runs
    .out = A new folder for the copy; to restore it, serve it with --data
    .examples =
        gusheh backup backups/monday

help-players = List the server's players, or rename, bar or remove one, even while it runs
    .player = A player's name or id; without one, all are listed
    .rename = Give the player this name
    .bar = Keep the player from playing and off the leaderboard
    .unbar = Let a barred player back in
    .remove = Delete the player and their ratings for good; their games stay, with no name
    .json = Print one JSON object a line, for each player
    .examples =
        gusheh players
        gusheh players Sara --rename Mina
        gusheh players Mina --bar

help-convert = Write games in another format
    .input = A file, a folder of them, - for standard input, or the text itself
    .to = The format to write; svg draws the last position
    .out = The file to write in place of standard output; for wthor, a folder
    .examples =
        gusheh convert games.pgn --to ggf --out games.ggf
        gusheh convert f5d6c3 --to svg --out position.svg

help-import = Add games to the archive behind the opening explorer
    .paths = Files in any format, or folders of them
    .json = Print the counts as one JSON object
    .examples =
        gusheh import wthor/ club.pgn

help-review = Judge each move of a game, and say why
    .examples =
        gusheh review f5d6c3d3c4f4f6f3e6e7
        gusheh review games.pgn --json

help-book = List the opening book’s moves at a position, the best first
    .examples =
        gusheh book f5d6c3
        gusheh book games.pgn --json

help-starts = List the even starts: a few moves that leave neither side ahead
    .size = The board's size
    .json = Print one JSON object a line, with the start's score
    .examples =
        gusheh starts > starts.txt
        gusheh starts --size 6 --json

help-standings = Rank a tournament's players by points, Brightwell quotient and discs
    .results = A CSV or workbook with round, black, white, black_discs and white_discs, or - for standard input
    .brightwell = What each of an opponent's points adds to the quotient
    .json = Print one JSON object a line, for each player
    .examples =
        gusheh standings results.csv
        gusheh standings results.xlsx --brightwell 0 --json

help-pair = Pair the next Swiss round of those who took part in the last one
    .results = A CSV or workbook with round, black, white, black_discs and white_discs, or - for standard input
    .seed = Decides between pairings that are equally good
    .rounds = How many rounds there will be, so that this one does not force a rematch in the next
    .json = Print one JSON object a line, for each board
    .examples =
        gusheh pair results.csv --rounds 7

help-puzzles = List the built-in puzzles, the easiest first
    .size = Only those on this board
    .theme = Only those about this idea
    .examples =
        gusheh puzzles --size 6 --theme parity
        gusheh puzzles --json

help-lesson = Check lesson files against the rules and the engine
    .files = Lessons in TOML, or - for standard input
    .examples =
        gusheh lesson corners.toml
        gusheh lesson --lang fa week-1.toml week-2.toml
