//! All the constraints of a format: the scopes that each belongs to, and when it is checked.

use judge_lang::pick;

use crate::binders::no_range;
use crate::blame::broken;
use crate::data::Data;
use crate::error::{Parsed, Result, as_in, limited};
use crate::expr::{Expr, Head, LoopId, VarId};
use crate::global::appears::Appears;
use crate::global::distinct::{self, Distinct};
use crate::global::graph::Graph;
use crate::kinds::check_word;
use crate::meaning::resolve::{Resolved, Resolver, Unresolved, wrong};
use crate::meaning::short_forms::{claims, is_global};
use crate::model::{Model, ROOT, Total};
use crate::number::Op;
use crate::rule::Rule;
use crate::syntax::tree::{Fold, Property, Tag, Tree};

const MOST_RULES: usize = 5000;

/// A constant bound and a word's characters are not here, but with the variable.
#[derive(Clone, Debug, Default)]
pub struct Constraints {
    pub rules: Vec<Rule>,
    pub distincts: Vec<Distinct>,
    pub graphs: Vec<Graph>,
    pub appearances: Vec<Appears>,
    /// For each variable, the rules to check as an element is read, and where it stands in them.
    on_value: Vec<Vec<(usize, Expr)>>,
    /// For each loop, the rules to check at the end of a round.
    on_round: Vec<Vec<usize>>,
}

impl Constraints {
    pub(crate) fn new(model: &Model) -> Constraints {
        let (on_value, on_round) =
            (vec![vec![]; model.vars.len()], vec![vec![]; model.loops.len()]);
        Constraints { on_value, on_round, ..Constraints::default() }
    }

    /// Adds each part of `constraint` in the outermost scopes that know its names.
    pub(crate) fn add(&mut self, model: &mut Model, constraint: &Tree, line: usize) -> Parsed<()> {
        for claim in claims(&Resolver::new(model, ROOT, line), constraint)? {
            let (mut done, mut unknown) = (Vec::new(), String::new());
            for scope in model.scopes().collect::<Vec<_>>() {
                if done.contains(&ROOT) || model.between(scope, ROOT).any(|id| done.contains(&id)) {
                    continue;
                }
                let totals = model.totals.len();
                match self.add_claim(&mut Resolver::new(model, scope, line), &claim) {
                    Ok(()) => done.push(scope),
                    Err(Unresolved::Wrong(cause)) => return Err(cause),
                    Err(Unresolved::Unknown(cause)) => {
                        model.totals.truncate(totals);
                        unknown = cause;
                    }
                }
            }
            if done.is_empty() {
                return Err(unknown);
            }
        }
        Ok(())
    }

    fn add_claim(&mut self, resolver: &mut Resolver, claim: &Tree) -> Resolved<()> {
        match claim.tag {
            Tag::InEachRow => {
                resolver.in_each_row = true;
                self.add_claim(resolver, &claim.args[0])?
            }
            Tag::If if is_global(claim) => match resolver.whole(&claim.args[1])?.constant() {
                Some(0) => {}
                Some(_) => self.add_claim(resolver, &claim.args[0])?,
                None => wrong(as_in("A_i are distinct if query = 1"))?,
            },
            Tag::Is(Property::Distinct | Property::AllDistinct | Property::Permutation) => {
                match distinct::single_pairs(resolver, claim)? {
                    Some(pairs) => {
                        pairs.iter().try_for_each(|pair| self.add_rules(resolver, pair))?
                    }
                    None => self.distincts.push(Distinct::new(resolver, claim)?),
                }
            }
            Tag::Is(Property::Graph(shape)) => {
                self.graphs.push(Graph::new(resolver, claim, shape)?)
            }
            Tag::Appears(_) => self.appearances.push(Appears::new(resolver, claim)?),
            _ => self.add_rules(resolver, claim)?,
        }
        Ok(())
    }

    fn add_rules(&mut self, resolver: &mut Resolver, claim: &Tree) -> Resolved<()> {
        let (opened, mut outcome) = (for_each_letter(resolver, claim), None);
        for claim in resolver.instances(&[opened.as_ref().unwrap_or(claim).clone()])? {
            match resolver.whole(&claim) {
                Ok(holds) => {
                    for part in holds.split(Head::All) {
                        self.add_rule(resolver, part.clone(), opened.is_some())?;
                    }
                    outcome = Some(Ok(()));
                }
                // `x_i < x_{i+1}` says nothing about the last x.
                Err(unknown @ Unresolved::Unknown(_)) => outcome = outcome.or(Some(Err(unknown))),
                Err(wrong) => return Err(wrong),
            }
        }
        outcome.unwrap_or(Ok(()))
    }

    fn add_rule(&mut self, resolver: &mut Resolver, holds: Expr, is_all: bool) -> Resolved<()> {
        let (model, scope, line) = (&mut *resolver.model, resolver.scope, resolver.line);
        let rule = Rule::new(model, holds, scope, line).ok_or_else(no_range)?;
        if let Some(distinct) = Distinct::of_pairs(model, &rule) {
            self.distincts.push(distinct);
            return Ok(());
        }
        // Going through every pair is slow, so it has to be asked for.
        if !is_all && rule.binders.len() > 1 && rule.holds.anchors().is_empty() {
            return wrong(as_in("all(A_i != A_j for i < j)"));
        }
        if rule.holds.constant() == Some(1) || set_bound(model, &rule) || set_length(model, &rule) {
            return Ok(());
        }
        limited(self.rules.len() + 1, MOST_RULES, pick("constraints", "制約"))?;
        let (id, checkpoints) = (self.rules.len(), rule.checkpoints(model));
        if checkpoints.is_empty() {
            let round = if resolver.in_each_row { row_of(model, &rule) } else { Some(scope) };
            let Some(round) = round else { return wrong(as_in("sum(A_{i,j}) = K in each row")) };
            self.on_round[round].push(id);
        }
        for anchor in checkpoints {
            self.on_value[anchor.var().unwrap_or_default()].push((id, anchor.clone()));
        }
        self.rules.push(rule);
        Ok(())
    }

    /// Checks the element of `id` that was just read.
    pub(crate) fn check_value(&self, data: &Data, id: VarId) -> Result<()> {
        let (var, at) = (&data.model.vars[id], data.len(id) - 1);
        if let Some(word) = var.word() {
            check_word(data, id, at, word)?;
        }
        let (measure, line) = (data.measure(id, at), data.columns[id].lines[at] as usize);
        if !var.bounds.contains(measure) {
            let rule = var.bound_lines[usize::from(measure > var.bounds.high)];
            return Err(broken(data, &data.model.measure(id), rule, &data.indexes(var.home), line));
        }
        self.on_value[id]
            .iter()
            .try_for_each(|(rule, anchor)| self.rules[*rule].check_at(data, anchor, line))
    }

    /// Checks what can be checked once a round of `id` is over, on `line` of the input.
    pub(crate) fn check_round(&self, data: &Data, id: LoopId, line: usize) -> Result<()> {
        self.distincts.iter().filter(|it| it.over == id).try_for_each(|it| it.check(data))?;
        self.on_round[id].iter().try_for_each(|&rule| self.rules[rule].check(data, line))?;
        self.appearances
            .iter()
            .filter(|it| it.over == id)
            .try_for_each(|it| it.check(data, line))?;
        self.graphs.iter().filter(|it| it.over == id).try_for_each(|it| it.check(data, line))
    }
}

/// A line that is `all(claim for i < j)`, as `claim if i < j`. Then each element is checked as it
/// is read, and an error can name it.
fn for_each_letter(resolver: &Resolver, all: &Tree) -> Option<Tree> {
    let (claim, clauses) = all.args.split_first().filter(|_| all.tag == Tag::Fold(Fold::All))?;
    let conditions = clauses.iter().map(|clause| clause.args.first().cloned());
    let opened = Tag::If.of([claim.clone(), Tag::And.of(conditions.collect::<Option<Vec<_>>>()?)]);
    let (own, subscripts) = (resolver.own_letters(all, &[]), claim.nodes());
    let is_subscript =
        |letter| subscripts.iter().any(|it| it.name().is_some() && it.args.contains(letter));
    let is_in_a_fold = subscripts.iter().any(|it| matches!(it.tag, Tag::Fold(_)));
    let is_letter = |letter| resolver.is_letter(letter) && (is_subscript(letter) || is_in_a_fold);
    own.iter().all(is_letter).then_some(opened)
}

/// The loop over the rows of the table that a rule with `in each row` adds up.
fn row_of(model: &Model, rule: &Rule) -> Option<LoopId> {
    let mut found = None;
    for node in rule.holds.nodes().into_iter().filter(|node| node.head.is_fold()) {
        let Head::Total(total) = node.head else { return None };
        let Total { over: row, home, .. } = model.totals[total];
        let is_earlier = |&var: &VarId| var < model.loops[home].first_var;
        let is_plain = rule.binders.is_empty() && rule.holds.vars().iter().all(is_earlier);
        (is_plain && row != rule.scope && *found.get_or_insert(row) == row).then_some(())?;
    }
    found.or(Some(rule.scope))
}

/// Keeps `1 <= A_i` and its like with the variable. False if the rule is of another form.
fn set_bound(model: &mut Model, rule: &Rule) -> bool {
    let Some((a, gap, b)) = rule.holds.as_order() else { return false };
    let own =
        |it: &Expr| it.var().filter(|&var| it.is_every_element() && model.scope(var) == rule.scope);
    match (a.constant().zip(own(b)), own(a).zip(b.constant())) {
        (Some((low, id)), _) if low + gap > model.vars[id].bounds.low => {
            (model.vars[id].bounds.low, model.vars[id].bound_lines[0]) = (low + gap, rule.line)
        }
        (_, Some((id, high))) if high - gap < model.vars[id].bounds.high => {
            (model.vars[id].bounds.high, model.vars[id].bound_lines[1]) = (high - gap, rule.line)
        }
        (low, high) => return low.is_some() || high.is_some(),
    }
    true
}

/// `|S_i| = W` is part of the input's shape, if W is read first. False for any other rule.
fn set_length(model: &mut Model, rule: &Rule) -> bool {
    let Some([a, b]) = rule.holds.operands(Head::Op(Op::Equal)) else { return false };
    for (word, length) in [(a, b), (b, a)] {
        let is_earlier = |node: &&Expr| {
            node.var().is_none() || node.var() < word.var() && node.is_every_element()
        };
        if let Head::Length(var) = word.head
            && *word == model.measure(var)
            && model.scope(var) == rule.scope
            && !length.has(Head::is_fold)
            && length.letters() & !word.letters() == 0
            && length.nodes().iter().all(is_earlier)
            && let Some(word) = &mut model.vars[var].word
            && word.length.is_none()
        {
            word.length = Some(length.clone());
            return true;
        }
    }
    false
}
