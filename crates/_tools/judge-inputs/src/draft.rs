//! The values of an input in a form that is easy to change. A draft need not be legal.

use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::model::Model;
use judge_notation::range::Range;

#[derive(Clone)]
pub struct Draft {
    /// For each variable, an element for each round of its loop. A missing one is drawn afresh.
    pub numbers: Vec<Vec<i128>>,
    pub words: Vec<Vec<Vec<u8>>>,
    /// What each number, or each word's length, could have been when it was chosen.
    pub rooms: Vec<Vec<Range>>,
    /// For each loop and each round of its parent, the rounds to copy.
    pub runs: Vec<Vec<Vec<usize>>>,
    pub seam: Seam,
}

/// Where and how rows and words change their length when a count changes. One seam serves them
/// all, so a board loses a whole column, and `A_i` stays beside `B_i`.
#[derive(Clone, Copy)]
pub struct Seam {
    /// From 0, the start, to 255, the end.
    pub place: u8,
    pub fill: Fill,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    Fresh,
    /// The element at the seam, again and again.
    Repeat,
    /// The whole row, again and again.
    Cycle,
}

impl Seam {
    pub const END: Seam = Seam { place: u8::MAX, fill: Fill::Fresh };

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

impl Draft {
    /// A draft that leaves everything to chance.
    pub fn blank(model: &Model) -> Draft {
        let vars = model.vars.len();
        Draft {
            numbers: vec![Vec::new(); vars],
            words: vec![Vec::new(); vars],
            rooms: vec![Vec::new(); vars],
            runs: vec![Vec::new(); model.loops.len()],
            seam: Seam::END,
        }
    }

    pub fn of(data: &Data) -> Draft {
        let mut draft = Draft::blank(data.model);
        for (id, column) in data.columns.iter().enumerate() {
            if data.model.vars[id].word().is_some() {
                draft.words[id] = (0..data.len(id)).map(|at| column.word(at).to_vec()).collect();
            } else {
                draft.numbers[id].clone_from(&column.numbers);
            }
        }
        for (lists, runs) in draft.runs.iter_mut().zip(&data.runs) {
            lists.extend((0..runs.starts.len()).map(|run| runs.rounds_of(run..run + 1).collect()));
        }
        draft
    }

    pub fn len(&self, var: VarId) -> usize {
        self.numbers[var].len() + self.words[var].len()
    }
}
