//! Sentences about the queue or stack that queries work on: "for a query of type 2, it is not empty".
//!
//! The story says what each kind of query adds or removes. The size is then a count `so far`.

use super::scope::Clause;
use crate::context::Context;
use crate::formula::Level;
use crate::names::NameTable;
use crate::pattern::pattern;
use crate::sentence::phrase::{NOUN, Phrasebook};
use crate::sentence::sentences;
use crate::sentence::spelling::CONTAINER;
use crate::trees::{Fold, Op, Relation, Tag, Tree, TreeExt, equal};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum QueueSays {
    Nothing,
    NotEmpty,
    AtLeast,
    /// The value is at most the size.
    Fits,
    /// Gives the size a name.
    Let,
    Noun,
    Formula,
}

#[rustfmt::skip]
static PHRASES: LazyLock<Phrasebook<QueueSays>> = LazyLock::new(|| Phrasebook::new(&[
    (QueueSays::Nothing, "[はがのにをで]|(?:その|この)(?:時点|とき|時)|現在|必ず|中|待ち行列|数?列|配列|要素数?|整数|個?数|長さ|サイズ|あ(?:る|ります)|です|(?:存在|含まれ|入っ|書かれ|並ん|残っ)?(?:[てで]?い(?:る|ます)|する|します|る)"),
    (QueueSays::Nothing, "the|an?|there|is|are|in|on|of|has|contains|then|written|length|size|number|elements?|integers?|sequence|queue|stack|at (?:that|this) (?:point|time|moment)"),
    (QueueSays::NotEmpty, "空(?:列|文字列)?では?(?:ない|ありません)|(?:not|will not be) empty|non-empty"),
    (QueueSays::AtLeast, "(?:少なくとも)?$[個つ本枚人匹]?(?:文字)?以上|少なくとも$[個つ本枚人匹]|at least $|$ or (?:more|greater)"),
    (QueueSays::Fits, "以下"),
    (QueueSays::Let, "を‹([a-zA-Z])›と(?:して|すると|したとき)|let‹([a-zA-Z])› be"),
    (QueueSays::Noun, &format!("({NOUN}|[a-z]+)")),
    (QueueSays::Formula, "$"),
]));

pub(super) fn claims(Clause { tokens, scope, context }: Clause) -> Option<Vec<Tree>> {
    let names = context.names;
    (!scope.kinds.is_empty() || tokens.contains(CONTAINER)).then_some(())?;
    let (phrases, (size, told)) = (PHRASES.scan(tokens)?, size(context)?);
    let mut with_size = names.clone();
    with_size.definitions.push((CONTAINER.to_owned(), size.clone()));
    let mut claims = Vec::new();
    for (says, found) in &phrases.0 {
        let at_least = |least| Relation::AtLeast.between(size.clone(), least);
        match says {
            QueueSays::Nothing | QueueSays::Fits => {}
            QueueSays::NotEmpty => claims.push(at_least(Tree::number(1))),
            QueueSays::AtLeast => claims.push(at_least(context.number(found[0])?)),
            QueueSays::Let => with_size.definitions.push((found[0].to_owned(), size.clone())),
            // Any other noun may be about only some of the elements.
            QueueSays::Noun => told.contains(found[0].trim_end_matches('s')).then_some(())?,
            QueueSays::Formula => {
                let name = found[0].trim_matches(['|', '‖']);
                let text = pattern!("[|‖][A-Z][|‖]").replace_all(found[0], CONTAINER);
                match names.exactly(name) {
                    None if pattern!("^[A-Z]$").is_match(name) => {}
                    Some(value) if phrases.has(QueueSays::Fits) => {
                        claims.push(at_least(value.at([])))
                    }
                    _ => claims.extend(
                        Context { names: &with_size, ..context }
                            .comparisons(&text, Level::Values)?,
                    ),
                }
            }
        }
    }
    let is_clear =
        claims.len() == 1 && phrases.has(QueueSays::Fits) <= !phrases.has(QueueSays::AtLeast);
    (is_clear && claims[0].has(&Tag::SoFar)).then_some(claims)
}

/// How many elements there are before a query, and what the story says of them.
fn size(Context { names, story, .. }: Context) -> Option<(Tree, String)> {
    // A set does not grow by what it has already.
    (!pattern!(r"(?:^|[^重])集合|\bset\b").is_match(story)).then_some(())?;
    let told = told_of_each_kind(story, names);
    let start = pattern!(
        r"(?:初め|はじめ|最初|[Ii]nitially),?、? ?[A-Z] ?= ?`([^`]+)`|空の[^場と時状]|[は、]空で[すあ]|何も[^。]*(?:ない|ません)|an empty|is (?:initially )?empty"
    );
    let opening = story.lines().flat_map(sentences).find(|sentence| start.is_match(sentence));
    // Commands such as `push x` work on what is empty at first.
    let are_commands = names.kinds.iter().all(|kind| kind.as_text().is_some_and(|it| it.len() > 2));
    let opening = opening.or(are_commands.then_some(""))?;
    let first = start.captures(opening).and_then(|found| found.get(1));
    let first = first.map(|word| Tree::number(word.len() as i128));
    let (mut added, mut removed) = (Vec::from_iter(first), Vec::new());
    for (kind, sentences) in names.kinds.iter().zip(&told) {
        let adds = pattern!(
            r"追加|加え|入れ[るまて]|挿入|書き込|積[みむ]|載せ|並[びぶ]ま?す?$|(?i)\b(?:push|append|add|insert|put|write|make\z)"
        );
        let removes = pattern!(
            r"削除|取り除|取り出|消去|消[しす]|抜け|捨て|(?i)\b(?:pop|remove|delete|erase|leave|take out)"
        );
        let [adding, removing] =
            [adds, removes].map(|verb| sentences.iter().find(|it| verb.is_match(it)));
        let only_looks =
            pattern!(r"出力|求め|答え|ソート|反転|変更|(?i)print|sort|reverse|^get|^change");
        match (adding, removing) {
            (Some(sentence), None) => added.push(amount(sentence, kind, names)?),
            (None, Some(sentence)) if is_one_place(sentence) => {
                removed.push(amount(sentence, kind, names)?)
            }
            (None, None) if sentences.iter().any(|sentence| only_looks.is_match(sentence)) => {}
            _ => return None,
        }
    }
    let added = added.into_iter().reduce(|sum, more| sum.with(Op::Add, &more))?;
    let size = removed.iter().fold(added, |size, less| size.with(Op::Sub, less));
    Some((size, told.concat().concat() + opening))
}

/// The sentences of a line belong to the kind that the line, or an earlier sentence, starts with.
/// A command's own word comes last.
fn told_of_each_kind<'t>(story: &'t str, names: &'t NameTable) -> Vec<Vec<&'t str>> {
    let label = pattern!(
        r"^(?:(?:タイプ|種類|形式|クエリ|操作|Type|Query) ?`?(\w+)|`([^` ]+)[^`]*` ?[:は]|(\w+)(?: [A-Za-z])* ?:)"
    );
    let mut told = vec![Vec::new(); names.kinds.len()];
    for line in story.lines() {
        let mut current = None;
        for sentence in sentences(line) {
            let named = label.captures(sentence).map(|found| found.extract::<1>().1[0]);
            let is_named = |kind: &Tree| Some(kind.to_string().trim_matches('\'')) == named;
            current = names.kinds.iter().position(is_named).or(current);
            current.iter().for_each(|&kind| told[kind].push(sentence));
        }
    }
    told.iter_mut().zip(&names.kinds).for_each(|(told, kind)| told.extend(kind.as_text()));
    told
}

/// "Remove x" may remove every x.
fn is_one_place(sentence: &str) -> bool {
    pattern!(
        r"先頭|末尾|一番|最[初後小大]|その要素|[1一a-z] ?[つ個]|first|last|front|top|^pop|\bone\b"
    )
    .is_match(sentence)
}

/// What the earlier queries of a kind have added or removed, if each does so on no condition.
fn amount(sentence: &str, kind: &Tree, names: &NameTable) -> Option<Tree> {
    let varies = pattern!(
        r"なら|場合|とき|れば|全て|すべて|以[上下]|まで|min|[a-z] ?[と,] ?[a-z] ?を|(?i)\b(?:if|all|every|until|and)\b"
    );
    (!varies.is_match(sentence)).then_some(())?;
    let is_of_kind = equal(names.kind_of_query()?, kind.clone());
    let counted = pattern!(
        r"(\w+|[二三]) ?(?:[つ個本枚人匹回]|文字|copies|times)|(?:most|first|last|top) (\w) "
    )
    .captures(sentence);
    Some(match counted.map_or("1", |found| found.extract::<1>().1[0]) {
        "1" => Tag::Fold(Fold::Count).of([is_of_kind, Tag::SoFar.alone()]),
        name => {
            let amount = names.exactly(name).filter(|amount| amount.kinds.contains(kind))?.at([]);
            Tag::Fold(Fold::Sum).of([amount, Tag::Where.of([is_of_kind]), Tag::SoFar.alone()])
        }
    })
}
