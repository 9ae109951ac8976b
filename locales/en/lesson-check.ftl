# What the check of a lesson finds, for the page and for `gusheh lesson`.

lesson-file = Open a lesson file
    .checking = Checking the lesson
lesson-warned = The lesson opens, but mend what the warnings name before you give it out.
lesson-sound = The lesson is sound. It has { $count ->
    [one] one step
   *[other] { $count } steps
}.
lesson-place = { $place }: { $cause }
    .line = Line { NUMBER($line, useGrouping: "false") }
    .step = step { $step }
    .step-first = Step { $step }
    .key = key “{ $key }”
    .between = { ", " }
lesson-more-findings = And { $count } more.

## The file

lesson-finding-size = This file is too large for a lesson. The limit is { $number } KB.
lesson-finding-empty = This file has nothing in it.
lesson-finding-not-text = This is not a plain text file in UTF-8. In your editor choose Save as, plain text, and the encoding UTF-8.
lesson-finding-encoding = Some letters cannot be read, because the file is not in UTF-8. In your editor choose Save as, and the encoding UTF-8.

## Lines that are not TOML. $given is the line.

lesson-finding-no-key = A line needs a key, an equals sign and a value, as in answer = "f5". A remark begins with #.
lesson-finding-no-value = Nothing follows the equals sign.
lesson-finding-bad-key = A key is written in English letters with no spaces, as in say.en.
lesson-finding-heading = A heading is either [[step]] or [[step.wrong]], on a line of its own.
lesson-finding-table-twice = Write every heading with double brackets: [[step]] or [[step.wrong]].
lesson-finding-twice = This key is given twice. Is the line [[step]] missing above it?
lesson-finding-open-text = The closing quotation mark is missing. A text of several lines stands between """ and """.
lesson-finding-open-long-text = The text that begins here with """ has no """ at its end.
lesson-finding-inner-quote = There is a quotation mark inside the text. Write it as \", or use “ and ”.
lesson-finding-backslash = There is a backslash in the text. Write it twice, or leave it out.
lesson-finding-list = A list is written as ["corner", "best"], with quotation marks, commas and both brackets.
lesson-finding-syntax = This line cannot be read: { $given }

## Keys and their values

lesson-finding-no-format = A lesson begins with the line format = 1.
lesson-finding-format = This lesson is in format { $given }, and this Gusheh reads only format { $wanted }.
lesson-finding-misspelt-key = There is no such key. Did you mean { $wanted }?
lesson-finding-unknown-key = There is no such key here. These may stand here: { $wanted }.
lesson-finding-unknown-value = “{ $given }” is not one of these: { $wanted }.
lesson-finding-missing = This key is missing.
lesson-finding-needs-text = Write the value between one pair of quotation marks, as in "f5 d6".
lesson-finding-needs-switch = Write true or false, with no quotation marks.
lesson-finding-needs-list = Write it as a list in brackets, as in { $wanted }.
lesson-finding-needs-tables = Begin each one with the line { $wanted }, in double brackets.

## What a lesson claims

lesson-finding-no-steps = The lesson has no step yet.
lesson-finding-many-steps = A lesson can have at most { $number } steps.
lesson-finding-board-cell = Cell { $number } is “{ $given }”. Write X for Black, O for White and - for an empty square.
lesson-finding-board-length = A board has 64 or 36 cells, and then O if White moves. This one has { $number } marks.
lesson-finding-board-turn = After the cells comes the side to move, X or O. Is there one cell too many?
lesson-finding-line = The move { $given } cannot be played at its turn.
lesson-finding-not-a-square = “{ $given }” is not a square of this board.
lesson-finding-not-an-arrow = “{ $given }” is not an arrow such as a1-c3.
lesson-finding-not-legal = { $given } is not a legal move here.
lesson-finding-two-tasks = A step takes only one of move, pick, choose, finish and game.
lesson-finding-no-answer = The task has no answer yet.
lesson-finding-no-words = This task needs words that say what to do.
lesson-finding-options = The answer must be one of the options.
lesson-finding-no-solution = Nothing in this position meets the task.
lesson-finding-undecided = The game is not over, so the question has no answer yet.
lesson-finding-wrong-answer = The answer is given as { $given }, but it is { $wanted }.
lesson-finding-not-wrong = { $given } is called wrong, but it is a right answer.
lesson-finding-unexplained = Nothing says why { $given } is wrong.
lesson-finding-too-long = Playing to the end needs a game that is not over, with at most { $number } empty squares.

## Warnings

lesson-finding-unclear = The engine cannot see to the end, and does not find { $given } clearly worse than the answer.
lesson-finding-unproven = The engine ran out of time, so this answer is not checked.
lesson-finding-game-not-last = A game leads out of the lesson, so it should be the last step.
lesson-finding-game-over = The game is already over on this board, so there is nothing to play.
lesson-finding-no-task = The step asks nothing, so this is never used. Add a task, such as move = ["best"].
lesson-finding-unknown-term = The glossary has no term “{ $given }”, so its link leads nowhere.
lesson-finding-misspelt-term = The glossary has no term “{ $given }”. Did you mean { $wanted }?

error-bad-lesson-link = This link is cut short or damaged. Ask for it again, or for the lesson’s file.
error-bad-lesson-unready = This lesson needs mending first. { $cause }
