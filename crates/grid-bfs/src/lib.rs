//! Grids, neighbours and breadth-first search.
//!
//! # Which to use
//!
//! [`Grid`] holds any kind of cell, and [`distances`] and [`nearest_sources`] search it. For
//! millions of cells, [`BitGrid`] keeps one bit each and [`Frontier`] searches many at a time.
//!
//! # Examples
//!
//! ```
//! use grid_bfs::{Grid, distances};
//!
//! let maze = Grid::from_rows(["S.#", "#.#", "..G"].map(str::chars)).unwrap();
//! let start = maze.find(&'S').unwrap();
//! let goal = maze.find(&'G').unwrap();
//! assert_eq!(distances(&maze, [start], |&cell| cell != '#')[goal], Some(4));
//! ```
#![warn(missing_docs)]

mod bfs;
mod bit_grid;
mod frontier;
mod grid;
mod steps;

pub use self::bfs::{Nearest, distances, nearest_sources};
pub use self::bit_grid::{BitGrid, Cell};
pub use self::frontier::Frontier;
pub use self::grid::{Grid, RaggedRow};
pub use self::steps::Steps;

/// A cell's `(row, column)`, counted from 0 at the top left.
pub type Pos = (usize, usize);
