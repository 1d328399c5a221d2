//! Lists in formulas: `A_1, ..., A_N` is `A_i`, and `A_1 + ... + A_N` is `sum(A_i)`.

use crate::formula::{Token, translate, write};
use crate::names::Names;

/// The parts between the separators that are outside all brackets.
pub(super) fn split<'t, 'a>(
    tokens: &'t [Token<'a>],
    is_separator: impl Fn(&Token) -> bool,
) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth +=
            i32::from(token.is("(") || token.is("{")) - i32::from(token.is(")") || token.is("}"));
        depth == 0 && is_separator(token)
    });
    parts.collect()
}

/// What is inside the brackets, if they enclose all the tokens.
pub(super) fn enclosed<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let [open, inner @ .., _] = tokens else { return None };
    let closes_last = split(tokens, |_| true).iter().filter(|part| !part.is_empty()).count() == 1
        && split(tokens, |_| true).len() == 2;
    ((open.is("(") || open.is("{")) && closes_last).then_some(inner)
}

/// The items of a list, with each run round `...` as one general item.
pub(super) fn items<'a>(
    tokens: &[Token<'a>],
    separator: &str,
    names: &Names,
) -> Option<Vec<Vec<Token<'a>>>> {
    let parts = split(tokens, |token| token.is(separator));
    let is_dots = |part: &[Token]| matches!(part, [dots] if dots.is("..."));
    let alike = |a: &&[Token], b: &&[Token]| is_dots(a) || is_dots(b) || outline(a) == outline(b);
    let mut found = Vec::new();
    for run in parts.chunk_by(alike) {
        match run {
            [first, .., last] if run.iter().any(|part| is_dots(part)) => {
                found.push(general(first, last, names)?)
            }
            [first, .., last] if is_whole_row(run) && general(first, last, names).is_some() => {
                found.extend(general(first, last, names));
            }
            _ => found.extend(run.iter().map(|part| part.to_vec())),
        }
    }
    found.iter().all(|item| !item.is_empty()).then_some(found)
}

/// Whether the run is `A_1, A_2, A_3` for a row that ends at 3.
fn is_whole_row(run: &[&[Token]]) -> bool {
    matches!(run[0], [Token::Name(row, _)] if row.ranges == [("1".to_owned(), run.len().to_string())])
}

/// The formula without its subscripts.
fn outline(tokens: &[Token]) -> String {
    let bare = tokens.iter().map(|token| match token {
        Token::Name(variable, _) => variable.name.clone(),
        _ => write(std::slice::from_ref(token)),
    });
    bare.collect()
}

/// `A_i`, if `first` and `last` are the two ends of all of `A`.
fn general<'a>(first: &[Token<'a>], last: &[Token<'a>], names: &Names) -> Option<Vec<Token<'a>>> {
    let mut general = first.to_vec();
    for (token, end) in general.iter_mut().zip(last) {
        let (Token::Name(variable, from), Token::Name(_, to)) = (token, end) else { continue };
        for (nth, (from, to)) in
            from.iter_mut().zip(to).enumerate().filter(|(_, (from, to))| from != to)
        {
            let (low, high) = variable.ranges.get(nth)?;
            // The end of a row that states its own length depends on the row.
            if translate(low, names)? != *from
                || translate(high, names)? != *to && !high.contains('_')
            {
                return None;
            }
            *from = names.index(nth).to_string();
        }
    }
    (outline(first) == outline(last) && write(&general) != write(first)).then_some(general)
}

/// One side of a relation, with no `...` left in its lists and sums.
pub(super) fn side(tokens: &[Token], names: &Names) -> Option<String> {
    let has_dots = |tokens: &[Token]| tokens.iter().any(|token| token.is("..."));
    if tokens.len() == 1 || !has_dots(tokens) {
        return Some(write(tokens));
    }
    let sum = |item: &Vec<Token>| match has_dots(item) {
        true => match &items(item, "+", names)?[..] {
            // `sum` cannot add up one row of a table at a time.
            [term] if !has_dots(term) && !write(item).contains("_{i,") => {
                Some(format!("sum({})", write(term)))
            }
            _ => None,
        },
        false => Some(write(item)),
    };
    Some(items(tokens, ",", names)?.iter().map(sum).collect::<Option<Vec<_>>>()?.join(", "))
}

/// The two ends of `1, 2, ..., N`.
pub(super) fn counting(tokens: &[Token]) -> Option<(String, String)> {
    let parts: Vec<_> =
        split(enclosed(tokens).unwrap_or(tokens), |it| it.is(",")).into_iter().map(write).collect();
    let [start @ .., last] = &parts[..] else { return None };
    let first: i64 = start.first()?.parse::<i32>().ok()?.into();
    let counted =
        parts.iter().zip(first..).take_while(|(part, number)| **part == number.to_string()).count();
    (counted == parts.len() || parts[counted] == "...").then(|| (first.to_string(), last.clone()))
}
