progress-none = Your stars will gather here
    .about = A lesson, a puzzle or a game brings the first.
progress-stars = { $count ->
    [one] star
   *[other] stars
}
progress-games = { $count ->
    [one] game played
   *[other] games played
}
progress-beaten = { $count ->
    [one] opponent beaten
   *[other] opponents beaten
}
progress-days = { $count ->
    [one] daily goal reached
   *[other] daily goals reached
}
progress-animals = Opponents
    .open = Play
progress-strength = Your strength
    .about = About as strong as { $name }: from { $first } to { $last } over your last { $count } games.
progress-insights = What your games say
    .about = Where you lose discs, and why
progress-path = Your path
    .open = Continue
progress-puzzles = Puzzles
    .open = Solve more
progress-rating = Rating
progress-solved = Solved at the first try
progress-streak = Daily puzzles in a row
progress-graph = Over your last { $count } puzzles your rating was between { $low } and { $high }.
progress-kept = Your progress stays in this browser, and is part of your backup.
