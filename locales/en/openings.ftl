openings-named = Named openings
openings-mine = My lines
openings-today = For today
openings-due =
    { $count ->
        [one] One line
       *[other] { $count } lines
    }
openings-search = Search the openings
    .placeholder = Name or moves
    .none = No opening has that name or those moves.
openings-moves = { $count } moves
openings-unnamed = A line with no name
openings-beyond = { $name }, and { $count ->
        [one] one more move
       *[other] { $count } more moves
    }
openings-as = As { $side }
openings-when =
    { $days ->
        [0] To practise today
        [1] Comes back tomorrow
       *[other] Comes back in { $days } days
    }
    .new = Not learned yet
openings-none = No lines yet
    .advice = Choose a named opening, or keep moves from the analysis board or from one of your games.
openings-remove = Remove { $title }
openings-removed = The line was removed.
openings-learn = Learn this line
openings-practise = Practise
openings-play = Play this opening
openings-take-all =
    { $count ->
        [one] Learn its continuation too
       *[other] Learn its { $count } continuations too
    }
openings-further = Continuations

openings-trainer = Opening trainer
openings-left = { $count } more today
openings-ask = Your move. How does the line go?
    .shown = Play { $move }, which is marked.
    .detour = Your opponent has left the line. Find a good answer.
openings-show = Show the move
openings-slip = The move is { $move }; yours loses about { $loss } discs.
openings-retry = Try again
openings-as-good = That is no fault. This line goes on with { $move }, though.
openings-answered = A good answer.
openings-return = Back to the line
openings-shown = That is the whole line. Can you play it with no marks?
openings-from-memory = Play it from memory
openings-remembered = You know this line.
openings-finished = That is the end of the line.
openings-again = It comes back { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }.
openings-play-on = Play on
openings-next = Next line
openings-finish = Done
openings-all-done = That is all for today
    .advice = The next line comes back { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }.
openings-another = Learn another opening
