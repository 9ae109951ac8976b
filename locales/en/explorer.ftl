explorer-title = Opening explorer
explorer-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
explorer-column =
    .move = Move
    .games = Games
    .results = { $black } / draw / { $white }
explorer-move = { $square }. Games: { $games }. { $first } won { $black }, { $second } won { $white }, drawn { $draws }.
explorer-mirrors = Here it is the same move as { $squares }
explorer-unknown = No game in the archive reached this position. Games searched: { $count }.
explorer-range = Games { $first } to { $last }
explorer-newer = Previous games
explorer-older = More games
explorer-empty = With an archive of games, this shows what others played here and how it went. None is loaded yet.
    .site = In the installed Gusheh, this shows what others played here and how it went.
    .how = Download the WTHOR archive from the French Othello Federation (ffothello.org), unpack it into a folder named wthor, and run this on the computer that serves Gusheh. Your own game files work too.
    .again = Look again
explorer-filter = Player and years
    .on = Filtered
    .player = Player
    .nobody = Nobody in the archive has that name. Type a whole first or last name.
    .color = Their discs
    .either = Either
    .since = From year
    .until = To year
    .clear = Show all games
    .none = None of the games that you chose reached this position.
