rules-about = Every diagram is a real board. Tap a marked square to try a move for either side.
rules-course = Learn by playing
    .about = The same rules, as a five-minute course
rules-glossary = Glossary
    .about = What the coach’s words mean
rules-search = Search the glossary and rules
rules-found = { $count ->
    [0] Nothing found. Try a shorter word, in English or Persian.
    [one] One entry
   *[other] { $count } entries
}
rules-example = Show me
rules-reset = Put the discs back
rules-open = Open the rules and glossary
rules-no-term = The glossary has no entry for this word.
rules-lesson = The lesson
