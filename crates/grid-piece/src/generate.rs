//! What the judge may set: its constraints, and seeded boards that keep to them.

use fastrand::Rng;
use grid_bfs::{BitGrid, Grid};

const JUDGE_MAX_SIDE: usize = 100;

pub fn beyond_the_judge(free: BitGrid) -> Option<&'static str> {
    (free.height().max(free.width()) > JUDGE_MAX_SIDE).then_some("H and W are at most 100")
}

/// A board whose longer side is `size`, up to the judge's limit.
pub fn board(rng: &mut Rng, shape: usize, size: usize) -> String {
    let side = size.min(JUDGE_MAX_SIDE);
    let other = rng.usize(1..=side);
    let (height, width, percent_walls) = match shape % 8 {
        // A search with no memory takes exponential time on open ground.
        0 => (side, side, 0),
        1 => (side, other, 20),
        2 => (other, side, 20),
        3 => (1, side, 0),
        4 => (side, 1, 0),
        5 => (side, side, 5),
        6 => (side, side, 40),
        _ => (other, side, 0),
    };
    let cell = |_: &()| if rng.u8(..100) < percent_walls { '#' } else { '.' };
    let mut grid = Grid::filled(height, width, ()).map(cell);
    grid[(0, 0)] = '.';
    format!("{height} {width}\n{grid}\n")
}
