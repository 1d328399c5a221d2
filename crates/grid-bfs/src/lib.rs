//! Grids and shortest paths.
//!
//! # Which to use
//!
//! | You have | Use |
//! |---|---|
//! | A rectangle of cells | [`Grid`] |
//! | Free cells and walls, and every step costs 1 | [`maze_paths`] |
//! | The same, and you want a grid as the result | [`distances`], [`nearest_sources`] |
//! | Costs, a state beside the cell, or a graph | [`Search`] |
//! | Moves that need the distance so far | [`Search::bfs_with`], [`Search::dijkstra_from`] |
//! | Costs that are decimals or pairs | [`Search::dijkstra_from`] |
//! | Groups of cells that touch | [`components()`] |
//! | Many millions of cells, at one bit each | [`BitGrid`], [`Frontier`] |
//!
//! No search recurses, so a path may be as long as memory allows.
//!
//! # Examples
//!
//! ```
//! use grid_bfs::{FOUR_WAYS, Grid, maze_paths};
//!
//! let maze = Grid::from_rows(["S.#", "#.#", "..G"].map(str::chars)).unwrap();
//! let start = maze.find(&'S').unwrap();
//! let goal = maze.find(&'G').unwrap();
//! let paths = maze_paths(&maze, [start], &FOUR_WAYS, |&cell| cell != '#');
//! assert_eq!(paths.distance(goal), Some(4));
//! ```
#![warn(missing_docs)]

// `#[inline]` on a large function leaves it to be compiled only by the solvers that call it.
mod bfs;
mod bit_grid;
mod components;
mod dijkstra;
mod flood;
mod frontier;
mod grid;
mod inlining;
mod maze;
mod nearest;
mod paths;
mod radix_heap;
mod search;
mod space;
mod steps;
mod table;
mod tile;
mod totals;

pub use self::bit_grid::{BitGrid, Cell};
pub use self::components::{Components, components};
pub use self::frontier::Frontier;
pub use self::grid::{Grid, RaggedRow};
pub use self::maze::{MazePaths, maze_paths};
pub use self::nearest::{Nearest, distances, nearest_sources};
pub use self::paths::Paths;
pub use self::search::Search;
pub use self::space::Hashed;
pub use self::steps::{EIGHT_WAYS, FOUR_WAYS, Steps};
pub use self::totals::Totals;

/// A cell's `(row, column)`, counted from 0 at the top left. O(1) memory.
///
/// ```
/// let bottom_left: grid_bfs::Pos = (1, 0);
/// assert_eq!(grid_bfs::Grid::from_rows([[1, 2], [3, 4]]).unwrap()[bottom_left], 3);
/// ```
pub type Pos = (usize, usize);
