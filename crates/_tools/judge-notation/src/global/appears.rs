//! `each of 1..N appears exactly once in A_i`

use judge_lang::tr;

use crate::blame::{breaks, shown};
use crate::data::Data;
use crate::error::Result;
use crate::expr::{Expr, Letters, LoopId, VarId};
use crate::meaning::resolve::{Resolved, Resolver, Unresolved};
use crate::model::ROOT;
use crate::number::LIMIT;
use crate::range::Range;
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

/// The numbers from the first formula to the second.
pub fn span(data: &Data, [low, high]: &[Expr; 2]) -> Option<Range> {
    let letters = Letters::default();
    Some(Range::new(data.eval(low, &letters)?, data.eval(high, &letters)?))
}

fn misuse() -> Unresolved {
    Unresolved::Wrong(tr!(
        "write it as in `each of 1..N appears exactly once in A_i`",
        "`each of 1..N appears exactly once in A_i` のように書いてください"
    ))
}

impl Appears {
    pub(crate) fn new(
        resolver: &mut Resolver,
        claim: &Tree,
        relation: Relation,
    ) -> Resolved<Appears> {
        let mut vars = Vec::new();
        for name in resolver.instances(claim.args[2].items())? {
            vars.push(resolver.column(&name)?.ok_or_else(misuse)?);
        }
        let count = resolver.whole(&claim.args[1])?;
        let mut formulas = vec![count.clone()];
        let wanted = match &resolver.instances(&claim.args[..1])?[..] {
            [Tree { tag: Tag::Span, args }] => {
                let ends = [resolver.whole(&args[0])?, resolver.whole(&args[1])?];
                formulas.extend_from_slice(&ends);
                WantedValues::Span(ends)
            }
            [name] => WantedValues::Elements(resolver.column(name)?.ok_or_else(misuse)?),
            _ => return Err(misuse()),
        };
        let (model, first) = (&*resolver.model, vars[0]);
        let scope = model.scope(first);
        let is_known =
            |it: &Expr| !it.has_letters() && it.vars().iter().all(|&var| model.sees(scope, var));
        let is_alike = |&var: &VarId| model.scope(var) == scope && model.are_alike(var, first);
        let fits = match wanted {
            WantedValues::Span(_) => {
                model.vars[first].word().is_none() && model.vars[first].places() == 0
            }
            // A value of a query is looked for in the test case round it, and not the other way.
            WantedValues::Elements(var) => model.are_alike(var, first) && model.scope(var) >= scope,
        };
        if !fits || !vars.iter().all(is_alike) || !formulas.iter().all(is_known) {
            return Err(misuse());
        }
        let is_single = model.dims(first).is_empty() && vars.len() == 1 && scope != ROOT;
        let times = match relation {
            Relation::AtLeast => [count, Expr::number(LIMIT - 1)],
            Relation::AtMost => [Expr::number(0), count],
            _ => [count.clone(), count],
        };
        let over = if is_single { model.outer(scope) } else { scope };
        Ok(Appears { wanted, vars, times, over, line: resolver.line })
    }

    pub(crate) fn check(&self, data: &Data, line: usize) -> Result<()> {
        let Some(times) = span(data, &self.times) else { return Ok(()) };
        let mut values = Vec::new();
        for &var in &self.vars {
            values.extend(data.elements_within(var, self.over).map(|at| data.value(var, at)));
        }
        values.sort_unstable();
        let count = |value| {
            values.partition_point(|&one| one <= value) - values.partition_point(|&one| one < value)
        };
        let is_wrong = |value: &i128| !times.contains(count(*value) as i128);
        let found = match self.wanted {
            WantedValues::Span(ref ends) => span(data, ends).and_then(|span| {
                // A missing value ends the search, however wide the span is.
                let value = match times.contains(0) {
                    true => values.iter().copied().filter(|&one| span.contains(one)).find(is_wrong),
                    false => (span.low..=span.high).find(is_wrong),
                }?;
                Some((line, value.to_string(), value))
            }),
            WantedValues::Elements(var) => {
                let at =
                    data.elements_within(var, self.over).find(|&at| is_wrong(&data.value(var, at)));
                at.map(|at| {
                    (
                        data.columns[var].lines[at] as usize,
                        shown(data, var, at),
                        data.value(var, at),
                    )
                })
            }
        };
        let Some((line, name, value)) = found else { return Ok(()) };
        let what = match count(value) {
            1 => tr!("{name}, which appears once,", "1 回現れる {name}"),
            count => tr!("{name}, which appears {count} times,", "{count} 回現れる {name}"),
        };
        Err(breaks(line, &[what], &data.model.quote(self.line)))
    }
}
