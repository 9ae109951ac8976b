play-undo = Undo
play-redo = Redo
play-hint = Hint
play-new = New game
play-menu = Options
play-menu-title = This game
play-moves = Moves
    .dealt = dealt
    .pass = pass
    .undone = taken back
play-started = New game. You play { $side } against { $name }.
    .friend = New game for two players.
play-undone = Taken back: { $score }.
play-redone = Played again: { $score }.
play-branch = The finished game is kept. A move here starts a new one.
play-keys = Arrow keys move around the board, and Enter plays. U undoes, R redoes, H gives a hint, P pauses a clock and N starts a new game.
play-hint-text = Try { $square }, the ringed square.
play-show-legal = Legal moves
    .about = Faint marks where a disc can go
play-show-stable = Stable discs
    .about = Mark discs that can never flip again
play-remarks = Talking animals
    .about = Your opponent says a few kind words now and then
play-resign = Resign
    .about = Ends the game as a loss
play-resign-side = { $side } resigns

play-level = Level { $level }
    .above = Above level 9
play-rating = Rating { $rating }
play-level-named = Level { $level }, { $name }
play-your-turn = Your turn
play-thinking = Thinking…
play-winner = Winner
play-status-first = Tap a marked square to enclose a disc and flip it.
play-status-you = Your turn. You play { $side }.
play-status-side = { $side } to move.
play-status-waiting = { $name } is choosing a move…
play-you-pass = You have no legal move, so you pass. { $name } plays again.
play-you-passed = You had no legal move, so { $name } played again. Now it is your turn.
play-they-pass = { $name } has no legal move and passes. Play again!

play-option-opponent = Opponent
play-opponent-computer = Computer
play-opponent-friend = Two players
play-option-level = Level
play-more-opponents = Stronger
play-option-clock = Clock
play-option-minutes = Minutes for each player
play-option-increment = Seconds added for each move
play-unlimited = None
play-option-color = Your discs
play-color-random = Random
play-option-size = Board
play-more-options = Start and scoring
play-even-start = Even start
    .about = The first moves are dealt at random, and leave neither side ahead.
    .count = Dealt moves: { $count }
play-book = Opening book
    .about = Level 10 plays from it, and analysis and review show it.
play-option-start = Start
play-start-standard = Standard
    .about = The first four discs stand as in tournaments.
play-start-mirrored = Mirrored
    .about = The first four discs stand as in Persian printed guides.
play-option-scoring = Scoring
play-scoring-discs = Discs
    .about = Each side scores its discs.
play-scoring-wipeout = Wipe-out
    .about = Each side scores its discs, but taking them all scores the whole board.
play-scoring-official = Tournament
    .about = Empty squares go to the winner, and are shared in a draw.
play-start = Start game

play-you-won = You won!
play-won = { $name } wins
play-draw = A draw
play-score = { $first } { $black }, { $second } { $white }
play-end-full = The board is full.
play-end-wipeout = { $side } has no discs left.
play-end-blocked = Neither side can move.
play-end-resigned = { $side } resigned.
play-end-you-resigned = You resigned.
play-end-time = { $side } ran out of time.
play-end-agreement = The players agreed to a draw.
play-end-left = { $side } left the game.
play-end-abandoned = The game was abandoned.
play-empties-to-winner =
    { $count ->
        [one] the empty square goes to the winner
       *[other] the { $count } empty squares go to the winner
    }
play-empties-shared = the { $count } empty squares are shared
play-tournament-score = In a tournament { $rule }: { $score }.
play-adjusted-score = The discs are { $score }, and { $rule }.
play-rematch = Rematch
play-suggest-up =
    { $count ->
        [1] Ready for { $name }?
       *[other] { $count } wins in a row! Ready for { $name }?
    }
play-suggest-down = A hard run. Warm up against { $name }?
play-suggest-accept = Play { $name }
play-beaten = You have beaten this opponent
play-suggested = Suggested: { $name }
