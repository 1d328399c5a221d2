//! An input in a form that is easy to change, and how it is made legal again.

mod editable;
mod repair;

pub use self::editable::{EditableInput, resized};
pub use self::repair::repair;
