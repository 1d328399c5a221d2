//! The samples, and the command and the library against a literal simulation.

mod explain;
mod game;
mod input;
mod long_games;
mod picture;
mod properties;
mod samples;
mod workings;

use test_kit::Solver;

const TERRITORY: Solver = Solver(env!("CARGO_BIN_EXE_territory"));
