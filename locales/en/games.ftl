## The list.

games-empty = No games yet
    .about = Every game that you play is saved here. You can also bring games from other sites, or from paper.
games-practise = Practise as a line
    .about = Learn the moves up to here by heart
games-search = Search my games
    .placeholder = Name, opening, date or first moves
games-filter = Show
    .all = All
    .unfinished = Unfinished
    .online = Online
    .imported = Imported
games-count =
    { $count ->
        [0] No game matches.
        [one] 1 game
       *[other] { $count } games
    }
games-show-all = Show all games
games-show-more = Show more
games-manage = Download or delete
games-analyses = My analyses
games-backup = Backup and restore
games-kept-here = Games are kept in this browser only, and a private window forgets them when it closes.
games-continue = Continue
    .named = Continue { $title }
games-delete = Delete this game
    .named = Delete { $title }
    .listed =
        { $count ->
            [one] Delete the listed game
           *[other] Delete the { $count } listed games
        }
    .rest =
        { $count ->
            [0] No game will be left
            [one] 1 other game stays
           *[other] { $count } other games stay
        }
games-deleted =
    { $count ->
        [one] The game is deleted.
       *[other] { $count } games are deleted.
    }
games-missing = This game isn’t here
    .about = It was deleted, or it is saved in another browser. To send a game to someone, use its Share button.

## A game in a few words.

games-versus = { $black } – { $white }
games-occasion = { $where }, { $when }
games-in-round = { $event }, round { $round }
games-source-computer = Against the computer
games-source-friend = Two players
games-source-online = Online
games-source-import = Imported
games-position = A position
games-unfinished =
    { $count ->
        [0] No moves yet
        [one] Unfinished, 1 move
       *[other] Unfinished, { $count } moves
    }
games-with-empties = Empty squares count too.
games-drawn =
    { $reason ->
        [agreement] Draw agreed
       *[other] Draw
    }
games-won =
    { $reason ->
        [resign] { $name } won by resignation
        [time] { $name } won on time
        [abandoned] { $name } won by forfeit
       *[other] { $name } won
    }
games-you-won =
    { $reason ->
        [resign] You won by resignation
        [time] You won on time
        [abandoned] You won by forfeit
       *[other] You won
    }

## Replaying.

games-move = Move { $move } of { $total }
games-again = Plays again
games-step =
    .first = Start
    .previous = Back
    .next = Next
    .last = End
games-save = Save
games-review = Review
games-analysis = Analyse
    .position = Analyse this position
games-play-on = Play on against the computer
    .about = A new game from this position: you are { $side }, against { $name }
    .friend = Play on with two players
games-bad-link = This link can’t be opened
    .cut = Its end is missing. Ask for it again, and copy all of it.
    .damaged = The game in it can’t be replayed, so it was changed on the way. Ask for it again.
    .newer = It was made by a newer Gusheh. Update this one, then open it again.

## Sharing.

games-share = Share
    .about = Send this game as a link, or download it
    .title = Share this game
    .link = A link that holds the whole game
    .message = Look at this Othello game!
    .local = This address opens on this computer only. A friend can paste the link into My games in their own Gusheh.
games-download = Download
    .listed =
        { $count ->
            [one] Download the listed game
           *[other] Download the { $count } listed games
        }
games-format =
    .pgn = PGN
    .sgf = SGF
    .ggf = GGF
    .transcript = Move list
    .svg = Picture

## Importing.

games-import = Import
    .title = Import games
    .label = Moves, a game file’s text, or a game’s link
    .about = Gusheh reads move lists, score sheets, diagrams, links, PGN, SGF, GGF, Othello Quest, CSV, workbooks, zips and WTHOR (choose its JOU and TRN files too). You can also drop files on this page.
    .files = Choose files
    .add = Add to my games
    .busy = Reading the games
games-paper = Enter a game from paper
    .about = Tap its moves, or type a score sheet’s numbers
games-repair = Repair it
games-details = Game details
    .about = Names, event, round, date and result
games-drop = Drop to import
games-open = Open
games-dismiss = Dismiss
games-added =
    { $count ->
        [0] No game was added.
        [one] 1 game was added.
       *[other] { $count } games were added.
    }
games-known =
    { $count ->
        [one] 1 game was here already.
       *[other] { $count } games were here already.
    }
games-completed =
    { $count ->
        [one] Missing names or dates were filled in for 1 game.
       *[other] Missing names or dates were filled in for { $count } games.
    }
games-not-stored = The browser could not save this, so it will be gone when this tab closes.
games-in-file = { $file }: { $text }
games-more-problems = More that could not be read: { $count }.
games-warnings = Also:
games-more-warnings = More warnings: { $count }.
games-encoding = Names garbled? Choose the text’s encoding
    .automatic = Automatic
    .unicode = Unicode
    .persian = Persian and Arabic
    .western = Western European
    .central = Central European
    .turkish = Turkish
    .cyrillic = Cyrillic
    .japanese = Japanese
    .chinese = Chinese
    .korean = Korean
    .thai = Thai

error-is-backup = This is a backup. Open it under Backup and restore.
error-file-too-large = This is over the limit of { $limit } MiB. Split it, or load it into the explorer with “gusheh import”.
error-file-unreadable = This could not be opened. If it is a folder, choose the files inside it.
error-rest-unread = Only the first { $count } games were read. Load the rest into the explorer with “gusheh import”.
error-too-many-records = This has over { $limit } games. Split it, or load it into the explorer with “gusheh import”.
