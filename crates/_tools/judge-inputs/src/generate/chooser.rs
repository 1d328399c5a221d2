//! Proposes the next element. The more proposals have missed, the more random it gets.

use fastrand::Rng;

use judge_notation::data::Data;
use judge_notation::expr::{LoopId, VarId};
use judge_notation::model::ROOT;
use judge_notation::range::Range;

use super::columns::ColumnChoices;
use crate::draw::counts::{LargeShape, Scale};
use crate::draw::numbers::{Style, notable, sorted};
use crate::draw::words::Texture;
use crate::global::{PlannedValues, appears, distinct, graph};
use crate::space::{InputSpace, Narrower, elements_left};

pub struct Chooser<'s> {
    space: &'s InputSpace,
    pub rng: Rng,
    pub scale: Scale,
    columns: Vec<ColumnChoices>,
    /// Whether a term of a sum may take all that is left, or only its share.
    is_greedy: bool,
}

impl<'s> Chooser<'s> {
    pub fn new(space: &'s InputSpace, mut rng: Rng, scale: Scale) -> Chooser<'s> {
        let columns = (0..space.facts.len()).map(|var| ColumnChoices::new(space, var)).collect();
        let is_greedy = rng.u8(..4) == 0;
        Chooser { space, rng, scale, columns, is_greedy }
    }

    /// Picks a style and makes a plan, if this element is the first of its row or table.
    pub fn prepare(&mut self, data: &Data, id: VarId) {
        let (model, var, rng) = (data.model, &data.model.vars[id], &mut self.rng);
        let dims = model.dims(id);
        let is_first = dims.iter().all(|&dim| data.runs[dim].done() == 0);
        if data.len(id) == 0 || is_first && (!dims.is_empty() || var.word().is_some()) {
            let column = &mut self.columns[id];
            column.style = match self.scale.style {
                Some(Style::Corner) => {
                    [Style::Highest, Style::Lowest, Style::Ends][rng.usize(..7) / 3]
                }
                Some(style) => style,
                None => Style::pick(rng, self.scale.reach.is_some()),
            };
            column.salt = rng.u64(..);
            if let Some(word) = var.word() {
                let is_board = !dims.is_empty() && word.length.is_some();
                let takes_turns = data.len(id) == 0 && is_board || self.scale.style.is_some();
                let turn = if takes_turns { self.scale.turn } else { rng.u64(..) };
                column.texture =
                    Texture::pick(rng, word, &self.space.facts[id].common, is_board, turn);
            }
        }
        if data.runs[var.home].done() == 0 && var.word().is_none() {
            for (var, mut values) in self.plan(data, id).unwrap_or_default() {
                values.reverse();
                self.columns[var].planned = values;
            }
        }
    }

    fn plan(&mut self, data: &Data, id: VarId) -> Option<PlannedValues> {
        let (space, scale, rng) = (self.space, self.scale, &mut self.rng);
        let shape = scale.turn.wrapping_add(data.runs[data.model.scope(id)].rounds as u64);
        let allowed = |var: VarId| {
            let range = sized(space, data, var, space.allowed(data, var, None), scale);
            (space.facts[var].sorted.is_none() && !range.is_empty()).then_some(range)
        };
        appears::plan(space, data, id, rng)
            .or_else(|| graph::plan(space, data, id, rng, shape))
            .or_else(|| {
                distinct::plan(space, data, id, &allowed, self.columns[id].style, rng, shape)
            })
    }

    /// A number from `allowed`, or the length of a word.
    pub fn number(&mut self, data: &Data, id: VarId, allowed: Range, misses: u32) -> i128 {
        let (space, model, var) = (self.space, data.model, &data.model.vars[id]);
        if misses == 0
            && let Some(planned) = self.columns[id].planned.pop()
            && allowed.contains(planned)
        {
            return planned;
        }
        if let Some((other, at)) = appears::original(self.space, data, id, &mut self.rng) {
            return allowed.nearest(data.measure(other, at));
        }
        let allowed = self
            .meeting_a_condition(data, id, allowed)
            .filter(|_| misses == 0)
            .unwrap_or_else(|| self.fair_share(data, id, allowed));
        let (column, rng) = (&self.columns[id], &mut self.rng);
        let style = if misses == 0 { column.style } else { Style::Any };
        if space.facts[id].is_count || var.word().is_some() {
            if column.counts_cases && self.scale.shape.is_some() {
                return allowed.nearest(1);
            }
            let limit = space.facts[id].assumed.high.min(column.most);
            let most = self.scale.count(rng, allowed, limit, column.shares);
            let varies = misses > 0
                || var.home != ROOT
                    && matches!(style, Style::Any | Style::Notable)
                    && !self.is_last_of_a_sum(data, id);
            let most =
                if misses > 3 { allowed.nearest(most + i128::from(misses / 4)) } else { most };
            return if varies { self.rng.i128(allowed.low..=most) } else { most };
        }
        let mut scale = self.scale;
        scale.reach = scale.reach.map(|reach| reach.saturating_mul(1 << (misses / 3).min(60)));
        let allowed = sized(space, data, id, allowed, scale);
        let row = model.between(var.home, ROOT).find(|&id| model.loops[id].scope != id);
        let (left, len) = row.map_or((0, 1), |row| (data.runs[row].left, data.runs[row].planned));
        if let Some((gap, rises)) = space.facts[id].sorted {
            let rises = rises == (model.loops[var.home].step > 0);
            return sorted(rng, allowed, style, left as i128, gap, rises);
        }
        if misses == 0 && is_odd_row(data, id, scale) {
            return match style {
                _ if len == 1 && scale.shape == Some(LargeShape::OddOne(1)) => {
                    allowed.low.midpoint(allowed.high)
                }
                Style::Highest if len > 1 => allowed.low,
                _ => allowed.high,
            };
        }
        // A style is for a row, so a single value has one only if every name must.
        match style {
            _ if len > 1 || misses > 0 || scale.style.is_some() => {
                style.draw(rng, allowed, column.salt, len - left - 1, len)
            }
            _ if scale.reach.is_some() => rng.i128(allowed.low..=allowed.high),
            _ => notable(rng, allowed),
        }
    }

    fn is_last_of_a_sum(&self, data: &Data, id: VarId) -> bool {
        let totals = self.space.facts[id].watches.iter().filter_map(|watch| watch.total);
        totals.map(|id| &data.model.totals[id]).any(|it| elements_left(data, it.home, it.over) == 0)
    }

    /// Now and then, the part of `allowed` that meets a counted condition. Otherwise the element that a
    /// rule such as `count(A, 7) = 1` needs would always be the last.
    fn meeting_a_condition(&mut self, data: &Data, id: VarId, allowed: Range) -> Option<Range> {
        self.space.facts[id].watches.iter().find_map(|watch| {
            let total =
                Some(&data.model.totals[watch.total?]).filter(|it| it.term.is_condition())?;
            let left = elements_left(data, total.home, total.over).min(1 << 40);
            (self.rng.i128(0..=left) == 0).then_some(())?;
            let meeting = Narrower::watching(self.space, data, watch)?.narrow(&total.term, allowed);
            meeting.filter(|range| !range.is_empty())
        })
    }

    /// Leaves the later terms of a sum about as much as this one gets.
    fn fair_share(&self, data: &Data, id: VarId, mut allowed: Range) -> Range {
        let shares = if self.columns[id].style == Style::Any { 2 } else { 1 };
        for watch in self.space.facts[id].watches.iter().filter(|_| !self.is_greedy) {
            let fair = self.space.fair_share(data, watch, allowed, shares).unwrap_or(allowed);
            allowed = if fair.is_empty() { Range::only(allowed.low) } else { fair };
        }
        allowed
    }

    pub fn word(&mut self, data: &Data, id: VarId, len: usize, misses: u32) -> Vec<u8> {
        let (vars, column, rng) = (&data.model.vars, &self.columns[id], &mut self.rng);
        let Some(word) = vars[id].word() else { return Vec::new() };
        let (runs, common) = (&data.runs[vars[id].home], &self.space.facts[id].common);
        let (row, other) = (runs.done(), id.saturating_sub(1));
        let last =
            data.len(other).checked_sub(1).filter(|_| other < id && vars[other].word().is_some());
        let before = last.map_or(&[][..], |at| data.columns[other].word(at));
        let is_an_echo = |text: &[u8]| text.len() == len && text.iter().all(|c| common.contains(c));
        if let Some((other, at)) = appears::original(self.space, data, id, rng) {
            data.columns[other].word(at).to_vec()
        } else if let Some(last) = word.choices.len().checked_sub(1) {
            let style = if misses == 0 && runs.planned > 1 { column.style } else { Style::Any };
            let choice =
                style.draw(rng, Range::new(0, last as i128), column.salt, row, runs.planned);
            word.choices[choice as usize].clone().into_bytes()
        } else if word.unique.is_some() {
            let mut letters = word.alphabet.clone();
            rng.shuffle(&mut letters);
            letters.into_iter().take(len).collect()
        } else if misses == 0 && column.salt % 4 == 0 && is_an_echo(before) {
            // Two words that must be nearly the same never are by chance.
            before.to_vec()
        } else if misses == 0 {
            let mut text = column.texture.word(rng, row, len);
            if let Some(at) = self.scale.odd_place(len).filter(|_| is_odd_row(data, id, self.scale))
            {
                let other = common.iter().copied().find(|&c| c != text[at]);
                text[at] = other.unwrap_or(text[at]);
            }
            text
        } else {
            Texture::random(word, common).word(rng, row, len)
        }
    }

    pub fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> LoopId {
        let runs = &data.runs[data.model.loops[kinds[0]].parent];
        let chosen = kinds[match self.scale.shape {
            // The last query is most often one that asks for output.
            Some(LargeShape::Runs(_)) if runs.left == 0 => kinds.len() - 1,
            Some(LargeShape::Runs(_)) if 3 * runs.done() < 2 * runs.planned => 0,
            Some(LargeShape::Runs(second)) => second % kinds.len(),
            _ => self.rng.usize(..kinds.len()),
        }];
        let mut all = [chosen].into_iter().chain(kinds.iter().copied());
        all.find(|&kind| self.space.allows_kind(data, kind)).unwrap_or(chosen)
    }
}

/// Whether each loop round the next element is at the place that stands out.
fn is_odd_row(data: &Data, id: VarId, scale: Scale) -> bool {
    let mut loops = data.model.between(data.model.vars[id].home, ROOT).map(|id| &data.runs[id]);
    scale.odd_place(1).is_some()
        && loops.all(|runs| scale.odd_place(runs.planned) == Some(runs.done()))
}

/// The part of `allowed` within reach of the plainest value. Elements that must differ get more.
fn sized(space: &InputSpace, data: &Data, id: VarId, allowed: Range, scale: Scale) -> Range {
    let (Some(reach), var, facts) = (scale.reach, &data.model.vars[id], &space.facts[id]) else {
        return allowed;
    };
    if !facts.indexes.is_empty() && allowed.len() <= scale.index_span() {
        return allowed;
    }
    let apart = distinct::of(space, id).map(|one| (one.over, one.gap(data).max(1)));
    let apart =
        apart.or(facts.sorted.map(|(gap, _)| (data.model.loops[var.home].parent, gap.max(1))));
    let elements = apart.map_or(0, |(over, gap)| {
        let so_far = data.elements_within(id, over).len() as i128;
        gap.saturating_mul(so_far + 1 + elements_left(data, var.home, over))
    });
    let reach = reach.saturating_add(elements).saturating_mul(10_i128.pow(var.places));
    let around = |center: i128| {
        allowed.and(Range::new(center.saturating_sub(reach), center.saturating_add(reach)))
    };
    let near = around(facts.range.nearest(0));
    if near.is_empty() { around(allowed.nearest(0)) } else { near }
}
