//! Chains of comparisons, split into pairs.

use judge_lang::pick;

use super::parser::Parser;
use super::syntax::{Ast, Tag};
use super::tokens::{DOTS, Parsed};
use crate::number::Op;

/// A longer chain gets no shortcuts.
const MOST_LINKS: usize = 12;

/// `1 <= L_i, R_i <= N`
pub fn chain(parser: &mut Parser, first: Vec<Ast>) -> Parsed<Vec<Ast>> {
    let (mut links, mut signs, mut claims) = (vec![first], Vec::new(), Vec::new());
    while let Some(sign) = ["<=", "<", ">=", ">", "=", "!="].into_iter().find(|s| parser.eat(s)) {
        signs.push(sign);
        links.push(if parser.eat(DOTS) { Vec::new() } else { parser.list()? });
    }
    if signs.is_empty() {
        return Err(parser.expected(pick(
            "a comparison, `in`, `is` or `consists of`",
            "比較の記号、`in`、`is`、`consists of` のどれか",
        )));
    }
    let is_number = |item: &Ast| matches!(item.tag, Tag::Number(..));
    if links[1..signs.len()].iter().any(|link| link.len() > 1 && link.iter().any(is_number)) {
        return Err(
            pick("write one constraint a line", "制約は 1 行に 1 つずつ書いてください").into()
        );
    }
    if let Some(dots) = links.iter().position(Vec::is_empty) {
        claims = sorted(&mut links, &mut signs, dots).ok_or(pick(
            "write a sorted row as A_1 < ... < A_N, or as A_i < A_{i+1}",
            "ソート済みの列は A_1 < ... < A_N か A_i < A_{i+1} と書いてください",
        ))?;
    }
    for (pair, sign) in links.windows(2).zip(signs) {
        claims.extend(pair[0].iter().flat_map(|a| pair[1].iter().map(|b| compare(a, sign, b))));
    }
    Ok(claims)
}

/// Takes `A_1 < A_2 < ... < A_N` out of a chain, and leaves `A_i` in its place.
fn sorted(links: &mut Vec<Vec<Ast>>, signs: &mut Vec<&str>, dots: usize) -> Option<Vec<Ast>> {
    let ([before], [after]) = (&links[dots - 1][..], &links.get(dots + 1)?[..]) else {
        return None;
    };
    let place = before.args.iter().zip(&after.args).position(|(a, b)| a != b)?;
    let (sign, letter) = (signs[dots], Tag::Name("#".into()).alone());
    let (mut each, mut next) = (before.clone(), before.clone());
    next.args[place] = letter.with(Op::Add, &Ast::number(1));
    each.args[place] = letter;
    let in_row = |link: &Vec<Ast>| link.iter().all(|item| item.tag == each.tag);
    let (start, end) = (links.iter().position(in_row)?, links.iter().rposition(in_row)?);
    let mut claims = vec![compare(&each, sign, &next)];
    // In `0 = A_1 < ...`, only A_1 is 0, and the others are above it.
    let loose = if sign.starts_with('<') { "<=" } else { ">=" };
    for (at, outer, inner) in
        [(start.wrapping_sub(1), start.wrapping_sub(1), start), (end, end + 1, end)]
    {
        if signs.get(at) == Some(&"=") {
            claims.push(compare(links[outer].first()?, "=", links[inner].first()?));
            signs[at] = loose;
        }
    }
    let is_steady = links[start..=end].iter().all(in_row)
        && signs.drain(start..end).all(|other| other == sign)
        && signs.iter().chain([&sign]).all(|other| other[..1] == loose[..1]);
    links.splice(start..=end, [vec![each]]);
    is_steady.then_some(claims)
}

pub fn compare(a: &Ast, sign: &str, b: &Ast) -> Ast {
    if (&a.tag, &b.tag, a.args.len()) == (&Tag::Tuple, &Tag::Tuple, b.args.len())
        && let Some(tag) = [("=", Tag::All), ("!=", Tag::Any)].into_iter().find(|one| one.0 == sign)
    {
        return tag.1.of(a.args.iter().zip(&b.args).map(|(a, b)| compare(a, sign, b)).collect());
    }
    match sign {
        "<" => a.with(Op::Less, b),
        "<=" => a.with(Op::AtMost, b),
        ">" => b.with(Op::Less, a),
        ">=" => b.with(Op::AtMost, a),
        "=" => a.with(Op::Equal, b),
        _ => a.with(Op::Differs, b),
    }
}

/// Adds `A < C` to `A < B <= C`. Under an `if`, nothing else would tell A to leave room for B.
pub fn with_shortcuts(mut claim: Ast) -> Ast {
    let mut next = 0;
    while claim.tag == Tag::All && next < claim.args.len() && claim.args.len() <= MOST_LINKS {
        for earlier in 0..next {
            if let Some(new) = shortcut(&claim.args[earlier], &claim.args[next])
                && !claim.args.contains(&new)
            {
                claim.args.push(new);
            }
        }
        next += 1;
    }
    claim
}

fn shortcut(first: &Ast, second: &Ast) -> Option<Ast> {
    let (&Tag::Op(x), &Tag::Op(y)) = (&first.tag, &second.tag) else { return None };
    let op =
        [Op::Differs, Op::Less, Op::AtMost, Op::Equal].into_iter().find(|op| [x, y].contains(op));
    let op = op.filter(|&op| op != Op::Differs)?;
    // Each way to read a comparison as `low <= high`.
    let readings = |claim: &Ast, op| {
        let (a, b) = (claim.args[0].clone(), claim.args[1].clone());
        let turned = (op == Op::Equal).then(|| (b.clone(), a.clone()));
        [(a, b)].into_iter().chain(turned).collect::<Vec<_>>()
    };
    let (first, second) = (readings(first, x), readings(second, y));
    for (lower, upper) in [(&first, &second), (&second, &first)] {
        for (low, middle) in lower {
            for (_, high) in upper.iter().filter(|link| link.0 == *middle && link.1 != *low) {
                // The shortcut must be about the same elements as the chain.
                let is_alike =
                    |end: &Ast| end.name().is_some() && end.args.len() == middle.args.len();
                if middle.name().is_some() && (is_alike(low) || is_alike(high)) {
                    return Some(low.with(op, high));
                }
            }
        }
    }
    None
}
