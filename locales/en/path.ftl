path-title = Your path
path-land-garden = The garden
    .about = The rules, in about five minutes
path-land-orchard = The orchard
    .about = Corners, and the squares beside them
path-land-forest = The forest
    .about = Keep your moves, and take theirs
path-land-desert = The desert
    .about = Edges, tempo and traps
path-land-mountains = The mountains
    .about = Sacrifices and the endgame
path-land-qaf = Mount Qaf
    .about = The giants, and the Simorgh’s nest

path-kind-lesson = Lesson
path-kind-puzzles = { $count } puzzles
path-kind-opponent = Game
path-ahead = Further along
path-here = You are here
path-stars = { $stars } of { $most } stars
path-start-here = Start here · { $kind }
path-resume = Keep going · { $kind }
path-up-next = Up next · { $kind }
path-start = Start
path-play = Play
path-all-done = Every star is yours
    .advice = Now keep in practice
path-earned = { $name }: { $stars ->
    [0] a good try
    [1] one star
    [2] two stars!
   *[3] three stars!
}
path-more-stars =
    .lesson = The last step brings the last star.
    .puzzles = A puzzle solved at the first try is a star.
    .opponent = A win is two stars, and three with no hint or undo.

path-goal = Today’s goal
    .lessons = { $count ->
        [one] One short lesson
       *[other] { $count } short lessons
    }
    .puzzles = { $count ->
        [one] One puzzle at your level
       *[other] { $count } puzzles at your level
    }
    .so-far = { $done ->
        [0] Three things make today’s goal
       *[other] Today’s goal: { $done } of { $total }
    }
    .reached = Done for today. Well played!
    .open = Puzzles at your level

placement-offer = Already play? Find your place
placement-title = Find your place
    .about = A few positions show where to begin
placement-task = You are { $side }. Find the best move.
    .rules = You are { $side }. Make a legal move.
placement-skip = I don’t know
placement-right = That’s the one.
placement-wrong = Not this time. The path has a lesson on it.
placement-found = Your place: { $land }
    .about = Everything before it stays open too.
