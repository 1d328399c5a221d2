//! Changes the values of a finished input or test case until they meet the rules that cannot be met
//! one value at a time: those about characters, and folds that are no running total.

use std::collections::HashSet;

use fastrand::Rng;

use judge_notation::data::Data;
use judge_notation::expr::{Binder, Expr, Head, Letters, LoopId, VarId};
use judge_notation::global::balanced::is_balanced;
use judge_notation::model::Word;
use judge_notation::number::Op;
use judge_notation::range::Range;
use judge_notation::rule::Rule;

use crate::draw::counts::Scale;
use crate::global::balanced::balance;
use crate::global::pattern;
use crate::space::{InputSpace, Narrower, range_of};

/// One mend may undo another, so there are several passes.
const MOST_PASSES: usize = 12;

/// A fold is given up after this many terms in a row that could not be made better.
const MOST_FAILURES: usize = 1000;

/// Makes one word match its patterns and its brackets. False if its length does not allow that.
pub fn shape(text: &mut [u8], word: &Word, rng: &mut Rng) -> bool {
    if word.balanced.is_some() {
        balance(text, rng);
    }
    word.patterns.iter().all(|one| pattern::mend(one, text, &word.alphabet, rng).is_some())
        && word.balanced.is_none_or(|_| is_balanced(text))
}

pub fn scope(space: &InputSpace, data: &mut Data, rng: &mut Rng, scope: LoopId, scale: Scale) {
    let mut rules: Vec<&Rule> = space.constraints().rules.iter().collect();
    rules.retain(|rule| rule.scope == scope && rule.holds.has(is_mendable));
    // Counts come last, so that they can leave the fixed cells alone.
    rules.sort_by_key(|rule| rule.holds.has(Head::is_fold));
    let (last_placed, counted, fixed) = Default::default();
    let mut mender = Mender { space, rng, scale, last_placed, counted, fixed };
    for pass in 0..MOST_PASSES {
        mender.counted.clear();
        if rules.iter().filter(|rule| mender.rule(data, rule, pass == 0)).count() == 0 {
            return;
        }
    }
}

fn is_mendable(head: Head) -> bool {
    matches!(head, Head::Cell(_) | Head::Occurrences(_) | Head::Fold { .. })
}

/// [`Data::each_binding`] with the data open to change. Each letter starts `skip` values along.
fn each_binding(
    data: &mut Data,
    binders: &[Binder],
    mut letters: Letters,
    skip: i128,
    visit: &mut dyn FnMut(&mut Data, &Letters) -> bool,
) -> bool {
    let Some((binder, inner)) = binders.split_first() else { return visit(data, &letters) };
    let [Some(first), Some(last)] = binder.ends.each_ref().map(|end| data.eval(end, &letters))
    else {
        return true;
    };
    let len = Range::new(first, last).len();
    (0..len).all(|at| {
        letters[binder.letter] = first + (at + skip) % len;
        data.step() && each_binding(data, inner, letters, skip / len, visit)
    })
}

struct Mender<'a> {
    space: &'a InputSpace,
    rng: &'a mut Rng,
    scale: Scale,
    last_placed: Option<usize>,
    /// The characters whose counts were seen to in this pass.
    counted: Vec<u8>,
    /// The cells to which a rule gives a fixed character.
    fixed: HashSet<(VarId, usize)>,
}

impl Mender<'_> {
    /// Whether anything may have changed.
    fn rule(&mut self, data: &mut Data, rule: &Rule, is_first_pass: bool) -> bool {
        let (holds, mut targets, mut has_changed) = (&rule.holds, rule.holds.outer_nodes(), false);
        targets.retain(|node| is_mendable(node.head));
        // A fold is the costliest to change, and so comes last.
        targets.sort_by_key(|node| !matches!(node.head, Head::Fold { .. }));
        // A count that has a choice is chosen afresh, or it would always be the least.
        let is_fresh =
            is_first_pass && matches!(targets[..], [Expr { head: Head::Occurrences(_), .. }]);
        data.forget_folds();
        each_binding(data, &rule.binders, Letters::default(), 0, &mut |data, letters| {
            if let (Head::Op(Op::Equal), &[cell @ &Expr { head: Head::Cell(var), .. }]) =
                (holds.head, &targets[..])
            {
                self.fixed.extend(data.locate_cell(cell, letters).map(|at| (var, at)));
            }
            for target in targets.iter().rev() {
                if !is_fresh && data.eval(holds, letters) != Some(0) {
                    break;
                }
                has_changed = true;
                match target.head {
                    Head::Cell(_) => self.change(data, target, letters, holds, Range::only(1)),
                    Head::Occurrences(_) => self.count(data, holds, target, letters),
                    _ => self.fold(data, holds, target, letters),
                };
            }
            true
        });
        has_changed
    }

    /// The values of `target`, from `within`, with which the rule may hold.
    fn wanted(
        &mut self,
        data: &Data,
        holds: &Expr,
        target: &Expr,
        letters: &Letters,
        within: Range,
    ) -> Option<Range> {
        let (letters, branch) = (*letters, Some(self.rng.usize(..64)));
        let narrower =
            Narrower { letters, branch, ..Narrower::new(self.space, Some(data), Some(target)) };
        narrower.narrow(holds, within).filter(|range| !range.is_empty())
    }

    /// Gives a cell or a number the value that brings `formula` nearest to `wanted`.
    fn change(
        &mut self,
        data: &mut Data,
        element: &Expr,
        letters: &Letters,
        formula: &Expr,
        wanted: Range,
    ) -> Option<()> {
        let (id, old) = (element.var()?, data.eval(element, letters)?);
        let (facts, is_cell) = (&self.space.facts[id], element.head == Head::Cell(id));
        let mut choices: Vec<i128> = facts.common.iter().map(|&code| code.into()).collect();
        self.rng.shuffle(&mut choices);
        choices.extend(facts.rare.iter().map(|&code| i128::from(code)));
        if !is_cell {
            let [lows, highs] =
                self.space.bounds(id).map(|all| all.into_iter().filter(|it| !it.has_letters()));
            let low =
                lows.filter_map(|low| data.eval(&low, letters)).fold(facts.assumed.low, i128::max);
            let high = highs
                .filter_map(|high| data.eval(&high, letters))
                .fold(facts.assumed.high, i128::min);
            let narrower = Narrower {
                letters: *letters,
                ..Narrower::new(self.space, Some(data), Some(element))
            };
            let solved =
                narrower.solve(formula, wanted, Range::new(low, high)).filter(|it| !it.is_empty());
            // Where this number alone cannot do it, one of its ends may let another.
            choices = solved.map_or(vec![low, high], |it| {
                vec![it.nearest(old), self.rng.i128(it.low..=it.high)]
            });
            self.rng.shuffle(&mut choices);
        }
        let at = if is_cell {
            data.locate_cell(element, letters)
        } else {
            data.locate(id, &element.args, letters)
        }?;
        let mut miss_with = |value: i128| {
            match is_cell {
                true => data.columns[id].bytes[at] = value as u8,
                false => data.columns[id].numbers[at] = value,
            }
            data.eval(formula, letters).map_or(u128::MAX, |now| now.abs_diff(wanted.nearest(now)))
        };
        let mut best = (miss_with(old), old);
        for choice in choices {
            match miss_with(choice) {
                0 => return Some(()),
                miss if miss < best.0 || miss == best.0 && !is_cell => best = (miss, choice),
                _ => {}
            }
        }
        miss_with(best.1);
        Some(())
    }

    /// Changes one term after another, until the fold comes to what the rule asks for.
    fn fold(
        &mut self,
        data: &mut Data,
        holds: &Expr,
        fold: &Expr,
        letters: &Letters,
    ) -> Option<()> {
        let Head::Fold { op: op @ (Op::Add | Op::Xor), .. } = fold.head else { return None };
        let (mut binders, mut term, mut now) = (Vec::new(), fold, data.eval(fold, letters)?);
        while let (Head::Fold { letter, .. }, [first, last, inner]) = (term.head, &term.args[..]) {
            binders.push(Binder { letter, ends: [first.clone(), last.clone()] });
            term = inner;
        }
        let is_free = |node: &&Expr| match node.head {
            Head::Value(var) => {
                !self.space.facts[var].is_count && data.model.vars[var].word().is_none()
            }
            head => matches!(head, Head::Cell(_)),
        };
        let elements: Vec<&Expr> =
            term.outer_nodes().into_iter().filter(is_free).filter(|it| it.has_letters()).collect();
        let wanted = self.wanted(data, holds, fold, letters, Range::ALL)?;
        let (undo, each, mut failures) =
            (if op == Op::Add { Op::Sub } else { op }, range_of(self.space, term), 0);
        each_binding(data, &binders, *letters, self.rng.i128(0..1 << 60), &mut |data, letters| {
            let (Some(before), Some(element)) =
                (data.eval(term, letters), self.rng.choice(&elements))
            else {
                return true;
            };
            let rest = undo.apply(now, before);
            let needed = wanted.apply(undo, Range::only(rest));
            if each.nearest(needed.nearest(before)) != before {
                self.change(data, element, letters, term, needed);
                let after = data.eval(term, letters).unwrap_or(before);
                (now, failures) =
                    (op.apply(rest, after), if after == before { failures + 1 } else { 0 });
            }
            !wanted.contains(now) && failures < MOST_FAILURES
        });
        data.forget_folds();
        Some(())
    }

    fn count(
        &mut self,
        data: &mut Data,
        holds: &Expr,
        count: &Expr,
        letters: &Letters,
    ) -> Option<()> {
        let (id, now) = (count.var()?, data.eval(count, letters)?);
        let character = u8::try_from(data.eval(count.args.last()?, letters)?).ok()?;
        let (var, words) = (&data.model.vars[id], data.counted_words(count, letters)?);
        let (span, width) = (
            data.columns[id].bytes_of(words.clone()),
            data.columns[id].word_span(words.clone().next()?).len(),
        );
        let allowed =
            self.wanted(data, holds, count, letters, Range::new(0, span.len() as i128))?;
        let is_rare = self.space.facts[id].rare.contains(&character) && now < allowed.low.max(1);
        let wanted =
            if is_rare { self.rng.i128(allowed.low..=allowed.high) } else { allowed.nearest(now) };
        let mut others = self.space.facts[id].common.clone();
        if !self.counted.contains(&character) {
            self.counted.push(character);
        }
        others.retain(|other| !self.counted.contains(other));
        let (start, cells) = (span.start, &mut data.columns[id].bytes[span]);
        let mut spots: Vec<usize> = Vec::new();
        if wanted == now + 1 {
            spots.extend((0..8).map(|_| self.spot(cells.len(), width)));
        }
        let may_change = |&at: &usize| {
            let is_spare =
                others.contains(&cells[at]) || others.is_empty() && cells[at] != character;
            (if wanted < now { cells[at] == character } else { is_spare })
                && !self.fixed.contains(&(id, start + at))
        };
        spots.retain(may_change);
        if spots.is_empty() && wanted != now {
            spots.extend((0..cells.len()).filter(may_change));
            self.rng.shuffle(&mut spots);
        }
        let spare = if others.is_empty() { &var.word()?.alphabet } else { &others };
        for &at in spots.iter().take(wanted.abs_diff(now) as usize) {
            cells[at] = if wanted > now { character } else { *self.rng.choice(spare)? };
            self.last_placed = Some(at);
        }
        Some(())
    }

    /// A corner, a cell beside the one placed before, or any cell.
    fn spot(&mut self, cells: usize, width: usize) -> usize {
        let odd = self.scale.odd_place(cells / width.max(1)).zip(self.scale.odd_place(width));
        if let (Some((row, column)), None) = (odd, self.last_placed) {
            return row * width + column;
        }
        let spot = match (self.rng.u8(..8), self.last_placed) {
            (0 | 1, None) => 0,
            (0 | 1, Some(_)) => cells - 1,
            (2, _) => [width.saturating_sub(1), cells - width][self.rng.usize(..2)],
            (3, Some(last)) => last + [1, width][self.rng.usize(..2)],
            _ => self.rng.usize(..cells),
        };
        spot % cells
    }
}
