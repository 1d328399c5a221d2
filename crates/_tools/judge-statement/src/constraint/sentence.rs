//! From one sentence to claims. A rule applies only if it accounts for every word, so nothing that
//! a sentence says is lost in silence.

use super::context::Context;
use super::filler::{is_gloss, says_nothing};
use super::phrase::{formulas, groups, mark, phrase};
use super::scope::{self, Scope};
use super::subject::{self, Split};
use super::{board, counts, graph, kinds, motif, nouns, relation, sums, wording};
use crate::brackets::{inside, without_remarks};
use crate::formula::{self, Level};
use crate::notation::Claim;
use crate::pattern::{is_japanese, pattern};

/// No constraint is longer.
const MOST_BYTES: usize = 600;
/// How many statements one sentence may join.
const MOST_CLAUSES: usize = 4;

/// All that the sentence says, or `None` if some of it is not understood.
pub(super) fn read(sentence: &str, context: Context) -> Option<Vec<Claim>> {
    let text = simplified(sentence, context)?;
    if says_nothing(sentence) || says_nothing(&text) || kinds::are_listed(&text, context.names) {
        return Some(Vec::new());
    }
    scoped(&text, context)
        .or_else(|| in_halves(&text, context))
        .or_else(|| with_remarks(&text, context))
        .or_else(|| nouns::distinct(&text, context))
        .or_else(|| motif::claims(&text, context))
        .or_else(|| {
            scoped(
                &Some(board::spell_out(&text, context.story)).filter(|spelt| *spelt != text)?,
                context,
            )
        })
}

/// What follows from a sentence that is not understood whole.
pub(super) fn read_part(sentence: &str, context: Context) -> Option<Vec<Claim>> {
    let text = simplified(sentence, context)?;
    let has_cases = pattern!(
        r"または|もしくは|か ?[!-~]|とき|なら|場合|ない|クエリ|\b(?:or|if|when|not|for)\b"
    );
    (!has_cases.is_match(&text)).then_some(())?;
    start_of_chain(&text, context).or_else(|| ending(&text, context))
}

/// The `1 <= L <= R` of `1 <= L <= R <= (the number of turns)`.
fn start_of_chain(text: &str, context: Context) -> Option<Vec<Claim>> {
    let mut starts = text.rmatch_indices('<').map(|(sign, _)| &text[..sign]);
    starts.find_map(|start| relation::claims(start, Level::Values, context))
}

/// 「S は…長さ N の文字列」 gives the length, whatever else is said before it.
fn ending(text: &str, context: Context) -> Option<Vec<Claim>> {
    let marked = mark(text, context.names);
    let Split { subject, predicate, .. } = subject::split(&marked)?;
    pattern!("(?:文字列|整数|数列)(?:である|です)?$").find(predicate)?;
    let mut endings =
        pattern!("[たるない]").find_iter(predicate).map(|verb| &predicate[verb.end()..]);
    endings.find_map(|ending| Split::new(subject, ending).claims(context))
}

fn simplified(sentence: &str, context: Context) -> Option<String> {
    let is_readable = sentence.len() <= MOST_BYTES && !sentence.contains(['‹', '›']);
    let bare =
        inside(sentence, '(').filter(|inner| inner.contains(is_japanese) && !is_gloss(inner));
    let bare = bare.map_or(sentence, |inner| inner.trim_end_matches('。'));
    is_readable.then(|| wording::simplify(bare, context.names))
}

/// In `A = 1 (i != j), A = 0 (i = j)`, each half has its own scope.
fn in_halves(text: &str, context: Context) -> Option<Vec<Claim>> {
    let halves = halves(text)?;
    Some([scoped(halves[0], context)?, scoped(halves[1], context)?].concat())
}

fn halves(text: &str) -> Option<[&str; 2]> {
    let halves = pattern!(r"^(.*[<=].*\([^()]*[<=][^()]*\)) ?,(.*[<=].*\([^()]*[<=][^()]*\))$");
    Some(halves.captures(text).filter(|_| text.is_ascii())?.extract().1)
}

/// A remark in brackets may say the same again in other words, or be a sentence of its own.
fn with_remarks(text: &str, context: Context) -> Option<Vec<Claim>> {
    let mut remarks = Vec::new();
    let rest = without_remarks(text, |remark| {
        let is_prose = remark.contains(is_japanese)
            || pattern!(r"[a-z]{3} [a-z]|^\w+ ?!= ?\w+$").is_match(remark);
        is_prose.then(|| remarks.push(remark.to_owned())).is_some()
    });
    let mut claims = scoped(&rest, context).filter(|_| !remarks.is_empty())?;
    let marked = mark(&rest, context.names);
    for remark in remarks {
        if !pattern!("^(?:すなわち|つまり|that is|in other words|i\\.e\\.)").is_match(&remark)
        {
            let text = wording::simplify(remark.trim_end_matches(['。', '.']), context.names);
            let predicate = mark(&text, context.names);
            let of_subject =
                || Split::new(subject::split(&marked)?.subject, &predicate).claims(context);
            claims.extend(
                says_nothing(&text)
                    .then(Vec::new)
                    .or_else(|| scoped(&text, context))
                    .or_else(of_subject)?,
            );
        }
    }
    Some(claims)
}

fn scoped(text: &str, context: Context) -> Option<Vec<Claim>> {
    halves(text).is_none().then_some(())?;
    let names = context.names;
    let (mut scope, text) = Scope::take(text, context);
    if let Some((kinds, before, after)) = kinds::find(&text, names) {
        let condition = kinds::condition(&kinds, names).filter(|_| kinds.len() == 1)?;
        let marked = mark(&[before, after].join(" "), names);
        return scope.apply(counts::claims(&marked, Some(condition), &scope, context)?, &[], names);
    }
    let marked = mark(&text, names);
    let marked = match split_condition(&marked) {
        Some((condition, rest)) => {
            let as_formulas = formulas_alone(&condition, Level::Subscripts, context);
            let in_words = || subject::claims(&condition.replacen("›が", "›は", 1), context);
            scope
                .conditions
                .extend(as_formulas.or_else(in_words).filter(|claims| !claims.is_empty())?);
            rest
        }
        None => marked,
    };
    let mut claims = clauses(&marked, MOST_CLAUSES, &scope, context)?;
    claims.retain(|claim| !scope::is_whole_range(claim, names));
    let read =
        formulas(&marked).into_iter().filter_map(|text| formula::read(text, names, Level::Values));
    let used: Vec<_> = read.flat_map(|formula| formula.sides.concat()).collect();
    scope.apply(claims, &used, names)
}

/// The condition and the rest of "if P then Q", marked.
fn split_condition(marked: &str) -> Option<(String, String)> {
    // The comma after a condition joins two formulas into one.
    let comma = pattern!(r"^(?:if|when|for)‹([^›,]*[=<>][^›,]*), ?(.*)");
    let before = phrase!(
        r"(?:(?:if|when)(.+?)then|(?:if|when)(‹[^›]*›)|(.+?)(?:(?:である|の)?(?:とき|時|場合)に?は?|ならば?|であれば)) ?(.+)"
    );
    let after = phrase!(r"(.+?) ?(?:if|when)(‹[^›]*›)\z");
    let pair = |found: Option<regex_lite::Captures>| {
        <[&str; 2]>::try_from(groups(&found?)).ok().map(|pair| pair.map(str::to_owned))
    };
    pair(comma.captures(marked))
        .map(|[condition, rest]| (format!("‹{condition}›"), format!("‹{rest}")))
        .or_else(|| pair(before.captures(marked)).map(|[condition, rest]| (condition, rest)))
        .or_else(|| pair(after.captures(marked)).map(|[rest, condition]| (condition, rest)))
}

/// One statement, or several that are joined by "and". A later one may share the first's subject.
fn clauses(marked: &str, most: usize, scope: &Scope, context: Context) -> Option<Vec<Claim>> {
    clause(marked, scope, context).or_else(|| {
        // "A or B and C" could be grouped in two ways.
        (most > 1 && !pattern!("(?:または|もしくは|or)‹[^›]*[<=>]").is_match(marked)).then_some(())?;
        let joint = pattern!(r"(?:(であり|で|以下|から(?:な|成)り|構成され|与えられ|含み|含む|含まれ|現れる|あり)(?:また|かつ)?|かつ|また|\band\b| containing)");
        let subject = subject::split(marked).map(|split| split.subject);
        joint.captures_iter(marked).take(2 * MOST_CLAUSES).find_map(|found| {
            let whole = found.get(0)?;
            let first = &marked[..found.get(1).map_or(whole.start(), |verb| verb.end())];
            let first = clause(first.trim_end(), scope, context)?;
            let rest = Some(marked[whole.end()..].trim_start()).filter(|rest| !rest.is_empty())?;
            let shared = || {
                let verb = if marked.contains(is_japanese) { "は" } else if whole.as_str() == "and" { " is " } else { " contains " };
                let subject = subject.filter(|_| subject::split(rest).is_none())?;
                clauses(&[subject, verb, rest].concat(), most - 1, scope, context)
            };
            Some([first, shared().or_else(|| clauses(rest, most - 1, scope, context))?].concat())
        })
    })
}

fn clause(marked: &str, scope: &Scope, context: Context) -> Option<Vec<Claim>> {
    if marked.is_empty() {
        return None;
    }
    formulas_alone(marked, Level::Values, context)
        .or_else(|| subject::claims(marked, context))
        .or_else(|| board::cells(marked, context))
        .or_else(|| sums::claims(marked, context.names))
        .or_else(|| graph::claims(marked, context))
        .or_else(|| counts::claims(marked, None, scope, context))
        .or_else(|| counts::in_each(marked, scope, context))
}

/// Formulas with nothing but "and", "or" or "not" round them.
fn formulas_alone(marked: &str, level: Level, context: Context) -> Option<Vec<Claim>> {
    let all = phrase!(
        r"$(?:(?:かつ|および|and)$)*(?:である|です|を[満み]た(?:す|します)|とする|とします|holds?)?\z"
    );
    let any = phrase!(
        r"(?:either)?$(?:(?:または|あるいは|もしくは|か|or)$)+(?:である|です|のいずれか|holds)?\z"
    );
    let none = phrase!(
        r"$(?:ではない|ではありません|は成り立たない|となることは(?:ない|ありません)|does not hold)\z"
    );
    let formulas = formulas(marked);
    let each = || -> Option<Vec<Claim>> {
        let claims = formulas.iter().map(|text| relation::claims(text, level, context));
        Some(claims.collect::<Option<Vec<_>>>()?.concat())
    };
    if all.is_match(marked) {
        each()
    } else if any.is_match(marked) {
        Some(vec![relation::either(&formulas, level, context)?])
    } else if none.is_match(marked) {
        Some(vec![Claim::all(each()?)?.negated()?])
    } else {
        None
    }
}
