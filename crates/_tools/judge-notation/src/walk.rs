//! Goes through the format in the order of reading, and asks a [`Source`] for each value. Reading
//! is one source, and generating is another.

use judge_lang::{pick, tr};

use crate::data::Data;
use crate::error::{Error, Result};
use crate::expr::{Letters, VarId};
use crate::model::{LoopId, Model, Node, ROOT};
use crate::number::Op;
use crate::verify;

/// Rows of no length take no input, so a huge count of them would never end.
const MOST_IDLE_ROUNDS: usize = 2_000_000;

pub trait Source {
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

/// With `enforce`, the first broken constraint is an error.
pub fn walk<'m>(model: &'m Model, source: &mut dyn Source, enforce: bool) -> Result<Data<'m>> {
    let mut walker = Walker { data: Data::new(model), source, enforce, idle: 0 };
    walker.run(ROOT, 1, 1)?;
    Ok(walker.data)
}

struct Walker<'m, 's> {
    data: Data<'m>,
    source: &'s mut dyn Source,
    enforce: bool,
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
                Node::Block(_, ref kinds) => {
                    let chosen = if let [only] = kinds[..] {
                        only
                    } else {
                        self.source.kind(&self.data, kinds)?
                    };
                    kinds
                        .iter()
                        .try_for_each(|&kind| self.run(kind, 1, (kind == chosen).into()))?;
                }
            }
        }
        Ok(())
    }

    fn value(&mut self, var: VarId) -> Result<()> {
        self.source.value(&mut self.data, var)?;
        let column = &mut self.data.columns[var];
        if self.data.model.vars[var].word().is_none()
            || !column.word(column.numbers.len() - 1).is_empty()
        {
            self.idle = 0;
        }
        if self.enforce {
            column.lines.push(self.source.line() as u32);
            verify::element(&self.data, var)?;
        }
        Ok(())
    }

    fn repeat(&mut self, id: LoopId) -> Result<()> {
        let (model, row) = (self.data.model, &self.data.model.loops[id]);
        let letters = self.data.indexes(row.parent);
        let first =
            self.data.eval(&row.first, &letters).and_then(|first| i64::try_from(first).ok());
        match (first, self.data.eval(&row.count, &letters)) {
            (Some(first), Some(count @ 0..)) => {
                self.run(id, first, usize::try_from(count).unwrap_or(usize::MAX))
            }
            (_, count) => {
                let name =
                    model.vars.get(row.first_var).map_or(pick("a row", "行"), |var| &var.name);
                let cause = match count {
                    Some(count) => tr!(
                        "{name} cannot have {count} elements",
                        "{name} の要素数を {count} にはできません"
                    ),
                    None => tr!(
                        "{name} cannot have an unknown number of elements",
                        "{name} の要素数が決まりません"
                    ),
                };
                Err(Error::at(self.source.line(), cause))
            }
        }
    }

    fn run(&mut self, id: LoopId, first: i64, count: usize) -> Result<()> {
        let (model, runs) = (self.data.model, &mut self.data.runs[id]);
        runs.starts.push((runs.rounds, first));
        (runs.planned, runs.left) = (count, count);
        self.source.start_run(&self.data, id)?;
        for _ in 0..count {
            self.idle += 1;
            if self.idle > MOST_IDLE_ROUNDS {
                return Err(Error::at(
                    self.source.line(),
                    pick("there are too many empty rows", "空の行が多すぎます"),
                ));
            }
            self.data.runs[id].rounds += 1;
            self.data.runs[id].left -= 1;
            for (total, sum) in self.data.sums.iter_mut().zip(&model.sums) {
                *total = if sum.over == id { (sum.op == Op::Mul).into() } else { *total };
            }
            self.nodes(&model.loops[id].body)?;
            if model.loops[id].scope == id {
                self.source.end_scope(&mut self.data, id);
            }
            self.add_terms(id);
            if self.enforce {
                verify::round(&self.data, id, self.source.line())?;
            }
        }
        Ok(())
    }

    fn add_terms(&mut self, id: LoopId) {
        let data = &mut self.data;
        for (at, sum) in data.model.sums.iter().enumerate() {
            let mut total = data.sums[at];
            let mut add = |letters: &Letters| {
                total =
                    data.eval(&sum.term, letters).map_or(total, |term| sum.op.apply(total, term));
                true
            };
            if sum.is_running && data.model.vars[sum.var].home == id {
                data.bind(&sum.anchor).as_ref().map(add);
            } else if !sum.is_running && data.model.scope(sum.var) == id {
                data.each_binding(&sum.term, &mut add);
            }
            data.sums[at] = total;
        }
    }
}
