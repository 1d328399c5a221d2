//! A formula in a statement's spelling, such as `Σ_{i=1}^N |S_i|` or `HW`, in the notation's.
//!
//! What the notation has no sign for becomes a name with one subscript: `⌊N/2⌋` is `floor_{N/2}`.

use crate::brackets::{nesting, split_group};
use crate::names::{NameTable, split_name};
use crate::pattern::pattern;

pub(super) const FLOOR: &str = "floor";
pub(super) const CEILING: &str = "ceiling";
/// `‖S‖` is how a sentence's tokens write "the length of S".
pub(super) const LENGTH: &str = "length";

/// A set on the right of `=` is a choice of values.
const SIGNS: [(&str, &str); 5] =
    [("!∈", "!="), ("∈", "="), ("==", "="), ("mod ", "%"), (",", ", ")];
const BRACKETS: [(char, char, &str); 3] =
    [('⌊', '⌋', FLOOR), ('⌈', '⌉', CEILING), ('‖', '‖', LENGTH)];

pub(super) fn for_notation(text: &str, names: &NameTable) -> Option<String> {
    let (mut out, mut rest) = (String::new(), text.trim());
    let mut follows_operand = false;
    while let Some(first) = rest.chars().next() {
        let sign = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign));
        let is_operand = first.is_ascii_alphabetic() || "`({⌊⌈‖ΣΠ".contains(first);
        if is_operand && sign.is_none() {
            let (operand, after) = operand(rest, out.ends_with('^'), names)?;
            // In 「S の長さ N」, N is no factor.
            (!(follows_operand && "`{‖".contains(first))).then_some(())?;
            out.extend([if follows_operand { "*" } else { "" }, &operand]);
            (rest, follows_operand) = (after, true);
            continue;
        }
        let own = &rest[..first.len_utf8()];
        let (sign, spelt) = sign.copied().unwrap_or((own, own));
        // Copied text loses the quotes round `#` and `.`.
        let is_bare = matches!(rest, "#" | ".") && !out.ends_with('.');
        out += &if is_bare { format!("'{rest}'") } else { spelt.to_owned() };
        follows_operand = first.is_ascii_digit() || follows_operand && first == ' ';
        rest = &rest[sign.len()..];
    }
    Some(out)
}

/// The operand at the start of the text, and what follows it.
fn operand<'t>(text: &'t str, is_exponent: bool, names: &NameTable) -> Option<(String, &'t str)> {
    let respelt = |inner: &str| for_notation(inner, names);
    if let Some(found) = pattern!("^`(?:'([^`])'|([^`]+))`").captures(text) {
        let (whole, [quoted]) = found.extract();
        let quote = if quoted.contains('\'') { '"' } else { '\'' };
        return Some((format!("{quote}{quoted}{quote}"), &text[whole.len()..]));
    }
    if let Some((open, close, name)) = BRACKETS.iter().find(|(open, ..)| text.starts_with(*open)) {
        let (inner, rest) = text.strip_prefix(*open)?.split_once(*close)?;
        return Some((format!("{name}_{{{}}}", respelt(inner)?), rest));
    }
    let function = pattern!("^(?:min|max|gcd) *").find(text).map_or("", |name| name.as_str());
    if let Some((inner, rest)) = split_group(&text[function.len()..]) {
        let (inner, is_set) = (respelt(inner)?, text.starts_with('{') && !is_exponent);
        let function = function.trim();
        return Some((
            if is_set { format!("{{{inner}}}") } else { format!("{function}({inner})") },
            rest,
        ));
    }
    if text.starts_with(['Σ', 'Π']) {
        return fold(text, names);
    }
    let (name, subscripts, rest) = split_name(text)?;
    // `HW` is a product: take its first factor.
    let is_factor = |letter: &str| names.exactly(letter).is_some_and(|factor| factor.rank() == 0);
    if names.find(name).is_none()
        && name.len() > 1
        && is_factor(&name[..1])
        && !name.ends_with('\'')
    {
        return Some((name[..1].to_owned(), &text[1..]))
            .filter(|_| !name.contains(char::is_numeric));
    }
    let subscripts: Vec<_> =
        subscripts.iter().map(|text| subscript(text, names)).collect::<Option<_>>()?;
    if subscripts.is_empty() {
        return Some((name.to_owned(), rest));
    }
    Some((format!("{name}_{{{}}}", subscripts.join(", ")), rest))
}

/// In `A_{ij}` and `S_{HW}`, only the variable shows whether there are two subscripts.
fn subscript(text: &str, names: &NameTable) -> Option<String> {
    let pair =
        pattern!(r"^(?:([a-z](?:_[12]|')?)([a-z](?:_[12]|')?)|([A-Z](?:_\w)?)([A-Z](?:_\w)?))$");
    match pair.captures(text).filter(|_| names.find(text).is_none()) {
        Some(found) => Some(found.extract::<2>().1.join("*")),
        None => for_notation(text, names),
    }
}

/// `Σ_{i=1}^N A_i`, `Σ_{1 <= i <= N} A_i` or `Σ A_i`.
fn fold<'t>(text: &'t str, names: &NameTable) -> Option<(String, &'t str)> {
    let (sign, name) = if text.starts_with('Σ') { ('Σ', "sum") } else { ('Π', "product") };
    let (mut rest, mut limits) = (text, String::new());
    while let Some(after) = rest.strip_prefix(sign) {
        let (mut below, mut above) = ("", "");
        rest = after.trim_start();
        while let Some(script) = rest.strip_prefix(['_', '^']) {
            let (script, after) = split_group(script).or(script.split_at_checked(1))?;
            *(if rest.starts_with('_') { &mut below } else { &mut above }) = script;
            rest = after.trim_start();
        }
        let limit = match below.split_once('=') {
            Some((letter, first)) if !above.is_empty() => format!("{first} <= {letter} <= {above}"),
            _ if below.contains('<') => below.to_owned(),
            _ => continue,
        };
        limits += &format!(" for {}", for_notation(&limit, names)?);
    }
    let is_end = |&(at, c, depth): &(usize, char, i32)| {
        depth == 0 && "+-<>=!,".contains(c) && rest[..at].matches('|').count() % 2 == 0
    };
    let (body, rest) = rest.split_at(nesting(rest).find(is_end).map_or(rest.len(), |(at, ..)| at));
    Some((format!("{name}({}{limits})", for_notation(body, names)?), rest))
}
