//! The search's schedule on a clock of our own, so that every run gives the same result.

mod mistakes;
mod order;
#[path = "../../src/check/schedule.rs"]
mod schedule;
