//! One attempt at an input: draws each element until the rules accept it.

use std::collections::HashSet;

use fastrand::Rng;

use super::chooser::Chooser;
use super::counts::{MOST_CHARACTERS, MOST_VALUES, Scale};
use super::mend;
use crate::data::Data;
use crate::error::{Error, Result};
use crate::expr::{Expr, Head, VarId};
use crate::model::{LoopId, Model, ROOT, When};
use crate::narrow::room;
use crate::number::{Op, fingerprint};
use crate::range::Range;
use crate::verify::tuple_key;
use crate::walk::Source;

const DRAWS: u32 = 8;
const ROW_DRAWS: u32 = 30;
/// Wider than any gap between primes of 64 bits.
const PRIME_GAP: i128 = 1600;

pub struct Generator<'m> {
    model: &'m Model,
    chooser: Chooser,
    /// The tuples so far that must not come again.
    seen: HashSet<i128>,
    values: usize,
    characters: usize,
    /// The line of `input.txt` that last refused an element.
    refused_by: Option<usize>,
    pub work: usize,
    /// Another attempt would fail in the same way.
    pub is_hopeless: bool,
}

impl<'m> Generator<'m> {
    pub fn new(model: &'m Model, rng: Rng, scale: Scale) -> Generator<'m> {
        let chooser = Chooser::new(model, rng, scale);
        Generator {
            model,
            chooser,
            seen: HashSet::new(),
            values: 0,
            characters: 0,
            refused_by: None,
            work: 0,
            is_hopeless: false,
        }
    }

    fn afford(&mut self, amount: usize, most: usize) -> Result<()> {
        if amount <= most {
            return Ok(());
        }
        // Enough to make the next attempt smaller.
        self.work += 300_000;
        Err(Error::new("the input would be too large"))
    }

    /// Adds an element that the rules accept, if it finds one. `misses` counts earlier tries.
    fn place(&mut self, data: &mut Data, id: VarId, misses: u32) -> Result<bool> {
        let var = &self.model.vars[id];
        for draw in 0..DRAWS {
            self.work += 1;
            let room = room(data, id, Some(self.chooser.rng.usize(..720)));
            if room.is_empty() {
                return Ok(false);
            }
            if !room.has_low() || !room.has_high() {
                self.is_hopeless = true;
                let (name, side) = (var.label(&[]), if room.has_low() { "upper" } else { "lower" });
                let name = if var.word().is_some() { format!("the length |{name}|") } else { name };
                return Err(Error::at(
                    var.line,
                    format!("{name} has no {side} bound, so it cannot be generated"),
                ));
            }
            let first = self.chooser.number(data, id, room, misses + draw);
            if var.word().is_some() {
                let own = Expr::leaf(Head::Length(id));
                let length = var.word().and_then(|word| word.length.as_ref()).unwrap_or(&own);
                let expected =
                    expected(data, length, first.try_into().unwrap_or(usize::MAX), var.home);
                self.afford(expected.max(self.characters), MOST_CHARACTERS)?;
                self.work += 1 + first as usize / 16;
                let word = self.chooser.word(data, id, first as usize, misses + draw);
                data.columns[id].bytes.extend(&word);
                data.columns[id].end_word();
                if self.accepts(data, id) {
                    self.characters += word.len();
                    return Ok(true);
                }
                retract(data, id);
            } else if self.place_near(data, id, first, room) {
                return Ok(true);
            } else if room.len() == 1 {
                break;
            }
        }
        Ok(false)
    }

    /// Tries `first`, or the nearest multiple or prime if a rule asks for one.
    fn place_near(&mut self, data: &mut Data, id: VarId, mut first: i128, room: Range) -> bool {
        let mut reach = 0;
        for watch in &self.model.vars[id].facts.watches {
            let holds = &self.model.rules[watch.rule].holds;
            if holds.head == Head::Prime {
                reach = PRIME_GAP.min(room.len());
            } else if let (Head::Op(Op::Equal), [left, rest]) = (holds.head, &holds.args[..])
                && left.head == Head::Op(Op::Rem)
                && let Some(letters) = data.bind(&watch.at)
            {
                // The element may be any one term of the sum that is divided.
                data.columns[id].numbers.push(first);
                let known = [left, &left.args[1], rest].map(|expr| data.eval(expr, &letters));
                data.columns[id].numbers.pop();
                if let ([Some(now), Some(modulus @ 1..), Some(rest)], false) =
                    (known, left.args[1] == watch.at)
                {
                    let below = Op::Sub.apply(first, Op::Sub.apply(now, rest).rem_euclid(modulus));
                    first = room.nearest(if below < room.low {
                        Op::Add.apply(below, modulus)
                    } else {
                        below
                    });
                }
            }
        }
        let nearest_first = (0..=2 * reach)
            .map(|step| first + if step % 2 == 0 { step / 2 } else { -step / 2 - 1 });
        nearest_first.filter(|&value| room.contains(value)).any(|value| {
            self.work += usize::from(value != first);
            data.columns[id].numbers.push(value);
            self.accepts(data, id) || data.columns[id].numbers.pop().is_none()
        })
    }

    /// Whether the element just added breaks no rule so far. If so, it counts as seen.
    fn accepts(&mut self, data: &Data, id: VarId) -> bool {
        let model = self.model;
        for watch in model.vars[id].facts.watches.iter().filter(|watch| watch.sum.is_none()) {
            let rule = &model.rules[watch.rule];
            let is_later = |head| matches!(head, Head::Sum(_) | Head::Cell(_) | Head::Count(_));
            // The room that the element came from has already met a plain bound.
            let is_bound = !watch.sweeps
                && rule.holds.as_order().is_some_and(|(a, _, b)| {
                    a.args.is_empty() && *b == watch.at || b.args.is_empty() && *a == watch.at
                });
            if rule.when == When::Never || watch.is_early || is_bound || rule.holds.has(is_later) {
                continue;
            }
            let mut holds = |letters: &_| data.eval(&rule.holds, letters) != Some(0);
            if !if watch.sweeps {
                data.each_binding(&rule.holds, &mut holds)
            } else {
                data.bind(&watch.at).as_ref().is_none_or(holds)
            } {
                self.refused_by = Some(rule.line);
                return false;
            }
        }
        for (at, distinct) in model.distincts.iter().enumerate() {
            let Some(vars) = distinct.groups().find(|vars| vars.iter().max() == Some(&id)) else {
                continue;
            };
            let rounds = |var: VarId| data.rounds_within(model.vars[var].home, distinct.over);
            let row = rounds(id).len() - 1;
            let member =
                |at: usize| rounds(vars[at]).nth(row).map_or(0, |row| data.value(vars[at], row));
            let key = tuple_key(distinct, vars.len(), member);
            let round = data.runs[distinct.over].rounds * model.distincts.len() + at;
            if !self.seen.insert(fingerprint([round as i128, key])) {
                self.refused_by = Some(distinct.line);
                return false;
            }
        }
        true
    }
}

fn retract(data: &mut Data, var: VarId) {
    let column = &mut data.columns[var];
    column.numbers.pop();
    if !column.bytes.is_empty() {
        column.bytes.truncate(column.numbers.last().map_or(0, |&end| end as usize));
    }
}

/// About how many elements there will be in all, if each later round of `outer` has a row of `len`
/// too. A bound on a sum keeps later rows short.
fn expected(data: &Data, count: &Expr, mut len: usize, outer: LoopId) -> usize {
    fn is_summed(model: &Model, count: &Expr) -> bool {
        let watches = count.var().map_or(&[][..], |var| &model.vars[var].facts.watches);
        watches.iter().any(|watch| watch.sum.is_some())
            || count.args.iter().any(|arg| is_summed(model, arg))
    }
    let mut count = count;
    for row in data.model.between(outer, ROOT) {
        if is_summed(data.model, count) {
            break;
        }
        (len, count) = (len.saturating_mul(data.runs[row].left + 1), &data.model.loops[row].count);
    }
    len
}

impl Source for Generator<'_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> Result<()> {
        self.values += 1;
        self.chooser.prepare(data, id);
        self.refused_by = None;

        if self.place(data, id, 0)? {
            return Ok(());
        }
        // Nothing has been built on the values just before it, so they can be drawn again.
        let vars = &self.model.vars;
        let beside =
            |&other: &VarId| (vars[other].home, vars[other].line) == (vars[id].home, vars[id].line);
        let (first, mut next) = ((0..id).rev().take_while(beside).last().unwrap_or(id), id);
        for misses in 1..ROW_DRAWS {
            (first..next).for_each(|var| retract(data, var));
            next = first;
            while self.place(data, next, misses)? {
                if next == id {
                    return Ok(());
                }
                next += 1;
            }
        }
        let line = self.refused_by.or(vars[id]
            .facts
            .watches
            .first()
            .map(|watch| self.model.rules[watch.rule].line));
        let rule = line
            .map_or("its bounds".into(), |line| format!("line {line}, {}", self.model.quote(line)));
        Err(Error::new(format!("no value of {} meets {rule}", vars[id].label(&[]))))
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> Result<LoopId> {
        Ok(self.chooser.kind(data, kinds))
    }

    fn start_run(&mut self, data: &Data, id: LoopId) -> Result<()> {
        let row = &self.model.loops[id];
        self.work += 1;
        self.afford(
            expected(data, &row.count, data.runs[id].planned, row.parent).max(self.values),
            MOST_VALUES,
        )
    }

    fn end_scope(&mut self, data: &mut Data, scope: LoopId) {
        mend::scope(data, &mut self.chooser.rng, scope);
    }
}
