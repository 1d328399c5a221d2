//! Meets the rules about how often values appear, which chance would nearly always break.

use fastrand::Rng;

use super::columns::Column;
use super::counts::MOST_VALUES;
use judge_notation::data::Data;
use judge_notation::expr::{Head, Letters, VarId};
use judge_notation::model::{LoopId, Wanted};
use judge_notation::narrow::{Narrower, elements_left};
use judge_notation::range::Range;

/// Plans the rows in which each wanted value must appear, if they start with this element.
pub fn plan(data: &Data, var: VarId, columns: &mut [Column], rng: &mut Rng) -> Option<()> {
    let model = data.model;
    let tally = model.tallies.iter().find(|tally| {
        tally.vars.iter().min() == Some(&var) && data.elements_within(var, tally.over).is_empty()
    })?;
    let length = |&other: &VarId| {
        let row = &model.loops[model.vars[other].home];
        let known = data.eval(&row.count, &Letters::default()).filter(|_| row.dims.len() == 1);
        known.unwrap_or(elements_left(data, var, tally.over) + 1).clamp(0, MOST_VALUES as i128)
            as usize
    };
    let lengths: Vec<usize> = tally.vars.iter().map(length).collect();
    let (len, times) = (lengths.iter().sum::<usize>(), data.eval_span(&tally.times)?);
    let mut wanted: Vec<i128> = match tally.wanted {
        Wanted::Span(ref ends) => {
            let span = data.eval_span(ends).filter(|span| span.len() <= 4 * len as i128)?;
            (span.low..=span.high).collect()
        }
        Wanted::Elements(other) => {
            data.elements_within(other, tally.over).map(|at| data.value(other, at)).collect()
        }
    };
    let least =
        usize::try_from(times.low).ok().filter(|&least| least <= len / wanted.len().max(1))?;
    let mut values = wanted.repeat(least);
    rng.shuffle(&mut wanted);
    for at in 0..len - values.len() {
        let has_no_limit = times.high >= len as i128;
        let is_spare = ((at / wanted.len().max(1)) as i128) < times.high - times.low;
        let extra =
            if has_no_limit { rng.choice(&wanted) } else { wanted.get(at % wanted.len().max(1)) };
        values.push(*extra.filter(|_| is_spare)?);
    }
    rng.shuffle(&mut values);
    for (&var, len) in tally.vars.iter().zip(lengths) {
        columns[var].planned = values.split_off(values.len() - len);
    }
    Some(())
}

/// An earlier element for `var` to be equal to, if each of its values must appear among those.
pub fn source(data: &Data, var: VarId, rng: &mut Rng) -> Option<(VarId, usize)> {
    let tally = data.model.tallies.iter().find(|tally| tally.wanted == Wanted::Elements(var))?;
    let other = *rng.choice(&tally.vars).filter(|_| tally.times[0].constant() != Some(0))?;
    Some((other, rng.choice(data.elements_within(other, tally.over))?))
}

/// Now and then, the part of `room` that meets a counted condition. Otherwise the element that a
/// rule such as `count(A, 7) = 1` needs would always be the last.
pub fn meeting_a_condition(data: &Data, var: VarId, room: Range, rng: &mut Rng) -> Option<Range> {
    data.model.vars[var].facts.watches.iter().find_map(|watch| {
        let sum = Some(&data.model.sums[watch.sum?]).filter(|sum| sum.term.is_condition())?;
        (rng.i128(0..=elements_left(data, var, sum.over).min(1 << 40)) == 0).then_some(())?;
        let letters = data.bind(&watch.at)?;
        let narrower = Narrower { letters, ..Narrower::new(data.model, Some(data), &watch.at) };
        narrower.narrow(&sum.term, room).filter(|room| !room.is_empty())
    })
}

/// Whether a rule such as `count(query = 2) <= 10` allows no more queries of this kind.
pub fn is_used_up(data: &Data, kind: LoopId) -> bool {
    data.model.rules.iter().filter_map(|rule| rule.holds.as_order()).any(|(count, gap, most)| {
        let eval = |formula| data.eval(formula, &Letters::default());
        count.head == Head::Rounds(kind)
            && eval(count).zip(eval(most)).is_some_and(|(count, most)| count + gap >= most)
    })
}
