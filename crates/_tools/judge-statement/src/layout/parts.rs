//! Which format blocks describe a test case or a query, and where they are repeated.

use super::line::{FormatItem, Line, is_dots, subscripts_mut};
use super::repair::{self, read_block};
use crate::page::Statement;
use crate::pattern::pattern;

/// The whole input, then each kind of its repeated part.
pub(super) struct FormatBlocks {
    /// The name of the repeated part, if there is one.
    pub part: Option<String>,
    pub blocks: Vec<Vec<Line>>,
}

/// The ways to put a statement's blocks together, the likeliest first.
pub(super) fn arrangements(statement: &Statement) -> Vec<FormatBlocks> {
    let mut blocks = statement.formats.iter().map(|block| read_block(block));
    let Some(Some(main)) = blocks.next() else { return Vec::new() };
    let later = blocks.collect::<Option<Vec<_>>>().unwrap_or_default();
    let mut mains = vec![main.clone(), repair::mend_typos(main)];
    mains.dedup();
    // A later block may be only an example, or the rest of the first one.
    let rest = later.concat();
    let with_parts = mains.iter().map(|main| arrange(statement, main.clone(), later.clone()));
    let plain = [mains[0].clone(), [mains[0].clone(), rest].concat()]
        .map(|main| arrange(statement, main, Vec::new()));
    with_parts.chain(plain.into_iter().filter(|_| !later.is_empty())).flatten().collect()
}

fn arrange(
    statement: &Statement,
    mut main: Vec<Line>,
    mut later: Vec<Vec<Line>>,
) -> Option<FormatBlocks> {
    let is_part =
        |name: &str| pattern!("(?i)^(query|(test)?case|test|event|op(eration)?)$").is_match(name);
    let alone = |line: &Line| match &line[..] {
        [FormatItem::Name { name, subscripts, .. }] if subscripts.len() == 1 => Some(name.clone()),
        _ => None,
    };
    let named = main.iter().filter_map(alone).find(|name| is_part(name));
    let last = main.last().and_then(alone).filter(|_| main.iter().any(is_dots));
    if later.is_empty() && named.is_some() {
        later = forms_in_prose(statement);
    }
    if later.is_empty() {
        return named.is_none().then(|| FormatBlocks { part: None, blocks: vec![main] });
    }
    quote_commands(&mut later);
    let is_kind = |line: &Line| matches!(line[0], FormatItem::Literal(_));
    if later.iter().flatten().all(is_kind) {
        later = later.into_iter().flatten().map(|line| vec![line]).collect();
    }
    later.iter_mut().for_each(|block| drop_running_letters(block));
    let part = named.or(last).unwrap_or_else(|| {
        // The prose alone says that T cases follow.
        let count = main[0].last().and_then(FormatItem::named).map_or("T", |(name, _)| name);
        let cases = read_block(&format!("case_1\n...\ncase_{{{count}}}"));
        main.extend(cases.unwrap_or_default());
        "case".to_owned()
    });
    // If the first line is one number, it counts the cases, whatever the last subscript says.
    if let [first, middle @ .., last] = &mut main[..]
        && let [FormatItem::Name { name: count, .. }] = &first[..]
        && middle.iter().all(|line| is_dots(line) || alone(line).as_ref() == Some(&part))
    {
        let wrong = subscripts_mut(last).filter(|old| !old.concat().contains(count));
        wrong.for_each(|subscripts| *subscripts = vec![count.clone()]);
    }
    Some(FormatBlocks { part: Some(part), blocks: [vec![main], later].concat() })
}

/// The kinds of query that the prose quotes, such as `1 x y`.
fn forms_in_prose(statement: &Statement) -> Vec<Vec<Line>> {
    let form = pattern!(
        r"^`([A-Z]+|[-+])` ([a-z]) ?:|(?:^|`)((?:\d|[-+]|[A-Z]{2,})(?: [A-Za-z](?:_\w)?)*)(?:`|\s*:|$)"
    );
    let mut forms: Vec<Vec<Line>> = Vec::new();
    let prose = statement.input_prose.iter().chain(&statement.story);
    for found in prose.filter_map(|text| form.captures(text)).take(40) {
        let pieces = found.iter().skip(1).flatten().filter_map(|piece| read_block(piece.as_str()));
        let mut line: Line = pieces.flatten().flatten().collect();
        if let Some(FormatItem::Name { name, .. }) = line.first() {
            line[0] = FormatItem::Literal(name.clone());
        }
        if !line.is_empty() && forms.iter().all(|known| known[0][0] != line[0]) {
            forms.push(vec![line]);
        }
    }
    forms
}

/// If there are several forms and each starts with a word, such as `push x`, those are commands.
fn quote_commands(blocks: &mut [Vec<Line>]) {
    let word = |line: &Line| {
        // `change_name` was read as a name with a subscript.
        let (name, subscripts) = line[0].named()?;
        let pieces = [&[name.to_owned()], subscripts].concat();
        pieces.iter().all(|piece| piece.len() > 2).then(|| pieces.join("_"))
    };
    let words: Option<Vec<_>> = blocks.iter().flatten().map(word).collect();
    for (line, word) in
        blocks.iter_mut().flatten().zip(words.filter(|words| words.len() > 1).unwrap_or_default())
    {
        line[0] = FormatItem::Literal(word);
    }
}

/// In a query of one line, `x_i` is simply that query's `x`.
fn drop_running_letters(block: &mut [Line]) {
    let [line] = block else { return };
    for subscripts in subscripts_mut(line) {
        if matches!(&subscripts[..], [one] if ["i", "j", "k", "q"].contains(&one.as_str())) {
            subscripts.clear();
        }
    }
}
