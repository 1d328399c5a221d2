//! The Rust type and the Rust name for a value of the format.

use judge_format::view::{Kind, Value};

/// Rust's keywords, in every edition.
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

/// A word that stands `alone` in its row is likely to be indexed, so it is read as characters.
pub(super) fn of(value: &Value, is_count: bool, alone: bool) -> &'static str {
    match &value.kind {
        _ if is_count && matches!(value.kind, Kind::Integer(_)) => "usize",
        Kind::Integer(range) => {
            // Where nothing bounds a number, 64 bits are the likely size.
            let low = if *range.start() == i128::MIN { -1 } else { *range.start() };
            let high = if *range.end() == i128::MAX { i64::MAX.into() } else { *range.end() };
            match () {
                () if low >= 0 && u32::try_from(high).is_ok() => "usize",
                () if low >= 0 && u64::try_from(high).is_ok() => "u64",
                () if i64::try_from(low).is_ok() && i64::try_from(high).is_ok() => "i64",
                () => "i128",
            }
        }
        Kind::Decimal => "f64",
        Kind::Word { length, choices, .. } => match () {
            () if *length == (1..=1) => "char",
            () if choices.is_empty() => {
                if alone {
                    "Chars"
                } else {
                    "String"
                }
            }
            () if choices.iter().all(|choice| choice.len() == 1) => "char",
            () => "String",
        },
    }
}

/// A lower-case identifier that is neither a keyword nor `taken`.
pub(super) fn identifier(name: &str, taken: &[String]) -> String {
    let name = name.to_ascii_lowercase().replace('\'', "_prime");
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join("_");
    if !name.starts_with(|c: char| c.is_ascii_lowercase()) {
        name.insert(0, 'x');
    }
    if KEYWORDS.split_whitespace().any(|keyword| keyword == name) {
        name.push('_');
    }
    let mut candidates =
        std::iter::once(name.clone()).chain((2..).map(|nth| format!("{name}{nth}")));
    candidates.find(|candidate| !taken.contains(candidate)).unwrap_or(name.clone())
}
