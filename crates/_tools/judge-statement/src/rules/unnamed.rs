//! Sentences that name no variable: "all values are positive", "the points are distinct".

use super::description::predicate::Predicate;
use super::description::vocabulary::Says;
use super::scope::Clause;
use crate::context::Context;
use crate::names::{Datatype, Names};
use crate::pattern::pattern;
use crate::sentence::phrase::{NOUN, groups, phrase};
use crate::sentence::sentences;
use crate::trees::{Fold, Op, Property, Relation, Tag, Tree, TreeExt, differs};

/// "All input values are positive integers."
pub(super) fn all_values(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let names = context.names;
    let all = phrase!(
        "(?:入力(?:される|の)?|与えられる)(?:数値|値|数)?は(?:全て|すべて)(.+)",
        "|all (?:input values|values in(?: the)? input) are(.+)"
    );
    let said = Predicate::of_value(groups(&all.captures(tokens)?)[0].trim_start(), context)?;
    let is_of_each = !said.has(Says::Distinct) && !said.has(Says::Same);
    (is_of_each && names.iter().all(|variable| !variable.is_text())).then_some(())?;
    let claims = names.iter().map(|variable| said.of_number(&names.every(variable), names));
    Some(claims.collect::<Option<Vec<_>>>()?.concat())
}

/// "The given points are distinct", "no three points lie on one line".
pub(super) fn points(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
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
fn coordinates(names: &Names) -> Option<Vec<Tree>> {
    let column =
        |name| names.find(name).filter(|it| it.rank() == 1 && it.datatype == Datatype::Integer);
    let (x, y) = (column("x")?, column("y")?);
    let columns = (x.ranges == y.ranges).then_some([x, y])?.into_iter().chain(column("z"));
    Some(columns.map(|column| names.every(column)).collect())
}

/// 「名前は重複しない」, where the story has 「名前は S_i」. A bound on such a noun is not read,
/// since it is often about a later state.
pub(super) fn distinct_nouns(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let differ = phrase!(
        "(?:各|全ての|すべての|‹(?<count>[^›]*)›[個人本枚匹台]の)?(?:(?<owner>",
        NOUN,
        ")の)?(?<noun>",
        NOUN,
        r"[さみ]?)[はに](?:それぞれ|互いに|全て|すべて)*(?:相?異な(?:る|ります)|重複[しは](?:ない|ません|ありません))\z"
    );
    let none_alike = phrase!(
        "同じ(?<noun>",
        NOUN,
        "[さみ]?)(?:の|を持つ)(?<owner>",
        NOUN,
        r")は(?:複数)?(?:い|存在し)(?:ない|ません)\z"
    );
    let found = differ.captures(tokens).or_else(|| none_alike.captures(tokens))?;
    let group = |name| found.name(name).map(|group| group.as_str());
    let term = meant_by(group("noun")?, group("owner"), context)?;
    let rows = context.names.of(&term.members()[0])?.ranges[0].count();
    let are_all = group("count").is_none_or(|count| context.number(count) == rows);
    are_all.then(|| vec![term.is(Property::Distinct)])
}

/// The row, or the pair of rows, that the story always means by the noun.
fn meant_by(noun: &str, owner: Option<&str>, context: Context) -> Option<Tree> {
    let naming =
        pattern!("(", NOUN, r"[さみ]?)(?:は|が|を表す(?:整数|文字列))? ?([(A-Za-z][ -~]*)");
    let (names, mut meant) = (context.names, Vec::new());
    for sentence in context.story.lines().flat_map(sentences) {
        for found in naming.captures_iter(sentence).filter(|found| found[1] == *noun) {
            let (whose, _) = sentence[..found.get(0)?.start()].rsplit_once('の')?;
            let whose = whose.trim_end_matches(|c: char| c.is_ascii());
            let changes = pattern!("最初|初期|初め|はじめ|現在|時刻").is_match(sentence);
            (!changes && owner.is_none_or(|owner| whose.ends_with(owner))).then_some(())?;
            let items = context.list(found[2].trim_end_matches([',', ' ']))?;
            meant.extend(items.into_iter().map(|item| item.term));
        }
    }
    meant.dedup();
    let is_row = |term: &Tree| names.is_general(term) && term.args.len() == 1;
    meant.pop().filter(|term| meant.is_empty() && term.members().iter().all(is_row))
}
