//! Sentences of the form "these variables are such and such".

use super::list::{enclosed, items, side};
use super::phrase::{groups, phrase};
use super::predicate::Predicate;
use crate::formula::{Token, tokens, translate, write};
use crate::names::{Names, Value, Variable, subscripted};

pub(super) fn lines(marked: &str, names: &Names) -> Option<Vec<String>> {
    let japanese = phrase!(
        "(?:各|全ての|すべての)?(?:文字列|文字|整数|数?列|組|点|座標)?((?:‹[^›]*› ?(?:と|および|及び)?(?:文字列)?)+)(?:たち|の組|の値|の(?:各|全ての|すべての)?要素",
        "|((?:の|に含まれる)(?:各|それぞれの|全ての|すべての)?文字)|(の長さ))?は"
    );
    let english = phrase!(
        "(?:(?:each|every|all|both)(?: of)? ?)?(?:the ?)?(?:(?:elements? (?:of|in)|pairs?|points?|strings?|sequences?) ?|((?:characters?|letters?) (?:of|in))|(lengths? of))?",
        "((?:‹[^›]*›(?: and| each| ?)*)+)(?:is|are|has|have|(consists?|contains|satisfies))"
    );
    let (list, characters, of_length, rest) =
        match (japanese.captures(marked), english.captures(marked)) {
            (Some(it), _) => (it.get(1)?, it.get(2), it.get(3), it[0].len()),
            (_, Some(it)) => (
                it.get(3)?,
                it.get(1),
                it.get(2),
                it.get(4).map_or(it[0].len(), |verb| verb.start()),
            ),
            _ => return same_length(marked, names).or_else(|| points(marked, names)),
        };
    let list: Vec<_> = list.as_str().split(['‹', '›']).skip(1).step_by(2).collect();
    let tokens = tokens(&list.join(","), names)?;
    let is_run = |inner: &&[Token]| inner.iter().any(|token| token.is("..."));
    let mut subjects = items(enclosed(&tokens).filter(is_run).unwrap_or(&tokens), ",", names)?;
    let mut of_length = of_length.is_some();
    for subject in &mut subjects {
        if let [
            Token::Sign("|"),
            name
            @ Token::Name(Variable { value: Value::Word | Value::Letter | Value::Line, .. }, _),
            Token::Sign("|"),
        ] = &subject[..]
        {
            (*subject, of_length) = (vec![name.clone()], true);
        }
    }
    let mut said = Predicate::read(marked[rest..].trim_start(), of_length, names)?;
    said.made_of |= characters.is_some();
    if said.permutation && !in_each_row(&list).is_empty() {
        return None;
    }
    let mut lines = std::mem::take(&mut said.lines);
    for subject in &subjects {
        lines.extend(about(subject, &said, of_length, names)?);
    }
    if said.distinct {
        let is_single = |subject: &Vec<Token>| matches!(&subject[..], [Token::Name(variable, _)] if variable.rank() == 0);
        let written: Vec<_> = subjects.iter().map(|subject| write(subject)).collect();
        match &subjects[..] {
            [_, _, ..] if subjects.iter().all(is_single) => {
                lines.push(format!("{} are distinct", written.join(", ")))
            }
            [_, _, ..]
                if subjects.iter().all(|it| enclosed(it).is_some())
                    && !written.concat().contains("_i") =>
            {
                for (at, one) in written.iter().enumerate() {
                    lines.extend(written[at + 1..].iter().map(|other| format!("{one} != {other}")));
                }
            }
            // Both rows are written out in full, as one list.
            [_, _, ..]
                if list.iter().any(|it| it.matches("...").count() == subjects.len())
                    && !said.each
                    && characters.is_none()
                    && in_each_row(&list).is_empty() =>
            {
                lines.push(format!("{} are all distinct", written.join(", ")))
            }
            _ if characters.is_some() || subjects.len() > 1 && !said.each => return None,
            _ => lines.extend(
                written.iter().map(|it| format!("{it} are distinct{}", in_each_row(&list))),
            ),
        }
    }
    Some(lines)
}

/// `A_{i,1}, ..., A_{i,K}` speaks of one row at a time.
fn in_each_row(list: &[&str]) -> &'static str {
    if list.iter().any(|it| it.contains("_{i,") && it.contains("...")) {
        " in each row"
    } else {
        ""
    }
}

fn about(
    subject: &[Token],
    said: &Predicate,
    of_length: bool,
    names: &Names,
) -> Option<Vec<String>> {
    let term = side(subject, names)?;
    let mut lines: Vec<_> =
        said.excluded.iter().map(|value| format!("{term} != {value}")).collect();
    if let Some(relation) = said.sorted {
        let (row, letter) = term.split_once('_').filter(|it| it.1 == names.index(0).to_string())?;
        lines.push(format!("{term} {relation} {row}_{{{letter}+1}}"));
    }
    let [Token::Name(variable, subscripts)] = subject else {
        lines.extend(said.value.line(&term));
        lines.extend(said.properties.iter().map(|property| format!("({term}) {property}")));
        if !said.members.is_empty() {
            lines.push(format!(
                "{term} {}",
                said.members.choice(false).filter(|_| said.value.is_empty())?
            ));
        }
        return (said.length.is_empty() && !said.text && !said.permutation).then_some(lines);
    };
    if said.permutation {
        let (first, last) = variable.ranges.last().filter(|_| said.members.is_empty())?;
        let (low, high) = match (&said.value.low, &said.value.high) {
            (Some(low), Some(("<=", high))) => (low.clone(), high.clone()),
            _ if variable.rank() == 1 => (translate(first, names)?, translate(last, names)?),
            _ => return None,
        };
        return Some(vec![format!("{term} is a permutation of {low}..{high}")]);
    }
    let is_cell = subscripts.len() > variable.rank();
    let word = subscripted(&variable.name, &subscripts[..variable.rank().min(subscripts.len())]);
    let is_running =
        |it: &String| it.len() == 1 && it.as_str() >= "a" && names.exactly(it).is_none();
    let is_any_cell = is_cell
        && subscripts.iter().all(is_running)
        && subscripts.windows(2).all(|it| it[0] != it[1]);
    let is_row_of_numbers =
        variable.rank() > 0 && !variable.is_text() && !said.text && said.length.is_empty();
    let is_text = variable.is_text() || said.text || said.made_of && !is_row_of_numbers;
    if !said.members.is_empty() {
        let spells = is_text
            && (said.made_of
                || is_any_cell && said.members.are_several()
                || said.text && said.members.alphabet().is_some());
        match said.members.choice(is_text).filter(|_| !spells) {
            Some(choice) if said.either && !is_text && said.properties.is_empty() => {
                lines.push(format!("{term} {choice} or {}", said.value.line(&term)?));
                return Some(lines);
            }
            _ if !said.value.is_empty() => return None,
            Some(choice) => lines.push(format!("{term} {choice}")),
            None if is_cell && !is_any_cell => return None,
            None => {
                lines.push(format!("{word} consists of {}", said.members.alphabet()?));
                if !spells && variable.value == Value::Letter && said.length.is_empty() {
                    lines.push(format!("|{word}| = 1"));
                }
            }
        }
    } else if said.text {
        lines.push(format!("{word} is a word"));
    }
    lines.extend(said.spaces.then(|| format!("{word} is a line")));
    // The length of a row is in the format already.
    if is_text || of_length {
        lines.extend(said.length.line(&format!("|{word}|")));
    }
    lines.extend(said.length_is.map(|property| format!("|{word}| is {property}")));
    lines.extend(said.value.line(&term));
    let measured = if is_text { format!("|{word}|") } else { term };
    lines.extend(said.properties.iter().map(|property| format!("{measured} {property}")));
    (!is_text || said.value.is_empty() && (said.properties.is_empty() || !said.length.is_empty()))
        .then_some(lines)
}

/// "The given points are distinct", where the format has columns `x` and `y`.
fn points(marked: &str, names: &Names) -> Option<Vec<String>> {
    let distinct = phrase!(
        r"(?:与えられる)?(?:$(?:個の)?)?(?:点|座標)は(?:全て|すべて|互いに)*相?異なる\z|(?:the|all)(?: given)? ?$?points are(?: all| pairwise)? (?:distinct|different)\z"
    );
    let column = |name| names.find(name).filter(|it| it.rank() == 1).map(|it| names.every(it));
    let is_plane = distinct.is_match(marked) && names.find("z").is_none();
    is_plane.then_some(vec![format!("({}, {}) are distinct", column("x")?, column("y")?)])
}

fn same_length(marked: &str, names: &Names) -> Option<Vec<String>> {
    let found = phrase!(r"$ and $ have the same length\z").captures(marked)?;
    let [a, b] = groups(&found)[..] else { return None };
    Some(vec![translate(&format!("|{a}| = |{b}|"), names)?])
}
