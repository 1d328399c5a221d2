//! The values of an input in a form that is easy to change. An input need not be legal.

use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::model::Model;
use judge_notation::range::Range;

#[derive(Clone)]
pub struct EditableInput {
    /// For each variable, an element for each round of its loop. A missing one is drawn afresh.
    pub numbers: Vec<Vec<i128>>,
    pub words: Vec<Vec<Vec<u8>>>,
    /// What each number, or each word's length, could have been when it was chosen.
    pub allowed: Vec<Vec<Range>>,
    /// For each loop and each round of its parent, the rounds to copy.
    pub runs: Vec<Vec<Vec<usize>>>,
    pub resizing: Resizing,
}

/// Where and how rows and words change their length when a count changes. One serves them
/// all, so a board loses a whole column, and `A_i` stays beside `B_i`.
#[derive(Clone, Copy)]
pub struct Resizing {
    /// From 0, the start, to 255, the end.
    pub place: u8,
    pub fill: Fill,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    Fresh,
    /// The element at that place, again and again.
    Repeat,
    /// The whole row, again and again.
    Cycle,
}

impl Resizing {
    pub const END: Resizing = Resizing { place: u8::MAX, fill: Fill::Fresh };

    /// Exactly `len` of `items`. `None` stands for a fresh one.
    pub fn fit<T: Copy>(self, items: &[T], len: usize) -> Vec<Option<T>> {
        let mut fitted: Vec<_> = items.iter().copied().map(Some).collect();
        let at = usize::from(self.place) * items.len().min(len) / usize::from(u8::MAX);
        if len <= items.len() {
            fitted.drain(at..at + items.len() - len);
        } else if self.fill == Fill::Cycle && !items.is_empty() {
            fitted = fitted.into_iter().cycle().take(len).collect();
        } else {
            let filler = items.get(at).or(items.last()).filter(|_| self.fill == Fill::Repeat);
            fitted.splice(at..at, vec![filler.copied(); len - items.len()]);
        }
        fitted
    }
}

impl EditableInput {
    /// An input that leaves everything to chance.
    pub fn blank(model: &Model) -> EditableInput {
        let vars = model.vars.len();
        EditableInput {
            numbers: vec![Vec::new(); vars],
            words: vec![Vec::new(); vars],
            allowed: vec![Vec::new(); vars],
            runs: vec![Vec::new(); model.loops.len()],
            resizing: Resizing::END,
        }
    }

    pub fn of(data: &Data) -> EditableInput {
        let mut input = EditableInput::blank(data.model);
        for (id, column) in data.columns.iter().enumerate() {
            if data.model.vars[id].word().is_some() {
                input.words[id] = (0..data.len(id)).map(|at| column.word(at).to_vec()).collect();
            } else {
                input.numbers[id].clone_from(&column.numbers);
            }
        }
        for (lists, runs) in input.runs.iter_mut().zip(&data.runs) {
            lists.extend((0..runs.starts.len()).map(|run| runs.rounds_of(run..run + 1).collect()));
        }
        input
    }

    pub fn len(&self, var: VarId) -> usize {
        self.numbers[var].len() + self.words[var].len()
    }
}
