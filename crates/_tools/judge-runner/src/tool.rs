//! How every tool prints, takes a path and ends.

use std::path::PathBuf;
use std::process::ExitCode;

/// Like `println!`, but a closed pipe neither panics nor stops a case from being saved.
#[macro_export]
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

/// Ends a tool: an error goes to stderr, and gives status 1.
pub fn finish(outcome: anyhow::Result<ExitCode>) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        eprintln!("{}: {}", judge_lang::pick("error", "エラー"), format!("{error:#}").trim_end());
        ExitCode::FAILURE
    })
}

/// Not every shell expands the tilde in `OUT=~/main.rs`.
pub fn user_path(text: &str) -> anyhow::Result<PathBuf> {
    Ok(match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    })
}
