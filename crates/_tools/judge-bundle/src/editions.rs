//! Carries code from one edition to another, or refuses it where its meaning would change.
//!
//! Every crate goes up to edition 2024, so that they can share one file. For a judge whose edition
//! is not known, that file then goes down to what all editions have in common.

mod downgrade;
mod let_chain;
mod meaning;
mod upgrade;

pub use self::downgrade::downgrade;
pub use self::meaning::refuse_other_meanings;
pub use self::upgrade::upgrade;
