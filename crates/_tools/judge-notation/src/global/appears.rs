//! `each of 1..N appears exactly once in A_i`

use judge_lang::tr;

use crate::blame::{breaks, shown};
use crate::data::Data;
use crate::error::{Result, as_in};
use crate::expr::{Expr, LoopId, NO_LETTERS, VarId};
use crate::meaning::resolve::{Resolved, Resolver, wrong};
use crate::model::ROOT;
use crate::number::LIMIT;
use crate::syntax::tree::{Relation, Tag, Tree};

/// In one round of the scope `over`, each wanted value appears among the elements of `vars` from
/// `times[0]` to `times[1]` times.
#[derive(Clone, Debug)]
pub struct Appears {
    pub wanted: WantedValues,
    pub vars: Vec<VarId>,
    pub times: [Expr; 2],
    pub over: LoopId,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WantedValues {
    /// The integers from the first to the second.
    Span([Expr; 2]),
    Elements(VarId),
}

impl Appears {
    pub(crate) fn new(resolver: &mut Resolver, claim: &Tree) -> Resolved<Appears> {
        let misuse = || as_in("each of 1..N appears exactly once in A_i");
        let mut vars = Vec::new();
        for name in resolver.instances(claim.args[2].items())? {
            vars.push(resolver.column(&name)?.ok_or_else(misuse)?);
        }
        let count = resolver.whole(&claim.args[1])?;
        let wanted = match &resolver.instances(&claim.args[..1])?[..] {
            [Tree { tag: Tag::Span, args }] => {
                WantedValues::Span([resolver.whole(&args[0])?, resolver.whole(&args[1])?])
            }
            [name] => WantedValues::Elements(resolver.column(name)?.ok_or_else(misuse)?),
            _ => return wrong(misuse()),
        };
        let (model, first) = (&*resolver.model, vars[0]);
        let scope = model.scope(first);
        let is_known =
            |it: &Expr| !it.has_letters() && it.vars().iter().all(|&var| model.sees(scope, var));
        let is_alike = |&var: &VarId| model.scope(var) == scope && model.are_alike(var, first);
        let is_integer = model.vars[first].word().is_none() && model.vars[first].places == 0;
        let fits = match wanted {
            WantedValues::Span(ref ends) => is_integer && ends.iter().all(is_known),
            // A value of a query is looked for in the test case round it, and not the other way.
            WantedValues::Elements(var) => model.are_alike(var, first) && model.scope(var) >= scope,
        };
        if !fits || !vars.iter().all(is_alike) || !is_known(&count) {
            return wrong(misuse());
        }
        let is_single = model.dims(first).is_empty() && vars.len() == 1 && scope != ROOT;
        let times = match claim.tag {
            Tag::Appears(Relation::AtLeast) => [count, Expr::number(LIMIT - 1)],
            Tag::Appears(Relation::AtMost) => [Expr::number(0), count],
            _ => [count.clone(), count],
        };
        let over = if is_single { model.outer(scope) } else { scope };
        Ok(Appears { wanted, vars, times, over, line: resolver.line })
    }

    pub(crate) fn check(&self, data: &Data, line: usize) -> Result<()> {
        let Some(times) = data.span(&self.times, &NO_LETTERS) else { return Ok(()) };
        let mut values = Vec::new();
        for &var in &self.vars {
            values.extend(data.elements_within(var, self.over).map(|at| data.value(var, at)));
        }
        values.sort_unstable();
        let count = |value| {
            values.partition_point(|&one| one <= value) - values.partition_point(|&one| one < value)
        };
        let is_wrong = |value: &i128| !times.contains(count(*value) as i128);
        let fail = |line, name: String, value| {
            let what = match count(value) {
                1 => tr!("{name}, which appears once,", "1 回現れる {name}"),
                count => tr!("{name}, which appears {count} times,", "{count} 回現れる {name}"),
            };
            Err(breaks(line, &[what], &data.model.quote(self.line)))
        };
        match self.wanted {
            WantedValues::Span(ref ends) => {
                let Some(span) = data.span(ends, &NO_LETTERS) else { return Ok(()) };
                // A missing value ends the search, however wide the span is.
                let found = match times.contains(0) {
                    true => values.iter().copied().filter(|&one| span.contains(one)).find(is_wrong),
                    false => (span.low..=span.high).find(is_wrong),
                };
                found.map_or(Ok(()), |value| fail(line, value.to_string(), value))
            }
            WantedValues::Elements(var) => {
                let mut all =
                    data.elements_within(var, self.over).map(|at| (at, data.value(var, at)));
                let Some((at, value)) = all.find(|it| is_wrong(&it.1)) else { return Ok(()) };
                fail(data.columns[var].lines[at] as usize, shown(data, var, at), value)
            }
        }
    }
}
