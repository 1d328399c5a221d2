//! Refuses an element as soon as it breaks a rule, so that little has to be chosen again.

use std::collections::HashSet;

use judge_notation::data::Data;
use judge_notation::expr::{Head, VarId};
use judge_notation::model::When;
use judge_notation::number::fingerprint;
use judge_notation::verify::tuple_key;

#[derive(Default)]
pub struct Gate {
    /// The tuples so far that must not come again.
    seen: HashSet<i128>,
    /// The line of `input.txt` that last refused an element.
    pub refused_by: Option<usize>,
}

impl Gate {
    /// Whether the element just added breaks no rule so far. If so, it counts as seen.
    pub fn accepts(&mut self, data: &Data, id: VarId) -> bool {
        let model = data.model;
        for watch in model.vars[id].facts.watches.iter().filter(|watch| watch.sum.is_none()) {
            let rule = &model.rules[watch.rule];
            let is_later = |head: Head| head.is_total() || matches!(head, Head::Cell(_));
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
