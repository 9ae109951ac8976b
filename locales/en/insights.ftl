insights-title = What your games say
insights-games = { $count ->
    [one] One game
   *[other] { $count } games
}
insights-board = Board
    .option = { $size }×{ $size }
insights-progress = Games reviewed: { $done } of { $total }
    .about = This runs in the background while Gusheh is open, so you can go on playing.
insights-start = Review my games
insights-pause = Pause
insights-resume = Resume
insights-too-few = { $count ->
    [one] One more game
   *[other] { $count } more games
}, and there is something to say
    .about = A few games show luck more than habits. Play some more, or import your own and say which name is yours.

insights-names = Your names
    .about = Which player are you in your imported games?
    .search = Find a name
    .done = Done
insights-side = Your side in this game
    .neither = Neither
    .about = For a single game, change your side in its menu in My games.

insights-weakness = Work on this first
    .unusual = Over { $count } games, { $lost } of the discs that you lose go on this. At your strength { $usual } is usual.
    .costliest = Nothing stands out as unusual in your { $count } games. This idea costs you the most: { $lost } of the discs that you lose.
insights-lesson = Lesson: { $title }
insights-drill = Practise your own positions
    .gathering = Finding your positions
    .none = Nothing is left to practise on this today.

insights-lost = Where your discs go
    .about = What your moves give away against the best ones. Everybody gives some, and your opponent gives some back.
    .beside = { $share }, usually { $usual }
    .per-move = { $discs } a move
insights-by =
    .phase = By phase
    .idea = By idea
    .color = By colour
    .opening = By opening
    .time = Over time
    .unknown = Too few games to tell yet.
insights-phase =
    .opening = The opening
    .middle = The middle game
    .endgame = The early endgame
    .finish = The last ten moves
insights-among = { $name } ({ $count } games)
insights-trend = From your earliest games to your latest: { $figures }
    .axis = Discs lost in a move. Lower is better.
    .better = You lose fewer discs than you used to. Well done!
    .steady = No clear change so far: the ups and downs may be chance.
    .worse = You have lost more discs lately. Stronger opponents can do that.
    .unknown = The trend shows after twenty games.
