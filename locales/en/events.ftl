## The list, and an event in a few words.

events-empty = No tournaments yet
    .about = Pair the rounds, type the results and print the standings. It all works on this device, with no network.
events-new = New tournament
events-create = Create
events-save = Save
events-open-file = Open a file
events-file-older = This device already has all that the file holds, and more.
events-other-copy = A copy of this tournament was changed somewhere else ({ $when }). Nothing of it is lost.
    .open = Open that copy
events-missing = This tournament isn’t here
    .about = It was deleted, or it is kept in another browser. Open its file here to carry on.
events-unnamed = Tournament
events-comma = { ", " }
events-system =
    .swiss = Swiss
    .round-robin = Round robin
    .double-round-robin = Double round robin
events-stage =
    .entries =
        { $count ->
            [0] No players yet
            [one] 1 player
           *[other] { $count } players
        }
    .during = { $round } is being played
    .after = { $round } is over
    .over = Final standings
events-round = Round { $round }
    .of = Round { $round } of { $total }
events-final =
    { $game ->
        [1] The final
       *[other] The final, game { $game }
    }
events-tab = Show
    .players = Players
    .rounds = Rounds
    .standings = Standings
    .more = More

## Settings.

events-settings = Settings
events-setting =
    .name = Name
    .system = System
    .size = Board
    .date = Date
    .rounds = Rounds
    .open-ended = Not decided
    .brightwell = Brightwell constant
    .bye_discs = Discs for a bye
    .time_discs = Least for a win on time
    .forfeit_discs = Discs for a forfeit
    .seed = Seed of the draw
    .latin = The name in Latin letters
    .sender = Sent by
    .country = Country
events-scoring = Scoring
events-for-rating = For the rating file, in Latin letters
events-delete = Delete this tournament
    .about = Its players and results are deleted here and on the server. This can’t be undone.

## Players.

events-add = Add players
    .about = Who is playing? Paste a list of names, or open a spreadsheet.
    .label = One name on each line
    .columns = After a name may come its Latin spelling and the federation’s id, separated by commas or pasted from a spreadsheet.
    .file = Open a CSV or Excel file
    .do = Add
events-added =
    { $count ->
        [one] 1 player was added.
       *[other] { $count } players were added.
    }
    .late =
        { $count ->
            [one] 1 player joins from the next round.
           *[other] { $count } players join from the next round.
        }
events-present = { $count } present
events-to-rounds = Go to round 1
events-withdrawn = Withdrawn
    .about = Not paired from the next round on. Switch it off when they return.
    .short = withdrew
events-player = Player
    .name = Name
    .latin = In Latin letters
    .latin-example = FAMILY NAME, Given name
    .listed_as = Federation id
    .country = Country
    .about = Only the rating file needs the last three. Put + before the id of a player who is new to the federation’s list.
    .remove = Remove from the list

## Rounds.

events-pair = Pair round { $round }
    .about =
        { $count ->
            [one] 1 player is present.
           *[other] { $count } players are present. Others can still join after the first round.
        }
events-earlier = The round before
events-later = The round after
events-board = Board { $board }
events-discs-of = Discs of { $name }
events-bye = Bye
events-rematch = They have met before
events-not-online = Not online: the director enters the result
events-has-sheet = Score sheet
events-by =
    .time = Won on time
    .forfeit = Not played
events-open =
    { $count ->
        [0] Every result is in. To correct one, type over it.
        [one] 1 result is missing. Type either player’s discs, and the other’s follow.
       *[other] { $count } results are missing. Type either player’s discs, and the other’s follow.
    }
events-corrected = An earlier result changed after this round was paired. If play has not begun, you can undo the round and pair it again.
events-to-standings = See the standings
events-print-round = Print this round or its score sheets
events-wins =
    .time = { $name } wins on time
    .forfeit = { $name } wins by forfeit
    .nobody = Neither came
events-clear = Clear the result
events-replay = Clear the result, and play the game again
events-swap = Swap the colours
events-sheet = Enter the score sheet
    .remove = Remove the score sheet
    .of = { $round }: { $black } – { $white }
    .saved = The score sheet is saved.
    .missing = This pairing no longer stands
events-seat = Change a pairing
    .about = Their former opponents then meet each other. One who is left alone takes the bye.
    .bye = Nobody: a bye
    .do = Seat them together
events-add-final = Add a final
    .again = Add another game to the final
    .about = A final decides the first places and adds no points. If it is level, discs decide, and then the standings. No other round can follow it.
    .first = For first place
    .third = For first and for third place
events-unpair = Undo this round
    .about =
        { $count ->
            [0] { $round } will be taken back.
            [one] { $round } will be taken back, and its 1 result is lost.
           *[other] { $round } will be taken back, and its { $count } results are lost.
        }

## Why two players meet.

events-why = Why they meet
    .bye = Why this player has the bye
events-reason-by-hand = The director changed this by hand.
events-reason-final = They stood highest after the last round.
events-reason-all-meet = In a round robin everyone meets everyone, and with an odd number each sits out once.
events-reason-lot = The first round is drawn by lot, from the seed { $seed }.
events-reason-level = Their points were level, at { $points }.
events-reason-gap =
    { $name } had { $points } against { $other_points }. { $cause ->
        [alone] Nobody else had that score.
        [met] They had already met everyone else on that score.
        [odd] An odd number of players had that score, so one had to meet someone with another.
       *[rest] This leaves the rest of the round best paired.
    }
events-reason-first-meeting = They had not met.
events-reason-rematch = They met in round { $round }. Every other way to pair this round had a repeat too.
events-reason-colors = { $name } plays { $color }, after { $same } with that colour and { $other } with the other.
events-reason-bye =
    An odd number were present. The bye goes as low as the rest of the round allows: this player had { $points }. { $earlier ->
        [0] They had not had one.
       *[other] Everyone had had one.
    }
events-reason-corrected = An earlier result was corrected after this round was paired.

## Standings.

events-form = Form
    .list = List
    .cross = Crosstable
    .list-key = The order is points, then the Brightwell quotient (BQ), then discs. Tap a quotient to see its sum.
    .cross-key = Each round shows the player’s discs, in bold for a win, and under them the player’s colour and the opponent’s number.
events-by-final = The final decides the first { $count } places.
events-column =
    .place = Place
    .line = No.
    .name = Name
    .points = Points
    .brightwell = BQ
    .discs = Discs
    .board = Board
    .round = Round
events-quotient = Each round adds own discs + { $constant } × the opponent’s points. A bye, a missed round and a game against someone who has withdrawn count as a draw against oneself: { $half } discs, and one’s own points.
    .of = { $name }: quotient { $value }
events-term =
    .game = { $name }
    .playing = { $name }, still playing
    .bye = Bye
    .absent = Not played
    .opponent-left = { $name }, who withdrew
events-hall = Hall view
    .about = Large pairings and standings for a projector. In a second window it follows what you type.
    .follow = Automatic
    .rounds = Round
    .standings = Standings
    .page = Page { $page } of { $pages }

## Paper and files.

events-print = Print
    .about = Pairings, score sheets, standings and the crosstable, on A4
events-paper = What to print
    .pairings = Pairings
    .sheets = This round’s score sheets
    .blank = Blank score sheets
    .standings = Standings
    .cross = Crosstable
events-signatures = Signatures
events-files = Files
events-file-event = The whole tournament
    .about = To carry on from another device
    .secret = To carry on from another device. Whoever has it can change the tournament on the server.
events-file-standings = Standings
    .about = CSV, for Excel
events-file-results = Results
    .about = CSV, a line for each game
events-file-rating = Rating file
    .about = The World Othello Federation’s .ELO file
events-file-pgn = Games as PGN
    .about = Every game whose moves are known
events-file-wthor = Games as WTHOR
    .about = With its two files of names
events-left-out = WTHOR holds only games from the usual start. Left out: { $count }.
events-names-cut = Names that WTHOR had to shorten: { $count }.

## On a server.

events-sharing = On this server
events-publish = Publish
    .about = A link and a QR code where players find their board and follow the standings
events-online = Play it online
    .about = Players join by a code. When you pair a round its games open by themselves, and the results come in.
    .listed = Those already on your list get no online games. Remove anyone who is to join by the code.
    .do = Open it to players
events-is-open = Players may join
events-public = See what players see
events-unpublish = Take it off the server
    .about = Its link and code stop working. The tournament stays on this device as it stands.
events-play = Clock and start
    .about = A change holds from the next games on.
    .clock = Each player’s time
    .increment = Added for each move
    .wait = Forfeit with no first move in
    .dealt = Dealt start
    .dealt-about = All the games of a round begin from one even position.
    .minutes =
        { $count ->
            [one] 1 minute
           *[other] { $count } minutes
        }
    .seconds = { $count } seconds
events-code =
    .label = The code of an online tournament
    .about = Type it under More, Tournaments
events-share-text = Follow our Othello tournament!
events-behind = The server can’t be reached, so players still see the earlier state. Your changes are kept here, and go out when it is back.
events-cut-off = The server can’t be reached, so this may be out of date.
events-gone = Its director has taken it off the server, or the link is wrong.
    .director = The server no longer has this tournament. To carry on here, take it off the server under More.
events-game = Watch
    .over = See the game

## For players.

events-playing-in = Playing in one?
events-joined = The tournament that you joined
events-find = Find your board
    .nobody = Choose your name
events-own = { $round }, board { $board }
    .against = You play { $side } against { $name }.
    .not-online = You play { $side } against { $name }, who is not playing online. Ask the director.
    .scored = You { $own }, { $name } { $other }.
    .bye = { $round }: you have the bye, which counts as a win.
    .none = { $round }: you have no game.
events-terms =
    { $increment ->
        [0] { $minutes } min each.
       *[other] { $minutes } min each, and { $increment } s more for each move.
    } Whoever makes no first move within { $wait } min forfeits that game.
events-join = Join this tournament
    .listed = Your name is on the list already. Ask the director to remove or change that entry, and then join.
events-waiting = You are in. Keep Gusheh open, and each game opens by itself.
events-dropped = The director has entered a result or changed the pairing, so your unfinished game no longer counts.
events-to-game = Go to your game
events-leave = Withdraw
    .about = You won’t be paired again unless you join once more.
events-name = Your name
    .about = The other players see it. It is yours on this server, with no e-mail and no password.
    .do = Join
