use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A line on standard error with a message and the time gone by. It shows only on a terminal, and
/// is wiped when dropped; print inside its `suspend`.
pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {wide_msg}");
    let spinner = ProgressBar::new_spinner()
        .with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(120));
    }
    spinner
}
