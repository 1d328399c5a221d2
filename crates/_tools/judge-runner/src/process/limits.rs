//! What a run may take.

use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit};

/// A program that prints more is stopped.
pub const MAX_OUTPUT_MIB: u64 = 64;

/// What Linux gives a program unless told otherwise.
pub const USUAL_STACK: u64 = 8 << 20;

/// What a run may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time that it computes or sleeps, but not the time that it waits for a core.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// Stack, in bytes.
    pub stack: u64,
    /// How it starts.
    pub start: Start,
}

/// How a program starts. One that cannot be kept warm always starts fresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In a new process, as on the judge.
    Fresh,
    /// In a server that is running already. A failure must be repeated fresh.
    Warm,
}

impl Limits {
    /// For a program that is not the one being judged.
    pub const HELPER: Limits = Limits {
        time: Duration::from_secs(30),
        memory: 1 << 30,
        stack: judge_io::JUDGE_STACK,
        start: Start::Fresh,
    };
    /// For one that is asked very often, and blames nobody.
    pub(crate) const WARM_HELPER: Limits = Limits { start: Start::Warm, ..Limits::HELPER };
}

/// As much of this stack as the system lets us have.
pub fn allowed_stack(stack: u64) -> u64 {
    getrlimit(Resource::RLIMIT_STACK).map_or(stack, |(_, most)| stack.min(most))
}
