//! A statement's formulas, as trees of the notation.
//!
//! ```text
//! text -> the notation's spelling -> its parser -> names tied to the format's variables
//! ```

pub(crate) mod comparison;
pub(crate) mod division;
pub(crate) mod list;
mod resolve;
mod respell;

use crate::names::NameTable;
use crate::trees::{Tag, Tree, TreeExt};
pub(crate) use resolve::Level;

const MOST_BYTES: usize = 600;

/// `None` if the text has a sign or a name that we do not know.
pub(crate) fn read(text: &str, names: &NameTable, level: Level) -> Option<Tree> {
    (text.len() <= MOST_BYTES).then_some(())?;
    resolve::tie(&Tree::parse(&respell::for_notation(text, names)?).ok()?, names, level)
}

/// Terms with commas between them.
pub(crate) fn terms(text: &str, names: &NameTable) -> Option<Vec<Tree>> {
    let list = read(text, names, Level::Values).filter(|tree| !tree.is_condition())?;
    Some(list.items().to_vec())
}

pub(crate) fn term(text: &str, names: &NameTable) -> Option<Tree> {
    <[Tree; 1]>::try_from(terms(text, names)?).ok().map(|[term]| term)
}

/// A formula that stands for one integer or decimal.
pub(crate) fn number(text: &str, names: &NameTable) -> Option<Tree> {
    let term =
        term(text, names).filter(|term| term.as_text().is_none() && !term.has(&Tag::Dots))?;
    division::exact(&term)
}
