//! `each of 1..N appears exactly once in A_i`, which chance would nearly always break.

use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::{Expr, NO_LETTERS, VarId};
use judge_notation::global::appears::{Appears, WantedValues};
use judge_notation::number::Op;

use super::plan::{PlannedValues, length, starts};
use crate::space::InputSpace;

/// There must be enough places.
pub fn implied(space: &InputSpace, appears: &Appears) -> Option<Expr> {
    let (WantedValues::Span([first, last]), &[var]) = (&appears.wanted, &appears.vars[..]) else {
        return None;
    };
    let places = space.rounds(space.model().vars[var].home, appears.over)?;
    Some(first.count_to(last).with(Op::Mul, appears.times[0].clone()).with(Op::AtMost, places))
}

/// The rows in which each wanted value must appear, if they start with this element.
pub fn plan(space: &InputSpace, data: &Data, var: VarId, rng: &mut Rng) -> Option<PlannedValues> {
    let appears =
        space.constraints().appearances.iter().find(|it| starts(data, var, &it.vars, it.over))?;
    let lengths: Vec<usize> =
        appears.vars.iter().map(|&other| length(data, other, var, appears.over)).collect();
    let (len, times) = (lengths.iter().sum::<usize>(), data.span(&appears.times, &NO_LETTERS)?);
    let mut wanted: Vec<i128> = match appears.wanted {
        WantedValues::Span(ref ends) => {
            let span = data.span(ends, &NO_LETTERS).filter(|span| span.len() <= 4 * len as i128)?;
            (span.low..=span.high).collect()
        }
        WantedValues::Elements(other) => {
            data.elements_within(other, appears.over).map(|at| data.value(other, at)).collect()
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
    let rows = lengths.into_iter().map(|len| values.split_off(values.len() - len));
    Some(appears.vars.iter().copied().zip(rows).collect())
}

/// An earlier element for `var` to be equal to, if each of its values must appear among those.
pub fn original(
    space: &InputSpace,
    data: &Data,
    var: VarId,
    rng: &mut Rng,
) -> Option<(VarId, usize)> {
    let mut appearances = space.constraints().appearances.iter();
    let appears = appearances.find(|it| it.wanted == WantedValues::Elements(var))?;
    let other = *rng.choice(&appears.vars).filter(|_| appears.times[0].constant() != Some(0))?;
    Some((other, rng.choice(data.elements_within(other, appears.over))?))
}
