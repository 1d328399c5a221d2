//! Every test of the library, in one program, which is quicker to build than several.

mod graphs;
mod grid;
mod mazes;
mod search;
mod so_far;
