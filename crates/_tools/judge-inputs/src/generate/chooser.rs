//! Proposes the next element. The more proposals have missed, the more random it gets.

use fastrand::Rng;

use super::allowed::{bounded, room_under};
use super::columns::{Column, plan};
use super::counts::{Scale, Shape};
use super::numbers::{Style, notable, sorted};
use super::tallies;
use super::words::Texture;
use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::model::{LoopId, Model, ROOT};
use judge_notation::narrow::elements_left;
use judge_notation::range::Range;

pub struct Chooser {
    pub rng: Rng,
    pub scale: Scale,
    columns: Vec<Column>,
    /// Whether a term of a sum may take all that is left, or only its share.
    is_greedy: bool,
    /// Whether the kinds of query come at random, or nearly all the same, or one after another.
    query_order: u8,
    /// The single numbers so far, and the latest word, which later ones often come close to.
    singles: Vec<i128>,
    latest_word: Vec<u8>,
}

impl Chooser {
    pub fn new(model: &Model, mut rng: Rng, scale: Scale) -> Chooser {
        let columns = (0..model.vars.len()).map(|var| Column::new(model, var)).collect();
        let (is_greedy, query_order) = (rng.u8(..4) == 0, rng.u8(..));
        Chooser {
            rng,
            scale,
            columns,
            is_greedy,
            query_order,
            singles: Vec::new(),
            latest_word: Vec::new(),
        }
    }

    /// Picks a style and makes a plan, if this element is the first of its row or table.
    pub fn prepare(&mut self, data: &Data, id: VarId) {
        let (model, var, rng) = (data.model, &data.model.vars[id], &mut self.rng);
        let dims = model.dims(id);
        let is_first = dims.iter().all(|&dim| data.runs[dim].left + 1 == data.runs[dim].planned);
        if data.len(id) == 0 || is_first && (!dims.is_empty() || var.word().is_some()) {
            let column = &mut self.columns[id];
            column.style = match self.scale.style {
                Some(style) => style.for_one_name(rng),
                None => Style::pick(rng, self.scale.reach.is_some()),
            };
            column.salt = rng.u64(..);
            if let Some(word) = var.word() {
                let is_board = !dims.is_empty() && word.length.is_some();
                // A word of its own is often like the one before it.
                let takes_turns = data.len(id) == 0 && is_board || self.scale.style.is_some();
                let turn = if takes_turns { self.scale.turn } else { rng.u64(..) };
                column.texture = Texture::pick(rng, word, &var.facts.rare, is_board, turn);
            }
        }
        let starts_a_row = data.runs[var.home].left + 1 == data.runs[var.home].planned;
        if starts_a_row && (!model.graphs.is_empty() || self.columns[id].apart_over.is_some()) {
            let (scale, turn) = (
                self.scale,
                self.scale.turn.wrapping_add(data.runs[model.scope(id)].rounds as u64),
            );
            let spare: Vec<_> = self.columns.iter().map(|column| column.apart_over).collect();
            let fit = |var, room| sized(data, var, room, scale, spare[var]);
            plan(data, id, &mut self.columns, rng, turn, &fit);
        }
        if starts_a_row && var.word().is_none() {
            tallies::plan(data, id, &mut self.columns, rng);
        }
    }

    /// A number from `room`, or the length of a word.
    pub fn number(&mut self, data: &Data, id: VarId, room: Range, misses: u32) -> i128 {
        let (model, var) = (data.model, &data.model.vars[id]);
        if misses == 0
            && let Some(planned) = self.columns[id].planned.pop()
            && room.contains(planned)
        {
            return planned;
        }
        if let Some((other, at)) = tallies::source(data, id, &mut self.rng) {
            return room.nearest(data.measure(other, at));
        }
        let room = tallies::meeting_a_condition(data, id, room, &mut self.rng)
            .unwrap_or_else(|| self.fair_share(data, id, room));
        let (column, rng) = (&self.columns[id], &mut self.rng);
        let style = if misses == 0 { column.style } else { Style::Any };
        if var.facts.is_count || var.word().is_some() {
            if column.counts_cases && self.scale.shape.is_some() {
                return room.nearest(1);
            }
            let limit = var.facts.assumed.high.min(column.most);
            let most = self.scale.count(rng, room, limit, column.shares);
            let varies = misses > 0
                || var.home != ROOT
                    && matches!(style, Style::Any | Style::Notable)
                    && !self.is_last_of_a_sum(data, id);
            let most = if misses > 3 { room.nearest(most + i128::from(misses / 4)) } else { most };
            return if varies { self.rng.i128(room.low..=most) } else { most };
        }
        let mut scale = self.scale;
        scale.reach = scale.reach.map(|reach| reach.saturating_mul(1 << (misses / 3).min(60)));
        let reach = scale.reach;
        let room = sized(
            data,
            id,
            room,
            scale,
            column.apart_over.or(column.sorted.map(|_| model.loops[var.home].parent)),
        );
        let row = model.between(var.home, ROOT).find(|&id| model.loops[id].scope != id);
        let (left, len) = row.map_or((0, 1), |row| (data.runs[row].left, data.runs[row].planned));
        if let Some((gap, rises)) = column.sorted {
            return sorted(rng, room, style, left as i128, gap, rises);
        }
        if misses == 0 && is_odd_row(data, id, scale) {
            return match style {
                _ if len == 1 && scale.shape == Some(Shape::OddOne(1)) => {
                    room.low.midpoint(room.high)
                }
                Style::Highest if len > 1 => room.low,
                _ => room.high,
            };
        }
        // A value of a test case is as single as one of the whole input.
        let is_forced =
            self.scale.style.is_some() && matches!(style, Style::Highest | Style::Lowest);
        if is_forced
            || !model.dims(id).is_empty()
            || len > 1 && !matches!(style, Style::Any | Style::Notable)
        {
            let value = style.draw(rng, room, column.salt, len - left - 1, len);
            // Of two single values that must differ, one stands next to the limit.
            let is_beside = self.scale.style == Some(Style::Corner) && len == 1 && rng.u8(..3) == 0;
            return if is_beside {
                room.nearest(value + if value == room.low { 1 } else { -1 })
            } else {
                value
            };
        }
        let near = rng
            .choice(&self.singles)
            .map(|single| single + [0, 0, 1, -1, 1, -1, 2, -2][rng.usize(..8)]);
        let value = match near.filter(|&near| room.contains(near)) {
            Some(near) if rng.u8(..5) < if reach.is_some() { 1 } else { 2 } => near,
            _ if reach.is_some() || len > 1 && style == Style::Any || misses % 2 == 1 => {
                rng.i128(room.low..=room.high)
            }
            _ => notable(rng, room),
        };
        if self.singles.len() == 3 {
            self.singles.remove(0);
        }
        self.singles.push(value);
        value
    }

    fn is_last_of_a_sum(&self, data: &Data, id: VarId) -> bool {
        let mut sums = data.model.vars[id].facts.watches.iter().filter_map(|watch| watch.sum);
        sums.any(|sum| elements_left(data, id, data.model.sums[sum].over) == 0)
    }

    /// Leaves the later terms of a sum about as much as this one gets.
    fn fair_share(&self, data: &Data, id: VarId, mut room: Range) -> Range {
        for watch in data.model.vars[id].facts.watches.iter().filter(|_| !self.is_greedy) {
            let Some(sum) = watch.sum else { continue };
            let shares = elements_left(data, id, data.model.sums[sum].over) + 1;
            let is_random = self.columns[id].style == Style::Any;
            let fair = room_under(
                data,
                watch,
                room,
                None,
                if is_random { (shares + 1) / 2 } else { shares },
            );
            room = if fair.is_empty() { Range::only(room.low) } else { fair };
        }
        room
    }

    pub fn word(&mut self, data: &Data, id: VarId, len: usize, misses: u32) -> Vec<u8> {
        let (var, column, rng) = (&data.model.vars[id], &self.columns[id], &mut self.rng);
        let Some(word) = var.word() else { return Vec::new() };
        let runs = &data.runs[var.home];
        let row = runs.planned - runs.left - 1;
        let text = if let Some((other, at)) = tallies::source(data, id, rng) {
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
        } else if misses == 0 {
            let mut text = column.texture.word(rng, row, len, &self.latest_word);
            if let Some(at) = self.scale.odd_place(len).filter(|_| is_odd_row(data, id, self.scale))
            {
                let other = word.common(&var.facts.rare).into_iter().find(|&c| c != text[at]);
                text[at] = other.unwrap_or(text[at]);
            }
            text
        } else {
            Texture::random(word, &var.facts.rare).word(rng, row, len, &[])
        };
        self.latest_word.clone_from(&text);
        text
    }

    pub fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> LoopId {
        let runs = &data.runs[data.model.loops[kinds[0]].parent];
        let (done, order) = (runs.planned - runs.left - 1, usize::from(self.query_order));
        let pair = if let Some(Shape::Runs(pair)) = self.scale.shape { Some(pair) } else { None };
        let chosen = kinds[match (pair, order % 6) {
            // The last query is most often one that asks for output.
            (Some(_), _) if runs.left == 0 => kinds.len() - 1,
            (Some(pair), _) => pair[usize::from(3 * done >= 2 * runs.planned)] % kinds.len(),
            (_, 0) if self.rng.u8(..16) > 0 => order / 6 % kinds.len(),
            (_, 1) => done * kinds.len() / runs.planned,
            _ => self.rng.usize(..kinds.len()),
        }];
        let has_room = |kind: &&LoopId| !tallies::is_used_up(data, **kind);
        *[chosen].iter().chain(kinds).find(has_room).unwrap_or(&chosen)
    }
}

/// Whether each loop round the next element is at the place that stands out.
fn is_odd_row(data: &Data, id: VarId, scale: Scale) -> bool {
    let mut loops = data.model.between(data.model.vars[id].home, ROOT).map(|id| &data.runs[id]);
    scale.odd_place(1).is_some()
        && loops.all(|runs| scale.odd_place(runs.planned) == Some(runs.planned - runs.left - 1))
}

/// The part of `room` within reach of the plainest value. Elements that must differ in a round of
/// `apart_over` get more.
fn sized(data: &Data, id: VarId, room: Range, scale: Scale, apart_over: Option<LoopId>) -> Range {
    let room = bounded(data, id, room);
    let (Some(reach), var) = (scale.reach, &data.model.vars[id]) else { return room };
    if !var.facts.indexes.is_empty() && room.len() <= scale.index_room() {
        return room;
    }
    let elements = apart_over.map_or(0, |over| {
        elements_left(data, id, over) + data.rounds_within(var.home, over).len() as i128
    });
    let reach = reach.saturating_add(elements).saturating_mul(10_i128.pow(var.places()));
    let around = |center: i128| {
        room.and(Range::new(center.saturating_sub(reach), center.saturating_add(reach)))
    };
    let near = around(var.facts.range.nearest(0));
    if near.is_empty() { around(room.nearest(0)) } else { near }
}
