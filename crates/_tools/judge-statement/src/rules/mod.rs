//! From one sentence to claims.
//!
//! A sentence is statements that "for every", "if", "and" and "not" put together. A named rule
//! reads each statement, and applies only if it accounts for every word. So nothing that a sentence
//! says is lost in silence.

mod board;
mod container;
mod counts;
mod description;
mod formulas;
pub(crate) mod graph;
mod members;
mod nouns;
mod pairs;
mod patterns;
mod scope;
mod sums;

use crate::brackets::inside;
use crate::context::Context;
use crate::formula::{self, Level};
use crate::pattern::{is_japanese, pattern};
use crate::sentence::phrase::{self, groups, phrase};
use crate::sentence::{Sentence, filler, spelling};
use crate::trees::{Property, Tag, Tree, TreeExt, all};
pub(crate) use description::introduced;
pub(crate) use scope::about_subscripts;
use scope::{Clause, ClauseScope};
use std::cell::Cell;

type RuleFn = fn(Clause) -> Option<Vec<Tree>>;

/// The first that reads a statement counts.
const RULES: [(&str, RuleFn); 11] = [
    ("formulas", |clause| formulas::claims(clause.tokens, Level::Values, clause.context)),
    ("cells", board::cells),
    ("description", description::claims),
    ("distinct points or names", nouns::distinct),
    ("sums", sums::claims),
    ("graph", |clause| graph::claims(clause.tokens, clause.context)),
    ("consistent order", graph::consistent_order),
    ("counts", counts::claims),
    ("first or last query", counts::first_or_last_query),
    ("queue or stack", container::claims),
    ("pattern in words", patterns::claims),
];
const LEGEND: &str = "legend of a board";
const NOT: &str = "not";

/// A sentence may be cut in many ways. No real one needs more tries.
const MOST_TRIES: u32 = 60;

/// The name of each rule that reads a part of a sentence.
pub fn rule_names() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|(name, _)| *name).chain([LEGEND, NOT]).chain(spelling::names())
}

/// All that the sentence says, or `None` if some of it is not understood.
pub(crate) fn read(text: &str, context: Context) -> Option<Vec<Tree>> {
    // In `A = 1 (i != j), A = 0 (i = j)`, each half has its own scope.
    let halves = pattern!(
        r"^(.*[<=].*\([^()]*[<=][^()]*\)) ?(?:,|、|かつ|and)(.*[<=].*\([^()]*[<=][^()]*\))$"
    );
    if let Some((_, [first, second])) = halves.captures(text).map(|found| found.extract()) {
        return Some([read(first, context)?, read(second.trim(), context)?].concat());
    }
    let bare = inside(text, '(').filter(|inner| !filler::is_gloss(inner));
    let sentence = Sentence::tokenise(
        bare.map_or(text, |inner| inner.trim_end_matches(['。', '.'])),
        context,
    )?;
    Grammar { context, tries: Cell::new(0) }.sentence(&sentence, None)
}

/// What follows from a sentence that is not understood whole, such as the `1 <= L <= R` of
/// `1 <= L <= R <= (the number of turns)`.
pub(crate) fn read_part(text: &str, context: Context) -> Option<Vec<Tree>> {
    let has_cases = pattern!(
        r"または|もしくは|か ?[!-~]|とき|なら|場合|ない|クエリ|操作|\b(?:or|if|when|not|for)\b"
    );
    let tokens = Sentence::tokenise(text, context).filter(|_| !has_cases.is_match(text))?.tokens;
    let (chain, _) = tokens.strip_prefix('‹')?.split_once('›')?;
    let mut starts = chain.rmatch_indices('<').map(|(sign, _)| &chain[..sign]);
    starts.find_map(|start| context.comparisons(start, Level::Values))
}

struct Grammar<'a> {
    context: Context<'a>,
    tries: Cell<u32>,
}

impl Grammar<'_> {
    /// A remark in brackets limits the sentence, or else is a sentence too. It may leave out `subject`.
    fn sentence(&self, sentence: &Sentence, subject: Option<&str>) -> Option<Vec<Tree>> {
        let (Sentence { tokens, remarks, is_filler }, context) = (sentence, self.context);
        if *is_filler {
            return Some(Vec::new());
        }
        let (mut scope, mut claims) = (ClauseScope::default(), Vec::new());
        for remark in remarks {
            let formula =
                phrase!(r"(?:if|when|where|for)? ?$(?:のとき|の場合)?\z").captures(&remark.tokens);
            let Some(found) = formula.filter(|_| remark.remarks.is_empty()) else {
                claims.extend(self.sentence(remark, description::subject(tokens))?);
                continue;
            };
            match about_subscripts(&found[1], context) {
                Some(conditions) => scope.conditions.extend(conditions),
                // Any other comparison could be a condition too, unless it only defines a name.
                None => {
                    let said = self.sentence(remark, None)?;
                    (said.is_empty() || found[1].contains("!=")).then(|| claims.extend(said))?;
                }
            }
        }
        let by_legend = || {
            let spelt =
                Some(board::spell_out(tokens, context.story)).filter(|spelt| spelt != tokens)?;
            context.log.by(LEGEND, self.statement(&spelt, &scope))
        };
        let of_subject = || self.statement(&[subject?, "は", tokens].concat(), &scope);
        Some(
            [self.statement(tokens, &scope).or_else(by_legend).or_else(of_subject)?, claims]
                .concat(),
        )
    }

    fn statement(&self, tokens: &str, scope: &ClauseScope) -> Option<Vec<Tree>> {
        let tokens = tokens.trim();
        (self.tries.replace(self.tries.get() + 1) < MOST_TRIES && !tokens.is_empty())
            .then_some(())?;
        self.limited(tokens, scope).or_else(|| {
            let names = self.context.names;
            let used = phrase::formulas(tokens)
                .into_iter()
                .filter_map(|text| formula::read(text, names, Level::Values));
            let used: Vec<_> = used.collect();
            let denied = || self.context.log.by(NOT, self.denied(tokens, scope));
            let Some(claims) = self.by_rule(tokens, scope).or_else(denied) else {
                return self.joined(tokens, scope);
            };
            claims.into_iter().map(|claim| scope.apply(claim, &used, self.context)).collect()
        })
    }

    fn by_rule(&self, tokens: &str, scope: &ClauseScope) -> Option<Vec<Tree>> {
        let clause = Clause { tokens: tokens.trim(), scope, context: self.context };
        RULES.iter().find_map(|(name, rule)| self.context.log.by(name, rule(clause)))
    }

    /// "For every i, P", "if C then P", and the same with P first.
    fn limited(&self, tokens: &str, scope: &ClauseScope) -> Option<Vec<Tree>> {
        limits(tokens).into_iter().find_map(|(is_condition, limit, rest)| {
            let conditional = || {
                let as_formulas = formulas::claims(&limit, Level::Subscripts, self.context);
                let in_words =
                    || description::claims(Clause { tokens: &limit, scope, context: self.context });
                let conditions =
                    as_formulas.or_else(in_words).filter(|claims| !claims.is_empty())?;
                Some(ClauseScope {
                    conditions: [scope.conditions.clone(), conditions].concat(),
                    ..scope.clone()
                })
            };
            let inner = is_condition.then(conditional).flatten();
            self.statement(
                &rest,
                &inner.or_else(|| scope.quantified_by(&limit, &rest, self.context))?,
            )
        })
    }

    /// Statements that "and" joins. A later one may share the first's subject.
    fn joined(&self, tokens: &str, scope: &ClauseScope) -> Option<Vec<Tree>> {
        // "A or B and C" could be grouped in two ways.
        (!pattern!("(?:または|もしくは|or)‹[^›]*[<=>]").is_match(tokens)).then_some(())?;
        let joint = pattern!(
            r"(であり|で|以下|から(?:な|成)り|構成され|与えられ|含み|含む|含まれ|現れる|あり|異なり|始まり|存在し|持たず)(?:また|かつ)?",
            r"|かつ|また|\band\b| containing|each of which",
            // The comma is gone from between these and the next statement.
            r"|(整数|文字列)(?<next>‹[^›]*›は)|(である)(?<next3>英|半角)|(›|文字|数字)(?<next2>‹[^›]*›文字目|末尾|最後)"
        );
        joint.captures_iter(tokens).find_map(|found| {
            let whole = found.get(0)?;
            let next = spelling::named(&found, "next").map(|next| next.start());
            let end = next.or(found.get(1).map(|verb| verb.end())).unwrap_or(whole.start());
            let rest = tokens[next.unwrap_or(whole.end())..].trim_start();
            let first = (!rest.is_empty()).then(|| self.statement(&tokens[..end], scope))??;

            let verb = if whole.as_str() == " containing" { "contains " } else { "" };
            let shared = || self.statement(&with_subject(tokens, &[verb, rest].concat())?, scope);
            Some([first, shared().or_else(|| self.statement(rest, scope))?].concat())
        })
    }

    /// "N is not prime", "A, B and C are not all the same".
    fn denied(&self, tokens: &str, scope: &ClauseScope) -> Option<Vec<Tree>> {
        let denial = pattern!(
            r"^(.+?)(?:では?|(?:という)?ことは|わけでは)(?:ない|ありません)$|^not (all .+)|^(.+ (?:is|are)) not( .+)"
        );
        let claims = self.by_rule(&groups(&denial.captures(tokens)?).concat(), scope)?;
        let of_all =
            pattern!("(?:全て|すべて|ともに|両方|同時に).*(?:こと|わけ|等しく|同じ)|^not all");
        // Of several values, "they are not P" could be said of each, or of all together.
        let is_clear = claims.len() == 1 || claims.len() > 1 && of_all.is_match(tokens);
        let claim = all(claims);
        let is_of_single_values = self.context.names.letters(&claim).is_empty()
            && !claim.has(&Tag::Is(Property::ConsistsOf));
        (is_clear && is_of_single_values).then(|| vec![claim.negated()])
    }
}

/// The second half of a sentence with the subject of the first, if it has none of its own.
fn with_subject(tokens: &str, rest: &str) -> Option<String> {
    let subject = description::subject(tokens).filter(|_| description::subject(rest).is_none())?;
    let has_verb = pattern!("^(?:is|are|has|have|contains?|consists?) ").is_match(rest);
    let verb = if tokens.contains(is_japanese) {
        "は"
    } else if has_verb {
        " "
    } else {
        " is "
    };
    Some([subject.trim_end(), verb, rest].concat())
}

/// The ways to cut the tokens into a limit and the rest, each with whether that may be a condition.
fn limits(tokens: &str) -> Vec<(bool, String, String)> {
    let mut cuts = Vec::new();
    let mut cut = |is_condition, limit: &str, rest: &str| {
        cuts.push((is_condition, limit.trim().to_owned(), rest.to_owned()))
    };
    let after_limit = pattern!(
        "((?:である|の)?(?:とき|時点|時|場合|際|直前)[にで]?は?|ならば?|であれば)",
        "|(?:について|に対して?|において|における|に関して|では|で与えられる)[はも]?"
    );
    for found in after_limit.captures_iter(tokens) {
        let Some(words) = found.get(0) else { continue };
        cut(found.get(1).is_some(), &tokens[..words.start()], &tokens[words.end()..]);
    }
    if let Some(found) = pattern!("^(?:an? ?)?(«[^»]*»)(?:[にでの]は?(.+)|は(.+?)の?(?:とき|時|場合)に?(?:のみ|だけ)与えられ(?:る|ます)$| is given only (?:if|when)(.+))").captures(tokens) {
        let (_, [kinds, rest]) = found.extract();
        cut(false, kinds, rest);
    }
    if let Some(found) = pattern!(r"^(?:for|in|(if|when|whenever))\b(.+)").captures(tokens) {
        // The limit ends at a comma, which is either inside a formula or has been dropped.
        let ends: Vec<_> = pattern!("›|»|, ?| then|[a-z][ ‹]").find_iter(&found[2]).collect();
        for end in ends.iter().rev() {
            let (limit, rest) = (&found[2][..end.start()], &found[2][end.end()..]);
            let (close, open) = match end.as_str() {
                " then" => ("", ""),
                sign if sign.starts_with(',') => ("›", "‹"),
                sign => (sign.trim_end_matches('‹'), if sign.ends_with('‹') { "‹" } else { "" }),
            };
            cut(found.get(1).is_some(), &[limit, close].concat(), &[open, rest].concat());
        }
    }
    if let Some(found) = pattern!(r"^(.+?) (?:for|in|(if|when))\b(.+)").captures(tokens) {
        cut(found.get(2).is_some(), &found[3], &found[1]);
    }
    cuts
}
