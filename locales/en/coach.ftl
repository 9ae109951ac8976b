coach-name = Coach
coach-switch = Coach
    .about = Hints in steps, and a word after a serious mistake
coach-voice = The coach speaks to
    .beginner = A beginner
    .club = A club player
coach-thinking = Thinking…
coach-off-online = The engine stays off while you are playing an online game.
coach-hint-where = Where?
coach-hint-which = Which move?
coach-hint-no-idea = No one idea stands out here. For each move, ask what it lets your opponent do.
coach-hint-area = Look in the marked quarter of the board, from { $first } to { $last }.
coach-hint-move = { $exact ->
    [yes] { $move } is best.
   *[no] The engine likes { $move }.
}
coach-offer = Take that move back?
coach-take-back = Take it back
coach-play-on = Play on
coach-show = Show me
coach-show-this = Show this on the board
coach-show-best = Show { $best }
coach-stop-showing = Back
coach-better-move = better move
coach-clue = A clue: { $theme }.

error-no-move = No move has been made yet, so there is nothing to judge.
