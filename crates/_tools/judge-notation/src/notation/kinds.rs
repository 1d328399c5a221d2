//! The constraints that make a name a word or a decimal.

use judge_lang::{pick, tr};

use super::names::Names;
use super::phrase::Property;
use super::syntax::{Ast, Tag};
use super::tokens::Parsed;
use crate::expr::VarId;
use crate::model::{Kind, Model, Node, Subscript, Word};
use crate::pattern::Pattern;

/// Applies `property` if it is about a kind. Gives false if it is a rule like any other.
pub fn declare(model: &mut Model, subject: &Ast, property: &Property, line: usize) -> Parsed<bool> {
    let is_text = |member: &Ast| matches!(member.tag, Tag::Text(_));
    let found = covered(model, subject);
    let of_cells = !found.is_empty() && found.iter().all(|&(_, is_cell)| is_cell);
    let is_kind = matches!(
        property,
        Property::Word
            | Property::Line
            | Property::Alphabet(_)
            | Property::Matches(_)
            | Property::Balanced
            | Property::Width(_)
            | Property::Decimal { .. }
    );
    match property {
        _ if is_kind && found.is_empty() => {
            return Err(pick(
                "expected a name of the format, such as S or S_i, at the start",
                "行の先頭には S や S_i のような入力形式の変数が必要です",
            )
            .into());
        }
        _ if is_kind => {}
        Property::OneOf(all) if of_cells || !found.is_empty() && all.iter().all(is_text) => {}
        Property::Distinct { each_row } if of_cells => {
            if !each_row && subject.args.len() > 1 {
                return Err(pick(
                    "characters can be distinct only `in each row`",
                    "文字が相異なるという制約には `in each row` を付けてください",
                )
                .into());
            }
        }
        _ => return Ok(false),
    }
    for (id, is_cell) in found {
        let first = model.dims(id).last().and_then(|&row| model.loops[row].first.constant());
        let stands_alone = |node: &Node| matches!(node, Node::Line(items) if matches!(items[..], [Node::Value(only)] if only == id));
        if matches!(property, Property::Line)
            && !model.loops[model.vars[id].home].body.iter().any(stands_alone)
        {
            return Err(tr!(
                "{} is not alone on its line of the format",
                "入力形式で {} と同じ行にほかの値があります",
                model.vars[id].name
            ));
        }
        let var = &mut model.vars[id];
        let mut word = match (&var.kind, property) {
            (Kind::Number { places: 0, .. }, &Property::Width(width)) => {
                var.width = width;
                continue;
            }
            _ if var.width > 0 => {
                return Err(tr!(
                    "{} is a padded integer already",
                    "{} はすでにゼロ埋めの整数です",
                    var.name
                ));
            }
            (Kind::Number { places: 0, .. }, &Property::Decimal { places, padded }) => {
                var.kind = Kind::Number { places, padded };
                continue;
            }
            (Kind::Number { places: 1.., .. }, _)
            | (_, Property::Decimal { .. } | Property::Width(_)) => {
                return Err(tr!(
                    "{} is a word or a decimal already",
                    "{} はすでに文字列か小数です",
                    var.name
                ));
            }
            (Kind::Number { .. }, _) => Word::any(first.unwrap_or(1).clamp(0, 1)),
            (Kind::Word(word), _) => Word::clone(word),
        };
        match property {
            Property::Line => word.spaced = true,
            Property::Balanced => word.balanced = Some(line),
            Property::Matches(pattern) if is_cell => limit(&mut word, &pattern.alphabet(), line),
            Property::Matches(pattern) => {
                let mut letters = word.alphabet.clone();
                let taken = pattern.alphabet();
                letters.retain(|letter| taken.contains(letter));
                if letters != word.alphabet {
                    limit(&mut word, &letters, line);
                }
                word.patterns.push(Pattern { line, ..pattern.clone() });
            }
            Property::Alphabet(alphabet) => limit(&mut word, alphabet, line),
            Property::OneOf(members) => {
                let texts = members.iter().map(|member| match &member.tag {
                    Tag::Text(text) if !is_cell || text.len() == 1 => Ok(text.clone()),
                    Tag::Number(digit @ 0..=9, 0) => Ok(digit.to_string()),
                    _ => Err(pick(
                        "expected single characters in quotes, as in {'.', '#'}",
                        "{'.', '#'} のように、1 文字ずつ引用符で囲んでください",
                    )),
                });
                let mut texts: Vec<String> = texts.collect::<Result<_, _>>()?;
                limit(&mut word, texts.concat().as_bytes(), line);
                if !is_cell {
                    texts.retain(|text| word.choices.is_empty() || word.choices.contains(text));
                    word.alphabet.retain(|_| !texts.is_empty());
                    word.choices = texts;
                }
            }
            Property::Distinct { .. } => word.unique = Some(line),
            _ => {}
        }
        word.alphabet.retain(|&letter| Some(letter) != var.joint);
        if word.alphabet.is_empty() {
            return Err(tr!(
                "this and an earlier line leave nothing that {} can be",
                "この行と前の行を両方満たす {} はありません",
                var.name
            ));
        }
        var.kind = Kind::Word(word.into());
    }
    Ok(true)
}

/// Keeps the order of `alphabet`, since shrinking prefers its first character.
fn limit(word: &mut Word, alphabet: &[u8], line: usize) {
    let before = std::mem::take(&mut word.alphabet);
    for character in alphabet {
        if before.contains(character) && !word.alphabet.contains(character) {
            word.alphabet.push(*character);
        }
    }
    word.line = Some(line);
}

/// The variables that `subject` covers in full, and whether it names their characters.
fn covered(model: &Model, subject: &Ast) -> Vec<(VarId, bool)> {
    let mut found = Vec::new();
    for (id, var) in model.vars.iter().enumerate() {
        if subject.name() != Some(&var.name) {
            continue;
        }
        let names = Names::of(model, model.scope(id));
        let args = names.in_full(subject).args;
        let spelled =
            |at: usize| var.subscripts.get(at) == Some(&Subscript::Fixed(args[at].spelling()));
        if let Some(extra @ 0..=1) = args.len().checked_sub(var.subscripts.len())
            && (0..args.len()).all(|at| spelled(at) || names.is_letter(&args[at]))
        {
            found.push((id, extra == 1, (0..args.len()).filter(|&at| spelled(at)).count()));
        }
    }
    // The closest fit wins: `S_x` is not every `S_i` if the format has `S_x S_y`.
    let best = found.iter().map(|&(_, is_cell, spelled)| (!is_cell, spelled)).max();
    found.retain(|&(_, is_cell, spelled)| Some((!is_cell, spelled)) == best);
    found.into_iter().map(|(id, is_cell, _)| (id, is_cell)).collect()
}
