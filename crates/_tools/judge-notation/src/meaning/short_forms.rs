//! Writes a constraint out in a few plain forms.
//!
//! Afterwards a chain has two sides, there is no `In`, and a fold counts only conditions. A `For`
//! has the letters that it names after its condition. A global constraint has lost the bounds that
//! it implies, which stand beside it.

use judge_lang::tr;

use super::names::hidden_letter;
use super::resolve::Resolver;
use crate::error::{Parsed, as_in};
use crate::model::Model;
use crate::number::Op;
use crate::syntax::tree::Relation::{self, AtLeast, AtMost, Differs, Equal};
use crate::syntax::tree::{Fold, Property, Tag, Tree};

/// The smallest claims that `constraint` is made of, since each may belong to another scope.
pub fn claims(resolver: &Resolver, constraint: &Tree) -> Parsed<Vec<Tree>> {
    let mut claims = Vec::new();
    split(&written_out(resolver, constraint)?, &mut claims);
    claims.iter().map(|claim| at_one_query(resolver.model, claim)).collect()
}

fn split(claim: &Tree, claims: &mut Vec<Tree>) {
    let is_shared = claim.tag == Tag::InEachRow || claim.tag == Tag::If && is_global(claim);
    if claim.tag == Tag::And {
        claim.args.iter().for_each(|part| split(part, claims));
    } else if is_shared {
        let from = claims.len();
        split(&claim.args[0], claims);
        for part in &mut claims[from..] {
            *part = claim.tag.clone().of([std::slice::from_ref(part), &claim.args[1..]].concat());
        }
    } else {
        claims.push(claim.clone());
    }
}

/// Whether it has a constraint in it that is no formula.
pub fn is_global(claim: &Tree) -> bool {
    let is_formula = claim.tag == Tag::Is(Property::Prime);
    matches!(claim.tag, Tag::Is(_) | Tag::Appears(_)) && !is_formula
        || claim.args.iter().any(is_global)
}

pub fn written_out(resolver: &Resolver, tree: &Tree) -> Parsed<Tree> {
    let model = &*resolver.model;
    let args: Vec<Tree> =
        tree.args.iter().map(|arg| written_out(resolver, arg)).collect::<Parsed<_>>()?;
    let each = |claim: &dyn Fn(&Tree) -> Tree| {
        Tag::And.joining(args[0].items().iter().map(claim).collect())
    };
    let parity =
        |rest| each(&|it| Equal.between(it.with(Op::Rem, &Tree::number(2)), Tree::number(rest)));
    let has_for = || args.iter().any(|arg| arg.tag == Tag::For);
    Ok(match &tree.tag {
        Tag::Chain(relations) => chain(&args, relations)?,
        Tag::In if args[1].tag == Tag::Span => each(&|it| within(it, &args[1])),
        Tag::In => each(&|it| Tree { tag: Tag::Or, ..args[1].map(&|one| compare(it, Equal, one)) }),
        Tag::Is(Property::Even) => parity(0),
        Tag::Is(Property::Odd) => parity(1),
        Tag::Is(Property::Prime) => each(&|it| tree.tag.clone().of([it.clone()])),
        Tag::Is(Property::Permutation) => {
            let names = args[0].items();
            let is_one_list =
                names.iter().all(|it| it.name() == names[0].name() || it.args.is_empty());
            let apart = |list: &Tree| tree.tag.clone().of([list.clone()]);
            let apart = if is_one_list { apart(&args[0]) } else { each(&apart) };
            Tag::And.of([each(&|it| within(it, &args[1])), apart])
        }
        Tag::Is(Property::Graph(shape)) => each(&|edge| {
            let mut claims = vec![tree.tag.clone().of([edge.clone(), args[1].clone()])];
            if let (Tag::Tuple, [u, v]) = (&edge.tag, &edge.args[..]) {
                claims.extend([u, v].map(|end| within(end, &args[1])));
                let has_no_loops = shape.simple || shape.tree || shape.acyclic;
                claims.extend(has_no_loops.then(|| compare(u, Differs, v)));
                let pair = if shape.directed { Tag::Tuple } else { Tag::Set }.of(&edge.args[..]);
                let distinct = Tag::Is(Property::Distinct).of([pair]);
                claims.extend((shape.simple && !shape.tree).then_some(distinct));
            }
            Tag::And.of(claims)
        }),
        &Tag::Appears(relation) if args[2].tag != Tag::List => {
            let Tag::Text(letters) = &args[0].tag else { return Ok(tree.tag.clone().of(args)) };
            let counted = |letter: char| count_of(model, &args[2], &Tree::text(letter));
            Tag::And.joining(
                letters.chars().map(|it| compare(&counted(it), relation, &args[1])).collect(),
            )
        }
        Tag::Fold(_) if has_for() && tree.nodes().iter().any(|node| is_block(model, node)) => {
            Err(as_in("any(query = 2)"))?
        }
        Tag::Fold(Fold::Count) if args[0].tag == Tag::List => {
            count_of(model, &args[0].args[0], &args[0].args[1])
        }
        Tag::For => {
            let ranges = tree.args[0].split(&Tag::And).iter().filter(|part| part.tag == Tag::In);
            let letters = ranges.flat_map(|range| range.args[0].items());
            Tree { tag: Tag::For, args: args.iter().chain(letters).cloned().collect() }
        }
        Tag::Name(name) if is_block(model, tree) && resolver.is_letter(&args[0]) => {
            Tree::named(name)
        }
        tag => tag.clone().of(args),
    })
}

fn within(value: &Tree, span: &Tree) -> Tree {
    Tag::And.of([compare(&span.args[0], AtMost, value), compare(value, AtMost, &span.args[1])])
}

/// `count(A, 7)` counts elements, and `count(S, '#')` characters.
fn count_of(model: &Model, row: &Tree, value: &Tree) -> Tree {
    let named = model.vars.iter().find(|var| Some(&var.name[..]) == row.name());
    let is_long = matches!(&value.tag, Tag::Text(text) if text.len() > 1);
    let Some(word) = named.filter(|var| var.word().is_some() && !is_long) else {
        return Tag::Fold(Fold::Count).of([compare(row, Equal, value)]);
    };
    let missing = if row.args.is_empty() { word.subscripts.len() + 1 } else { 1 };
    // These are not the letters that `in_full` gives to a name alone.
    let letters: Vec<Tree> = (10..10 + missing).map(hidden_letter).collect();
    let cell = row.tag.clone().of([&row.args[..], &letters].concat());
    let everywhere = Tag::For.of([vec![Tag::And.alone()], letters].concat());
    Tag::Fold(Fold::Count).of([compare(&cell, Equal, value), everywhere])
}

/// Whether it is `query_k`: the kind of one query.
fn is_block(model: &Model, item: &Tree) -> bool {
    let name = item.name().filter(|_| item.args.len() == 1);
    model.loops.iter().any(|scope| Some(&scope.name[..]) == name)
        && model.vars.iter().all(|var| Some(&var.name[..]) != name)
}

/// `query_Q = 2` is `query = 2`, for the query that has Q - 1 before it.
fn at_one_query(model: &Model, claim: &Tree) -> Parsed<Tree> {
    let Some(item) = claim.nodes().into_iter().find(|node| is_block(model, node)) else {
        return Ok(claim.clone());
    };
    let is_of_a_query = |node: &Tree| {
        let mut named =
            (0..model.vars.len()).filter(|&var| node.name() == Some(&model.vars[var].name));
        node.tag == item.tag
            || named.any(|var| item.name() == Some(&model.loops[model.scope(var)].name))
    };
    if claim.nodes().into_iter().any(|node| node != item && is_of_a_query(node)) {
        return Err(tr!(
            "`{item}` cannot be on one line with another query or its values",
            "`{item}` は、ほかのクエリやクエリの値と同じ行には書けません"
        ));
    }
    let scope = model.loops.iter().find(|scope| item.name() == Some(&scope.name));
    let first = scope.and_then(|scope| model.loops[scope.parent].first.constant()).unwrap_or(1);
    let kind = item.tag.clone().alone();
    let earlier = Tag::Fold(Fold::Count).of([compare(&kind, Equal, &kind), Tag::SoFar.alone()]);
    let is_there = compare(&earlier.with(Op::Add, &Tree::number(first)), Equal, &item.args[0]);
    Ok(Tag::If.of([claim.replace(&|part| (part == item).then(|| kind.clone())), is_there]))
}

/// `1 <= L_i, R_i <= N`
fn chain(sides: &[Tree], relations: &[Relation]) -> Parsed<Tree> {
    let has_a_number = |side: &Tree| side.args.iter().any(|it| matches!(it.tag, Tag::Number(..)));
    if sides[1..relations.len()].iter().any(|side| side.tag == Tag::List && has_a_number(side)) {
        return Err(tr!("write one constraint a line", "制約は 1 行に 1 つずつ書いてください"));
    }
    let (mut sides, mut relations, mut claims) = (sides.to_vec(), relations.to_vec(), Vec::new());
    if let Some(dots) = sides.iter().position(|side| side.tag == Tag::Dots) {
        let sorted = sorted(&mut sides, &mut relations, dots);
        claims = sorted.ok_or_else(|| as_in("1 <= A_1 < ... < A_N <= K"))?;
    }
    for (pair, relation) in sides.windows(2).zip(relations) {
        for left in pair[0].items() {
            claims.extend(pair[1].items().iter().map(|right| compare(left, relation, right)));
        }
    }
    Ok(Tag::And.joining(claims))
}

/// Takes `A_1 < A_2 < ... < A_N` out of a chain, and leaves `A_i` in its place.
fn sorted(sides: &mut Vec<Tree>, relations: &mut Vec<Relation>, dots: usize) -> Option<Vec<Tree>> {
    let (before, after) = (sides.get(dots.checked_sub(1)?)?, sides.get(dots + 1)?);
    let place = before.args.iter().zip(&after.args).position(|(a, b)| a != b)?;
    let (relation, letter) = (relations[dots], hidden_letter(9));
    let (mut each, mut next) = (before.clone(), before.clone());
    next.args[place] = letter.with(Op::Add, &Tree::number(1));
    each.args[place] = letter;
    let in_row = |side: &Tree| side.items().iter().all(|item| item.tag == each.tag);
    let (start, end) = (sides.iter().position(in_row)?, sides.iter().rposition(in_row)?);
    let mut claims = vec![compare(&each, relation, &next)];
    // In `0 = A_1 < ...`, only A_1 is 0, and the others are above it.
    let loose = if relation.rises() { AtMost } else { AtLeast };
    let ahead = start.wrapping_sub(1);
    for (at, outer, inner) in [(ahead, ahead, start), (end, end + 1, end)] {
        if relations.get(at) == Some(&Equal) {
            claims.push(compare(&sides[outer].items()[0], Equal, &sides[inner].items()[0]));
            relations[at] = loose;
        }
    }
    let goes_on = |other: &Relation| if relation.rises() { other.rises() } else { other.falls() };
    let is_steady = sides[start..=end].iter().all(|side| in_row(side) || side.tag == Tag::Dots)
        && relations.drain(start..end).all(|other| other == relation)
        && relations.iter().chain([&relation]).all(goes_on);
    sides.splice(start..=end, [each]);
    is_steady.then_some(claims)
}

/// Two tuples are compared member by member.
pub fn compare(a: &Tree, relation: Relation, b: &Tree) -> Tree {
    let are_tuples = (&a.tag, &b.tag, a.args.len()) == (&Tag::Tuple, &Tag::Tuple, b.args.len());
    let members = || a.args.iter().zip(&b.args).map(|(a, b)| compare(a, relation, b)).collect();
    match relation {
        Equal if are_tuples => Tag::And.joining(members()),
        Differs if are_tuples => Tag::Or.joining(members()),
        _ => relation.between(a.clone(), b.clone()),
    }
}
