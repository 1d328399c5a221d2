//! Values that are chosen together, before the first of them is read.

use judge_notation::data::Data;
use judge_notation::expr::{LoopId, NO_LETTERS, VarId};

use crate::draw::counts::MOST_VALUES;
use crate::space::elements_left;

/// The elements of some variables, in the order of reading.
pub type PlannedValues = Vec<(VarId, Vec<i128>)>;

/// Whether the next element of `var` is the first of all `vars` in this round of `over`.
pub fn starts(data: &Data, var: VarId, vars: &[VarId], over: LoopId) -> bool {
    vars.iter().min() == Some(&var) && data.elements_within(var, over).is_empty()
}

/// How many elements `var` will have in this round of `over`, as far as is known at `first`.
pub fn length(data: &Data, var: VarId, first: VarId, over: LoopId) -> usize {
    let row = &data.model.loops[data.model.vars[var].home];
    let is_one_row = row.dims.len() <= 1 && row.scope == over;
    let known = data.eval(&row.count, &NO_LETTERS).filter(|_| is_one_row);
    let length = known.unwrap_or(elements_left(data, data.model.vars[first].home, over) + 1);
    length.clamp(0, MOST_VALUES as i128) as usize
}
