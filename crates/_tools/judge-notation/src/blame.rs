//! Says which values break a constraint.

use judge_lang::{pick, tr};

use crate::data::Data;
use crate::error::{Error, quoted};
use crate::expr::{Expr, Head, Letters, VarId};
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

/// Names the values in a formula of the line `rule`, on the line of the last one or else on `line`.
pub fn broken(data: &Data, formula: &Expr, rule: usize, letters: &Letters, line: usize) -> Error {
    let mut found = Vec::<(usize, String)>::new();
    for node in formula.outer_nodes() {
        if let Some(value) = describe(data, node, letters, line).filter(|it| !found.contains(it)) {
            found.insert(found.partition_point(|other| other.0 <= value.0), value);
        }
    }
    let line = found.last().map_or(line, |last| last.0);
    let values: Vec<_> = found.into_iter().take(6).map(|(_, value)| value).collect();
    breaks(line, &values, &data.model.quote(rule))
}

fn describe(data: &Data, node: &Expr, letters: &Letters, line: usize) -> Option<(usize, String)> {
    let value = data.eval(node, letters)?;
    let fold = match node.head {
        Head::Total(id) | Head::SoFar(id) => {
            Some((data.model.totals[id].op, &data.model.totals[id].term))
        }
        Head::Fold { op, .. } => Some((op, &node.args[2])),
        _ => None,
    };
    if let Some((op, term)) = fold {
        let text = match op {
            Op::Mul => tr!("a product of {value}", "積 {value}"),
            Op::Xor => tr!("an xor of {value}", "排他的論理和 {value}"),
            _ if term.is_condition() || term.constant() == Some(1) => {
                tr!("a count of {value}", "個数 {value}")
            }
            _ => tr!("a sum of {value}", "総和 {value}"),
        };
        return Some((line, text));
    }
    let (var, last) = (node.var()?, node.args.last().and_then(|arg| data.eval(arg, letters)));
    let (column, character) = (&data.columns[var], |code: i128| quoted(&[code as u8]));
    if let Head::Occurrences(_) = node.head {
        // The line of the last one, or of the last word if there is none.
        let (mut words, wanted) = (data.counted_words(node, letters)?, last? as u8);
        let at = words.clone().rfind(|&at| column.word(at).contains(&wanted)).or(words.next_back());
        let (name, character) = (&data.model.vars[var].name, character(last?));
        let text =
            tr!("{name} with {value} of {character}", "{character} を {value} 個含む {name}");
        return Some((at.map_or(line, |at| column.lines[at] as usize), text));
    }
    let at = data.locate(var, &node.args, letters)?;
    let name = data.label(var, at);
    let text = match node.head {
        Head::Length(_) => format!("|{name}| = {value}"),
        Head::Cell(_) => {
            tr!("{} at position {} of {name}", "{name} の位置 {1} の {0}", character(value), last?)
        }
        _ => shown(data, var, at),
    };
    Some((column.lines[at] as usize, text))
}
