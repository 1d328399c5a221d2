//! What the solvers and the tools agree on, about how a solver is started.
#![warn(missing_docs)]

/// With this variable set, a solver skips its command line and goes straight to its `input!`.
pub const BARE_RUN: &str = "SOLVER_CLI_BARE_RUN";
/// AtCoder's stack, in bytes.
pub const JUDGE_STACK: u64 = 1 << 30;

/// A generator's SIZE goes from 1, about the smallest input, to this, the judge's limits.
pub const FULL_SIZE: u32 = 1000;
/// Up to this SIZE, counts and values are small enough for a brute force.
pub const SMALL_SIZE: u32 = 10;
