//! The constraints that make a name a word or a decimal, and the check of a word's characters.

use judge_lang::{pick, tr};

use crate::blame::{breaks, shown};
use crate::data::Data;
use crate::error::{Error, Parsed, Result, as_in, quoted};
use crate::expr::VarId;
use crate::global::balanced::is_balanced;
use crate::global::pattern::{self, Pattern};
use crate::layout::probe::spelling;
use crate::meaning::resolve::Resolver;
use crate::model::{Model, Subscript, Word};
use crate::syntax::tree::{Property, Tag, Tree};

/// Applies `constraint` to the subjects whose kind it is about, and takes those out of it.
pub fn declare(model: &mut Model, constraint: &mut Tree, line: usize) -> Parsed<()> {
    let is_row_wise = constraint.tag == Tag::InEachRow;
    let claim = if is_row_wise { &mut constraint.args[0] } else { &mut *constraint };
    if !matches!(claim.tag, Tag::Is(_) | Tag::In) {
        return Ok(());
    }
    let mut others = Vec::new();
    for subject in claim.args[0].items() {
        let found = covered(model, subject);
        let of_cells = !found.is_empty() && found.iter().all(|&(_, is_cell)| is_cell);
        let is_text = |member: &Tree| matches!(member.tag, Tag::Text(_));
        let is_about_kind = match &claim.tag {
            Tag::Is(Property::Distinct) if of_cells && !is_row_wise && subject.args.len() > 1 => {
                Err(as_in("S_{i,j} are distinct in each row"))?
            }
            Tag::Is(Property::Distinct) => of_cells,
            Tag::Is(Property::Even | Property::Odd | Property::Prime) => false,
            Tag::Is(Property::AllDistinct | Property::Permutation | Property::Graph(_)) => false,
            Tag::Is(_) if found.is_empty() => Err(pick(
                "expected a name of the format, such as S or S_i, at the start",
                "行の先頭には S や S_i のような入力形式の変数が必要です",
            ))?,
            Tag::Is(_) => true,
            _ if claim.args[1].tag == Tag::Span => false,
            _ => of_cells || !found.is_empty() && claim.args[1].args.iter().all(is_text),
        };
        if !is_about_kind {
            others.push(subject.clone());
            continue;
        }
        found.iter().try_for_each(|&(id, is_cell)| apply(model, id, is_cell, claim, line))?;
    }
    match others.is_empty() {
        true => *constraint = Tag::And.alone(),
        false => claim.args[0] = Tag::List.joining(others),
    }
    Ok(())
}

fn apply(model: &mut Model, id: VarId, is_cell: bool, claim: &Tree, line: usize) -> Parsed<()> {
    let first = model.dims(id).last().and_then(|&row| model.loops[row].first.constant());
    let var = &mut model.vars[id];
    let (name, is_integer) = (&var.name, var.word.is_none() && var.places == 0);
    let conflict = Err(tr!(
        "this and an earlier line leave nothing that {name} can be",
        "この行と前の行を両方満たす {name} はありません"
    ));
    match claim.tag {
        Tag::Is(Property::Padded { digits }) if is_integer => var.width = digits as usize,
        _ if var.places > 0 || var.width > 0 => return conflict,
        Tag::Is(Property::Decimal { places, exactly }) if is_integer => {
            (var.places, var.has_all_places) = (places, exactly)
        }
        Tag::Is(Property::Decimal { .. } | Property::Padded { .. }) => return conflict,
        Tag::Is(Property::Line) if !var.is_alone_on_its_line => Err(tr!(
            "{name} is not alone on its line of the format",
            "入力形式で {name} と同じ行にほかの値があります"
        ))?,
        _ => {
            let any = Word { line, ..Word::any(first.unwrap_or(1).clamp(0, 1)) };
            let word = var.word.get_or_insert(any);
            word.alphabet.retain(|&letter| Some(letter) != var.joint);
            restrict(word, is_cell, claim, line)?
        }
    }
    if var.word().is_some_and(|word| word.alphabet.is_empty()) { conflict } else { Ok(()) }
}

fn restrict(word: &mut Word, is_cell: bool, claim: &Tree, line: usize) -> Parsed<()> {
    match &claim.tag {
        Tag::Is(Property::Line) => word.spaced = true,
        Tag::Is(Property::Balanced) => word.balanced = Some(line),
        Tag::Is(Property::Distinct) => word.unique = Some(line),
        Tag::Is(Property::Matches(text)) => {
            let pattern = Pattern { line, ..pattern::compile(text)? };
            let (taken, mut letters) = (pattern.alphabet(), word.alphabet.clone());
            letters.retain(|letter| taken.contains(letter));
            if is_cell || letters != word.alphabet {
                limit(word, if is_cell { &taken } else { &letters }, line);
            }
            word.patterns.extend((!is_cell).then_some(pattern));
        }
        Tag::Is(Property::ConsistsOf) => {
            let letters: Vec<u8> = claim.args[1..].iter().flat_map(characters).collect();
            limit(word, &letters, line)
        }
        Tag::In => choose_from(word, &claim.args[1].args, is_cell, line)?,
        _ => {}
    }
    Ok(())
}

/// Those of `'.#'` or of `a-z`.
fn characters(part: &Tree) -> Vec<u8> {
    if let Tag::Text(text) = &part.tag {
        return text.clone().into_bytes();
    }
    let ends: Vec<u8> = part.args.iter().flat_map(characters).collect();
    if let [first, last] = ends[..] { (first..=last).collect() } else { ends }
}

fn choose_from(word: &mut Word, members: &[Tree], is_cell: bool, line: usize) -> Parsed<()> {
    let mut texts = Vec::new();
    for member in members {
        texts.push(match &member.tag {
            Tag::Text(text) if !is_cell || text.len() == 1 => text.clone(),
            Tag::Number(digit @ 0..=9, 0) => digit.to_string(),
            _ => Err(as_in("S_i in {'.', '#'}"))?,
        });
    }
    limit(word, texts.concat().as_bytes(), line);
    if !is_cell {
        texts.retain(|text| word.choices.is_empty() || word.choices.contains(text));
        word.alphabet.retain(|_| !texts.is_empty());
        word.choices = texts;
    }
    Ok(())
}

/// Keeps the order of `alphabet`, since shrinking prefers its first character.
fn limit(word: &mut Word, alphabet: &[u8], line: usize) {
    let before = std::mem::take(&mut word.alphabet);
    for character in alphabet {
        if before.contains(character) && !word.alphabet.contains(character) {
            word.alphabet.push(*character);
        }
    }
    word.line = line;
}

/// The variables that `subject` covers in full, and whether it names their characters.
fn covered(model: &mut Model, subject: &Tree) -> Vec<(VarId, bool)> {
    let mut found = Vec::new();
    for id in 0..model.vars.len() {
        if subject.name() != Some(&model.vars[id].name) {
            continue;
        }
        let names = Resolver::new(model, model.scope(id), 0);
        let (var, args) = (&names.model.vars[id], names.in_full(subject).args);
        let spelled =
            |at: usize| var.subscripts.get(at) == Some(&Subscript::Fixed(spelling(&args[at])));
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

pub fn check_word(data: &Data, var: VarId, at: usize, word: &Word) -> Result<()> {
    let (text, line) = (data.columns[var].word(at), data.columns[var].lines[at] as usize);
    let fail = |rule| Err(breaks(line, &[shown(data, var, at)], &data.model.quote(rule)));
    if !word.choices.is_empty() && !word.choices.iter().any(|choice| choice.as_bytes() == text) {
        return fail(word.line);
    }
    let mut allowed = [false; 256];
    word.alphabet.iter().for_each(|&character| allowed[usize::from(character)] = true);
    allowed[usize::from(b' ')] = word.spaced && text.trim_ascii().len() == text.len();
    let stray = text.iter().position(|&character| !allowed[usize::from(character)]);
    let repeated = || (0..text.len()).find(|&at| text[..at].contains(&text[at]));
    let Some(column) = stray.or_else(|| word.unique.and_then(|_| repeated())) else {
        let unmatched = word.patterns.iter().find(|pattern| !pattern.matches(text));
        let rule = unmatched.map(|it| it.line).or(word.balanced.filter(|_| !is_balanced(text)));
        return rule.map_or(Ok(()), fail);
    };
    let rule = data.model.quote(word.unique.filter(|_| stray.is_none()).unwrap_or(word.line));
    let (character, name) = (quoted(&text[column..=column]), data.label(var, at));
    let cause = tr!(
        "{character} in {name} breaks {rule}",
        "{name} の {character} が {rule} を満たしていません"
    );
    Err(Error::at_column(line, column + 1, cause).out_of_bounds())
}
