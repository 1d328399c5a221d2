//! TeX, and the many ways to type one sign, as one plain spelling.
//!
//! `1 \leq M \le \frac{N(N-1)}{2}` becomes `1 <= M <= (N(N-1))/2`. Braces stay only round
//! subscripts, exponents and sets. Quoted text comes out between backticks, unchanged.

use super::paste::is_invisible;
use crate::pattern::pattern;
use judge_text::to_half_width;

/// What to do at the brace that closes a group.
enum Group {
    Plain,
    Script,
    Numerator,
    Denominator,
    /// An argument that is not text, such as a colour. The output is cut back to this length.
    Dropped(usize),
}

pub(super) fn plain(tex: &str) -> String {
    let (mut out, mut open, mut next) = (String::new(), Vec::new(), None);
    let mut rest = tex;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        if let Some((text, after)) = quoted(c, rest, &out) {
            out.extend(["`", text, "`"]);
            rest = after;
            continue;
        }
        match c {
            // A row of full-width dots.
            '．' | '。' | '・' | '･' | '·' if rest.starts_with(c) => {
                out.push_str("...");
                rest = rest.trim_start_matches(c);
            }
            '\\' => {
                let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
                let sign = rest.chars().next().map_or(0, char::len_utf8);
                let name;
                (name, rest) = rest.split_at(letters.max(sign));
                match name {
                    "frac" | "dfrac" | "tfrac" => next = Some(Group::Numerator),
                    "hspace" | "vspace" | "color" | "textcolor" | "phantom" => {
                        out.push(' ');
                        next = Some(Group::Dropped(out.len()));
                    }
                    _ => match command(name) {
                        Some(text) => out.push_str(text),
                        None => out.extend(["\\", name, " "]),
                    },
                }
            }
            '{' => {
                let script = out.ends_with(['_', '^']);
                let group =
                    next.take().unwrap_or(if script { Group::Script } else { Group::Plain });
                match group {
                    Group::Script => out.push('{'),
                    Group::Numerator | Group::Denominator => out.push('('),
                    Group::Plain | Group::Dropped(_) => {}
                }
                open.push(group);
            }
            '}' => match open.pop() {
                Some(Group::Script) => out.push('}'),
                Some(Group::Numerator) => {
                    out.push_str(")/");
                    next = Some(Group::Denominator);
                }
                Some(Group::Denominator) => out.push(')'),
                Some(Group::Dropped(length)) if out.is_char_boundary(length) => {
                    out.truncate(length)
                }
                _ => {}
            },
            '_' | '^' => {
                out.truncate(out.trim_end_matches(' ').len());
                out.push(c);
                rest = rest.trim_start_matches(' ');
            }
            _ => match sign(c) {
                Some(text) => out.push_str(text),
                None => out.push(to_half_width(c)),
            },
        }
    }
    tidy(&out)
}

/// The text that an opening quote starts, and what follows its closing quote.
fn quoted<'a>(open: char, rest: &'a str, before: &str) -> Option<(&'a str, &'a str)> {
    let (close, longest) = match open {
        '`' => ('`', 200),
        '"' => ('"', 20),
        '“' => ('”', 20),
        // After a name it is a prime or an apostrophe.
        '\'' if !before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '}') => ('\'', 8),
        _ => return None,
    };
    let (end, _) = rest.char_indices().take(longest).skip(1).find(|&(_, c)| c == close)?;
    Some((&rest[..end], &rest[end + close.len_utf8()..]))
}

fn command(name: &str) -> Option<&'static str> {
    Some(match name {
        "le" | "leq" | "leqq" | "leqslant" => "<=",
        "ge" | "geq" | "geqq" | "geqslant" => ">=",
        "lt" => "<",
        "gt" => ">",
        "ne" | "neq" => "!=",
        "not" => "!",
        "times" | "cdot" | "ast" => "*",
        "dots" | "ldots" | "cdots" | "vdots" | "ddots" | "dotsc" | "dotsb" => "...",
        "lbrace" | "{" => "{",
        "rbrace" | "}" => "}",
        "lvert" | "rvert" | "vert" | "mid" | "|" => "|",
        "lfloor" => "⌊",
        "rfloor" => "⌋",
        "lceil" => "⌈",
        "rceil" => "⌉",
        "prod" => "Π",
        "gcd" => " gcd",
        "ell" => "l",
        "land" | "wedge" => " かつ ",
        "lor" | "vee" => " または ",
        "in" => "∈",
        "notin" => "!∈",
        "sum" => "Σ",
        "equiv" => "≡",
        "implies" | "Rightarrow" | "Longrightarrow" | "rightarrow" | "to" => "=>",
        "min" => " min",
        "max" => " max",
        "mod" | "bmod" | "pmod" => " mod ",
        "#" => "#",
        "%" => "%",
        "_" => "_",
        "sim" => "~",
        " " | "," | ";" | ":" | "quad" | "qquad" | "\\" => " ",
        "left" | "right" | "big" | "bigl" | "bigr" | "Big" | "displaystyle" | "limits" | "!"
        | "mathrm" | "text" | "textrm" | "rm" | "it" | "mathit" | "textit" | "mathtt"
        | "texttt" | "bf" | "mathbf" | "textbf" | "boldsymbol" | "operatorname" | "(" | ")" => "",
        _ => return None,
    })
}

fn sign(c: char) -> Option<&'static str> {
    Some(match c {
        '≤' | '≦' | '⩽' => "<=",
        '≥' | '≧' | '⩾' => ">=",
        '≠' => "!=",
        '×' | '⋅' | '·' | '∗' | '✕' => "*",
        '–' | '‐' => "-",
        '⁄' | '÷' => "/",
        '∣' => "|",
        '′' => "'",
        '∑' => "Σ",
        '∏' => "Π",
        'ℓ' => "l",
        '⇒' | '⟹' => "=>",
        '…' | '‥' | '⋯' | '⋮' | '⋱' | '︙' => "...",
        '〜' => "~",
        '．' => "。",
        _ if is_invisible(c) => "",
        '\n' => "\n",
        _ if c.is_whitespace() || c.is_control() => " ",
        _ => return None,
    })
}

fn tidy(text: &str) -> String {
    // Most blocks are prose with none of this in them, and patterns are slow on long text.
    if !["/", "^", "!", "..", ". .", "  "].iter().any(|mark| text.contains(mark)) {
        return text.trim().to_owned();
    }
    // In `w^1_i`, the 1 is part of the name.
    let text = &pattern!(r"([A-Za-z])\^(\d)_").replace_all(text, "${1}${2}_");
    let text = pattern!(r"\(([0-9]+|[A-Za-z])\)/").replace_all(text, "$1/");
    let text = pattern!(r"/\(([0-9]+|[A-Za-z])\)").replace_all(&text, "/$1");
    // A product needs no brackets above the line.
    let text = pattern!(r"(^|[^\w)^])\((\w*\([\w +-]*\))\)/").replace_all(&text, "$1$2/");
    let text = pattern!(r"\.{2,}|\.( \.){2,}").replace_all(&text, "...");
    let text = text.replace("! =", "!=").replace("! ∈", "!∈");
    pattern!(" {2,}").replace_all(&text, " ").trim().to_owned()
}
