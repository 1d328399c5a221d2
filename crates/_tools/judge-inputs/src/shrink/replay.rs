//! Copies an input with some changes, checks the copy and writes it out.
//!
//! An edit changes a few values, and the rest follows: a row whose count went down loses elements,
//! an index into that row moves with them, and a value that no longer fits goes to the nearest that
//! does.

use std::ops::Range;

use judge_notation::data::Data;
use judge_notation::expr::{LoopId, VarId};
use judge_notation::model::{Kind, ROOT, Word};
use judge_notation::walk::{ValueSource, walk};
use judge_notation::{Error, Result};

use super::edit::{Change, Edit};
use crate::global::graph::Merge;
use crate::space::InputSpace;
use crate::write;

pub fn replay<'m>(space: &InputSpace, old: &Data<'m>, edit: &Edit) -> Result<(Data<'m>, String)> {
    let (rounds, ranks) = (vec![Vec::new(); old.runs.len()], vec![Vec::new(); old.columns.len()]);
    let mut copier = Copier { space, old, edit, rounds, ranks };
    let new = walk(old.model, &mut copier, Some(space.constraints()))?;
    let text = write::text(&new);
    Ok((new, text))
}

struct Copier<'a> {
    space: &'a InputSpace,
    old: &'a Data<'a>,
    edit: &'a Edit,
    /// For each loop, the old rounds that its latest run copies.
    rounds: Vec<Vec<usize>>,
    /// For distinct indexes that must be numbered afresh, the old ones, sorted.
    ranks: Vec<Vec<i128>>,
}

impl Copier<'_> {
    /// The old round that the loop is copying.
    fn round(&self, data: &Data, id: LoopId) -> usize {
        self.rounds[id][data.runs[id].done()]
    }

    /// Which `count` of `all` stay.
    fn kept(&self, all: Range<usize>, count: usize) -> Result<[Range<usize>; 2]> {
        let lost = all.len().checked_sub(count).ok_or_else(|| Error::new("a row would grow"))?;
        let from = match self.edit.change {
            // A row of 2N loses twice as many, from twice as far along.
            Change::Remove { from, len } => from.saturating_mul((lost / len).max(1)).min(count),
            _ => count,
        };
        Ok([all.start..all.start + from, all.start + from + lost..all.end])
    }

    fn is_edited(&self, var: VarId, at: usize) -> bool {
        self.edit.places.iter().any(|place| place.0 == var && place.1.contains(&at))
    }

    /// Whether `var` is an index into the count that was cut, in the test case where it was cut.
    fn follows_the_cut(&self, data: &Data, var: VarId) -> bool {
        self.edit.places.first().is_some_and(|(count, at)| {
            let is_index = data.model.vars[var].word().is_none() && !self.space.facts[var].is_count;
            is_index && self.space.facts[var].indexes.contains(count) && data.len(*count) == at.end
        })
    }

    /// How many places that are cut out come before the index `old`.
    fn cut_before(&self, var: VarId, old: i128) -> i128 {
        let Change::Remove { from, len } = self.edit.change else { return 0 };
        let first = self.space.facts[var].range.low.clamp(0, 1);
        (old - first - from as i128).clamp(0, len as i128)
    }

    fn is_cut_out(&self, var: VarId, old: i128) -> bool {
        self.cut_before(var, old + 1) > self.cut_before(var, old)
    }

    fn number(&self, data: &Data, var: VarId, at: usize) -> i128 {
        let (old, range) = (self.old.columns[var].numbers[at], self.space.facts[var].range);
        let (is_edited, follows) = (self.is_edited(var, at), self.follows_the_cut(data, var));
        let new = match &self.edit.change {
            _ if !self.ranks[var].is_empty() => {
                range.low + self.ranks[var].partition_point(|&other| other < old) as i128
            }
            Change::Remove { len, .. } if is_edited => old - *len as i128,
            Change::Remove { .. } if follows => old - self.cut_before(var, old),
            Change::Merge(merge) if is_edited && var == self.edit.places[0].0 => {
                old - (merge.numbers.len() - merge.kept_vertices.len()) as i128
            }
            Change::Merge(merge) if is_edited => {
                old - (merge.ends[0].1.len() - merge.kept_edges.len()) as i128
            }
            Change::Merge(merge) if follows => self.merged(merge, var, at),
            Change::Blank if is_edited => 0,
            Change::Lower(by) if is_edited => old - old.clamp(-by, *by),
            Change::Halve if is_edited => old / 2,
            _ => old,
        };
        let allowed = self.space.allowed(data, var, None);
        let allowed = if allowed.is_empty() { self.space.facts[var].promised } else { allowed };
        allowed.nearest(new)
    }

    fn merged(&self, merge: &Merge, var: VarId, at: usize) -> i128 {
        let renumbered = |var: VarId, at: usize| {
            let old = self.old.columns[var].numbers[at];
            usize::try_from(old - merge.first)
                .ok()
                .and_then(|vertex| merge.numbers.get(vertex))
                .map_or(old, |&new| new)
        };
        match merge.ends.iter().position(|end| end.0 == var).filter(|_| merge.ordered) {
            Some(side) => {
                let row = at - merge.ends[side].1.start;
                let [u, v] = merge.ends.each_ref().map(|end| renumbered(end.0, end.1.start + row));
                [u.min(v), u.max(v)][side]
            }
            None => renumbered(var, at),
        }
    }

    fn word(&self, data: &mut Data, var: VarId, at: usize, word: &Word) -> Result<()> {
        let (old, facts) = (&self.old.columns[var], &self.space.facts[var]);
        let all = old.word_span(at);
        let length = match self.edit.change {
            Change::Remove { len, .. } if self.is_edited(var, at) => {
                all.len().saturating_sub(len) as i128
            }
            _ => self.space.allowed(data, var, None).high.clamp(0, all.len() as i128),
        };
        let indexes = data.indexes(data.model.vars[var].home);
        let needed = word.length.as_ref().and_then(|length| data.eval(length, &indexes));
        let column = &mut data.columns[var];
        let start = column.bytes.len();
        for part in self.kept(all.clone(), length as usize)? {
            column.bytes.extend(&old.bytes[part]);
        }
        if let (Change::Blank, [(edited, bytes)]) = (&self.edit.change, &self.edit.places[..])
            && *edited == var
            && bytes.start < all.end
            && all.start < bytes.end
        {
            if let Some(first) = word.choices.first() {
                column.bytes.splice(start.., first.bytes());
            } else {
                let plain = facts.plainest();
                let cells = column.bytes[start..].iter_mut().zip(all);
                cells
                    .filter(|(c, at)| bytes.contains(at) && !facts.rare.contains(c))
                    .for_each(|(c, _)| *c = plain);
            }
        }
        // The length is part of the shape, which no rule checks.
        let length = (column.bytes.len() - start) as i128;
        if needed.map_or(length < facts.range.low.min(1), |needed| needed != length) {
            return Err(Error::new("a word would have the wrong length"));
        }
        column.end_word();
        Ok(())
    }
}

impl ValueSource for Copier<'_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> Result<()> {
        let var = &data.model.vars[id];
        let at = self.round(data, var.home);
        match &var.kind {
            Kind::Word(word) => self.word(data, id, at, word)?,
            Kind::Number { .. } => {
                let number = self.number(data, id, at);
                data.columns[id].numbers.push(number);
            }
        }
        Ok(())
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> Result<LoopId> {
        let run = self.round(data, data.model.loops[kinds[0]].parent);
        let kind =
            kinds.iter().find(|&&kind| !self.old.runs[kind].rounds_of(run..run + 1).is_empty());
        Ok(*kind.unwrap_or(&kinds[0]))
    }

    fn start_run(&mut self, data: &Data, id: LoopId) -> Result<()> {
        let (model, count) = (data.model, data.runs[id].planned);
        let run = if id == ROOT { 0 } else { self.round(data, model.loops[id].parent) };
        let all = self.old.runs[id].rounds_of(run..run + 1);
        for (ranks, var) in self.ranks.iter_mut().zip(&model.vars) {
            if var.home == id {
                ranks.clear();
            }
        }
        let mut rounds = std::mem::take(&mut self.rounds[id]);
        rounds.clear();
        rounds.extend(self.kept(all.clone(), count)?.into_iter().flatten());
        if let (Change::Merge(merge), true) = (&self.edit.change, count < all.len()) {
            let is_edges = merge.ends.iter().any(|end| model.vars[end.0].home == id)
                || all.len() != merge.numbers.len();
            let kept = if is_edges { &merge.kept_edges } else { &merge.kept_vertices };
            if kept.len() == count && kept.last().is_none_or(|&last| last < all.len()) {
                rounds = kept.iter().map(|offset| all.start + offset).collect();
            }
        }
        for distinct in &self.space.constraints().distincts {
            if let [var] = distinct.groups.concat()[..]
                && (model.vars[var].home, model.loops[id].parent) == (id, distinct.over)
            {
                let left = rounds.iter().map(|&at| self.old.columns[var].numbers[at]);
                let collides = self.follows_the_cut(data, var)
                    && left.clone().any(|old| self.is_cut_out(var, old));

                if collides || distinct.is_permutation && count < all.len() {
                    self.ranks[var].extend(left);
                    self.ranks[var].sort_unstable();
                }
            }
        }
        self.rounds[id] = rounds;
        Ok(())
    }
}
