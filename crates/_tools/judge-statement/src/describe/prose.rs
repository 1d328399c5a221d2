//! Constraints that stand outside the constraints section: in the prose about the input, in the
//! story, or under the heading on output.

use super::finding::{SentenceFinding, Understood, paragraph};
use crate::brackets::without_remarks;
use crate::context::Context;
use crate::known::{is_basic, separates};
use crate::names::{NAME, Variable};
use crate::page::DOUBT;
use crate::pattern::pattern;
use crate::rules::{self, graph};
use crate::sentence::{Sentence, sentences};
use crate::trees::{Property, Shape, Tag, Tree, TreeExt};

/// Most of this prose only says what each line holds. The rest is read as constraints.
pub(super) fn input_prose(text: &str, context: Context) -> Vec<SentenceFinding> {
    let mut findings = Vec::new();
    for sentence in sentences(text) {
        // Old statements bound a value in brackets, where they introduce it.
        let mut rest = without_remarks(sentence, |remark| {
            let is_bound = pattern!("[<>]|!=").is_match(remark);
            if is_bound
                && (rules::about_subscripts(remark, context).is_none() || remark.contains('_'))
            {
                match text.contains(DOUBT) {
                    true => findings.push(SentenceFinding::new(remark, None)),
                    false => findings.extend(paragraph(remark, context)),
                }
            }
            is_bound
        });
        // "The number of nodes of the tree" says nothing new about a known tree.
        if shapes(context).any(|shape| shape.tree) {
            rest = rest.replace('木', "");
        }
        if !restricts(&rest) {
            continue;
        }
        let whole = paragraph(sentence, context);
        let mut claims = Vec::new();
        for (phrase, said) in introductions(&rest.clone(), context) {
            rest = rest.replacen(phrase, "", 1);
            claims.extend(said);
        }
        if whole.iter().all(SentenceFinding::is_whole) || text.contains(DOUBT) {
            findings.extend(whole);
        } else {
            let understood = if restricts(&rest) { Understood::Part } else { Understood::Whole };
            findings.push(SentenceFinding { sentence: sentence.to_owned(), claims, understood });
        }
    }
    findings
}

/// Whether a sentence may say more than where a value stands.
fn restricts(sentence: &str) -> bool {
    let layout = pattern!(
        r"何.以[上下内]|以下(?:の|に示す|で)|次の|(?:形式|種類|つ)のいずれか|いずれかの形式|形式のどちらか|[Oo]ne of the (?:following|\w+ (?:formats|types))|\([^()]*のいずれか\) ?が与えられる"
    );
    let bound = pattern!(r"[\w}] ?以下の");
    let limit = pattern!(
        r"[<>]|!=|以[上下内]|未満|保証|異な|重複|いずれか|どちらか|または|から(?:な|成)|構成|必ず|だけ|のみ|[昇降]順|ソート|[偶奇倍小]数|[^要]素数|順列|木|連結|単純",
        r"|な[いく]|ません|存在|[小大英]文字|同じ|桁|含ま|高々|最[大小]で|` ?か ?`",
        r"|\b(?:at most|at least|guaranteed|distinct|different|between|only|consist\w*|exactly|sorted|order|no|not|never|either|tree|connected|even|odd|decimal|lowercase|uppercase)\b"
    );
    bound.is_match(sentence) || limit.is_match(&layout.replace_all(sentence, ""))
}

/// What the sentences of a paragraph promise about the input.
pub(super) fn guarantees(text: &str, context: Context) -> Vec<SentenceFinding> {
    let promise = pattern!(
        r"保証|保障|は重複し(?:ない|ません)$|(?:入力|ケース|データ)(?:は|しか|のみが?)与えられ(?:ない|ません|ます)|ような入力(?:のみ|だけ|しか)|と仮定して(?:よい|良い|構い)|(?:必ず.*(?:存在する|含まれる)|(?:存在し|人はい)ない)(?:もの|こと)と(?:する|します)",
        r"|guarantee|[Yy]ou (?:may|can) assume|(?:input|test|case)s? (?:is|are|will be)(?: given)? such that"
    );
    // What follows from the constraints adds nothing to them.
    let follows = pattern!(
        r"制約(?:の条件)?(?:下|の下|のもと|より|から|として)|「制約」|証明|示せ|保証(?:され|し)(?:ない|ません|ていない|ていません)|保証されるか|not guaranteed|whether|[Ii]f it is guaranteed|(?:[Uu]nder|[Ff]rom|[Bb]y) the (?:given )?[Cc]onstraints|[Cc]onstraints(?: of this problem)?(?: also)? guarantee|can be (?:proved|shown)|to guarantee|guaranteed to be wrong"
    );
    let promises = sentences(text)
        .into_iter()
        .filter(|sentence| promise.is_match(sentence) && !follows.is_match(sentence));
    promises.flat_map(|sentence| paragraph(sentence, context)).collect()
}

/// Drops each unread promise that says in the story's words what a listed constraint says in a
/// formula. That needs a constraint of its own, which is more than bounds and alphabets.
pub(super) fn drop_repeated(promises: &mut Vec<SentenceFinding>, constraints: &[SentenceFinding]) {
    let is_spare = |constraint: &&SentenceFinding| {
        let is_taken = |claim| promises.iter().any(|promise| promise.claims.contains(claim));
        constraint.claims.iter().any(|it| !is_basic(it) && !is_taken(it))
    };
    let mut spare = constraints.iter().filter(is_spare).count();
    // No formula says that there is an answer.
    let of_answer = pattern!(r"答え|解[がは]|条件を[満み]た|方法|answer|solution|satisf|\bway\b");
    promises.retain(|promise| {
        let is_repeated =
            spare > 0 && !promise.is_whole() && !of_answer.is_match(&promise.sentence);
        spare -= usize::from(is_repeated);
        !is_repeated
    });
}

/// What the story says in passing of what is given, where the known claims do not say it yet.
pub(super) fn story(text: &str, context: Context) -> Vec<SentenceFinding> {
    let gives = pattern!("与えられ|があ|多重辺|given|There is|We have");
    let told = sentences(text).into_iter().filter(|sentence| gives.is_match(sentence));
    let read = |sentence| [graph_in_passing, values_in_passing].map(|read| read(sentence, context));
    told.flat_map(read).flatten().collect()
}

fn shapes(context: Context<'_>) -> impl Iterator<Item = Shape> {
    context.known.graphs().map(|(shape, _)| shape)
}

fn graph_in_passing(sentence: &str, context: Context) -> Option<SentenceFinding> {
    let has_rows = context.names.iter().any(|variable| !variable.ranges.is_empty());
    (has_rows && !shapes(context).any(|shape| shape.tree)).then_some(())?;
    let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
    let is_graph = has(&["グラフ", "graph"]) && !has(&["とは限", "necessarily"]);
    let shape = Shape {
        tree: pattern!(r"(?:頂点|ノード)[^、。]{0,30}木|^木が|tree (?:with|consisting of) ")
            .is_match(sentence),
        simple: is_graph && has(&["単純", "simple"]) && !shapes(context).any(|shape| shape.simple),
        connected: is_graph
            && has(&["連結", "connected "])
            && !has(&["連結成分", "component"])
            && !shapes(context).any(|shape| shape.connected),
        acyclic: has(&["有向非巡回", "DAG", "directed acyclic"])
            && !shapes(context).any(|shape| shape.acyclic),
        directed: graph::is_directed(context.story) || has(&["DAG"]),
    };
    let claims = match graph::of_shape(shape, context) {
        Some(_) if shape.directed && shape.connected => None,
        Some(claims) if claims.is_empty() => {
            let is_new = has(&["多重辺"]) && !shapes(context).any(|shape| shape.simple);
            Some(graph::claims(
                &Sentence::tokenise(sentence, context).filter(|_| is_new)?.tokens,
                context,
            )?)
        }
        claims => claims,
    };
    Some(SentenceFinding::new(sentence, claims))
}

/// "You are given N distinct integers": the constraints nearly always say so again.
fn values_in_passing(sentence: &str, context: Context) -> Option<SentenceFinding> {
    let Context { names, known, .. } = context;
    let differ = pattern!("順列|相異なる[^、]{0,12}(?:数|値|文字|点|要素)|permutation|distinct [a-z ]*(?:integer|number|string|point)").is_match(sentence)
        && pattern!("与えられ(?:ます|る)|are given").is_match(sentence)
        && !pattern!("求め|Find").is_match(sentence);
    let has_rows = names.iter().any(|variable| variable.rank() > 0);
    (differ && has_rows && !known.0.iter().any(separates)).then_some(())?;
    let claims: Vec<_> =
        introductions(sentence, context).into_iter().flat_map(|(_, claims)| claims).collect();
    Some(SentenceFinding::new(sentence, claims.iter().any(separates).then_some(claims)))
}

/// What the phrase that introduces a variable says of it: "a string S of length N".
pub(super) fn introduction(variable: &Variable, context: Context) -> Option<SentenceFinding> {
    let is_about =
        |claim: &Tree| claim.tag != Tag::Is(Property::Word) && claim.mentions(&variable.name);
    let told = context
        .story
        .lines()
        .flat_map(sentences)
        .filter(|sentence| sentence.contains(&variable.spelling));
    let mut phrases = told.flat_map(|sentence| introductions(sentence, context));
    let (phrase, claims) = phrases.find(|(_, claims)| claims.iter().any(is_about))?;
    Some(SentenceFinding {
        sentence: phrase.to_owned(),
        claims: claims.into_iter().filter(is_about).collect(),
        understood: Understood::Hint,
    })
}

/// Each phrase of a sentence that introduces variables and is understood, with its claims.
fn introductions<'t>(sentence: &'t str, context: Context) -> Vec<(&'t str, Vec<Tree>)> {
    let japanese = pattern!(
        r"(?:^|、|, |個の|つの|には|目に|を表す)(?<what>(?:`[^`]*`,? ?|[^、,])*?(?:文字列|整数|数列|順列|自然数|文字)) ?(?:[A-Z] ?= ?\()?(?<names>",
        NAME,
        r"(?: ?, ?(?:",
        NAME,
        r"|\.\.\.))*)"
    );
    let english =
        pattern!(r"string (?<names>[A-Za-z]+) (?<what>(?:of length|consisting of) (?:`.`|[^.])*)");
    let read = |found: regex_lite::Captures<'t>| {
        let (what, listed) = (found.name("what")?.as_str(), found.name("names")?.as_str());
        let what = pattern!("個の|つの|には|目に").split(what).last()?;
        Some((what, rules::introduced(listed, what, context)?))
    };
    let remarked = pattern!(r"(?<names>", NAME, r") ?\((?<what>[^()]*)\)");
    [japanese, english, remarked]
        .iter()
        .flat_map(|kind| kind.captures_iter(sentence))
        .filter_map(read)
        .collect()
}
