learn-course-own = Your teacher’s lessons
    .about = A teacher’s lesson comes as a link or a small file, and is kept on this device.
learn-count = { $done } of { $total } done
learn-steps = { $count ->
    [one] One step
   *[other] { $count } steps
}
learn-done = Done
learn-continue = Continue
learn-all = Back to the path
learn-not-found = There is no such lesson here.

learn-step = Step { $at } of { $total }
learn-previous = Previous step
learn-following = Next step
learn-left-out = Step { $step } is still to do
learn-again = Watch again
learn-show-answer = Show the answer
learn-found = Yes. { $left ->
    [one] One more.
   *[other] { $left } more.
}
learn-to-move = { $side } to move.
learn-other-move = That is not the one that your teacher has in mind.
learn-finish = Finish
learn-play = Start the game
learn-option-draw = A draw
learn-option-nobody = Nobody

learn-own-make = Make a lesson
learn-own-added = “{ $title }” is checked and added.
learn-own-known = “{ $title }” is here already.
learn-own-clash = Replace the earlier lesson?
    .about = “{ $earlier }” came from a file of the same name. “{ $title }” can take its place, or be added beside it.
    .replace = Replace
    .keep = Keep both
learn-own-remove = Remove { $title }
learn-own-removed = “{ $title }” is removed.

error-bad-lesson = { $step ->
    [0] This lesson needs mending
   *[other] Step { $step } of this lesson needs mending
}: { $cause }
