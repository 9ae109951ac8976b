## The way in.

teacher-way = I’m a teacher
    .about = Paste your pupils’ names and show a QR code. Then give assignments, and pair everyone for a game. One Wi-Fi is enough.
    .elsewhere = My classes are on another device
teacher-pupil-way = I’m a pupil
    .about = Scan your teacher’s QR code with the camera, or type the code.
teacher-needs-server = A class needs Gusheh on a laptop
    .about = This copy has no server for phones to meet on. Install Gusheh on a laptop, start it with the command below, and put the phones on the same Wi-Fi. It needs no internet.
teacher-new = New class
    .do = Make the class
teacher-class-name = The class’s name
teacher-unnamed = My class
teacher-player-name = Teacher
teacher-names = The pupils’ names
    .hint = One name on each line. You can paste a list.
teacher-pupils =
    { $count ->
        [0] No names yet
        [one] One pupil
       *[other] { $count } pupils
    }
teacher-presenting = Presenting
teacher-lessons = Make a lesson
    .about = Your own positions and words
teacher-tab = Show
    .pupils = Pupils
    .work = Assignments
    .games = Games
    .more = More
teacher-cut-off = Can’t reach the server, so this may be out of date. Trying again…
teacher-save = Save
teacher-project = Show on the projector

## Pupils.

teacher-invitation = Pupils scan this, or type the code under More, Class.
    .link = The class’s link
    .message = Join our Othello class
teacher-door = Scan with the camera. Or open this address, and type the code.
teacher-joined = { $count } of { $total } have joined
teacher-state =
    .here = Here
    .away = Away
    .free = Not joined
teacher-add = Add names
teacher-open = Open to join
    .about = When it is closed, nobody can see the names or take one. Those who are in stay.
teacher-closed = The class is closed, so nobody can join.
    .open = Open it
teacher-free = Free the name
    .about = For a new phone. The results stay.
    .opens = For a new phone. The results stay. This also opens the class.
teacher-free-all = Free all names
    .when = If this computer’s address has changed, and the phones ask for names again
    .about = Every pupil scans the QR code and taps their name again. All results stay, and the class is opened. A phone whose results still wait should first use “A new address?” on its old page.
teacher-pupil-name = Name
teacher-record = Games: { $wins } won, { $draws } drawn, { $losses } lost.
teacher-remove = Remove from the class
    .about = The name and the results of { $name } are deleted for good.

## Assignments.

teacher-no-work = No assignments yet
    .about = Give a lesson, puzzles or an opponent to beat. It shows on the phones at once, and the results come back here.
teacher-assign = New assignment
    .do = Give it to the class
    .done = The class has the assignment.
teacher-give = Which class gets “{ $title }”?
    .no-class = You have no class yet. Make one first.
teacher-kind = Kind
    .lesson = Lesson
    .puzzles = Puzzles
    .own = My own
    .opponent = Opponent
teacher-own = Your own positions go into a lesson. Words are optional, and the engine fills in the answers.
teacher-strength = Strength
teacher-count = How many
teacher-any-theme = Any theme
teacher-assigned-on = Given on { $date }
teacher-unassign = Remove the assignment
    .about = “{ $title }” leaves the phones, and its results are deleted.
teacher-task = { $title }, no. { $number }
teacher-column =
    .first = First try
    .later = Later try
    .failed = Not solved
    .wins = Wins
    .draws = Draws
    .losses = Losses
teacher-needs-help = Needs help
teacher-most-missed = The idea missed most
    .count = missed in { $missed } of { $tried } first tries
    .present = Present its lesson
    .puzzles = Give puzzles
teacher-right-sign = ★ is right.
teacher-no-wrong = No wrong moves.

## Games.

teacher-pair = Pair everyone
    .late = Pair the latecomers
    .count =
        { $count ->
            [0] Nobody is here yet.
            [one] One pupil plays.
           *[other] { $count } pupils play.
        }
    .odd = The { $name } makes up the number.
    .bye = That pupil gets the round’s point, win or lose.
    .absent = Left out: { $names }.
teacher-no-games = Each phone opens its game by itself, and the boards show here as they are played.
teacher-terms = How to pair
teacher-by = Who meets whom
    .strength = By strength
    .random = At random
    .swiss = Swiss
teacher-by-about =
    .strength = Pupils with like results in this class meet.
    .random = Lots are drawn.
    .swiss = A small tournament with standings. Each round pairs those with like points.
teacher-fresh = Begin a new tournament
teacher-computer = The odd pupil meets
teacher-start = Start from
    .standard = The usual start
    .even = An even start
    .position = A set position
teacher-who-plays = Who plays
teacher-round = Round { $round }
    .before = The round before
    .after = The round after
teacher-stop = Stop the games
    .about = Games that are still going on end with no result. Finished ones stay.
teacher-stop-one = Stop this game
    .about = It ends with no result.
teacher-winner = Winner
teacher-stopped = Stopped
teacher-removed-pupil = A former pupil
teacher-standings = Standings
teacher-moments = Deciding moments
    .none = No one move decided this game.
    .move = Move { $move }, { $name }
    .ask = Ask the class here
    .review = The whole review

## More.

teacher-csv = Export the results
    .about = A CSV file for Excel
teacher-json = Export everything
    .about = Results, wrong moves, games and lessons, as JSON
teacher-recovery = Teach from another device
    .about = Your classes go with your player. Write down its recovery code.
    .warning = If the laptop’s address changes, this browser forgets that you teach this class. Write down your player’s recovery code, which brings it back.
teacher-rename = Rename the class
teacher-new-code = Change the code
    .about = The old code and QR code stop working. Pupils who are in stay.
teacher-delete = Delete the class
    .about = Its names, results and games are deleted from the server for good. Export them first if you want to keep them.

## Refusals.

error-bad-pupil =
    { $reason ->
        [twice] “{ $name }” is there twice. If they are two pupils, add something that tells them apart.
        [long] “{ $name }” is too long. Use at most 24 letters.
       *[empty] Line { $line } has no name.
    }
error-class-limit =
    { $what ->
        [pupils] A class has at most { $limit } pupils.
        [assignments] A class has at most { $limit } assignments. Remove an old one.
        [classes] A teacher has at most { $limit } classes. Delete an old one.
       *[rounds] A class has at most { $limit } rounds. Make a new class.
    }
error-no-puzzles = The class has had all such puzzles. Choose another theme.
error-round-open = Everyone has a game already. Wait for the games to end, or stop them.
error-nobody-to-pair = Nobody is here to pair. Show the QR code first.
