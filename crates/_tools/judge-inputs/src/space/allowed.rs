//! What the next element of an input may be, given the ones before it.

use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, LoopId, VarId};
use judge_notation::number::{LIMIT, Op};
use judge_notation::range::Range;

use super::facts::{InputSpace, Watch};
use super::narrow::{Narrower, elements_left};

impl InputSpace {
    /// What the next element of `var` may be, or the length of its next word.
    pub fn allowed(&self, data: &Data, var: VarId, branch: Option<usize>) -> Range {
        let (facts, all) = (&self.facts[var], Range::new(-LIMIT, LIMIT));
        let narrowed = |within, watch| self.allowed_by(data, watch, within, branch);
        self.bounded(var, facts.watches.iter().fold(facts.range.and(all), narrowed))
    }

    /// `range` with an assumed bound at each end that has none.
    pub fn bounded(&self, var: VarId, range: Range) -> Range {
        let (assumed, mut range) = (self.facts[var].assumed, range.and(self.facts[var].promised));
        if !range.has_high() {
            range.high = assumed.high.max(range.low);
        }
        if !range.has_low() {
            range.low = assumed.low.min(range.high);
        }
        range
    }

    /// Narrows `within` by one rule.
    pub fn allowed_by(
        &self,
        data: &Data,
        watch: &Watch,
        mut within: Range,
        branch: Option<usize>,
    ) -> Range {
        let holds = &self.rules[watch.rule].holds;
        let only_excludes = holds.head == Head::Op(Op::Differs) && watch.total.is_none();
        if only_excludes || data.model.is_text(&watch.at) {
            return within;
        }
        let Some(mut narrower) = Narrower::watching(self, data, watch) else { return within };
        narrower.branch = branch;
        data.each_binding(&watch.free, &mut narrower.letters.clone(), &mut |&letters| {
            within = Narrower { letters, ..narrower }.narrow(holds, within).unwrap_or(within);
            true
        });
        within
    }

    /// The part of `within` in which a term of a sum takes no more than its share of what is left
    /// over when every later term is as small as it can be. It may take `shares` of those.
    pub fn fair_share(
        &self,
        data: &Data,
        watch: &Watch,
        within: Range,
        shares: i128,
    ) -> Option<Range> {
        let (id, narrower) = (watch.total?, Narrower::watching(self, data, watch)?);
        let (total, least) = (&data.model.totals[id], self.terms[id].low);
        let left = elements_left(data, total.home, total.over);
        (left >= shares && total.op == Op::Add && !total.term.is_condition()).then_some(())?;
        let sum = Expr::leaf(Head::Total(id));
        let whole = Narrower { target: Some(&sum), total: None, ..narrower };
        let most = whole.narrow(&self.rules[watch.rule].holds, Range::ALL)?.high;
        let taken = Op::Add.apply(data.totals[id], Op::Mul.apply(least, left + 1));
        let share = Op::Add.apply(least, Op::Sub.apply(most, taken) / ((left + shares) / shares));
        narrower.solve(&total.term, Range::at_most(share), within)
    }

    /// Whether the next query may be of this kind.
    pub fn allows_kind(&self, data: &Data, kind: LoopId) -> bool {
        let (narrower, outer) = (Narrower::entering(self, data, kind), data.model.outer(kind));
        self.rules.iter().enumerate().all(|(id, rule)| {
            let bears_on_it = rule.scope == kind || rule.scope == outer && self.has_a_total(id);
            !bears_on_it
                || !rule.binders.is_empty()
                || narrower.range(&rule.holds, Range::ALL) != Some(Range::only(0))
        })
    }
}
