//! What a name in a constraint refers to.

use judge_lang::tr;

use super::resolve::{Resolved, Resolver, wrong};
use crate::expr::VarId;
use crate::layout::probe::spelling;
use crate::model::{ROOT, Subscript};
use crate::number::Op;
use crate::syntax::tree::{Tag, Tree};

/// The most ways in which one constraint may be spelled out for names like `x_1 x_2 x_3`.
const MOST_INSTANCES: usize = 1000;

/// A subscript letter that no one can have written.
pub fn hidden_letter(number: usize) -> Tree {
    Tree::named(format!("#{number}"))
}

impl Resolver<'_> {
    fn called(&self, name: &str) -> Vec<VarId> {
        let fits =
            |&var: &VarId| self.model.vars[var].name == name && self.model.sees(self.scope, var);
        (0..self.limit).filter(fits).collect()
    }

    fn has_single(&self, name: &str) -> bool {
        self.model.vars.iter().any(|var| var.name == name && var.subscripts.is_empty())
    }

    /// Whether this is a letter like `i`, which stands for every subscript. A query may have a
    /// value called `i` or `j`; outside that query they are still letters.
    pub fn is_letter(&self, formula: &Tree) -> bool {
        formula.bare_name().is_some_and(|name| match name {
            "i" | "j" => self.find(formula).is_none(),
            _ => name.starts_with('#') || name.len() == 1 && !self.has_single(name),
        })
    }

    /// The variable that `item` is an element of, or a character of.
    pub fn find(&self, item: &Tree) -> Option<VarId> {
        let score = |&id: &VarId| {
            let var = &self.model.vars[id];
            let extra = item.args.len().checked_sub(var.subscripts.len())?;
            let mut fixed = 0;
            for (subscript, arg) in var.subscripts.iter().zip(&item.args) {
                if let Subscript::Fixed(text) = subscript {
                    fixed += (*text == spelling(arg)).then_some(1)?;
                }
            }
            (extra <= usize::from(var.word().is_some())).then_some((extra == 0, fixed, id))
        };
        self.called(item.name()?).iter().filter_map(score).max().map(|(.., id)| id)
    }

    /// Writes out what is implied: `A` alone is `A_i`, and `HW` is `H*W`.
    pub fn in_full(&self, formula: &Tree) -> Tree {
        let Some(name) = formula.bare_name() else {
            // A subscript such as the `x` of `S_x` is not the row x_1 ... x_N.
            let is_kept = |arg: &Tree| {
                formula.name().is_some() && arg.bare_name().is_some_and(|name| name.len() == 1)
            };
            return formula.map(&|arg| if is_kept(arg) { arg.clone() } else { self.in_full(arg) });
        };
        let named = self.model.vars.iter().find(|var| var.name == name);
        match (named, name.as_bytes()) {
            (Some(var), _) if !self.has_single(name) => {
                let args = (0..var.subscripts.len()).map(hidden_letter).collect();
                Tree { tag: formula.tag.clone(), args }
            }
            (None, [_, _]) if self.has_single(&name[..1]) && self.has_single(&name[1..]) => {
                Tree::named(&name[..1]).with(Op::Mul, &Tree::named(&name[1..]))
            }
            _ => formula.clone(),
        }
    }

    /// What the query that is being read starts with, if `name` is the name of its block.
    pub fn kind_of(&self, name: &str) -> Option<Tree> {
        let kind =
            self.model.between(self.scope, ROOT).find(|&id| self.model.loops[id].name == name)?;
        let label = self.model.label_of(kind)?;
        Some(label.parse().map_or(Tree::text(label), Tree::number))
    }

    /// The letters that `formula` needs values for. Those that a fold runs through are its own.
    pub fn letters(&self, formula: &Tree) -> Vec<Tree> {
        let (mut letters, mut folds) = (Vec::new(), Vec::new());
        self.find_letters(formula, false, &mut letters, &mut folds);
        for fold in folds {
            let own = self.own_letters(fold, &letters);
            for letter in self.letters_inside(fold) {
                let is_outer = !own.contains(&letter) || is_so_far(fold);
                letters.extend((is_outer && !letters.contains(&letter)).then_some(letter));
            }
        }
        letters
    }

    /// The letters that a fold runs through. With no `for`, that is all of them. In `for j < i`, it
    /// is those that are not among the `outer` ones.
    pub fn own_letters(&self, fold: &Tree, outer: &[Tree]) -> Vec<Tree> {
        let mut own = Vec::new();
        for clause in fold.args.iter().filter(|arg| arg.tag == Tag::For) {
            own.extend_from_slice(&clause.args[1..]);
            if clause.args.len() == 1 {
                self.find_letters(clause, true, &mut own, &mut Vec::new());
                own.retain(|letter| !outer.contains(letter));
            }
        }
        own.retain(|letter| letter.bare_name().is_some());
        let has_for = fold.args.iter().any(|arg| arg.tag == Tag::For);
        if has_for { own } else { self.letters_inside(fold) }
    }

    fn letters_inside(&self, fold: &Tree) -> Vec<Tree> {
        self.letters(&Tag::List.of(&fold.args[..]))
    }

    /// `is_index` says that a single letter is one to run through, and not a misspelled name.
    fn find_letters<'t>(
        &self,
        formula: &'t Tree,
        is_index: bool,
        letters: &mut Vec<Tree>,
        folds: &mut Vec<&'t Tree>,
    ) {
        if let Tag::Fold(_) = formula.tag {
            return folds.push(formula);
        }
        if is_index && self.is_letter(formula) && !letters.contains(formula) {
            letters.push(formula.clone());
        }
        let var = self.find(formula).map(|var| &self.model.vars[var]);
        let is_index = is_index || formula.name().is_some() || formula.tag == Tag::For;
        for (at, arg) in formula.args.iter().enumerate() {
            if !matches!(var.and_then(|var| var.subscripts.get(at)), Some(Subscript::Fixed(_))) {
                self.find_letters(arg, is_index, letters, folds);
            }
        }
    }

    /// Spells `x_i` out as `x_1`, `x_2` and so on, where the format names those one by one.
    pub fn instances(&self, formulas: &[Tree]) -> Resolved<Vec<Tree>> {
        let mut open: Vec<Tree> = formulas.iter().rev().map(|it| self.in_full(it)).collect();
        let mut done = Vec::new();
        for _ in 0..MOST_INSTANCES * formulas.len() {
            let Some(formula) = open.pop() else { return Ok(done) };
            let mut letters = self.letters(&formula).into_iter();
            match letters.find_map(|letter| Some((self.family(&formula, &letter)?, letter))) {
                Some((all, letter)) => open.extend(
                    all.iter().rev().map(|one| self.with_subscript(&formula, &letter, one)),
                ),
                None => done.push(formula),
            }
        }
        wrong(tr!(
            "this is about too many single names; use `...` in the format",
            "対象の変数が多すぎます。入力形式で `...` を使ってください"
        ))
    }

    /// The fixed subscripts that the format has where `letter` stands.
    fn family(&self, formula: &Tree, letter: &Tree) -> Option<Vec<Tree>> {
        if let (Some(name), None) = (formula.name(), self.find(formula)) {
            let mut all = Vec::new();
            let places = |var: VarId| self.model.vars[var].subscripts.iter().zip(&formula.args);
            for (subscript, arg) in self.called(name).into_iter().flat_map(places) {
                if let (Subscript::Fixed(text), true) = (subscript, arg == letter) {
                    let one = text.parse().map_or(Tree::named(text), Tree::number);
                    all.extend((!all.contains(&one)).then_some(one));
                }
            }
            if !all.is_empty() && !all.contains(letter) {
                return Some(all);
            }
        }
        let mut args = formula.args.iter().filter(|_| !self.binds(formula, letter));
        args.find_map(|arg| self.family(arg, letter))
    }

    fn with_subscript(&self, formula: &Tree, letter: &Tree, subscript: &Tree) -> Tree {
        formula.replace(&|part| match part == letter {
            true => Some(subscript.clone()),
            false => self.binds(part, letter).then(|| part.clone()),
        })
    }

    /// Whether `letter` has another meaning inside `part`.
    fn binds(&self, part: &Tree, letter: &Tree) -> bool {
        matches!(part.tag, Tag::Fold(_))
            && self.own_letters(part, std::slice::from_ref(letter)).contains(letter)
    }
}

pub fn is_so_far(fold: &Tree) -> bool {
    fold.args.last().is_some_and(|clause| clause.tag == Tag::SoFar)
}
