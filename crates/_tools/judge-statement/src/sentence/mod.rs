//! A paragraph as sentences, and a sentence as tokens.
//!
//! A sentence is tokenised once. Its formulas then stand between `‹` and `›`, a kind of query
//! between `«` and `»`, and its English words are in lower case. The rules read that text.

pub(crate) mod filler;
pub(crate) mod phrase;
pub(crate) mod spelling;

use crate::brackets::{nesting, without_remarks};
use crate::context::Context;
use crate::formula;
use crate::names::NameTable;
use crate::pattern::{is_japanese, pattern};

/// Cuts a paragraph at the full stops that are outside brackets and backticks.
pub(crate) fn sentences(text: &str) -> Vec<&str> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, c, _) in nesting(text).filter(|&(_, c, depth)| depth <= 0 && "。※.".contains(c)) {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let starts_another = |next: &str| next.starts_with(|c: char| c.is_uppercase() || c == '(');
        let ends_english = !before.ends_with(['.', ' ', ','])
            && !before.ends_with("i.e")
            && (after.is_empty() || after.strip_prefix(' ').is_some_and(starts_another));
        // A range of subscripts after the last full stop belongs to the sentence before it.
        let range_follows = || pattern!("^ ?", spelling::RANGE).is_match(after);
        if (c != '.' || ends_english) && !range_follows() {
            found.push(text[start..at].trim());
            start = at + c.len_utf8();
        }
    }
    found.push(text[start..].trim());
    found.retain(|sentence| !sentence.is_empty());
    found
}

pub(crate) struct Sentence {
    /// Its tokens, without those of the remarks.
    pub tokens: String,
    /// What it says in brackets, if that is more than a gloss.
    pub remarks: Vec<Sentence>,
    /// Whether it puts no limit on the input.
    pub is_filler: bool,
}

impl Sentence {
    /// `None` for what is too long to be a constraint, or has the signs that mark tokens.
    pub fn tokenise(text: &str, context: Context) -> Option<Self> {
        const MOST_BYTES: usize = 600;
        (text.len() <= MOST_BYTES && !text.contains(['‹', '›', '«', '»'])).then_some(())?;
        let plain = without_remarks(&text.replace('、', ","), filler::is_gloss);
        let sentence = Self::of(&spelling::regular(&plain, context), context.names);
        Some(Self { is_filler: sentence.is_filler || filler::says_nothing(text), ..sentence })
    }

    fn of(regular: &str, names: &NameTable) -> Self {
        let mut remarks = Vec::new();
        let rest = without_remarks(regular, |remark| {
            let says_something = remark.contains(is_japanese)
                || remark.contains(['<', '>', '=', '∈', '«'])
                || pattern!("[a-z]{2} [a-z]").is_match(remark);
            remarks.extend(
                says_something.then(|| Self::of(remark.trim_end_matches(['。', '.']), names)),
            );
            says_something
        });
        let is_filler = filler::says_nothing(regular);
        Self { tokens: mark(&rest, names), remarks, is_filler }
    }
}

/// Marks the formulas, puts English words in lower case, and drops the commas between the two.
fn mark(sentence: &str, names: &NameTable) -> String {
    let piece = pattern!(
        r"^(?:`[^`]+`|«[^»]*»|[A-Za-z]+[0-9']*_(?:[A-Za-z]+|\{[^{}]*\})?|[A-Za-z]{2,}(?:-[a-z]{2,}|'[st])*|.)"
    );
    let is_english = !sentence.contains(is_japanese);
    let (mut marked, mut formula, mut rest) = (String::new(), String::new(), sentence);
    while let Some(found) = piece.find(rest) {
        let (text, after) = rest.split_at(found.end());
        let is_article = is_english
            && matches!(text, "a" | "A")
            && pattern!(r"^ (?:[a-z]{3,}|[(«]|\w+ digit)").is_match(after)
            && !pattern!(r"^ (?:and|are|has|consists|contains|does|satisfies|will|min|max)\b")
                .is_match(after);
        let is_long = text.len() > 1
            && text.starts_with(|c: char| c.is_ascii_alphabetic())
            && !text.contains('_');
        let is_name = || {
            let is_product = text.bytes().all(|c| c.is_ascii_uppercase()) || !is_english;
            matches!(text, "min" | "max" | "mod" | "gcd")
                || names.exactly(text).is_some()
                || after.starts_with(|c: char| c.is_ascii_digit())
                || is_product && formula::term(text, names).is_some()
        };
        if text.starts_with(is_japanese)
            || text.starts_with('«')
            || is_article
            || is_long && !is_name()
        {
            close(&mut marked, &mut formula);
            let is_a_word = text.starts_with(|c: char| c.is_ascii_alphabetic());
            marked.extend((is_a_word && !marked.is_empty()).then_some(' '));
            marked.push_str(&text.to_lowercase());
        } else {
            // There are two things in "K `o`s", in "at least 1 S_i" and in 「`a`, 3 文字目」.
            let so_far = formula.trim();
            if text.starts_with('`') && so_far.ends_with(char::is_alphanumeric)
                || is_english && formula == " 1 " && pattern!(r"^[A-Za-z(]").is_match(text)
                || so_far.ends_with("`,") && pattern!(r"^\d+ ?文字目").is_match(rest)
            {
                close(&mut marked, &mut formula);
            }
            formula.push_str(text);
        }
        rest = after;
    }
    close(&mut marked, &mut formula);
    marked
}

fn close(marked: &mut String, formula: &mut String) {
    let text = formula.trim_matches([' ', ',', ':', ';']);
    if !text.is_empty() {
        marked.extend(["‹", text, "›"]);
    }
    formula.clear();
}
