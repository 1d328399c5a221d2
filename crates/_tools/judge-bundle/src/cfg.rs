//! Settles each `cfg` that does not depend on the judge: tests and Cargo's features.

use crate::source::{Edit, Source};
use crate::syntax::{Attribute, Item, Token};

/// Keeps the features that are on, and cuts the items that are off.
pub fn settled(source: &Source, features: &[String]) -> Source {
    let source = with_features(source, features);
    let tokens = source.tokens();
    let cuts = tokens.attributes().filter(|&attribute| is_off(attribute)).filter_map(|attribute| {
        if attribute.is_inner() {
            return attribute.hash.parent().is_none().then_some(0..source.text.len());
        }
        Some(attribute.hash.item()).filter(|&item| can_be_cut(item)).map(Item::bytes)
    });
    source.without(cuts)
}

/// The judge has no features, so one that is on becomes `all()`, which is always true.
fn with_features(source: &Source, features: &[String]) -> Source {
    let opens_a_condition =
        |open: Token| matches!(open.behind(), [.., "cfg" | "cfg_attr"] | [.., "cfg", "!"]);
    let tokens = source.tokens();
    source.edited(tokens.find(&["feature", "="]).filter_map(|key| {
        let name = key.next().next();
        let is_on = features.iter().any(|feature| name.string() == Some(feature));
        (is_on && key.parents().any(opens_a_condition))
            .then(|| Edit::replace(key.start()..name.end(), "all()"))
    }))
}

/// Where other code ends is harder to tell. It may stay, since it is off on the judge too.
fn can_be_cut(item: Item) -> bool {
    let is_debugging = matches!(item.keyword.word(), "eprintln" | "println" | "dbg");
    (item.kind().is_some() || is_debugging) && !item.first.is_in_macro()
}

/// Whether no judge compiles this token.
pub fn is_left_out(token: Token) -> bool {
    token.enclosing_items().any(|item| item.attributes().any(is_off))
}

fn is_off(attribute: Attribute) -> bool {
    matches!(attribute.name.ahead(), ["test", "]", ..]) || value_of(attribute) == Some(false)
}

/// Whether it is a `cfg` that may be true on the judge and false here, or the other way round.
pub fn depends_on_the_judge(attribute: Attribute) -> bool {
    attribute.name.word() == "cfg" && value_of(attribute).is_none()
}

fn value_of(attribute: Attribute) -> Option<bool> {
    let condition = attribute.name.next().inside().next()?;
    value(condition).filter(|_| attribute.name.word() == "cfg")
}

/// The value of the condition that starts here, unless it depends on the judge.
fn value(condition: Token) -> Option<bool> {
    let parts = Vec::from_iter(condition.next().entries().iter().map(|entry| value(entry[0])));
    // One part with this value decides the whole.
    let decided_by = |decisive: bool| match parts.contains(&Some(decisive)) {
        true => Some(decisive),
        false => (!parts.contains(&None)).then_some(!decisive),
    };
    match condition.word() {
        "test" | "feature" => Some(false),
        "all" => decided_by(false),
        "any" => decided_by(true),
        "not" => decided_by(true).map(|inner| !inner),
        _ => None,
    }
}
