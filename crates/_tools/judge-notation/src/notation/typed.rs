//! Joins formulas whose names are looked up, if their kinds fit: integers, decimals or text.

use judge_lang::pick;

use super::tokens::{MOST_PLACES, too_large};
use crate::expr::Expr;
use crate::number::{LIMIT, Op};

pub enum Failure {
    /// A name that is not in this scope. It may be in another.
    Unknown(String),
    Wrong(String),
}

pub type Resolved<T> = Result<T, Failure>;

pub fn wrong<T>(cause: impl Into<String>) -> Resolved<T> {
    Err(Failure::Wrong(cause.into()))
}

/// The places of a number, or `None` for text.
pub type Places = Option<u32>;

pub fn operation(a: (Expr, Places), op: Op, b: (Expr, Places)) -> Resolved<(Expr, Places)> {
    let scaled = |expr: Expr, by: u32| expr.with(Op::Mul, Expr::number(10_i128.pow(by)));
    let (expr, places) = match (a, op, b) {
        ((a, None), Op::Equal | Op::Differs, (b, None)) => (a.with(op, b), 0),
        ((a, Some(0)), _, (b, Some(0))) => (a.with(op, b), 0),
        ((a, Some(x)), Op::Mul, (b, Some(y))) if x + y <= MOST_PLACES => (a.with(op, b), x + y),
        ((_, Some(_)), Op::Mul | Op::Div | Op::Rem | Op::Pow | Op::Gcd, (_, Some(_))) => {
            return wrong(pick(
                "decimals can be added, compared and multiplied, up to 18 places",
                "小数に使えるのは足し算、比較、掛け算で、小数点以下は 18 桁までです",
            ));
        }
        ((a, Some(x)), _, (b, Some(y))) => {
            let places = x.max(y);
            (scaled(a, places - x).with(op, scaled(b, places - y)), places)
        }
        _ => {
            return wrong(pick(
                "a word can only be compared with a word or quoted text, by = or !=; \
                     a name is an integer until a line such as `S consists of a-z` makes it a word",
                "文字列は、文字列か引用符で囲んだ語とだけ、= か != で比べられます。\
                     `S consists of a-z` のような行がない変数は整数です",
            ));
        }
    };
    if expr.constant().is_some_and(|value| value.abs() >= LIMIT) {
        return wrong(too_large());
    }
    Ok((expr, Some(if op.compares() { 0 } else { places })))
}

/// Works in halves, which keeps a long sum shallow.
pub fn folded(mut terms: Vec<Expr>, op: Op) -> Expr {
    if terms.len() <= 1 {
        return terms.pop().unwrap_or(Expr::number(0));
    }
    let later = terms.split_off(terms.len() / 2);
    match (folded(terms, op), folded(later, op)) {
        (zero, other) if op == Op::Add && zero.constant() == Some(0) => other,
        (a, b) => a.with(op, b),
    }
}
