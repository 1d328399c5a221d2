//! The samples, and the command against the rules of the game.

mod input;
mod properties;
#[expect(dead_code, reason = "its main belongs to the binary")]
#[path = "../../src/solution.rs"]
mod solution;

use test_kit::Solver;

const ALICE_BROWN: Solver = Solver(env!("CARGO_BIN_EXE_alice-brown"));

test_kit::problem_tests!();
