//! The samples, and the command against playing every line out.

mod input;
mod properties;
#[expect(dead_code, reason = "its main belongs to the binary")]
#[path = "../../src/solution.rs"]
mod solution;

use test_kit::Solver;

const GRID_PIECE: Solver = Solver(env!("CARGO_BIN_EXE_grid-piece"));

test_kit::problem_tests!();
