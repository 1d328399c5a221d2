//! The samples, and the command and the library against a literal simulation.

mod explain;
mod game;
#[expect(dead_code, reason = "its main belongs to the example")]
#[path = "../../examples/territory_gen.rs"]
mod generator;
mod input;
mod long_games;
mod picture;
mod properties;
mod samples;
mod workings;

use test_kit::Solver;

const TERRITORY: Solver = Solver(env!("CARGO_BIN_EXE_territory"));
