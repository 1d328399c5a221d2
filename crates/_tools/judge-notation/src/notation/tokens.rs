//! Splits a line of `input.txt` into names, numbers and signs.

use judge_lang::{pick, tr};
use judge_text::to_half_width;

use super::thousands;
use crate::error::quoted;
use crate::number::{self, LIMIT};

/// A cause, to which the caller adds the line.
pub type Parsed<T> = Result<T, String>;

const MOST_TOKENS: usize = 400;
pub const MOST_PLACES: u32 = 18;

pub fn too_large() -> String {
    tr!(
        "numbers must stay below 10^36; describe a longer one as a word",
        "数は 10^36 未満にしてください。それより長い数は文字列として書きます"
    )
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(i128, u32),
    Quoted(String),
    /// A name, a keyword or a sign.
    Bare(String),
}

pub const DOTS: &str = "...";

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

            _ if c.is_whitespace() || c == '\u{feff}' => text.push(' '),
            _ => text.push(to_half_width(c)),
        }
    }
    text.trim().to_owned()
}

/// Each token, and whether it touches the one before it.
pub fn split(line: &str) -> Parsed<Vec<(Token, bool)>> {
    let line = thousands::without_commas(line)?;
    let (mut tokens, mut rest, mut touches) = (Vec::new(), &line[..], false);
    while let Some(first) = rest.chars().next() {
        let run = |from: usize, keep: fn(char) -> bool| {
            rest[from..].find(|c| !keep(c)).map_or(rest.len(), |at| from + at)
        };
        let bare = |len: usize| (Token::Bare(rest[..len].to_owned()), len);
        let (token, len) = match first {
            ' ' => {
                (rest, touches) = (&rest[1..], false);
                continue;
            }
            '0'..='9' => {
                let whole = run(0, |c| c.is_ascii_digit());
                let has_places = matches!(rest.as_bytes()[whole..], [b'.', b'0'..=b'9', ..]);
                let len = if has_places { run(whole + 1, |c| c.is_ascii_digit()) } else { whole };
                match number::parse(&rest.as_bytes()[..len]) {
                    Some((value @ ..LIMIT, places @ ..=MOST_PLACES)) => {
                        (Token::Number(value, places), len)
                    }
                    _ => return Err(too_large()),
                }
            }
            '\'' | '"' => {
                let (text, _) = rest[1..]
                    .split_once(first)
                    .ok_or(pick("a quote is not closed", "引用符が閉じていません"))?;
                if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
                    return Err(pick(
                        "quotes must hold visible ASCII characters, and no space",
                        "引用符の中には、空白以外の ASCII 文字を書いてください",
                    )
                    .into());
                }
                (Token::Quoted(text.to_owned()), text.len() + 2)
            }
            '.' if rest.starts_with("..") => (Token::Bare(DOTS.into()), run(0, |c| c == '.')),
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
        if tokens.len() > MOST_TOKENS {
            return Err(tr!(
                "a line may have {MOST_TOKENS} names, numbers and signs at most",
                "1 行に書ける変数・数・記号は {MOST_TOKENS} 個までです"
            ));
        }
    }
    Ok(tokens)
}
