//! What every rule may consult beside its sentence.

use crate::formula::list::{self, Listed};
use crate::formula::{self, Level, comparison};
use crate::known::Known;
use crate::names::NameTable;
use crate::trees::Tree;
use std::cell::RefCell;
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub names: &'a NameTable,
    /// The claims of an earlier reading of the page.
    pub known: &'a Known,
    /// The story and the prose about the input.
    pub story: &'a str,
    pub log: &'a RuleLog<'a>,
}

/// Notes the rules that read a part of a page. To learn what one wins, it can be left out.
#[derive(Default)]
pub(crate) struct RuleLog<'a> {
    pub left_out: Option<&'a str>,
    pub used: RefCell<BTreeSet<&'static str>>,
}

impl RuleLog<'_> {
    /// What a rule has read, unless that rule is left out.
    pub fn by<T>(&self, rule: &'static str, read: Option<T>) -> Option<T> {
        let read = read.filter(|_| self.left_out != Some(rule))?;
        self.used.borrow_mut().insert(rule);
        Some(read)
    }
}

impl Context<'_> {
    /// The claims of a formula such as `1 <= N <= 9, N != M`.
    pub fn comparisons(&self, text: &str, level: Level) -> Option<Vec<Tree>> {
        comparison::claims(&formula::read(text, self.names, level)?, self.names, self.known)
    }

    /// The items of a list such as `(A_1, ..., A_N), K`.
    pub fn list(&self, text: &str) -> Option<Vec<Listed>> {
        list::items(&formula::terms(text, self.names)?, self.names)
    }

    pub fn number(&self, text: &str) -> Option<Tree> {
        formula::number(text, self.names)
    }
}
