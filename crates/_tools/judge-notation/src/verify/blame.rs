//! Says which values break a constraint.

use judge_lang::{pick, tr};

use crate::data::Data;
use crate::error::{Error, quoted};
use crate::expr::{Expr, Head, Letters, VarId};
use crate::model::Rule;
use crate::number::Op;

pub fn shown(data: &Data, var: VarId, at: usize) -> String {
    let mut text = Vec::new();
    data.print(var, at, &mut text);
    let is_word = data.model.vars[var].word().is_some();
    let value = if is_word { quoted(&text) } else { String::from_utf8_lossy(&text).into() };
    format!("{} = {value}", data.label(var, at))
}

pub fn breaks(line: usize, values: &[String], rule: &str) -> Error {
    let cause = match values {
        [] => tr!("the input breaks {rule}", "入力が {rule} を満たしていません"),
        [only] => tr!("{only} breaks {rule}", "{only} が {rule} を満たしていません"),
        [several @ .., last] => tr!(
            "{} and {last} break {rule}",
            "{} と {last} が {rule} を満たしていません",
            several.join(pick(", ", "、"))
        ),
    };
    Error::at(line, cause).out_of_bounds()
}

/// Names the values in a rule that fails, on the line of the last one or else on `line`.
pub fn broken(data: &Data, rule: &Rule, letters: &Letters, line: usize) -> Error {
    let mut found: Vec<_> = rule
        .holds
        .nodes()
        .into_iter()
        .filter_map(|node| describe(data, node, letters, line))
        .collect();
    found.sort_by_key(|(line, _)| *line);
    let line = found.last().map_or(line, |last| last.0);
    let mut values = Vec::new();
    for (_, value) in found {
        values.extend((!values.contains(&value) && values.len() < 6).then_some(value));
    }
    breaks(line, &values, &data.model.quote(rule.line))
}

fn describe(data: &Data, node: &Expr, letters: &Letters, line: usize) -> Option<(usize, String)> {
    let value = data.eval(node, letters)?;
    let total = match node.head {
        Head::Sum(id) if data.model.sums[id].op == Op::Mul => {
            Some(tr!("a product of {value}", "積 {value}"))
        }
        Head::Sum(id) if !data.model.sums[id].term.is_condition() => {
            Some(tr!("a sum of {value}", "総和 {value}"))
        }
        Head::Sum(_) | Head::Rounds(_) => Some(tr!("a count of {value}", "個数 {value}")),
        _ => None,
    };
    if let Some(total) = total {
        return Some((line, total));
    }
    let (var, last) = (node.var()?, node.args.last().and_then(|arg| data.eval(arg, letters)));
    let (column, character) = (&data.columns[var], |code: i128| quoted(&[code as u8]));
    if let Head::Count(_) = node.head {
        // The line of the last one, or of the last word if there is none.
        let (mut words, wanted) = (data.counted_words(node, letters)?, last? as u8);
        let at = words.clone().rfind(|&at| column.word(at).contains(&wanted)).or(words.next_back());
        let text = tr!(
            "{} with {value} of {}",
            "{1} を {value} 個含む {0}",
            data.model.vars[var].name,
            character(last?)
        );
        return Some((at.map_or(line, |at| column.lines[at] as usize), text));
    }
    let at = data.locate(var, &node.args, letters)?;
    let text = match node.head {
        Head::Length(_) => format!("|{}| = {value}", data.label(var, at)),
        Head::Cell(_) => {
            tr!(
                "{} at position {} of {}",
                "{2} の位置 {1} の {0}",
                character(value),
                last?,
                data.label(var, at)
            )
        }
        _ => shown(data, var, at),
    };
    Some((column.lines[at] as usize, text))
}
