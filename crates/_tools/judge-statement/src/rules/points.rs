//! Sentences about the points whose coordinates are the columns `x` and `y`.

use super::scope::Clause;
use crate::names::{Datatype, NameTable};
use crate::sentence::phrase::phrase;
use crate::trees::{Fold, Op, Property, Relation, Tag, Tree, TreeExt, differs};

/// "The given points are distinct", "no three points lie on one line".
pub(super) fn claims(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let distinct = phrase!(
        r"(?:与えられ[るた])?(?:どの)?(?:$(?:[つ個]の)?)?(?:[^‹は]{1,4}の)?(?:点|座標|位置)[はも](?:全て|すべて|互いに)*(?:相?異な(?:る|ります)|重複し(?:ない|ません))(?:(?:座標|位置)にある)?\z",
        r"|同じ(?:座標|位置|場所)に(?:複数|‹2›[つ個人](?:以上)?)の[^‹が]{1,5}(?:が(?:ある|いる|存在する)ことは|[はが]存在し)(?:ない|ありません|ません)\z",
        r"|(?:the|all)(?: given)? ?$?points are(?: all| pairwise)? (?:distinct|different)\z",
        r"|no ?‹2› ?[a-z]+ (?:are at|share|have) the same (?:point|coordinates?|position)\z"
    );
    let bent = phrase!(
        r"(?:与えられ[るた]点の(?:うち)?)?(?:どの|任意の)?(?:相?異なる)?‹3›(?:つの)?点[もはが](?:同一の?|同じ|一)直線上に",
        r"(?:は?(?:ない|ありません|並ばない|存在しない)|(?:ある|並ぶ|存在する)ことは(?:ない|ありません))\z",
        r"|no ?‹3›(?: of the)?(?: given| distinct)? points (?:are collinear|(?:lie|are) on (?:the same|a|one)(?: straight)? line)\z"
    );
    let names = context.names;
    let point = coordinates(names)?;
    if distinct.is_match(tokens) {
        return Some(vec![Tag::Tuple.of(point).is(Property::Distinct)]);
    }
    let ([x, y], true) = (&point[..], bent.is_match(tokens)) else { return None };
    let [i, j, k] = [0, 1, 2].map(|nth| names.index(nth));
    let step = |axis: &Tree, to: &Tree| axis.tag.clone().of([to.clone()]).with(Op::Sub, axis);
    let cross = |along, across| step(x, along).with(Op::Mul, &step(y, across));
    let turns = differs(cross(&j, &k), cross(&k, &j));
    let in_order = Tag::For.of([Tag::Chain(vec![Relation::Less; 2]).of([i, j, k])]);
    Some(vec![Tag::Fold(Fold::All).of([turns, in_order])])
}

/// `x_i`, `y_i` and perhaps `z_i`, if the format has those columns.
fn coordinates(names: &NameTable) -> Option<Vec<Tree>> {
    let column =
        |name| names.find(name).filter(|it| it.rank() == 1 && it.datatype == Datatype::Integer);
    let (x, y) = (column("x")?, column("y")?);
    let columns = (x.ranges == y.ranges).then_some([x, y])?.into_iter().chain(column("z"));
    Some(columns.map(|column| names.every(column)).collect())
}
