drills-title = Drills
drill-run = Three-minute run
    .about = How many can you solve?
    .best = Best: { $count }
drill-counting = Counting
    .about = Say the score before the discs turn
    .best = Best: { $count }
drill-ending = Play it out
    .about = Win an ending against perfect play
    .best = Won: { $count }
drill-middle = Middle games
    .about = Find the one move that stands out

counting-length = { $count ->
    [one] One move
   *[other] { $count } moves
}
counting-task = Play { $count ->
    [one] the last move
   *[other] the moves in order,
} in your head. How many discs does { $side } end with?
counting-tip = When { $side } moves, add the new disc and those it flips. When { $other } moves, take away those it flips.
counting-field = Discs of { $side } at the end
counting-unknown = ?
counting-fewer = One fewer
counting-more = One more
counting-range = Type a number from 0 to { $most }.
counting-check = Check
counting-right = Right!
counting-wrong = You said { $said }.
counting-score = { $side } ends with { $own }, and { $other } with { $theirs }.
counting-replay = Show the counting again

ending-task = You are { $side }, and you can win. Play to the end, and take care: I make no mistakes.
ending-your-turn = Your turn
ending-thinking = Your opponent’s turn
ending-over = The game is over
ending-result = { $result ->
    [win] You won by { $margin }!
    [draw] It is a draw.
   *[loss] You lost by { $margin }.
}
ending-perfect = Nobody could have done better.
ending-short = Perfect play wins by { $best }.
ending-review = See where the discs went
ending-again = Start again
ending-next = Next ending
ending-other = Another ending

run-rules = One move for each puzzle. They get harder, and you have { $lives } hearts.
run-first = Off you go!
run-solved = { $count ->
    [0] None solved this time
   *[other] { $count } solved
}
run-time = Time left
run-lives = Hearts left: { $count }
run-hurry = Less than twenty seconds are left.
run-missed = Not that one. You can try it again after the run.
run-pause = Pause
run-paused = Paused
    .about = The clock stands still until you go on.
run-resume = Go on
run-again = New run
run-time-up = Time is up.
run-no-lives = All { $lives } hearts are gone.
run-record = Your best run yet!
run-misses = Try these again, with no clock
    .one = Missed puzzle { $number }
