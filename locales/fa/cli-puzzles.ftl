cli-puzzle = { $theme }، سختی { $difficulty }: { $solutions } { $score ->
    [0] مساوی می‌کند
   *[other] با اختلاف { COUNT($score) } مهره می‌برد
}
