//! What a name in a constraint refers to.

use judge_lang::pick;

use super::syntax::{Ast, Tag};
use crate::expr::VarId;
use crate::model::{LoopId, Model, ROOT, Subscript};
use crate::number::Op;

/// The most ways in which one constraint may be spelled out for names like `x_1 x_2 x_3`.
const MOST_INSTANCES: usize = 1000;

/// The names that can be used at one place of the format.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub model: &'a Model,
    pub scope: LoopId,
    /// Variables from this one on are not read yet.
    pub limit: VarId,
}

impl<'a> Names<'a> {
    pub fn of(model: &'a Model, scope: LoopId) -> Names<'a> {
        Names { model, scope, limit: model.vars.len() }
    }

    pub fn called(self, name: &str) -> Vec<VarId> {
        let fits =
            |&var: &VarId| self.model.vars[var].name == name && self.model.sees(self.scope, var);
        (0..self.limit).filter(fits).collect()
    }

    fn has_single(self, name: &str) -> bool {
        self.model.vars.iter().any(|var| var.name == name && var.subscripts.is_empty())
    }

    /// Whether this is a letter like `i`, which stands for every subscript. A query may have a
    /// value called `i` or `j`; outside that query they are still letters.
    pub fn is_letter(self, formula: &Ast) -> bool {
        formula.bare_name().is_some_and(|name| match name {
            "i" | "j" => self.find(formula).is_none(),
            _ => name.starts_with('#') || name.len() == 1 && !self.has_single(name),
        })
    }

    /// The variable that `item` is an element of, or a character of.
    pub fn find(self, item: &Ast) -> Option<VarId> {
        let score = |&id: &VarId| {
            let var = &self.model.vars[id];
            let extra = item.args.len().checked_sub(var.subscripts.len())?;
            let mut fixed = 0;
            for (subscript, arg) in var.subscripts.iter().zip(&item.args) {
                if let Subscript::Fixed(text) = subscript {
                    fixed += (*text == arg.spelling()).then_some(1)?;
                }
            }
            (extra <= usize::from(var.word().is_some())).then_some((extra == 0, fixed, id))
        };
        self.called(item.name()?).iter().filter_map(score).max().map(|(.., id)| id)
    }

    /// Writes out what is implied: `A` alone is `A_i`, and `HW` is `H*W`.
    pub fn in_full(self, formula: &Ast) -> Ast {
        if let (Tag::Count, [row, value]) = (&formula.tag, &formula.args[..])
            && self.counts_elements(row, value)
        {
            return self.in_full(&Tag::Sum.of(vec![row.with(Op::Equal, value)]));
        }
        let Some(name) = formula.bare_name() else {
            let mut full = formula.clone();
            let whole = usize::from(formula.tag == Tag::Count && formula.args[0].args.is_empty());
            for arg in &mut full.args[whole..] {
                // A subscript such as the `x` of `S_x` is not the row x_1 ... x_N.
                if formula.name().is_none() || arg.bare_name().is_none_or(|name| name.len() > 1) {
                    *arg = self.in_full(arg);
                }
            }
            return full;
        };
        let named = self.model.vars.iter().find(|var| var.name == name);
        match (named, name.as_bytes()) {
            (Some(var), _) if !self.has_single(name) => {
                let letter = |at| Tag::Name(format!("#{at}")).alone();
                formula.tag.clone().of((0..var.subscripts.len()).map(letter).collect())
            }
            (None, [_, _]) if self.has_single(&name[..1]) && self.has_single(&name[1..]) => {
                let [a, b] = [&name[..1], &name[1..]].map(|half| Tag::Name(half.into()).alone());
                a.with(Op::Mul, &b)
            }
            _ => formula.clone(),
        }
    }

    /// Whether `count(row, value)` counts numbers or whole words, and not characters.
    fn counts_elements(self, row: &Ast, value: &Ast) -> bool {
        let named = self.model.vars.iter().find(|var| Some(&var.name[..]) == row.name());
        named.is_some_and(|var| var.word().is_none())
            || matches!(&value.tag, Tag::Text(text) if text.len() > 1)
    }

    /// What the query that is being read starts with, if `name` is the name of its block.
    pub fn kind_of(self, name: &str) -> Option<Ast> {
        let kind =
            self.model.between(self.scope, ROOT).find(|&id| self.model.loops[id].name == name)?;
        let label = self.model.label_of(kind)?;
        Some(label.parse().map_or(Tag::Text(label.into()).alone(), Ast::number))
    }

    /// Spells `x_i` out as `x_1`, `x_2` and so on, where the format names those one by one.
    pub fn instances(self, formula: &Ast) -> Result<Vec<Ast>, String> {
        let (mut done, mut open, mut steps) = (Vec::new(), vec![self.in_full(formula)], 0);
        while let Some(formula) = open.pop() {
            match self.family(&formula) {
                Some((letter, all)) => {
                    open.extend(all.iter().rev().map(|one| formula.replace(letter, one)))
                }
                None => done.push(formula),
            }
            steps += 1;
            if steps > MOST_INSTANCES {
                return Err(pick(
                    "this is about too many single names; use `...` in the format",
                    "対象の変数が多すぎます。入力形式で `...` を使ってください",
                )
                .into());
            }
        }
        Ok(done)
    }

    /// A letter that stands where the format has fixed subscripts, and those subscripts.
    fn family(self, formula: &Ast) -> Option<(&Ast, Vec<Ast>)> {
        if formula.tag.is_fold() {
            return None;
        }
        if let (Some(name), None) = (formula.name(), self.find(formula)) {
            for (at, letter) in
                formula.args.iter().enumerate().filter(|(_, arg)| self.is_letter(arg))
            {
                let mut all = Vec::new();
                for var in self.called(name) {
                    if let Some(Subscript::Fixed(text)) = self.model.vars[var].subscripts.get(at) {
                        let one = text.parse().map_or(Tag::Name(text.clone()).alone(), Ast::number);
                        all.extend((!all.contains(&one)).then_some(one));
                    }
                }
                if !all.is_empty() && !all.contains(letter) {
                    return Some((letter, all));
                }
            }
        }
        formula.args.iter().find_map(|arg| self.family(arg))
    }
}
