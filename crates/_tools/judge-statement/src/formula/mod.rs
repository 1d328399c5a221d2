//! Reads a formula of a statement, and ties each of its names to a variable of the format.

mod parser;
mod resolve;
mod syntax;

use crate::names::Names;
use crate::notation::Term;
use parser::Parser;
pub(crate) use resolve::Level;
pub(crate) use syntax::{Formula, Link};

/// `None` if the text has a sign or a name that we do not know.
pub(crate) fn read(text: &str, names: &Names, level: Level) -> Option<Formula> {
    Parser::new(text, names, level).whole(Parser::formula)
}

/// Terms with commas between them.
pub(crate) fn list(text: &str, names: &Names) -> Option<Vec<Term>> {
    Parser::new(text, names, Level::Values).whole(Parser::list)
}

pub(crate) fn term(text: &str, names: &Names) -> Option<Term> {
    Parser::new(text, names, Level::Values).whole(Parser::term)
}
