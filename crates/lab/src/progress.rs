use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, drawn only on a terminal.
pub fn bar(what: impl Into<String>, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left");
    ProgressBar::new(length as u64)
        .with_message(what.into())
        .with_style(style.expect("the template is sound"))
}

/// The same for work whose length is not known.
pub fn counter(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{human_pos} {msg} in {elapsed}");
    ProgressBar::no_length().with_message(what).with_style(style.expect("the template is sound"))
}
