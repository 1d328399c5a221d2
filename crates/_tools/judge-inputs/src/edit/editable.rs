//! The values of an input in a form that is easy to change. An input need not be legal.

use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::model::Model;

#[derive(Clone)]
pub struct EditableInput {
    /// For each variable, an element for each round of its loop. A missing one is drawn afresh.
    pub numbers: Vec<Vec<i128>>,
    pub words: Vec<Vec<Vec<u8>>>,
    /// For each loop and each round of its parent, the rounds to copy.
    pub runs: Vec<Vec<Vec<usize>>>,
    /// Where rows and words change their length when a count changes: from 0, the start, to 1, the
    /// end. One place serves them all, so a board loses a whole column, and `A_i` stays beside `B_i`.
    pub resized_at: f64,
}

/// Exactly `len` of `items`. `None` stands for a fresh one.
pub fn resized<T: Copy>(items: &[T], place: f64, len: usize) -> Vec<Option<T>> {
    let mut resized: Vec<_> = items.iter().copied().map(Some).collect();
    let kept = items.len().min(len);
    let at = (place * kept as f64).round() as usize;
    resized.splice(at..at + items.len() - kept, vec![None; len - kept]);
    resized
}

impl EditableInput {
    /// An input that leaves everything to chance.
    pub fn blank(model: &Model) -> EditableInput {
        let vars = model.vars.len();
        EditableInput {
            numbers: vec![Vec::new(); vars],
            words: vec![Vec::new(); vars],
            runs: vec![Vec::new(); model.loops.len()],
            resized_at: 1.0,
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
