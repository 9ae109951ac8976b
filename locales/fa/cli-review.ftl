review-cli-side = { $color ->
    [black] سیاه
   *[white] سفید
}
review-cli-heading = { $moves ->
    [0] حرکتی برای مرور وجود ندارد.
   *[other] مرور { COUNT($moves) } حرکت: { $game }
}
review-cli-move = { $side } { $move }  { $grade }
review-cli-fault = { $side } { $move }  { $grade }: { $loss }؛ بهترین حرکت { $best } بود
review-cli-line = ادامه: { $line }
review-cli-best-line = بهتر: { $line }
review-cli-accuracy = دقت { $side }: { $percent }٪
review-cli-moments = لحظه‌هایی که سرنوشت بازی را تعیین کردند:
