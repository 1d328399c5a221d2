//! Refuses an element as soon as it breaks a rule, so that little has to be chosen again.

use judge_notation::data::Data;
use judge_notation::expr::VarId;

use crate::global::distinct::SeenTuples;
use crate::space::InputSpace;

#[derive(Default)]
pub struct EarlyCheck {
    seen: SeenTuples,
    /// The line of the format that last refused an element.
    pub refused_by: Option<usize>,
}

impl EarlyCheck {
    /// Whether the element just added breaks no rule so far. If so, it counts as seen.
    pub fn accepts(&mut self, space: &InputSpace, data: &Data, id: VarId) -> bool {
        for watch in space.facts[id].watches.iter().filter(|watch| watch.needs_a_check) {
            let (rule, Some(mut letters)) = (&space.rules[watch.rule], data.bind(&watch.at)) else {
                continue;
            };
            let holds = &mut |letters: &_| data.eval_so_far(&rule.holds, letters) != Some(0);
            if !data.each_binding(&watch.free, &mut letters, holds) {
                self.refused_by = Some(rule.line);
                return false;
            }
        }
        self.seen.add(space, data, id).map_err(|line| self.refused_by = Some(line)).is_ok()
    }
}
