//! An input is changed with no care for the rules, and then made legal again.

mod editable;
mod repair;

pub use self::editable::{EditableInput, Fill, Resizing};
pub use self::repair::repair;
