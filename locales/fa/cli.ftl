cli-unreadable = خواندن { $path } ممکن نشد
