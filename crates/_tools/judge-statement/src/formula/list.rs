//! Lists in formulas: `A_1, ..., A_N` is `A_i`, and `A_1 + ... + A_N` is `sum(A_i)`.

use crate::names::NameTable;
use crate::trees::{Fold, Interval, Op, Tag, Tree, TreeExt};
use itertools::Itertools;

/// An item of a list, or a run of items as one general term.
#[derive(Clone)]
pub(crate) struct Listed {
    pub term: Tree,
    pub written: ListForm,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ListForm {
    Alone,
    /// `A_1, ..., A_N`
    InFull,
    /// `A_{i,1}, ..., A_{i,K}`
    AsOneRow,
}

/// `A_a, ..., A_b` as `sum(A_j for j in a..b)`, or as another fold.
fn over_run(fold: Fold, first: &Tree, last: &Tree, names: &NameTable) -> Option<Tree> {
    (first.tag == last.tag && first.name().is_some()).then_some(())?;
    let differing = (0..first.args.len()).filter(|&at| first.args.get(at) != last.args.get(at));
    let at = differing.exactly_one().ok()?;
    let letter =
        (0..).map(|nth| names.index(nth)).take(9).find(|it| !names.letters(last).contains(it))?;
    let values = Interval::new(first.args[at].clone(), last.args.get(at)?.clone());
    let mut element = first.clone();
    element.args[at] = letter.clone();
    Some(Tag::Fold(fold).of([element, values.binding(&letter)]))
}

/// The items of a list whose terms may be in brackets: `(A_1, ..., A_N), K`.
pub(crate) fn items(terms: &[Tree], names: &NameTable) -> Option<Vec<Listed>> {
    let opened = |term: &Tree| match term.members().iter().any(Tree::is_dots) {
        true => term.members().to_vec(),
        false => vec![term.clone()],
    };
    let terms: Vec<_> = terms.iter().flat_map(opened).collect();
    let alike = |a: &Tree, b: &Tree| a.is_dots() || b.is_dots() || outline(a) == outline(b);
    let mut found = Vec::new();
    for run in terms.chunk_by(alike) {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let general = general(first, last, names).filter(|general| general != first);
        let ranges = names.of(first).map(|row| &row.ranges[..]);
        let all = Interval::new(Tree::number(1), Tree::number(run.len() as i128));
        if run.iter().any(Tree::is_dots) || general.is_some() && ranges == Some(&[all]) {
            let in_full = names.letters(first).is_empty();
            let written = if in_full { ListForm::InFull } else { ListForm::AsOneRow };
            found.push(Listed { term: general?, written });
        } else {
            let alone =
                |term| Some(Listed { term: without_dots(term, names)?, written: ListForm::Alone });
            found.extend(run.iter().map(alone).collect::<Option<Vec<_>>>()?);
        }
    }
    Some(found)
}

/// The formula without its subscripts.
fn outline(term: &Tree) -> Tree {
    term.replace(&|part| part.name().map(Tree::named))
}

/// `A_i`, if `first` and `last` are the two ends of all of `A`.
fn general(first: &Tree, last: &Tree, names: &NameTable) -> Option<Tree> {
    (outline(first) == outline(last)).then_some(())?;
    let arg = |(nth, (from, to)): (usize, (&Tree, &Tree))| match names.of(first) {
        _ if from == to => Some(from.clone()),
        None => general(from, to, names),
        Some(variable) => {
            let range = variable.ranges.get(nth)?;
            // The end of a row that states its own length depends on the row.
            let is_last =
                range.last == *to || outline(&range.last) == outline(to) && !to.args.is_empty();
            (range.first == *from && is_last).then(|| names.index(nth))
        }
    };
    let args = first.args.iter().zip(&last.args).enumerate().map(arg);
    Some(first.tag.clone().of(args.collect::<Option<Vec<_>>>()?))
}

/// The term with each sum or product round `...` as a fold.
fn without_dots(term: &Tree, names: &NameTable) -> Option<Tree> {
    let (op, fold) = match term.tag {
        _ if !term.has(&Tag::Dots) => return Some(term.clone()),
        Tag::Op(Op::Add) => (Op::Add, Fold::Sum),
        Tag::Op(Op::Mul) => (Op::Mul, Fold::Product),
        _ => return None,
    };
    let (mut operands, mut rest) = (Vec::new(), term);
    while let Some([left, right]) = rest.args_of(&term.tag) {
        operands.insert(0, right.clone());
        rest = left;
    }
    operands.insert(0, rest.clone());
    let part = |item: Listed| match item.written {
        ListForm::Alone => Some(item.term),
        ListForm::InFull => Some(Tag::Fold(fold).of([item.term])),
        ListForm::AsOneRow => None,
    };
    let whole_rows = || items(&operands, names)?.into_iter().map(part).collect::<Option<Vec<_>>>();
    let one_run = || {
        let [first, .., last] = &operands[..] else { return None };
        operands
            .iter()
            .all(|it| it.is_dots() || it.tag == first.tag)
            .then(|| over_run(fold, first, last, names))?
    };
    whole_rows()
        .and_then(|parts| parts.into_iter().reduce(|all, part| all.with(op, &part)))
        .or_else(one_run)
}
