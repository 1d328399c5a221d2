//! One attempt at an input: draws each element until the rules accept it.

use fastrand::Rng;
use judge_lang::{pick, tr};

use super::allowed::{bounded, room, room_under};
use super::chooser::Chooser;
use super::counts::Scale;
use super::gate::Gate;
use super::mend;
use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, VarId};
use judge_notation::model::{LoopId, Model, ROOT, Watch};
use judge_notation::number::{Op, is_prime};
use judge_notation::range::Range;
use judge_notation::{Error, Result};

use judge_notation::walk::Source;

const DRAWS: u32 = 8;
const ROW_DRAWS: u32 = 30;
/// Wider than any gap between primes of 64 bits.
const PRIME_GAP: i128 = 1600;

pub struct Generator<'m> {
    model: &'m Model,
    chooser: Chooser,
    gate: Gate,
    values: usize,
    characters: usize,
    pub work: usize,
}

impl<'m> Generator<'m> {
    pub fn new(model: &'m Model, rng: Rng, scale: Scale) -> Generator<'m> {
        let chooser = Chooser::new(model, rng, scale);
        Generator { model, chooser, gate: Gate::default(), values: 0, characters: 0, work: 0 }
    }

    fn afford(&mut self, amount: usize, most: usize) -> Result<()> {
        if amount <= most {
            return Ok(());
        }
        // Enough to make the next attempt smaller.
        self.work += 300_000;
        Err(Error::new(pick("the input would be too large", "入力が大きくなりすぎます")))
    }

    /// Adds an element that the rules accept, if it finds one. `misses` counts earlier tries.
    fn place(&mut self, data: &mut Data, id: VarId, misses: u32) -> Result<bool> {
        let var = &self.model.vars[id];
        for draw in 0..DRAWS {
            self.work += 1;
            let room = bounded(data, id, room(data, id, Some(self.chooser.rng.usize(..720))));
            if room.is_empty() {
                return Ok(false);
            }
            let first = self.chooser.number(data, id, room, misses + draw);
            if var.word().is_some() {
                let own = Expr::leaf(Head::Length(id));
                let length = var.word().and_then(|word| word.length.as_ref()).unwrap_or(&own);
                let expected =
                    expected(data, length, first.try_into().unwrap_or(usize::MAX), var.home);
                self.afford(expected.max(self.characters), self.chooser.scale.most_characters())?;
                self.work += 1 + first as usize / 16;
                let word = self.chooser.word(data, id, first as usize, misses + draw);
                if self.place_word(data, id, &word) {
                    return Ok(true);
                }
            } else if self.place_near(data, id, first, room) {
                return Ok(true);
            } else if room.len() == 1 {
                break;
            }
        }
        Ok(false)
    }

    /// Adds the number nearest to `wish` that has room, if the rules accept it.
    pub fn offer_number(&mut self, data: &mut Data, id: VarId, wish: i128) -> bool {
        self.begin(data, id);
        let room = bounded(data, id, room(data, id, None));
        !room.is_empty() && self.place_near(data, id, room.nearest(wish), room)
    }

    /// Adds this word, if the rules accept it.
    pub fn offer_word(&mut self, data: &mut Data, id: VarId, word: &[u8]) -> bool {
        self.begin(data, id);
        self.characters < self.chooser.scale.most_characters() && self.place_word(data, id, word)
    }

    fn begin(&mut self, data: &Data, id: VarId) {
        self.values += 1;
        self.chooser.prepare(data, id);
        self.gate.refused_by = None;
    }

    fn place_word(&mut self, data: &mut Data, id: VarId, word: &[u8]) -> bool {
        let (column, rng) = (&mut data.columns[id], &mut self.chooser.rng);
        let start = column.bytes.len();
        column.bytes.extend(word);
        let word_is_mended = |kind| mend::shape(&mut column.bytes[start..], kind, rng);
        let matches = self.model.vars[id].word().is_some_and(word_is_mended);
        column.end_word();
        let is_accepted = matches && self.gate.accepts(data, id);
        match is_accepted {
            true => self.characters += word.len(),
            false => data.retract(id),
        }
        is_accepted
    }

    /// Tries `first`, or the nearest multiple or prime if a rule asks for one.
    fn place_near(&mut self, data: &mut Data, id: VarId, mut first: i128, room: Range) -> bool {
        let (mut reach, mut must_be_prime) = (0, false);
        for watch in &self.model.vars[id].facts.watches {
            let holds = &self.model.rules[watch.rule].holds;
            if holds.head == Head::Prime {
                reach = PRIME_GAP.min(room.len());
                must_be_prime |= holds.args[0] == watch.at;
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
        // A room has no holes, but `count(A, 3) = 0` makes one.
        let keeps_counts = |data: &Data, value| {
            let is_count = |watch: &&Watch| {
                watch.sum.is_some_and(|sum| data.model.sums[sum].term.is_condition())
            };
            let mut counts = data.model.vars[id].facts.watches.iter().filter(is_count);
            counts.all(|watch| !room_under(data, watch, Range::only(value), None, 1).is_empty())
        };
        // If the nearest primes are taken, another draw finds a free one sooner.
        let fitting = nearest_first
            .filter(|&value| room.contains(value) && (!must_be_prime || is_prime(value)));
        fitting.take(if must_be_prime { 2 } else { usize::MAX }).any(|value| {
            if !keeps_counts(data, value) {
                return false;
            }
            self.work += usize::from(value != first);
            data.columns[id].numbers.push(value);
            self.gate.accepts(data, id) || data.columns[id].numbers.pop().is_none()
        })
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
        self.begin(data, id);
        if self.place(data, id, 0)? {
            return Ok(());
        }
        // Nothing has been built on the values just before it, so they can be drawn again.
        let vars = &self.model.vars;
        let beside =
            |&other: &VarId| (vars[other].home, vars[other].line) == (vars[id].home, vars[id].line);
        let (first, mut next) = ((0..id).rev().take_while(beside).last().unwrap_or(id), id);
        for misses in 1..ROW_DRAWS {
            (first..next).for_each(|var| data.retract(var));
            next = first;
            while self.place(data, next, misses)? {
                if next == id {
                    return Ok(());
                }
                next += 1;
            }
        }
        let line = self.gate.refused_by.or(vars[id]
            .facts
            .watches
            .first()
            .map(|watch| self.model.rules[watch.rule].line));
        let rule = line.map_or(pick("its bounds", "その範囲").into(), |line| {
            tr!("line {line}, {}", "{line} 行目の {}", self.model.quote(line))
        });
        Err(Error::new(tr!(
            "no value of {} meets {rule}",
            "{rule} を満たす {} の値がありません",
            vars[id].label(&[])
        )))
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> Result<LoopId> {
        Ok(self.chooser.kind(data, kinds))
    }

    fn start_run(&mut self, data: &Data, id: LoopId) -> Result<()> {
        let row = &self.model.loops[id];
        self.work += 1;
        self.afford(
            expected(data, &row.count, data.runs[id].planned, row.parent).max(self.values),
            self.chooser.scale.most_values,
        )
    }

    fn end_scope(&mut self, data: &mut Data, scope: LoopId) {
        mend::scope(data, &mut self.chooser.rng, scope, self.chooser.scale);
    }
}
