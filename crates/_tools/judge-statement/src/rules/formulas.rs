//! Formulas with nothing but "and", "or" or "not" round them.

use crate::context::Context;
use crate::formula::{self, Level};
use crate::pattern::pattern;
use crate::sentence::phrase::{formulas, phrase};
use crate::trees::{self, Relation, Tree, TreeExt, all, any, differs, equal, one_of};

pub(super) fn claims(tokens: &str, level: Level, context: Context) -> Option<Vec<Tree>> {
    let each = phrase!(
        r"$(?:(?:かつ|および|and)$)*(?:の(?:範囲内?|整数|いずれか|どちらか)|を満たす整数)?(?:であ[るり]|です|を[満み]た(?:す|します)|とする|とします|holds?|and)?\z"
    );
    let some = phrase!(
        r"(?:either)?$(?:(?:か?(?:または|あるいは|もしくは)|か|or)$)+(?:の(?:いずれか|どちらか))?(?:である|です|を[満み]たす|holds)?\z"
    );
    let none = phrase!(
        r"$(?:(?:かつ|and)$)*(?:では?ない|ではありません|は成り立たない|と?(?:なる|である)ことは(?:ない|ありません)|does not hold)\z"
    );
    let formulas = formulas(tokens);
    let every = || -> Option<Vec<Tree>> {
        let claims = formulas.iter().map(|text| context.comparisons(text, level));
        Some(claims.collect::<Option<Vec<_>>>()?.concat())
    };
    // `P != Q` is about two rows as wholes, where a bound such as `1 <= P` is about each element.
    let rows =
        pattern!("^‹([A-Za-z]) ?!= ?([A-Za-z])›").captures(tokens).map(|found| found.extract().1);
    let row =
        |name| Some(context.names.every(context.names.find(name).filter(|it| it.rank() > 0)?));
    if let Some([Some(a), Some(b)]) = rows.map(|both| both.map(row)) {
        (formulas.len() == 1 && each.is_match(tokens)).then(|| vec![trees::some(differs(a, b))])
    } else if each.is_match(tokens) {
        let mut claims = every()?;
        // The `1 <= i <= N` of `1 <= A_i <= 9, 1 <= i <= N` says nothing.
        let names = context.names;
        let mut ranges: Vec<_> = names.iter().flat_map(|row| &row.ranges).collect();
        ranges.retain(|_| level == Level::Values);
        claims.retain(|claim| {
            !ranges.iter().any(|range| (0..2).any(|nth| range.holding(names.index(nth)) == *claim))
        });
        Some(claims)
    } else if some.is_match(tokens) {
        Some(vec![either(&formulas, level, context)?])
    } else if none.is_match(tokens) {
        Some(vec![all(every().filter(|claims| !claims.is_empty())?).negated()])
    } else {
        None
    }
}

/// `P or Q`, and `x = 1 or 2`.
fn either(formulas: &[&str], level: Level, context: Context) -> Option<Tree> {
    let names = context.names;
    let branch =
        |text: &str| context.comparisons(text, level).filter(|claims| !claims.is_empty()).map(all);
    let mut branches = vec![branch(formulas[0])?];
    let subject =
        branches[0].comparison().filter(|it| it.1 == Relation::Equal).map(|it| it.0.clone());
    for text in &formulas[1..] {
        let same_subject = || {
            let subject = subject.as_ref()?;
            Some(equal(subject.clone(), names.like(subject, &formula::term(text, names)?)))
        };
        branches.push(branch(text).or_else(same_subject)?);
    }
    let member = |branch: &Tree| {
        let (left, Relation::Equal, right) = branch.comparison()? else { return None };
        let is_constant = right.value().is_some() || right.as_text().is_some();
        (Some(left) == subject.as_ref() && is_constant).then(|| right.clone())
    };
    Some(match (branches.iter().map(member).collect(), subject) {
        (Some(members), Some(subject)) => one_of(subject, members),
        _ => any(branches),
    })
}
