//! What each name in a formula stands for.

use super::respell::{CEILING, FLOOR, LENGTH};
use crate::names::{Datatype, NameTable, Variable};
use crate::trees::{Interval, Op, Relation, Tag, Tree, TreeExt, length};

/// What a formula is about. Among subscripts, `i` is never a query's value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Level {
    Values,
    Subscripts,
}

/// The tree with the format's own names.
pub(super) fn tie(tree: &Tree, names: &NameTable, level: Level) -> Option<Tree> {
    let level = if tree.tag == Tag::For { Level::Subscripts } else { level };
    let tied = || tree.args.iter().map(|arg| tie(arg, names, level)).collect::<Option<Vec<_>>>();
    match (&tree.tag, tree.name()) {
        (_, Some(FLOOR | CEILING)) => Some(tree.tag.clone().of(tied()?)),
        (Tag::Bars, _) | (_, Some(LENGTH)) => measure(tree, tied()?.first()?, names),
        (_, Some(name)) => resolve(name, &tree.args, names, level),
        (Tag::Fold(_), _) => Some(without_whole_limits(tree.tag.clone().of(tied()?), names)),
        (tag, _) => Some(match (tag, &tied()?[..]) {
            (Tag::Op(Op::Add), [sum, Tree { tag: Tag::Number(more, 0), .. }]) => sum.plus(*more),
            (Tag::Op(Op::Sub), [sum, Tree { tag: Tag::Number(less, 0), .. }]) => sum.plus(-less),
            (_, args) => tag.clone().of(args),
        }),
    }
}

/// `|x|` is a length or an absolute value.
fn measure(written: &Tree, inner: &Tree, names: &NameTable) -> Option<Tree> {
    let is_length = written.tag != Tag::Bars;
    let is_row = |row: &&Variable| written.args[0].args.is_empty() && row.rank() > 0;
    match names.of(inner).filter(is_row) {
        _ if names.is_text(inner) => Some(length(inner)),
        Some(row) if is_length && row.rank() == 1 => row.ranges[0].count(),
        // It could be the length of the row, or the size of each element.
        Some(_) => None,
        None => (!is_length).then(|| length(inner)),
    }
}

/// `sum(A_i for 1 <= i <= N)` is `sum(A_i)`.
fn without_whole_limits(fold: Tree, names: &NameTable) -> Tree {
    let (body, limits) = (&fold.args[0], &fold.args[1..]);
    let is_whole = |letter: &Tree| {
        let mut ranges = names.ranges_of(letter, body).into_iter();
        ranges.any(|range| limits.contains(&Tag::For.of([range.holding(letter.clone())])))
    };
    let letters = names.letters(body);
    if letters.len() == limits.len() && letters.iter().all(is_whole) {
        return fold.tag.clone().of([body.clone()]);
    }
    fold.replace(&|limit| match limit.args_of(&Tag::For)?[0].pairs()[..] {
        [(first, Relation::AtMost, letter), (_, Relation::AtMost, last)] => {
            Some(Interval::new(first.clone(), last.clone()).binding(letter))
        }
        _ => None,
    })
}

fn resolve(name: &str, subscripts: &[Tree], names: &NameTable, level: Level) -> Option<Tree> {
    let spelt: Vec<_> = subscripts.iter().map(|it| it.to_string().replace('*', "")).collect();
    if let Some(single) = names.find(&format!("{name}_{}", spelt.join(","))) {
        return Some(single.at([]));
    }
    let definition = names.definitions.iter().find(|(defined, _)| defined == name);
    if let Some((_, term)) = definition.filter(|_| subscripts.is_empty()) {
        return Some(term.clone());
    }
    let Some(variable) = variable(name, subscripts, names, level) else {
        // The prose may give the first value of a query a name that the format lacks.
        let is_kind = ["t", "c", "T"].contains(&name) && spelt == ["i"] && !names.kinds.is_empty();
        return if is_kind { names.kind_of_query() } else { letter(name, &spelt.concat(), names) };
    };
    let mut subscripts = split_pair(subscripts, variable)?;
    let is_running = |subscript: &Tree| subscript.bare_name().is_some_and(is_small_letter);
    // `x_i` is the `x` of the i-th query.
    if variable.is_repeated() && variable.ranges.is_empty() && variable.datatype != Datatype::Word {
        subscripts.retain(|subscript| !is_running(subscript));
    }
    // The notation numbers a word's characters from 1, so `S_0` would say nothing.
    (!(variable.ranges.is_empty() && spelt == ["0"])).then_some(())?;
    let are_too_few = subscripts.len() < variable.rank() && subscripts.iter().all(is_running);
    if subscripts.is_empty() || are_too_few && subscripts.len() > 1 {
        return Some(names.every(variable));
    }
    let tied = subscripts.iter().map(|subscript| tie(subscript, names, Level::Subscripts));
    Some(variable.at(tied.collect::<Option<Vec<_>>>()?))
}

fn is_small_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z'])
}

fn variable<'a>(
    name: &str,
    subscripts: &[Tree],
    names: &'a NameTable,
    level: Level,
) -> Option<&'a Variable> {
    let is_usual_letter = ["i", "j", "k"].contains(&name);
    let twins = names.iter().filter(|variable| variable.spelling == name);
    let exact = twins.min_by_key(|twin| twin.ranges.is_empty() != subscripts.is_empty());
    let in_other_case = names.find(name).filter(|variable| {
        level == Level::Values && !is_usual_letter
            || variable.rank() == 0 && ["n", "m"].contains(&name)
    });
    let could_run = level == Level::Subscripts && subscripts.is_empty() && is_small_letter(name);
    exact.or(in_other_case).filter(|variable| {
        !(could_run && (variable.rank() > 0 || is_usual_letter && !variable.kinds.is_empty()))
    })
}

/// A running letter. `i'` and `i_2` are the second of a pair, and get letters of their own.
fn letter(name: &str, subscript: &str, names: &NameTable) -> Option<Tree> {
    const USUAL: &str = "ijk";
    let stem = Some(name.trim_end_matches('\'')).filter(|stem| is_small_letter(stem))?;
    match (USUAL.find(stem), stem == name, subscript) {
        (None, true, "") => Some(Tree::named(name)).filter(|letter| names.is_letter(letter)),
        (Some(nth), true, "" | "1") => Some(names.index(nth)),
        (Some(nth), false, "") | (Some(nth), true, "2") => Some(names.index(USUAL.len() + nth)),
        _ => None,
    }
}

/// In a table, `A_{ij}` is `A_{i,j}`. `A_{12}` could be `A_{1,2}`, so it is not read.
fn split_pair(subscripts: &[Tree], variable: &Variable) -> Option<Vec<Tree>> {
    let has_two = variable.ranges.len() + usize::from(variable.is_text() && !variable.glued) == 2;
    let ([both], true) = (subscripts, has_two) else { return Some(subscripts.to_vec()) };
    let are_names = |pair: &&[Tree]| pair.iter().all(|it| it.name().is_some());
    let pair = both.args_of(&Tag::Op(Op::Mul)).filter(are_names);
    (!matches!(both.tag, Tag::Number(11.., _))).then(|| pair.unwrap_or(subscripts).to_vec())
}
