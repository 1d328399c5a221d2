//! The searches that are compared, and the measuring of one run.

use std::fs;
use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result};
use grid_bfs::{FOUR_WAYS, Grid, Pos, Search, distances, maze_paths};
use nix::time::ClockId;
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use peak_alloc::PeakAlloc;

use crate::by_hand;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// A search's name, and the way to measure it.
pub struct Run(pub &'static str, fn(&Board) -> Measurement);

/// Searches that must all find the same largest distance.
pub struct Task {
    pub by_hand: Run,
    pub pathfinding: Run,
    pub ours: &'static [Run],
}

pub static TASKS: [Task; 2] = [
    Task {
        by_hand: Run("BFS by hand", |b| {
            timed(|| by_hand::bfs(&b.rows, b.start), |&most| Some(most as u64))
        }),
        pathfinding: Run("pathfinding `bfs_reach`", |b| {
            // It keeps no distances, so we look up that of the last cell it reaches.
            let search = || bfs_reach(b.start, |&pos| b.moves(pos)).last();
            timed(search, |&last| {
                maze_paths(&b.maze, [b.start], &FOUR_WAYS, is_free).distance(last?)
            })
        }),
        ours: &[
            Run("`maze_paths`", |b| {
                let search = || maze_paths(&b.maze, [b.start], &FOUR_WAYS, is_free);
                timed(search, |paths| paths.iter().map(|(_, steps)| steps).max())
            }),
            Run("`distances`", |b| {
                let search = || distances(&b.maze, [b.start], is_free);
                timed(search, |steps| steps.iter().filter_map(|(_, &n)| Some(n? as u64)).max())
            }),
            Run("`Search::bfs`", |b| {
                let search = || Search::new(b.maze.size(), [b.start]).bfs(|&pos| b.moves(pos));
                timed(search, |paths| paths.iter().map(|(_, steps)| steps).max())
            }),
        ],
    },
    Task {
        by_hand: Run("Dijkstra by hand", |b| {
            timed(|| by_hand::dijkstra(&b.rows, &b.cost_rows, b.start), |&most| Some(most))
        }),
        pathfinding: Run("pathfinding `dijkstra_all`", |b| {
            let search = || dijkstra_all(&b.start, |&pos| b.moves_with_costs(pos));
            timed(search, |parents| parents.values().map(|&(_, cost)| cost).max())
        }),
        ours: &[Run("`Search::dijkstra`", |b| {
            let search =
                || Search::new(b.maze.size(), [b.start]).dijkstra(|&pos| b.moves_with_costs(pos));
            timed(search, |paths| paths.iter().map(|(_, cost)| cost).max())
        })],
    },
];

/// One board, in the form that each search likes.
struct Board {
    rows: Vec<Vec<u8>>,
    cost_rows: Vec<Vec<u32>>,
    maze: Grid<u8>,
    costs: Grid<u32>,
    start: Pos,
}

impl Board {
    fn moves(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.maze.neighbours(pos).filter(|&next| is_free(&self.maze[next]))
    }

    fn moves_with_costs(&self, pos: Pos) -> impl Iterator<Item = (Pos, u64)> {
        self.moves(pos).map(|next| (next, self.costs[next].into()))
    }
}

fn is_free(cell: &u8) -> bool {
    *cell != b'#'
}

pub struct Measurement {
    pub seconds: f64,
    pub bytes: f64,
    pub farthest: u64,
}

pub fn measure(run: &Run, board_file: &str) -> Result<Measurement> {
    // Nothing large is freed before the search, or the search could get memory that is warm.
    let text = fs::read_to_string(board_file)?;
    let rows: Vec<Vec<u8>> = text.lines().skip(2).map(Into::into).collect();
    let maze = Grid::from_fn(rows.len(), rows.len(), |(row, col)| rows[row][col]);
    let mut rng = fastrand::Rng::with_seed(1);
    let costs = maze.map(|_| rng.u32(1..=100));
    let cost_rows = costs.rows().map(Vec::from).collect();
    let start = maze.find(&b'A').context("the board has no start")?;
    Ok(run.1(black_box(&Board { rows, cost_rows, maze, costs, start })))
}

/// Times the search and the freeing of its result, but not the reading of the result.
#[inline(never)]
fn timed<R>(search: impl FnOnce() -> R, farthest: impl FnOnce(&R) -> Option<u64>) -> Measurement {
    let now = || Duration::from(ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("a CPU clock"));
    HEAP.reset_peak_usage();
    let (held, started) = (HEAP.current_usage(), now());
    let result = black_box(search());
    let (searching, bytes) = (now() - started, (HEAP.peak_usage() - held) as f64);
    let farthest = farthest(&result).expect("the start is reached");
    let started = now();
    drop(result);
    Measurement { seconds: (searching + (now() - started)).as_secs_f64(), bytes, farthest }
}
