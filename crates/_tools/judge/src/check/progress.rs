//! The line that shows what a check is doing. It is drawn only at a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It is cleared when it is dropped.
pub fn progress(stage: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {prefix} {elapsed:>3}  {wide_msg}");
    let line = ProgressBar::new_spinner().with_style(style.expect("a valid template"));
    line.enable_steady_tick(Duration::from_millis(100));
    line.with_prefix(stage).with_finish(ProgressFinish::AndClear)
}
