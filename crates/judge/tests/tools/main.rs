//! The tools as a user with a new problem meets them.

mod bundle;
mod check;
mod new;
mod scratch;
mod stand_in;
