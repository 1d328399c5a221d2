//! Tells the commas of `1,000,000` from those of a list.

use judge_lang::tr;

/// What a comma between two numbers could be for, at some place of a line.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// No list of numbers makes sense outside brackets.
    Open,
    /// A set, a pair or subscripts: `{100,200}` is two numbers.
    List,
    /// `min(N, 1,500)` could be either.
    Call,
}

/// `line` with `1,000` written as `1000`.
pub fn without_commas(line: &str) -> Result<String, String> {
    let (mut plain, mut rest, mut brackets) = (String::new(), line, Vec::new());
    while let Some(first) = rest.chars().next() {
        let end = |from: usize, ends: &dyn Fn(char) -> bool| {
            rest[from..].find(ends).map_or(rest.len(), |at| from + at)
        };
        let mut len = first.len_utf8();
        match first {
            '(' if plain.ends_with("min") || plain.ends_with("max") => brackets.push(Place::Call),
            '(' | '{' => brackets.push(Place::List),
            ')' | '}' => drop(brackets.pop()),
            '\'' | '"' => len = rest.len().min(end(1, &|c| c == first) + 1),
            'a'..='z' | 'A'..='Z' => {
                len = end(end(0, &|c| !c.is_ascii_alphanumeric()), &|c| c != '\'')
            }
            '0'..='9' if plain.ends_with(['_', '.']) && !plain.ends_with("..") => {
                len = end(0, &|c| !c.is_ascii_digit())
            }
            '0'..='9' => {
                let run =
                    rest[..end(0, &|c| !c.is_ascii_digit() && c != ',')].trim_end_matches(',');
                plain += &numbers(run, *brackets.last().unwrap_or(&Place::Open))?;
                rest = &rest[run.len()..];
                continue;
            }
            _ => {}
        }
        plain += &rest[..len];
        rest = &rest[len..];
    }
    Ok(plain)
}

/// Digits and commas, with no space among them.
fn numbers(run: &str, place: Place) -> Result<String, String> {
    let Some((head, tail)) = run.split_once(',') else { return Ok(run.into()) };
    let (mut is_grouped, mut groups, mut padded) =
        (head.len() <= 3 && !head.starts_with('0'), 0, 0);
    for group in tail.split(',') {
        is_grouped &= group.len() == 3;
        groups += 1;
        // No number of a list starts with 0.
        padded += usize::from(group.len() > 1 && group.starts_with('0'));
    }
    if is_grouped && (place == Place::Open || padded == groups) {
        Ok(run.replace(',', ""))
    } else if padded == 0 && !(is_grouped && place == Place::Call) {
        Ok(run.into())
    } else {
        Err(tr!(
            "`{run}` could be one number or several; \
             write a number with no commas, and put a space after each comma of a list",
            "`{run}` は 1 つの数とも複数の数とも読めます。\
             1 つの数ならカンマを取り、複数ならカンマの後に空白を入れてください"
        ))
    }
}
