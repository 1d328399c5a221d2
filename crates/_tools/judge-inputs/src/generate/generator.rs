//! One attempt at an input: draws each element until the rules accept it.

use fastrand::Rng;
use judge_lang::{pick, tr};

use judge_notation::data::{Data, MOST_STEPS};
use judge_notation::expr::{Expr, Head, LoopId, VarId};
use judge_notation::model::ROOT;
use judge_notation::number::{Op, is_prime};
use judge_notation::range::Range;
use judge_notation::walk::ValueSource;
use judge_notation::{Error, Result};

use super::chooser::Chooser;
use super::early_check::EarlyCheck;
use super::mend;
use crate::draw::counts::Scale;
use crate::space::{InputSpace, Watch, elements_left};

const DRAWS: u32 = 8;
const ROW_DRAWS: u32 = 30;
/// How far a prime or a multiple is looked for. No gap between primes of 64 bits is as wide.
const WIDEST_GAP: i128 = 1600;

pub struct ValueGenerator<'m> {
    space: &'m InputSpace,
    chooser: Chooser<'m>,
    check: EarlyCheck,
    values: usize,
    characters: usize,
    work: usize,
    /// As in the data. Each term of a fold takes one, beyond a few for each value.
    steps_left: i64,
}

impl<'m> ValueGenerator<'m> {
    pub fn new(space: &'m InputSpace, rng: Rng, scale: Scale) -> ValueGenerator<'m> {
        let chooser = Chooser::new(space, rng, scale);
        ValueGenerator {
            space,
            chooser,
            check: EarlyCheck::default(),
            values: 0,
            characters: 0,
            work: 0,
            steps_left: MOST_STEPS,
        }
    }

    /// How costly this attempt has been, in values tried.
    pub fn work(&self) -> usize {
        self.work + (MOST_STEPS - self.steps_left).max(0) as usize / 4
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
        let var = &data.model.vars[id];
        for draw in 0..DRAWS {
            self.work += 1;
            let allowed = self.space.allowed(data, id, Some(self.chooser.rng.usize(..720)));
            if allowed.is_empty() {
                return Ok(false);
            }
            let first = self.chooser.number(data, id, allowed, misses + draw);
            if let Some(word) = var.word() {
                let own = Expr::leaf(Head::Length(id));
                let length = word.length.as_ref().unwrap_or(&own);
                let len = first.try_into().unwrap_or(usize::MAX);
                let expected = expected(self.space, data, length, len, var.home);
                self.afford(expected.max(self.characters), self.chooser.scale.most_characters())?;
                self.work += 1 + len / 16;
                let word = self.chooser.word(data, id, len, misses + draw);
                if self.place_word(data, id, &word) {
                    return Ok(true);
                }
            } else if self.place_near(data, id, first, allowed) {
                return Ok(true);
            } else if allowed.len() == 1 {
                break;
            }
        }
        Ok(false)
    }

    /// Adds the number nearest to `wish` that is allowed, if the rules accept it.
    pub fn offer_number(&mut self, data: &mut Data, id: VarId, wish: i128) -> bool {
        self.begin(data, id);
        let allowed = self.space.allowed(data, id, None);
        !allowed.is_empty() && self.place_near(data, id, allowed.nearest(wish), allowed)
    }

    /// Adds this word, if the rules accept it.
    pub fn offer_word(&mut self, data: &mut Data, id: VarId, word: &[u8]) -> bool {
        self.begin(data, id);
        self.characters < self.chooser.scale.most_characters() && self.place_word(data, id, word)
    }

    fn begin(&mut self, data: &Data, id: VarId) {
        self.values += 1;
        self.steps_left = data.steps_left.get();
        self.chooser.prepare(data, id);
        self.check.refused_by = None;
    }

    fn place_word(&mut self, data: &mut Data, id: VarId, word: &[u8]) -> bool {
        let (column, rng) = (&mut data.columns[id], &mut self.chooser.rng);
        let start = column.bytes.len();
        column.bytes.extend(word);
        let word_is_mended = |kind| mend::shape(&mut column.bytes[start..], kind, rng);
        let matches = data.model.vars[id].word().is_some_and(word_is_mended);
        column.end_word();
        let is_accepted = matches && self.check.accepts(self.space, data, id);
        match is_accepted {
            true => self.characters += word.len(),
            false => data.retract(id),
        }
        is_accepted
    }

    /// Tries `first`, or the nearest multiple or prime if a rule asks for one.
    fn place_near(&mut self, data: &mut Data, id: VarId, first: i128, allowed: Range) -> bool {
        let (mut reach, mut must_be_prime) = (0, false);
        let (space, watches) = (self.space, &self.space.facts[id].watches);
        for watch in watches.iter().filter(|watch| watch.total.is_none()) {
            let holds = &self.space.rules[watch.rule].holds;
            if holds.has(|head| matches!(head, Head::Prime | Head::Op(Op::Rem))) {
                reach = WIDEST_GAP.min(allowed.len());
                must_be_prime |= holds.head == Head::Prime && holds.args[0] == watch.at;
            }
        }
        let nearest_first = (0..=2 * reach)
            .map(|step| first + if step % 2 == 0 { step / 2 } else { -step / 2 - 1 });
        // A range has no holes, but `count(A, 3) = 0` makes one, and so does `xor(A_i) != 0`.
        let keeps_counts = |data: &Data, value| {
            let makes_holes = |watch: &&Watch| {
                let total = watch.total.map(|id| &data.model.totals[id]);
                total.is_some_and(|it| {
                    it.term.is_condition() || elements_left(data, it.home, it.over) == 0
                })
            };
            let allows =
                |watch| !space.allowed_by(data, watch, Range::only(value), None).is_empty();
            watches.iter().filter(makes_holes).all(allows)
        };
        // If the nearest primes are taken, another draw finds a free one sooner.
        let fitting = nearest_first
            .filter(|&value| allowed.contains(value) && (!must_be_prime || is_prime(value)));
        fitting.take(if must_be_prime { 2 } else { usize::MAX }).any(|value| {
            if !keeps_counts(data, value) {
                return false;
            }
            self.work += usize::from(value != first);
            data.columns[id].numbers.push(value);
            self.check.accepts(self.space, data, id) || data.columns[id].numbers.pop().is_none()
        })
    }
}

/// About how many elements there will be in all, if each later round of `outer` has a row of `len`
/// too. A bound on a sum keeps later rows short.
fn expected(space: &InputSpace, data: &Data, count: &Expr, mut len: usize, outer: LoopId) -> usize {
    let mut count = count;
    for row in data.model.between(outer, ROOT) {
        let mut watches = count.vars().into_iter().flat_map(|var| &space.facts[var].watches);
        if watches.any(|watch| watch.total.is_some()) {
            break;
        }
        (len, count) = (len.saturating_mul(data.runs[row].left + 1), &data.model.loops[row].count);
    }
    len
}

impl ValueSource for ValueGenerator<'_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> Result<()> {
        self.begin(data, id);
        if self.place(data, id, 0)? {
            return Ok(());
        }
        // Nothing has been built on the values just before it, so they can be drawn again.
        let vars = &data.model.vars;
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
        let first_rule = self.space.facts[id].watches.first().map(|watch| watch.rule);
        let line = self.check.refused_by.or(first_rule.map(|rule| self.space.rules[rule].line));
        let rule = line.map_or(pick("its bounds", "その範囲").into(), |line| {
            tr!("line {line}, {}", "{line} 行目の {}", data.model.quote(line))
        });
        let name = vars[id].label(&[]);
        let cause =
            tr!("no value of {name} meets {rule}", "{rule} を満たす {name} の値がありません");
        Err(Error::new(cause))
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> Result<LoopId> {
        Ok(self.chooser.kind(data, kinds))
    }

    fn start_run(&mut self, data: &Data, id: LoopId) -> Result<()> {
        let row = &data.model.loops[id];
        self.work += 1;
        if row.scope == id {
            return Ok(());
        }
        let expected = expected(self.space, data, &row.count, data.runs[id].planned, row.parent);
        self.afford(expected.max(self.values), self.chooser.scale.most_values)
    }

    fn end_scope(&mut self, data: &mut Data, scope: LoopId) {
        mend::scope(self.space, data, &mut self.chooser.rng, scope, self.chooser.scale);
        self.steps_left = data.steps_left.get();
    }
}
