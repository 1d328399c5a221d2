//! Inputs that differ from a failing one in a single way. What passes there hints at the cause.

use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, VarId};
use judge_notation::model::{Model, Node, ROOT};
use judge_notation::write::legal_text;
use judge_notation::{Format, number};

const MOST_NEIGHBOURS: usize = 36;
/// Each try reads the whole input, so a long one gets few.
const MOST_BYTES_READ: usize = 1 << 20;

/// A legal input that is one small change away from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// The whole input.
    pub text: String,
    /// The value that was changed, such as `N` or `A_2`.
    pub name: String,
    /// That value as it was: a number, or a whole word.
    pub from: String,
    /// That value as it is now.
    pub to: String,
}

/// A number 1 less or 1 more, or a word with one other character. Those of one value are next to
/// each other, and single values come before the elements of rows.
pub fn neighbours(format: &Format, input: &str) -> Vec<Neighbour> {
    let Ok(data) = format.read(input) else { return Vec::new() };
    let mut vars: Vec<VarId> = (0..data.columns.len()).collect();
    vars.sort_by_key(|&var| data.len(var));
    let places = vars.into_iter().flat_map(|var| (0..data.len(var)).map(move |at| (var, at)));
    let changes =
        places.flat_map(|(var, at)| changed(&data, var, at).map(move |new| (var, at, new)));
    let neighbour = |(var, at, new): (VarId, usize, Data)| {
        let (from, to) = (shown(&data, var, at), shown(&new, var, at));
        Some(Neighbour { text: legal_text(&new).ok()?, name: data.label(var, at), from, to })
    };
    let tries = MOST_BYTES_READ / input.len().max(1);
    changes.take(tries).filter_map(neighbour).take(MOST_NEIGHBOURS).collect()
}

fn changed<'a>(data: &'a Data, id: VarId, at: usize) -> Box<dyn Iterator<Item = Data<'a>> + 'a> {
    let Some(word) = data.model.vars[id].word() else {
        return Box::new([-1, 1].into_iter().map(move |step| {
            let mut new = data.clone();
            new.columns[id].numbers[at] += step;
            new
        }));
    };
    Box::new(data.columns[id].word_span(at).filter_map(move |cell| {
        let old = data.columns[id].bytes[cell];
        let mut new = data.clone();
        new.columns[id].bytes[cell] = *word.alphabet.iter().find(|&&letter| letter != old)?;
        Some(new)
    }))
}

fn shown(data: &Data, id: VarId, at: usize) -> String {
    let (var, column) = (&data.model.vars[id], &data.columns[id]);
    match var.word() {
        Some(_) => String::from_utf8_lossy(column.word(at)).into(),
        None => number::shown(column.numbers[at], var.places()),
    }
}

/// The same text with only a board's height and width swapped, and their names in the order of
/// reading. `None` if the format has no such pair on its first line, or if the two are equal.
pub fn transposed(format: &Format, input: &str) -> Option<(String, [String; 2])> {
    let (model, data) = (format.model(), format.read(input).ok()?);
    let Some(Node::Line(items)) = model.loops[ROOT].body.first() else { return None };
    let (at, pair) = items.windows(2).enumerate().find_map(|(at, pair)| match *pair {
        [Node::Value(a), Node::Value(b)] if are_sides(model, a, b) || are_sides(model, b, a) => {
            Some((at, [a, b]))
        }
        _ => None,
    })?;
    let (first_line, rest) = input.trim_start().split_once('\n')?;
    let mut tokens: Vec<&str> = first_line.split_whitespace().collect();
    (tokens.len() == items.len() && data.value(pair[0], 0) != data.value(pair[1], 0))
        .then_some(())?;
    tokens.swap(at, at + 1);
    Some((format!("{}\n{rest}", tokens.join(" ")), pair.map(|var| model.vars[var].label(&[]))))
}

/// Whether some board or table has `height` rows of `width` cells.
fn are_sides(model: &Model, height: VarId, width: VarId) -> bool {
    let sides = [height, width].map(|var| Expr::leaf(Head::Value(var)));
    (0..model.vars.len()).any(|var| {
        let counts = model.dims(var).iter().map(|&dim| &model.loops[dim].count);
        let length = model.vars[var].word().and_then(|word| word.length.as_ref());
        counts.chain(length).eq(&sides)
    })
}
