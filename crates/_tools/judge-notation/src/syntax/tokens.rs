//! Splits a line of a format into names, numbers and signs.

use judge_lang::{pick, tr};
use judge_text::to_half_width;

use super::spelling::DOTS;
use super::tree::Tag;
use crate::error::{Parsed, limited, quoted};
use crate::number::{self, LIMIT, MOST_PLACES, too_large};

const MOST_TOKENS: usize = 400;

/// What a comma between two numbers could be for, at some place of a line.
#[derive(Clone, Copy, PartialEq)]
enum CommaPlace {
    /// No list of numbers makes sense outside brackets.
    Open,
    /// A set, a pair or subscripts: `{100,200}` is two numbers.
    List,
    /// `min(N, 1,500)` could be either.
    Call,
}

/// Full-width characters and the judges' signs, as ASCII.
pub fn plain(line: &str) -> String {
    let mut text = String::new();
    for c in line.chars() {
        match c {
            '≤' | '≦' | '⩽' => text += "<=",
            '≥' | '≧' | '⩾' => text += ">=",
            '≠' => text += "!=",
            '…' | '⋯' | '⋮' | '⋱' | '︙' => text += DOTS,
            '×' | '·' | '⋅' => text.push('*'),
            '−' => text.push('-'),
            '‘' | '’' | '′' => text.push('\''),
            '“' | '”' => text.push('"'),
            _ if c.is_whitespace() => text.push(' '),
            _ => text.push(to_half_width(c)),
        }
    }
    text.trim().to_owned()
}

/// Each token, and whether it touches the one before it. A keyword or a sign comes as a `Name`.
pub fn split(line: &str) -> Parsed<Vec<(Tag, bool)>> {
    let (mut tokens, mut rest, mut touches, mut places) = (Vec::new(), line, false, Vec::new());
    while let Some(first) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        let is_a_call = before.ends_with("min") || before.ends_with("max");
        match first {
            '(' if is_a_call => places.push(CommaPlace::Call),
            '(' | '{' => places.push(CommaPlace::List),
            ')' | '}' => drop(places.pop()),
            _ => {}
        }
        let run = |from: usize, keep: fn(char) -> bool| {
            rest[from..].find(|c| !keep(c)).map_or(rest.len(), |at| from + at)
        };
        let bare = |len: usize| (Tag::Name(rest[..len].to_owned()), len);
        let (token, len) = match first {
            ' ' => {
                (rest, touches) = (&rest[1..], false);
                continue;
            }
            '0'..='9' => {
                let grouped =
                    rest[..run(0, |c| c.is_ascii_digit() || c == ',')].trim_end_matches(',');
                let is_alone = before.ends_with('_')
                    || matches!(before.as_bytes(), [.., b'0'..=b'9', b','])
                    || !is_one_number(grouped, *places.last().unwrap_or(&CommaPlace::Open))?;
                let whole = if is_alone { run(0, |c| c.is_ascii_digit()) } else { grouped.len() };
                let has_places = matches!(rest.as_bytes()[whole..], [b'.', b'0'..=b'9', ..]);
                let len = if has_places { run(whole + 1, |c| c.is_ascii_digit()) } else { whole };
                match number::parse(rest[..len].replace(',', "").as_bytes()) {
                    Some((value @ ..LIMIT, places @ ..=MOST_PLACES)) => {
                        (Tag::Number(value, places), len)
                    }
                    _ => return Err(too_large()),
                }
            }
            '\'' | '"' => {
                let text = rest[1..].split_once(first).map_or("", |(text, _)| text);
                if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
                    return Err(tr!(
                        "quotes must be closed, and hold visible ASCII characters with no space",
                        "引用符は閉じて、中には空白以外の ASCII 文字を書いてください"
                    ));
                }
                (Tag::Text(text.to_owned()), text.len() + 2)
            }
            '.' if rest.starts_with("..") => (Tag::Name(DOTS.into()), run(0, |c| c == '.')),
            '<' | '>' | '!' if rest[1..].starts_with('=') => bare(2),
            _ if first.is_ascii_alphabetic() => {
                bare(run(run(0, |c| c.is_ascii_alphanumeric()), |c| c == '\''))
            }
            _ if "+-*/%^_,|(){}<>=".contains(first) => bare(1),
            ':' | '.' if touches && rest[1..].starts_with(char::is_alphabetic) => bare(1),
            _ => {
                let sign = quoted(first.to_string().as_bytes());
                return Err(tr!(
                    "{sign} has no meaning here; put a character in quotes",
                    "{sign} はここでは使えません。文字は引用符で囲んでください"
                ));
            }
        };
        tokens.push((token, touches));
        (rest, touches) = (&rest[len..], true);
        limited(tokens.len(), MOST_TOKENS, pick("names, numbers and signs", "変数・数・記号"))?;
    }
    Ok(tokens)
}

/// Tells the commas of `1,000,000` from those of a list.
fn is_one_number(run: &str, place: CommaPlace) -> Parsed<bool> {
    let Some((head, tail)) = run.split_once(',') else { return Ok(true) };
    let groups = || tail.split(',');
    let is_grouped = head.len() <= 3 && !head.starts_with('0') && groups().all(|it| it.len() == 3);
    // No number of a list starts with 0.
    let is_padded = |group: &str| group.len() > 1 && group.starts_with('0');
    if is_grouped && (place == CommaPlace::Open || groups().all(is_padded)) {
        Ok(true)
    } else if groups().any(is_padded) || is_grouped && place == CommaPlace::Call {
        Err(tr!(
            "`{run}` could be one number or several; \
             write a number with no commas, and put a space after each comma of a list",
            "`{run}` は 1 つの数とも複数の数とも読めます。\
             1 つの数ならカンマを取り、複数ならカンマの後に空白を入れてください"
        ))
    } else {
        Ok(false)
    }
}
