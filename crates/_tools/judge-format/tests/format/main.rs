//! One test program, so that the crate is linked once.

mod common;
mod forms;
mod generating;
mod messages;
mod notation;
mod reading;

mod validators;
