//! What the solvers and the tools agree on, about how a solver is started.
#![warn(missing_docs)]

/// With this variable set, a solver skips its command line and goes straight to its `input!`.
pub const BARE_RUN: &str = "SOLVER_CLI_BARE_RUN";
/// AtCoder's stack, in bytes.
pub const JUDGE_STACK: u64 = 1 << 30;
