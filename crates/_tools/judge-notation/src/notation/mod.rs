//! Reads `input.txt`: the format block, then any named blocks, then the constraints.

mod chain;
mod condition;
mod dots;
mod kinds;
mod layout;
mod names;
mod parser;
mod phrase;
mod regex;
mod resolve;
mod rules;
mod sets;
mod syntax;
mod thousands;
mod tokens;
mod typed;

use judge_lang::{pick, tr};

use self::layout::{Block, Ends, Row};
use self::names::Names;
use self::phrase::{Phrase, Property};
use self::resolve::Resolver;
use self::syntax::Tag;
use self::typed::Failure;
use crate::error::{Error, Result};
use crate::expr::{Expr, Head};
use crate::model::{Kind, Model};

const MOST_BYTES: usize = 64 << 10;
const MOST_FORMAT_LINES: usize = 200;

pub struct Notation {
    pub model: Model,
    pub layout: String,
    pub unenforced: Vec<String>,
}

pub fn parse(text: &str) -> Result<Notation> {
    if text.len() > MOST_BYTES {
        return Err(Error::new(tr!(
            "the file is larger than {} KiB",
            "ファイルが {} KiB を超えています",
            MOST_BYTES >> 10
        )));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<String> = text.lines().map(tokens::plain).collect();
    let (mut layout, mut unenforced, mut phrases) = (Vec::new(), Vec::new(), Vec::new());
    let mut blocks = vec![Block { name: String::new(), line: 1, parts: Vec::new() }];
    let mut in_block = true;
    for ((mut line, written), number) in
        lines.iter().map(|line| &line[..]).zip(text.lines()).zip(1..)
    {
        let written = written.trim_start_matches('\u{feff}').trim();
        if let Some((name, rest)) = heading(line, &lines) {
            blocks.push(Block { name: name.into(), line: number, parts: Vec::new() });
            layout.extend((!in_block).then_some(""));
            layout.extend(rest.is_empty().then_some(written));
            (line, in_block) = (rest, true);
        }
        let parts = &mut blocks.last_mut().expect("the first block stays").parts;
        if line.is_empty() {
            in_block &= parts.is_empty();
        } else if line.starts_with('?') {
            unenforced.push(written.trim_start_matches(['?', '？']).trim().to_owned());
        } else if line.starts_with('#') {
            continue;
        } else if !in_block {
            let help = |cause| {
                tr!(
                    "{cause} (a line that starts with ? is not enforced)",
                    "{cause} (? で始めた行は検査されません)"
                )
            };
            phrases.push((
                number,
                phrase::parse(line).map_err(|cause| Error::at(number, help(cause)))?,
            ));
        } else if layout.len() >= MOST_FORMAT_LINES {
            return Err(Error::at(
                number,
                tr!(
                    "a format may have {MOST_FORMAT_LINES} lines at most",
                    "入力形式は {MOST_FORMAT_LINES} 行までです"
                ),
            ));
        } else {
            parts.push(dots::line(line, number).map_err(|cause| match phrase::parse(line) {
                Ok(_) => Error::at(
                    number,
                    pick(
                        "put the format first, then a blank line, then the constraints",
                        "入力形式、空行、制約の順に書いてください",
                    ),
                ),
                Err(_) => Error::at(number, cause),
            })?);
            layout.push(written);
        }
    }
    blocks.iter_mut().try_for_each(fold)?;
    let mut model = Model { lines: lines.clone(), ..Model::default() };
    let rows = layout::build(&mut model, &blocks)?;
    constrain(&mut model, &rows, phrases)?;
    Ok(Notation { model, layout: layout.join("\n"), unenforced })
}

/// Splits `query: 1 x` into the name and the rest. `h:m` is two values, unless `h` is a block.
fn heading<'a>(line: &'a str, lines: &[String]) -> Option<(&'a str, &'a str)> {
    let (name, rest) = line.split_once(':')?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric());
    let is_a_line_of_it = |other: &String| {
        let after = other.rsplit(':').next().unwrap_or_default().trim().strip_prefix(name);
        after.is_some_and(|after| {
            after.is_empty() || after.starts_with('_') && !after.contains(['<', '>', '='])
        })
    };
    let joins = || rest.starts_with(char::is_alphabetic) && !lines.iter().any(is_a_line_of_it);
    (is_name && !joins()).then_some((name, rest.trim()))
}

fn fold(block: &mut Block) -> Result<()> {
    let mut lines = block.parts.iter().take_while(|part| part.tag != Tag::Dots);
    let before_dots = lines.by_ref().last().map(|part| &part.tag);
    let line = if let Some(Tag::Line(line)) = before_dots { line + 1 } else { block.line };
    if block.parts.is_empty() {
        return Err(Error::at(
            line,
            pick(
                "expected the format of the input, such as `N M`",
                "`N M` のような入力形式が必要です",
            ),
        ));
    }
    let units = block.parts.drain(..).map(|part| (part, false)).collect();
    block.parts = dots::fold(units).map_err(|cause| Error::at(line, cause))?;
    Ok(())
}

fn constrain(model: &mut Model, rows: &[Ends], mut phrases: Vec<(usize, Phrase)>) -> Result<()> {
    // A word needs to know whether its rows start at 0.
    for row in rows {
        if let (Row::Loop(id), Tag::Number(first, 0)) = (&row.of, &row.first.tag) {
            model.loops[*id].first = Expr::number(*first);
        }
    }
    // Kinds come first, so that the order of the lines does not matter.
    for only_words in [true, false] {
        for (line, phrase) in &mut phrases {
            let Phrase::About(subjects, property) = phrase else { continue };
            if only_words == matches!(property, Property::Distinct { .. }) {
                continue;
            }
            for subject in std::mem::take(subjects) {
                let declared = kinds::declare(model, &subject, property, *line);
                subjects.extend(
                    (!declared.map_err(|cause| Error::at(*line, cause))?).then_some(subject),
                );
            }
        }
    }
    rows.iter().try_for_each(|row| measure(model, row))?;
    for (line, phrase) in &phrases {
        if !matches!(phrase, Phrase::About(subjects, _) if subjects.is_empty()) {
            rules::Adder { model, line: *line }
                .add(phrase)
                .map_err(|cause| Error::at(*line, cause))?;
        }
    }
    Ok(())
}

/// Looks up the ends of a row, among the names that are read before it.
fn measure(model: &mut Model, row: &Ends) -> Result<()> {
    let (scope, limit) = match row.of {
        Row::Loop(id) => (model.loops[id].scope, model.loops[id].first_var),
        Row::Characters(var) => (model.scope(var), var),
    };
    let names = Names { model, scope, limit };
    let end = |formula| match Resolver::new(names, &mut Vec::new()).integer(&names.in_full(formula))
    {
        Ok(end) if !end.has(|head| matches!(head, Head::Sum(_) | Head::Rounds(_))) => Ok(end),
        Ok(_) => {
            Err(Error::at(row.line, pick("a length cannot be a sum", "長さに総和は使えません")))
        }
        Err(Failure::Wrong(cause)) => Err(Error::at(row.line, cause)),
        Err(Failure::Unknown(cause)) => Err(Error::at(
            row.line,
            tr!(
                "a length must be read before its row, but {cause}",
                "長さはその行より前に読む必要がありますが、{cause}"
            ),
        )),
    };
    let (first, last) = (end(&row.first)?, end(&row.last)?);
    let (home, step) = match row.of {
        Row::Loop(id) => (id, model.loops[id].step),
        Row::Characters(var) => (model.vars[var].home, 1),
    };
    let count = if step < 0 { last.count_to(&first) } else { first.count_to(&last) };
    let counts_down = |node: &&Expr| matches!(node.head, Head::Letter(depth) if model.loops[model.loops[home].dims[depth]].step < 0);
    if count.nodes().iter().any(counts_down) {
        return Err(Error::at(
            row.line,
            tr!(
                "lines that count down must all have the same length",
                "添字が降順の行は、どれも同じ長さにしてください"
            ),
        ));
    }
    match row.of {
        Row::Loop(id) => (model.loops[id].first, model.loops[id].count) = (first, count),
        Row::Characters(var) => {
            if let Kind::Word(word) = &mut model.vars[var].kind {
                (word.first, word.length) = (first.constant().unwrap_or(1), Some(count));
            }
        }
    }
    Ok(())
}
