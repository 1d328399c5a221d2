//! Lists in formulas: `A_1, ..., A_N` is `A_i`, and `A_1 + ... + A_N` is `sum(A_i)`.

use crate::formula;
use crate::names::Names;
use crate::notation::{Function, Span, Term};

/// An item of a list, or a run of items as one general term.
#[derive(Clone)]
pub(super) struct Listed {
    pub term: Term,
    pub written: Written,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Written {
    Alone,
    /// `A_1, ..., A_N`
    InFull,
    /// `A_{i,1}, ..., A_{i,K}`
    AsOneRow,
}

/// The items of a list as the statement spells it, perhaps in brackets: `(A_1, ..., A_N), K`.
pub(super) fn read(text: &str, names: &Names) -> Option<Vec<Listed>> {
    let opened = |term: Term| match term.members().contains(&Term::Dots) {
        true => term.members().to_vec(),
        false => vec![term],
    };
    let terms: Vec<_> = formula::list(text, names)?.into_iter().flat_map(opened).collect();
    items(&terms, names)
}

pub(super) fn items(terms: &[Term], names: &Names) -> Option<Vec<Listed>> {
    let alike = |a: &Term, b: &Term| [a, b].contains(&&Term::Dots) || outline(a) == outline(b);
    let mut found = Vec::new();
    for run in terms.chunk_by(alike) {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let general = general(first, last, names).filter(|general| general != first);
        let ranges = names.of(first).map(|row| &row.ranges[..]);
        let all = Span::new(Term::Integer(1), Term::Integer(run.len() as i128));
        if run.contains(&Term::Dots) || general.is_some() && ranges == Some(&[all]) {
            let in_full = first.letters().is_empty();
            let written = if in_full { Written::InFull } else { Written::AsOneRow };
            found.push(Listed { term: general?, written });
        } else {
            let alone =
                |term: &Term| Some(Listed { term: folded(term, names)?, written: Written::Alone });
            found.extend(run.iter().map(alone).collect::<Option<Vec<_>>>()?);
        }
    }
    Some(found)
}

/// The formula without its subscripts.
fn outline(term: &Term) -> Term {
    term.replace(&|part| part.name().map(|_| part.with_children(Vec::new())))
}

/// `A_i`, if `first` and `last` are the two ends of all of `A`.
fn general(first: &Term, last: &Term, names: &Names) -> Option<Term> {
    (outline(first) == outline(last)).then_some(())?;
    let child = |(nth, (from, to)): (usize, (&Term, &Term))| match names.of(first) {
        _ if from == to => Some(from.clone()),
        None => general(from, to, names),
        Some(variable) => {
            let range = variable.ranges.get(nth)?;
            // The end of a row that states its own length depends on the row.
            let is_last = range.last == *to
                || outline(&range.last) == outline(to) && !to.children().is_empty();
            (range.first == *from && is_last).then(|| names.index(nth))
        }
    };
    let children = first.children().iter().zip(last.children()).enumerate().map(child);
    Some(first.with_children(children.collect::<Option<_>>()?))
}

/// The term with each sum or product round `...` as one function.
fn folded(term: &Term, names: &Names) -> Option<Term> {
    if !term.has_dots() {
        return Some(term.clone());
    }
    let Term::Apply(operator @ (Function::Add | Function::Multiply), _) = term else { return None };
    let (mut operands, mut rest) = (Vec::new(), term);
    while let Some([left, right]) = rest.arguments(*operator) {
        operands.insert(0, right.clone());
        rest = left;
    }
    operands.insert(0, rest.clone());
    let over_run = |Listed { term, written }| match (written, operator) {
        (Written::Alone, _) => Some(term),
        (Written::InFull, Function::Add) => Some(Function::Sum.of([term])),
        (Written::InFull, _) => Some(Function::Product.of([term])),
        (Written::AsOneRow, Function::Add) => Some(Function::RowSum.of([term])),
        (Written::AsOneRow, _) => None,
    };
    let parts: Vec<_> =
        items(&operands, names)?.into_iter().map(over_run).collect::<Option<_>>()?;
    parts.into_iter().reduce(|all, part| operator.of([all, part]))
}
