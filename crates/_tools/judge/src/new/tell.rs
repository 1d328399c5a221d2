//! How the reports print.

/// The most unread things that are named, and the most characters of each.
const MOST_NAMED: usize = 10;
const MOST_QUOTED_CHARACTERS: usize = 60;

/// Says one line in the user's language.
macro_rules! tell {
    ($($message:tt)*) => { judge_runner::say!("{}", judge_lang::tr!($($message)*)) };
}
pub(crate) use tell;

/// Text from a page, as a short list that cannot drive the terminal. `None` if there is none.
pub(crate) fn quoted(texts: &[String]) -> Option<String> {
    let quote = |text: &String| {
        let start: String = text.chars().take(MOST_QUOTED_CHARACTERS).collect();
        format!("\"{}\"", start.replace(|c: char| c.is_control() || c.is_whitespace(), " "))
    };
    let rest = (texts.len() > MOST_NAMED).then(|| "...".to_owned());
    let named: Vec<_> = texts.iter().take(MOST_NAMED).map(quote).chain(rest).collect();
    (!named.is_empty()).then(|| named.join(", "))
}
