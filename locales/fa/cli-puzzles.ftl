cli-puzzle = { $theme }، سختی { $difficulty }: { $solutions } { $score ->
    [0] مساوی می‌کند
   *[other] با اختلاف { COUNT($score) } مهره می‌برد
}
cli-puzzle-estimated = { $theme }، سختی { $difficulty }: به نظر می‌رسد { $solutions } با اختلاف زیاد بهترین است (اثبات‌نشده)
