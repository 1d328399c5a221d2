//! Which values the subscript letters of a formula take.

use crate::error::as_in;
use crate::expr::{Binder, Expr, Head};
use crate::model::Model;

/// The ends of `letter` that a row or a word in `formula` gives. Only the `known` letters are used.
pub fn extent(model: &Model, formula: &Expr, letter: usize, known: u8) -> Option<[Expr; 2]> {
    let of_subscript = |element: &Expr, depth: usize| {
        let (var, before) = (element.var()?, &element.args[..depth]);
        let (_, shift) = element.args[depth].shifted_letter().filter(|it| it.0 == letter)?;
        let ends = match model.dims(var).get(depth).map(|&dim| &model.loops[dim]) {
            Some(row) => {
                let ends =
                    if row.step < 0 { [&row.last, &row.first] } else { [&row.first, &row.last] };
                ends.map(|end| end.substituted(&|depth| before.get(depth).cloned()))
            }
            None => {
                let word = model.vars[var].word()?;
                let own = Expr { head: Head::Length(var), args: before.to_vec() };
                // A column of a board has no row to take its length from.
                let common = word
                    .length
                    .clone()
                    .filter(|it| !it.has_letters() && own.letters() & !known != 0);
                [Expr::number(word.first), common.unwrap_or(own).plus(word.first - 1)]
            }
        };
        ((ends[0].letters() | ends[1].letters()) & !known == 0)
            .then(|| ends.map(|end| end.plus(-shift)))
    };
    // An anchor is sure to have every value that the formula has a meaning for.
    let mut elements = formula.anchors().into_iter().chain(formula.nodes());
    let found = elements
        .find_map(|it| (0..it.subscripts().len()).find_map(|depth| of_subscript(it, depth)));
    // The i of `sum(A_j for j in 1..i-1)` goes through the row that j does.
    found.or_else(|| {
        formula.nodes().into_iter().find_map(|node| match (node.head, &node.args[..]) {
            (Head::Fold { letter: own, .. }, [first, last, term])
                if own != letter && (first.letters() | last.letters()) >> letter & 1 == 1 =>
            {
                extent(model, term, own, known)
            }
            _ => None,
        })
    })
}

pub fn no_range() -> String {
    as_in("all(A_{2j} > 0 for j in 1..N)")
}

/// A binder for each of the `letters` of `formula`, the outermost first. A condition such as
/// `j <= i` is taken out of `conditions` to be an end. The other ends are those of the rows.
/// The `known` letters have their values from outside.
pub fn binders(
    model: &Model,
    formula: &Expr,
    mut letters: u8,
    mut known: u8,
    conditions: &mut Vec<Expr>,
) -> Option<Vec<Binder>> {
    let mut binders = Vec::new();
    while letters != 0 {
        let mut open = (0..u8::BITS as usize).filter(|letter| letters >> letter & 1 == 1);
        let (binder, others) = open.find_map(|letter| {
            let (given, others) = given_ends(conditions, letter, known);
            let row = extent(model, formula, letter, known);
            let end =
                |side: usize| given[side].clone().or_else(|| Some(row.as_ref()?[side].clone()));
            Some((Binder { letter, ends: [end(0)?, end(1)?] }, others))
        })?;
        *conditions = others;
        letters &= !(1 << binder.letter);
        known |= 1 << binder.letter;
        binders.push(binder);
    }
    Some(binders)
}

/// The ends of `letter` that are among the `conditions`, and the other conditions.
fn given_ends(conditions: &[Expr], letter: usize, known: u8) -> ([Option<Expr>; 2], Vec<Expr>) {
    let (mut given, mut others) = ([None, None], Vec::new());
    let fits =
        |own: &Expr, end: &Expr| own.head == Head::Letter(letter) && end.letters() & !known == 0;
    for condition in conditions {
        match (condition.as_order(), &mut given) {
            (Some((low, gap, own)), [end @ None, _]) if fits(own, low) => {
                *end = Some(low.clone().plus(gap))
            }
            (Some((own, gap, high)), [_, end @ None]) if fits(own, high) => {
                *end = Some(high.clone().plus(-gap))
            }
            _ => others.push(condition.clone()),
        }
    }
    (given, others)
}
