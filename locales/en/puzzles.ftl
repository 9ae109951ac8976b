puzzles-one = Puzzle
puzzles-all = All puzzles
puzzles-rating = Your puzzle rating
puzzles-unrated = Puzzles that fit your level
    .about = Find the best move
puzzles-start = Start
puzzles-next = Next puzzle
puzzles-daily = Today’s puzzle
puzzles-dailies = Today’s puzzles
puzzles-tier-easy = Easy
puzzles-tier-medium = Medium
puzzles-tier-hard = Hard
puzzles-daily-own = For you
puzzles-daily-solved = Solved
puzzles-streak = { $days } days in a row
puzzles-size = Board
    .option = { $size ->
        [0] Both
       *[other] { $size }×{ $size }
    }
puzzles-themes = Choose a theme
puzzles-count = { $count ->
    [one] One puzzle
   *[other] { $count } puzzles
}

puzzles-difficulty = Difficulty { $points }
puzzles-your-rating = Your rating: { $points }
puzzles-task = { $side } to play and { $result ->
    [draw] draw
   *[win] win
}.
puzzles-task-best = Find { $side }’s best move.
puzzles-not-proven = Not proven
puzzles-in-set = { $name }: { $at } of { $count }
puzzles-leave-set = Back to the path
puzzles-continue = Continue
puzzles-hint = Hint
puzzles-idea = The idea to look for:
puzzles-solution = Solution
puzzles-solved = Solved!
puzzles-daily-shown = Right, but you saw the solution today, so it adds no day to your streak.
puzzles-outcome = With perfect play { $result ->
    [draw] it is a draw
   *[win] { $side } wins by { $margin }
}.
puzzles-outcome-estimated = No better move is known here.
puzzles-analyse = Open on the analysis board

mistakes-title = My mistakes
    .about = Review a game, and your mistakes come back here as puzzles
mistakes-due = { $count ->
    [0] Nothing more to practise today
    [one] One to practise today
   *[other] { $count } to practise today
}
mistakes-left = { $count ->
    [one] The last one today
   *[other] { $count } left today
}
mistakes-task = You played { $move } here as { $side }. Find a better move: one that is no mistake.
mistakes-mended = That’s better!
mistakes-answer = { $move } was the best move.
mistakes-again = This one comes back { $days ->
    [1] tomorrow
   *[other] in { $days } days
}.
mistakes-next = Next
mistakes-none = No mistakes to practise yet
    .advice = Finish a game and review it. Your mistakes then come back here, less and less often as you put them right.
mistakes-all-done = That’s all for today
    .advice = The next one comes back { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }.

error-no-puzzle = There is no such puzzle. Go back and choose another theme or board.
