//! Settles each `cfg` that does not depend on the judge: tests and Cargo's features.

use super::code::{RustCode, TextEdit};
use super::items::{Attribute, RustItem};
use super::tokens::RustToken;

/// Keeps the features that are on, and cuts the items that are off.
pub fn settled(code: &RustCode, features: &[String]) -> RustCode {
    let code = with_features(code, features);
    let tokens = code.tokens();
    let cuts = tokens.attributes().filter(|&attribute| is_off(attribute)).filter_map(|attribute| {
        if attribute.is_inner() {
            return attribute.hash.parent().is_none().then_some(0..code.text.len());
        }
        // What is in no item may stay, since it is off on the judge too.
        attribute.hash.item().filter(|item| !item.first.is_in_macro()).map(RustItem::bytes)
    });
    code.without(cuts)
}

/// The judge has no features, so one that is on becomes `all()`, which is always true.
fn with_features(code: &RustCode, features: &[String]) -> RustCode {
    let opens_a_condition =
        |open: RustToken| matches!(open.behind(), [.., "cfg" | "cfg_attr"] | [.., "cfg", "!"]);
    let tokens = code.tokens();
    code.edited(tokens.find(&["feature", "="]).filter_map(|key| {
        let name = key.next().next();
        let is_on = features.iter().any(|feature| name.string() == Some(feature));
        (is_on && key.parents().any(opens_a_condition))
            .then(|| TextEdit::replace(key.start()..name.end(), "all()"))
    }))
}

/// The `cfg` and `test` attributes that may apply to this token.
pub fn over(token: RustToken) -> impl Iterator<Item = Attribute> {
    let levels = [token].into_iter().chain(token.parents());
    let attributes = levels.flat_map(RustToken::siblings).filter_map(Attribute::at);
    let conditions = attributes.filter(|attribute| matches!(attribute.name.word(), "cfg" | "test"));
    conditions.filter(move |attribute| attribute.reach().contains(&token.start()))
}

/// Whether no judge compiles what it is about.
pub fn is_off(attribute: Attribute) -> bool {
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
fn value(condition: RustToken) -> Option<bool> {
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
