//! Sentences that call a row by what it holds: "the points are distinct", 「名前は重複しない」.

use super::scope::Clause;
use crate::names::{Datatype, NameTable};
use crate::sentence::phrase::{groups, phrase};
use crate::trees::{Property, Tag, Tree, TreeExt};

pub(super) fn distinct(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    const NOUN: &str = "(点|座標|位置|場所|名前|文字列|単語)";
    let differ = phrase!(
        "(?:与えられ[るた]|全ての|すべての|どの|各|‹[^›]*›(?:[つ個人]の)?)*(?:[^‹は]{1,4}の)?",
        NOUN,
        r"[はも](?:全て|すべて|互いに)*(?:相?異な(?:る|ります)|重複し(?:ない|ません))(?:(?:座標|位置)にある)?\z|同じ",
        NOUN,
        r"(?:に(?:複数|‹2›[つ個人](?:以上)?))?の[^‹がは]{1,5}[がは](?:(?:ある|いる|存在する)ことは(?:ない|ありません)|(?:複数)?(?:存在し|い)(?:ない|ません))\z",
        r"|(?:the|all)(?: given)? ?(?:‹[A-Z]› ?)?(point|name|string|word)s are(?: all| pairwise)? (?:distinct|different)\z",
        r"|no ?‹2› ?[a-z]+ (?:are at|share|have) the same (point|coordinate|position|name)s?\z"
    );
    let names = context.names;
    let row = match groups(&differ.captures(tokens)?)[0] {
        "名前" | "文字列" | "単語" | "name" | "string" | "word" => {
            names.every(names.only(|word| word.is_text() && word.rank() == 1)?)
        }
        _ => point(names)?,
    };
    Some(vec![row.is(Property::Distinct)])
}

/// `(x_i, y_i)` or `(x_i, y_i, z_i)`, if the input has no other list, which could hold points too.
fn point(names: &NameTable) -> Option<Tree> {
    let axes: Vec<_> = ["x", "y", "z"].into_iter().map_while(|axis| names.find(axis)).collect();
    let [x, _, ..] = axes[..] else { return None };
    let has_other_points = names.iter().any(|it| it.rank() > 0 && it.ranges != x.ranges);
    let are_columns = axes.iter().all(|it| it.rank() == 1 && it.datatype == Datatype::Integer);
    let columns: Vec<_> = axes.iter().map(|axis| names.every(axis)).collect();
    (are_columns && !has_other_points).then(|| Tag::Tuple.of(columns))
}
