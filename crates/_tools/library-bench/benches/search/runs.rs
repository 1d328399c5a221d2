//! The searches that are compared, each as a contestant would call it.

use std::fs;

use crate::measurement::Measurement;
use anyhow::{Context, Result};
use pathfinding::prelude::{bfs_reach, dijkstra_all};

use crate::by_hand;
use crate::grid_bfs::{FOUR_WAYS, Grid, Pos, Search, distances, maze_paths};

/// A search's name, and the way to measure it.
pub struct Run(pub &'static str, pub fn(&Board) -> Measurement);

/// Searches that must all find the same largest distance.
pub struct Task {
    /// The first is the loop by hand, and the rest are ours.
    pub runs: &'static [Run],
    pub pathfinding: Run,
}

pub static TASKS: [Task; 2] = [
    Task {
        runs: &[
            Run("BFS by hand", |board| {
                Measurement::of(|| by_hand::bfs(&board.rows, board.start), |&most| most as i64)
            }),
            Run("`maze_paths`", |Board { maze, start, .. }| {
                let search = || maze_paths(maze, [*start], &FOUR_WAYS, is_free);
                Measurement::of(search, |paths| farthest(paths.iter()))
            }),
            Run("`distances`", |Board { maze, start, .. }| {
                Measurement::of(
                    || distances(maze, [*start], is_free),
                    |steps| {
                        farthest(
                            steps.iter().filter_map(|(pos, &steps)| Some((pos, steps? as u64))),
                        )
                    },
                )
            }),
            Run("`Search::bfs`", |Board { maze, start, .. }| {
                let search = || Search::new(maze.size(), [*start]).bfs(|&pos| moves(maze, pos));
                Measurement::of(search, |paths| farthest(paths.iter()))
            }),
        ],
        pathfinding: Run("pathfinding `bfs_reach`", |Board { maze, start, .. }| {
            // It keeps no distances, so we look up that of the last cell it reaches.
            Measurement::of(
                || bfs_reach(*start, |&pos| moves(maze, pos)).last(),
                |&last| {
                    let paths = maze_paths(maze, [*start], &FOUR_WAYS, is_free);
                    farthest(paths.iter().filter(|&(pos, _)| Some(pos) == last))
                },
            )
        }),
    },
    Task {
        runs: &[
            Run("Dijkstra by hand", |Board { rows, cost_rows, start, .. }| {
                Measurement::of(|| by_hand::dijkstra(rows, cost_rows, *start), |&most| most as i64)
            }),
            Run("`Search::dijkstra`", |Board { maze, costs, start, .. }| {
                let moves = |&pos: &Pos| moves(maze, pos).map(|next| (next, costs[next].into()));
                let search = || Search::new(maze.size(), [*start]).dijkstra(moves);
                Measurement::of(search, |paths| farthest(paths.iter()))
            }),
            Run("`Search::dijkstra_from`", |Board { maze, costs, start, .. }| {
                let moves = |&pos: &Pos, so_far: u64| {
                    moves(maze, pos).map(move |next| (next, so_far + u64::from(costs[next])))
                };
                let search = || Search::new(maze.size(), [*start]).dijkstra_from(0, moves);
                Measurement::of(search, |paths| farthest(paths.iter()))
            }),
        ],
        pathfinding: Run("pathfinding `dijkstra_all`", |Board { maze, costs, start, .. }| {
            let moves = |&pos: &Pos| moves(maze, pos).map(|next| (next, u64::from(costs[next])));
            let search = || dijkstra_all(start, moves);
            Measurement::of(search, |parents| farthest(parents.values().copied()))
        }),
    },
];

fn moves(maze: &Grid<u8>, pos: Pos) -> impl Iterator<Item = Pos> {
    maze.neighbours(pos).filter(|&next| is_free(&maze[next]))
}

fn is_free(cell: &u8) -> bool {
    *cell != b'#'
}

fn farthest(reached: impl Iterator<Item = (Pos, u64)>) -> i64 {
    reached.map(|(_, distance)| distance as i64).max().expect("a cell is reached")
}

/// One board, in the form that each search likes.
pub struct Board {
    rows: Vec<Vec<u8>>,
    cost_rows: Vec<Vec<u32>>,
    maze: Grid<u8>,
    costs: Grid<u32>,
    start: Pos,
}

impl Board {
    pub fn read(file: &str) -> Result<Self> {
        // Nothing large is freed before the search, or the search could get memory that is warm.
        let text = fs::read_to_string(file)?.leak();
        let rows: Vec<Vec<u8>> = text.lines().skip(2).map(Into::into).collect();
        let maze = Grid::from_fn(rows.len(), rows.len(), |(row, col)| rows[row][col]);
        let mut rng = fastrand::Rng::with_seed(1);
        let costs = maze.map(|_| rng.u32(1..=100));
        let cost_rows = costs.rows().map(Vec::from).collect();
        let start = maze.find(&b'A').context("the board has no start")?;
        Ok(Board { rows, cost_rows, maze, costs, start })
    }
}
