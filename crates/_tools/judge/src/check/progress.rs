//! The progress bar. It is drawn only at a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

/// It is cleared when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar that fills in `time`.
    pub fn for_a_time(stage: &'static str, time: Duration) -> Self {
        const WIDTH: usize = 30;
        let filled = move |state: &ProgressState, text: &mut dyn std::fmt::Write| {
            let part = state.elapsed().div_duration_f64(time).min(1.0);
            let _ = write!(text, "{:WIDTH$}", "=".repeat((part * WIDTH as f64) as usize));
        };
        Progress::new(stage, style("{prefix} [{filled}] {wide_msg}").with_key("filled", filled))
    }

    pub fn spinner(stage: &'static str) -> Self {
        Progress::new(stage, style("{prefix} {spinner} {wide_msg}"))
    }

    fn new(stage: &'static str, style: ProgressStyle) -> Self {
        let bar = ProgressBar::new_spinner().with_style(style).with_prefix(stage);
        bar.enable_steady_tick(Duration::from_millis(100));
        Progress(bar)
    }

    /// Takes the bar away while something is printed.
    pub fn aside(&self, print: impl FnOnce()) {
        self.0.suspend(print);
    }

    pub fn show(&self, message: String) {
        self.0.set_message(message);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a valid template")
}
