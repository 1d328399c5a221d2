//! Phrases that name kinds of query: "a query of type 2", 「2 番目の形式のクエリ」.

use crate::names::Names;
use crate::notation::{Claim, Property, Term};
use crate::pattern::pattern;

const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// The kinds that a sentence names, and the text before and after that phrase.
pub(super) fn find<'t>(text: &'t str, names: &Names) -> Option<(Vec<Term>, &'t str, &'t str)> {
    const LIST: &str = r"\b\d(?: ?(?:番目)?(?:,|と|もしくは|または|および|or|and) ?\d)*";
    ["クエリ", "操作", "イベント", "uer"].iter().find(|noun| text.contains(*noun))?;
    let phrase = pattern!(
        r"(?:(?:タイプ|種類|形式|[Tt]ype) ?(",
        LIST,
        r") ?の?|(",
        LIST,
        r") ?(種類目|番目|つ目|つめ)の(?:形式の|種類の|タイプの)?",
        r"|`(\d)[^`]*` ?(?:の|という)(?:形式の)?)(?:クエリ|操作|イベント)",
        r"|(?:クエリ|操作) ?`?(",
        LIST,
        r")`?",
        r"|クエリが ?(",
        LIST,
        r") ?(番目)の形式",
        r"|[Tt]ype[- ](",
        LIST,
        r") quer(?:y|ies)",
        r"|[Qq]uer(?:y|ies) (?:(?:of|with) (?:the )?type (",
        LIST,
        r")|(?:of|in) the (?:format|form) `(\d)[^`]*`",
        r"|(?:of|in) the (first|second|third|fourth|fifth|sixth) (kind|type|format|form))"
    );
    let found = phrase.captures(text)?;
    let mut groups = found.iter().skip(1).flatten().map(|group| group.as_str());
    let (list, is_ordinal) = (groups.next()?, groups.next().is_some());
    let spelt = ORDINALS.iter().position(|word| *word == list).map(|nth| nth + 1);
    let numbers = list.matches(|c: char| c.is_ascii_digit()).filter_map(|digit| digit.parse().ok());
    let kind = |number: usize| {
        let label = Term::Integer(number as i128);
        match names.kinds.is_empty() || !is_ordinal && names.kinds.contains(&label) {
            true => Some(label),
            false => names.kinds.get(number.checked_sub(1)?).cloned(),
        }
    };
    let whole = found.get(0)?;
    let kinds = numbers.chain(spelt).map(kind).collect::<Option<_>>()?;
    Some((kinds, &text[..whole.start()], &text[whole.end()..]))
}

/// Whether a sentence only lists the forms of query, which the format has already.
pub(super) fn are_listed(text: &str, names: &Names) -> bool {
    let list = pattern!(
        r"^各?クエリは(?: ?`[^`]+` ?(?:,|か|または)?)+の(?:いずれか|どちらか)(?:の形式)?(?:で与えられ(?:る|ます)|である|です)?$",
        r"|^Each query is (?:in the format|one of)(?:,?(?: or)? `[^`]+`)+$"
    );
    list.is_match(text) && text.matches('`').count() == 2 * names.kinds.len()
}

/// The condition that a query is of one of these kinds.
pub(super) fn condition(kinds: &[Term], names: &Names) -> Option<Claim> {
    Some(match kinds {
        [kind] => Claim::equal(names.kind_of_query()?, kind.clone()),
        _ => Claim::Is(names.kind_of_query()?, Property::OneOf(kinds.to_vec())),
    })
}

/// A line holds in every kind of query that has its names. Are those all among these kinds?
pub(super) fn own(kinds: &[Term], claim: &Claim, names: &Names) -> bool {
    let own_terms = |terms: Vec<&Term>| {
        let mut variables: Vec<_> = terms.into_iter().flat_map(|term| names.within(term)).collect();
        variables.retain(|variable| !variable.kinds.is_empty());
        let has_all = |kind: &&Term| variables.iter().all(|variable| variable.kinds.contains(kind));
        !variables.is_empty() && names.kinds.iter().filter(has_all).all(|kind| kinds.contains(kind))
    };
    match claim {
        Claim::Chain(chain) => {
            chain.pairs().into_iter().all(|(left, _, right)| own_terms(vec![left, right]))
        }
        _ => own_terms(claim.terms()),
    }
}
