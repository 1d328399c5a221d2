//! Constraints that are all formula: `1 <= L_i <= R_i <= N, A_i != A_j`.

use super::list::{counting, enclosed, items, side, split};
use crate::formula::{Token, tokens, write};
use crate::names::Names;
use crate::pattern::pattern;

pub(super) fn is_relation(token: &Token) -> bool {
    matches!(token, Token::Relation(_))
}

/// The lines of `input.txt` for a formula.
pub(super) fn lines(formula: &str, names: &Names) -> Option<Vec<String>> {
    let tokens = tokens(formula, names)?;
    clauses(&tokens).into_iter().map(|clause| line(clause, names)).collect()
}

/// Cuts at each comma that parts two relations, but not at the one in `1 <= H, W <= 9`.
pub(super) fn clauses<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let parts = split(tokens, |token| token.is(","));
    let count = |tokens: &[Token]| tokens.iter().filter(|token| is_relation(token)).count();
    let is_name = |term: &[Token]| match term {
        [name] | [Token::Sign("|"), name, Token::Sign("|")] => {
            matches!(name, Token::Name(..) | Token::Index(_))
        }
        _ => false,
    };
    let (mut found, mut start, mut end) = (Vec::new(), 0, parts[0].len());
    for (nth, next) in parts.iter().enumerate().skip(1) {
        let so_far = &tokens[start..end];
        let terms = split(so_far, |token| is_relation(token) || token.is(","));
        let first = split(next, is_relation)[0];
        let only_orders = so_far.iter().chain(*next).all(|token| !token.is("!=") && !token.is("="));
        let ahead =
            parts[nth..].iter().map(|part| count(part)).find(|&count| count > 0).unwrap_or(0);
        let continues_a_list = only_orders
            && terms.last().is_some_and(|last| is_name(last))
            && is_name(first)
            && terms.iter().all(|term| write(term) != write(first))
            && (count(so_far) == 1 || ahead == 1);
        if count(so_far) > 0 && ahead > 0 && !continues_a_list {
            found.push(so_far);
            start = end + 1;
        }
        end += 1 + next.len();
    }
    found.push(&tokens[start..]);
    found
}

fn line(clause: &[Token], names: &Names) -> Option<String> {
    let sides = split(clause, is_relation);
    let relations: Vec<_> = clause.iter().filter(|token| is_relation(token)).collect();
    if relations.is_empty()
        || relations.len() + 1 != sides.len()
        || !divides_exactly(&sides, &relations)
    {
        return None;
    }
    if let ([left, right], [relation]) = (&sides[..], &relations[..]) {
        if let Some(distinct) = distinct(left, right, names).filter(|_| relation.is("!=")) {
            return Some(distinct);
        }
        let is_choice = relation.is("=") && split(right, |token| token.is(",")).len() > 1;
        if relation.is("∈") || is_choice {
            let left = side(left, names)?;
            return Some(
                match counting(right).filter(|_| right.iter().any(|token| token.is("..."))) {
                    Some((low, high)) => format!("{low} <= {left} <= {high}"),
                    None => format!("{left} in {{{}}}", write(enclosed(right).unwrap_or(right))),
                },
            );
        }
    }
    let mut text = side(sides[0], names)?;
    for (relation, term) in relations.into_iter().zip(&sides[1..]) {
        text.extend([write(std::slice::from_ref(relation)), side(term, names)?]);
    }
    Some(text)
}

/// In `input.txt`, `/` rounds down. That keeps the meaning only where a quotient is whole, is
/// rounded down anyway, or is an upper bound.
fn divides_exactly(sides: &[&[Token]], relations: &[&Token]) -> bool {
    sides.iter().enumerate().filter(|(_, side)| side.iter().any(|token| token.is("/"))).all(
        |(nth, side)| {
            let text = write(side);
            let by_a_number =
                side.windows(2).all(|pair| !pair[0].is("/") || matches!(pair[1], Token::Number(_)));
            let is_upper = nth == relations.len()
                && relations[nth - 1].is("<=")
                && !pattern!(r"/\d+[-+*/^]|-\(.*/").is_match(&text);
            let is_whole = pattern!(r"^\(?(\w)\*\((\w)[-+]1\)\)?/2$")
                .captures(&text)
                .is_some_and(|it| it[1] == it[2]);
            is_whole || side[0].is("⌊") || is_upper && (by_a_number || !text.contains(['+', '-']))
        },
    )
}

/// `A_i != A_j` and `(A_i, B_i) != (A_j, B_j)` say that values or pairs are distinct.
pub(super) fn distinct(left: &[Token], right: &[Token], names: &Names) -> Option<String> {
    let [mut ours, theirs] = [left, right]
        .map(|side| items(enclosed(side).unwrap_or(side), ",", names).unwrap_or_default());
    let variable = |item: &Vec<Token>| match &item[..] {
        [Token::Name(variable, _)] => Some(variable.name.clone()),
        _ => None,
    };
    let swapped =
        ours.len() == 2 && theirs.len() == 2 && variable(&ours[0]) != variable(&theirs[0]);
    if swapped {
        ours.reverse();
    }
    let mut in_each_row = false;
    for (our, their) in ours.iter().zip(&theirs) {
        let ([Token::Name(a, at)], [Token::Name(b, other)]) = (&our[..], &their[..]) else {
            return None;
        };
        let is_letter = |text: &String| {
            text.len() == 1 && text.as_str() >= "a" && names.exactly(text).is_none()
        };
        in_each_row = at.len() == 2 && at.first() == other.first();
        let fresh = other.iter().skip(usize::from(in_each_row)).all(|letter| !at.contains(letter));
        if a.name != b.name
            || at.is_empty()
            || at.len() != other.len()
            || !fresh
            || !at.iter().chain(other).all(is_letter)
        {
            return None;
        }
    }
    let inner = write(enclosed(left).unwrap_or(left));
    let subject = match ours.len() {
        count if count == 0 || count != theirs.len() => return None,
        1 => inner,
        _ if swapped || left[0].is("{") => format!("{{{inner}}}"),
        _ => format!("({inner})"),
    };
    Some(format!("{subject} are distinct{}", if in_each_row { " in each row" } else { "" }))
}

/// The one line for `P or Q`.
pub(super) fn either(formulas: &[&str], names: &Names) -> Option<String> {
    let first = formulas.first()?;
    if formulas[1..].iter().all(|it| !it.contains(['<', '>', '=']))
        && !first.contains(['<', '>', '!'])
    {
        return lines(&formulas.join(", "), names)?.pop();
    }
    let one =
        |formula: &&str| <[String; 1]>::try_from(lines(formula, names)?).ok().map(|[line]| line);
    let lines: Vec<_> = formulas.iter().map(one).collect::<Option<_>>()?;
    let left = lines[0].split_once(" = ").map_or(String::new(), |(left, _)| format!("{left} = "));
    let values: Option<Vec<_>> = lines
        .iter()
        .map(|line| line.strip_prefix(&left).filter(|it| it.starts_with('\'')))
        .collect();
    if let Some(values) = values {
        return Some(format!("{}in {{{}}}", left.replace("= ", ""), values.join(", ")));
    }
    let subjects: Vec<_> =
        lines.iter().filter_map(|line| line.strip_suffix(" are distinct")).collect();
    match subjects.len() {
        0 => Some(lines.join(" or ")),
        count if count == lines.len() => Some(format!("({}) are distinct", subjects.join(", "))),
        _ => None,
    }
}
