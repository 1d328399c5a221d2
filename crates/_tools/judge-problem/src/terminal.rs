//! How every tool prints, and how it names a setting.

/// The Makefile sets this variable, so that messages name settings as make takes them.
pub const UNDER_MAKE: &str = "JUDGE_UNDER_MAKE";

/// Like `println!`, but safe for a terminal, and a closed pipe is no panic.
#[macro_export]
macro_rules! say {
    () => { $crate::say!("") };
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), "{}", $crate::terminal::printable(&format!($($text)*)));
    }};
}

/// The same on standard error. A test harness does not hide it.
#[macro_export]
macro_rules! warn {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), "{}", $crate::terminal::printable(&format!($($text)*)));
    }};
}

/// [`say!`] in the user's language.
#[macro_export]
macro_rules! tell {
    ($($message:tt)*) => { $crate::say!("{}", judge_lang::tr!($($message)*)) };
}

/// [`warn!`] in the user's language.
#[macro_export]
macro_rules! caution {
    ($($message:tt)*) => { $crate::warn!("{}", judge_lang::tr!($($message)*)) };
}

/// A file's name or a program's output may hold codes that a terminal would obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() && !matches!(c, '\n' | '\t') {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether the user typed a make target, and not `judge`.
pub fn is_under_make() -> bool {
    std::env::var_os(UNDER_MAKE).is_some()
}

/// A setting's name as the user types it: `IGNORE_CASE` or `--ignore-case`.
pub fn setting(key: &str) -> String {
    let flag = if key == "site" { "judge" } else { key };
    if is_under_make() { flag.replace('-', "_").to_uppercase() } else { format!("--{flag}") }
}

/// A setting with its value: `REF=accepted.py` or `--ref accepted.py`.
pub fn setting_to(key: &str, value: &str) -> String {
    format!("{}{}{value}", setting(key), if is_under_make() { "=" } else { " " })
}

/// A command for a problem: `make check P=knight` or `judge check main.py`.
pub fn command(verb: &str, problem: &str) -> String {
    let problem = shlex::try_quote(problem).unwrap_or_default();
    if is_under_make() {
        format!("make {verb} P={problem}")
    } else {
        format!("judge {verb} {problem}")
    }
}
