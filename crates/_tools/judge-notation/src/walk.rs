//! Goes through the format in the order of reading, and asks a [`ValueSource`] for each value. Reading
//! is one source, and generating is another.

use judge_lang::{pick, tr};

use crate::constraints::Constraints;
use crate::data::Data;
use crate::error::{Error, Result};
use crate::expr::{Letters, LoopId, VarId};
use crate::model::{Model, Node, ROOT};

/// Rows of no length take no input, so a huge count of them would never end.
const MOST_IDLE_ROUNDS: usize = 2_000_000;
/// So that only a fold inside a fold or a rule can run out of steps.
const STEPS_A_VALUE: i64 = 32;

pub trait ValueSource {
    /// Adds an element to the column of `var`.
    fn value(&mut self, data: &mut Data, var: VarId) -> Result<()>;

    /// Which of several kinds of query comes next.
    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> Result<LoopId>;

    /// The line that it has reached.
    fn line(&self) -> usize {
        0
    }

    fn literal(&mut self, _text: &str) -> Result<()> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        Ok(())
    }

    /// A run of the loop is about to begin.
    fn start_run(&mut self, _data: &Data, _id: LoopId) -> Result<()> {
        Ok(())
    }

    fn end_scope(&mut self, _data: &mut Data, _scope: LoopId) {}
}

/// The first of the `constraints` that is broken is an error.
pub fn walk<'m>(
    model: &'m Model,
    source: &mut dyn ValueSource,
    constraints: Option<&Constraints>,
) -> Result<Data<'m>> {
    let mut walker = Walker { data: Data::new(model), source, constraints, idle: 0 };
    walker.run(ROOT, 1, 1)?;
    Ok(walker.data)
}

struct Walker<'m, 's> {
    data: Data<'m>,
    source: &'s mut dyn ValueSource,
    constraints: Option<&'s Constraints>,
    idle: usize,
}

impl Walker<'_, '_> {
    fn nodes(&mut self, nodes: &[Node]) -> Result<()> {
        for node in nodes {
            match *node {
                Node::Value(var) => self.value(var)?,
                Node::Literal(ref text) => {
                    self.idle = 0;
                    self.source.literal(text)?
                }
                Node::Line(ref items) => {
                    self.nodes(items)?;
                    self.source.end_line()?;
                }
                Node::Repeat(id) => self.repeat(id)?,
                Node::Block(ref kinds) if kinds.len() == 1 => self.run(kinds[0], 1, 1)?,
                Node::Block(ref kinds) => {
                    let chosen = self.source.kind(&self.data, kinds)?;
                    for &kind in kinds {
                        self.run(kind, 1, (kind == chosen).into())?;
                    }
                }
            }
        }
        Ok(())
    }

    fn value(&mut self, var: VarId) -> Result<()> {
        self.source.value(&mut self.data, var)?;
        let is_word = self.data.model.vars[var].word().is_some();
        let len = if is_word { self.data.measure(var, self.data.len(var) - 1) } else { 1 };
        if len > 0 {
            self.idle = 0;
        }
        *self.data.steps_left.get_mut() += STEPS_A_VALUE * len as i64;
        let Some(constraints) = self.constraints else { return Ok(()) };
        self.data.columns[var].lines.push(self.source.line() as u32);
        constraints.check_value(&self.data, var)
    }

    fn repeat(&mut self, id: LoopId) -> Result<()> {
        let (model, row) = (self.data.model, &self.data.model.loops[id]);
        let letters = self.data.indexes(row.parent);
        let first =
            self.data.eval(&row.first, &letters).and_then(|first| i64::try_from(first).ok());
        let count = self.data.eval(&row.count, &letters);
        if let (Some(first), Some(count @ 0..)) = (first, count) {
            return self.run(id, first, usize::try_from(count).unwrap_or(usize::MAX));
        }
        let name = model.vars.get(row.first_var).map_or(pick("a row", "行"), |var| &var.name);
        let count = count.map_or(tr!("an unknown number of", "不定"), |count| count.to_string());
        let cause =
            tr!("{name} cannot have {count} elements", "{name} の要素数を {count} にはできません");
        Err(Error::at(self.source.line(), cause))
    }

    fn run(&mut self, id: LoopId, first: i64, count: usize) -> Result<()> {
        let (model, runs) = (self.data.model, &mut self.data.runs[id]);
        runs.starts.push((runs.rounds, first));
        (runs.planned, runs.left) = (count, count);
        self.source.start_run(&self.data, id)?;
        for _ in 0..count {
            self.idle += 1;
            if self.idle > MOST_IDLE_ROUNDS {
                let cause = pick("there are too many empty rows", "空の行が多すぎます");
                return Err(Error::at(self.source.line(), cause));
            }
            self.data.runs[id].rounds += 1;
            self.data.runs[id].left -= 1;
            for (value, total) in self.data.totals.iter_mut().zip(&model.totals) {
                if total.over == id {
                    *value = total.op.identity();
                }
            }
            self.nodes(&model.loops[id].body)?;
            if model.loops[id].scope == id {
                self.source.end_scope(&mut self.data, id);
            }
            // This comes first, since `so far` does not count the query itself.
            if let Some(constraints) = self.constraints {
                constraints.check_round(&self.data, id, self.source.line())?;
            }
            self.add_terms(id);
        }
        Ok(())
    }

    fn add_terms(&mut self, id: LoopId) {
        let data = &mut self.data;
        for (at, total) in data.model.totals.iter().enumerate().filter(|it| it.1.home == id) {
            let letters =
                total.anchor.as_ref().map_or(Some(Letters::default()), |it| data.bind(it));
            if let Some(term) = letters.and_then(|letters| data.eval(&total.term, &letters)) {
                data.totals[at] = total.op.apply(data.totals[at], term);
            }
        }
    }
}
