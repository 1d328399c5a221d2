//! A format, with what follows from its constraints.

use judge_notation::Format;
use judge_notation::constraints::Constraints;
use judge_notation::expr::{Binder, Expr, Head, LoopId, VarId};
use judge_notation::model::Model;
use judge_notation::number::Op;
use judge_notation::range::Range;
use judge_notation::rule::Rule;

/// Keeps the work small on a long list of bounds.
const MOST_BOUNDS: usize = 4;

#[derive(Clone)]
pub struct InputSpace {
    pub format: Format,
    /// For each variable.
    pub facts: Vec<Facts>,
    /// The format's rules, and then those that follow from them.
    pub rules: Vec<Rule>,
    /// For each of the model's totals, what a round can add to it.
    pub terms: Vec<Range>,
}

/// For a word, the ranges are those of its length.
#[derive(Clone, Default)]
pub struct Facts {
    /// What all the rules allow.
    pub range: Range,
    /// `range`, with a modest bound at each end that has none.
    pub assumed: Range,
    /// Those ends of `assumed` that no rule stands in for. Reports name them, and inputs keep them.
    pub promised: Range,
    /// The rules to look at when an element is chosen.
    pub watches: Vec<Watch>,
    /// Whether the input grows with it, or it says how far an index may go.
    pub is_count: bool,
    /// The counts that it is an index into.
    pub indexes: Vec<VarId>,
    /// For a sorted row, the least step and whether it rises with the subscript.
    pub sorted: Option<(i128, bool)>,
    /// The characters that may appear only so many times, and the others, the plainest first.
    pub rare: Vec<u8>,
    pub common: Vec<u8>,
}

#[derive(Clone)]
pub struct Watch {
    pub rule: usize,
    /// The element, in the rule or in the term of `total`.
    pub at: Expr,
    pub total: Option<usize>,
    /// The rule's letters that the element does not tell.
    pub free: Vec<Binder>,
    /// Whether a value from the allowed range may still break the rule, and that shows at once.
    pub needs_a_check: bool,
}

impl Facts {
    pub fn new(range: Range) -> Facts {
        Facts { range, assumed: range, promised: Range::ALL, ..Facts::default() }
    }

    /// `.`, or else the first character of which a word may have any number.
    pub fn plainest(&self) -> u8 {
        if self.common.contains(&b'.') { b'.' } else { self.common[0] }
    }
}

impl InputSpace {
    pub fn model(&self) -> &Model {
        self.format.model()
    }

    pub fn constraints(&self) -> &Constraints {
        self.format.constraints()
    }

    /// Whether the input gets longer with `var`, or a graph larger.
    pub fn grows_with(&self, var: VarId) -> bool {
        let model = self.model();
        let lengths = model.vars.iter().filter_map(|var| var.word()?.length.as_ref());
        let vertices = self.constraints().graphs.iter().map(|graph| &graph.vertices);
        let mut sizes = model.loops.iter().map(|row| &row.count).chain(lengths).chain(vertices);
        sizes.any(|size| size.vars().contains(&var))
    }

    /// Whether there is a rule `u_i op v_i`.
    pub fn relates(&self, [u, v]: [VarId; 2], op: Op) -> bool {
        let holds = self.model().measure(u).with(op, self.model().measure(v));
        self.rules.iter().any(|rule| rule.holds == holds)
    }

    /// The formulas of earlier values that every element of `var` is at least, and at most.
    pub fn bounds(&self, var: VarId) -> [Vec<Expr>; 2] {
        let (mut bounds, own) = ([Vec::new(), Vec::new()], self.model().measure(var));
        for rule in self.rules.iter().filter(|rule| rule.scope == self.model().scope(var)) {
            let Some((a, gap, b)) = rule.holds.as_order() else { continue };
            for (side, this, other, gap) in [(0, b, a, gap), (1, a, b, -gap)] {
                let is_earlier = other.vars().into_iter().max().is_some_and(|last| last < var);
                if *this == own && is_earlier && bounds[side].len() < MOST_BOUNDS {
                    bounds[side].push(other.clone().plus(gap));
                }
            }
        }
        bounds
    }

    /// How many rounds `inner` has in a round of `over`, if one formula tells. A kind of query
    /// counts as if every query were of that kind.
    pub fn rounds(&self, inner: LoopId, over: LoopId) -> Option<Expr> {
        let model = self.model();
        let is_inside = |id| model.between(inner, over).any(|one| one == id);
        model.between(inner, over).try_fold(Expr::number(1), |product, id| {
            let row = &model.loops[id];
            let varies = row.count.vars().iter().any(|&one| is_inside(model.vars[one].home))
                || row.count.has_letters() && is_inside(row.parent);
            (!varies).then(|| row.count.clone().with(Op::Mul, product))
        })
    }

    /// Whether a round of `over` may pass `inner` by, as it is only one kind of query.
    pub fn is_optional(&self, inner: LoopId, over: LoopId) -> bool {
        self.model().between(inner, over).any(|id| self.model().label_of(id).is_some())
    }

    /// Whether the rule needs a total, and so can only be estimated until the end.
    pub fn has_a_total(&self, rule: usize) -> bool {
        self.rules[rule].holds.has(|head| matches!(head, Head::Total(_)))
    }
}
