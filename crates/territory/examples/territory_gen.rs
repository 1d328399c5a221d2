//! The generator: `territory_gen SEED SIZE` prints a board that is legal on the judge.
//!
//! It knows what `input.txt` cannot: how to make a game last as long as it can.

use fastrand::Rng;
use grid_bfs::{Grid, Pos};
use territory::variants::tiles;

fn main() {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|arg| arg.parse()).collect();
    let Ok(&[seed, size]) = numbers.as_deref() else {
        eprintln!("usage: territory_gen SEED SIZE");
        std::process::exit(2);
    };
    print!("{}", board(seed, size.min(1000) as usize));
}

/// Walls for a height and width. It may place the players too.
type Walls = fn(&mut Rng, usize, usize) -> Grid<char>;

#[derive(Clone, Copy)]
enum Outline {
    Square,
    Oblong,
    Row,
    Column,
}

/// A check starts its largest inputs at the seed 100000: the last two shapes, and then the first two.
const SHAPES: [(Outline, Walls); 14] = [
    (Outline::Oblong, scattered::<25>),
    (Outline::Square, widest_frontier),
    (Outline::Square, snake),
    (Outline::Row, scattered::<0>),
    (Outline::Square, maze),
    (Outline::Column, scattered::<0>),
    (Outline::Oblong, scattered::<0>),
    (Outline::Square, scattered::<40>),
    (Outline::Oblong, snake),
    (Outline::Oblong, scattered::<85>),
    (Outline::Square, scattered::<0>),
    (Outline::Square, scattered::<10>),
    (Outline::Square, longest_game::<'A', 'B'>),
    (Outline::Square, longest_game::<'B', 'A'>),
];

/// A board whose longer side is `size`, where a legal one that small exists.
pub fn board(seed: u64, size: usize) -> String {
    let rng = &mut Rng::with_seed(seed);
    let (outline, walls) = SHAPES[seed as usize % SHAPES.len()];
    for tries in 0.. {
        // Only a tiny board is a draw, or has no room, again and again.
        let side = size.max(2 + tries / 20);
        let (height, width) = match outline {
            Outline::Square => (side, side),
            Outline::Oblong if rng.bool() => (side, rng.usize(1..=side)),
            Outline::Oblong => (rng.usize(1..=side), side),
            Outline::Row => (1, side),
            Outline::Column => (side, 1),
        };
        let mut grid = walls(rng, height, width);
        if grid.find(&'A').is_none() {
            place_players(rng, &mut grid);
        }
        let text = format!("{height} {width}\n{}\n{grid}\n", rng.char('A'..='B'));
        let board = territory::read(text.as_bytes());
        if board.is_ok_and(|board| tiles::solve(board).winner().is_some()) {
            return text;
        }
    }
    unreachable!("the tries never end")
}

/// Each player's place is drawn on its own, whatever the board's shape.
fn place_players(rng: &mut Rng, grid: &mut Grid<char>) {
    let mut free: Vec<Pos> =
        grid.iter().filter(|&(_, &cell)| cell == '.').map(|(pos, _)| pos).collect();
    let mut names = ['A', 'B'];
    rng.shuffle(&mut names);
    let mut other = None;
    for name in names {
        let Some(last) = free.len().checked_sub(1) else { return };
        let index = match (rng.u8(..6), other) {
            (0, _) => 0,
            (1, _) => last,
            // Beside the other, so that one of them is soon shut in, and the game is long.
            (2, Some(other)) => last.min(other),
            _ => rng.usize(..=last),
        };
        grid[free.remove(index)] = name;
        other = Some(index);
    }
}

fn scattered<const PERCENT: u8>(rng: &mut Rng, height: usize, width: usize) -> Grid<char> {
    Grid::filled(height, width, ()).map(|()| if rng.u8(..100) < PERCENT { '#' } else { '.' })
}

/// No walls and A in the centre, so that one turn takes as many cells as it can.
fn widest_frontier(_: &mut Rng, height: usize, width: usize) -> Grid<char> {
    let mut grid = Grid::filled(height, width, '.');
    // Most programs reach the bottom last, so that is where a full queue loses cells.
    grid[(height - 1, 0)] = 'B';
    grid[(height / 2, width / 2)] = 'A';
    grid
}

/// One corridor that winds through every other row.
fn snake(_: &mut Rng, height: usize, width: usize) -> Grid<char> {
    let mut grid = Grid::filled(height, width, '.');
    for row in (1..height).step_by(2) {
        let gap = if row % 4 == 1 { width - 1 } else { 0 };
        (0..width).filter(|&col| col != gap).for_each(|col| grid[(row, col)] = '#');
    }
    grid
}

/// One corridor through two thirds of the cells, where a snake has a half. No corridor can take a
/// larger share of a large board. `LOSER` is shut in at one end, so `WINNER` walks it all alone.
///
/// ```text
///   A . . . . #      Every third diagonal is a wall. It has a gap at its top end
///   B # . . # .      or at its bottom end, in turn. The board is then flipped
///   # . . # . .      at random.
///   . . # . . .
///   . # . . # .
///   . . . # . .
/// ```
fn longest_game<const WINNER: char, const LOSER: char>(
    rng: &mut Rng,
    height: usize,
    width: usize,
) -> Grid<char> {
    let (is_upside_down, is_mirrored) = (rng.bool(), rng.bool());
    Grid::from_fn(height, width, |(row, col)| {
        let row = if is_upside_down { height - 1 - row } else { row };
        let col = if is_mirrored { width - 1 - col } else { col };
        match (row, col, (row + col) % 6) {
            (0, 0, _) => WINNER,
            (1, 0, _) => LOSER,
            (_, _, 2) if row > 0 && col < width - 1 => '#',
            (_, _, 5) if col > 0 && row < height - 1 => '#',
            _ => '.',
        }
    })
}

/// Corridors carved depth first, two cells at a time.
fn maze(rng: &mut Rng, height: usize, width: usize) -> Grid<char> {
    let mut grid = Grid::filled(height, width, '#');
    grid[(0, 0)] = '.';
    let mut path = vec![(0, 0)];
    while let Some(&here) = path.last() {
        let jumps = grid.steps(here, &[(-2, 0), (0, -2), (0, 2), (2, 0)]);
        let uncarved: Vec<Pos> = jumps.filter(|&pos| grid[pos] == '#').collect();
        if let Some(next) = rng.choice(uncarved) {
            grid[((here.0 + next.0) / 2, (here.1 + next.1) / 2)] = '.';
            grid[next] = '.';
            path.push(next);
        } else {
            path.pop();
        }
    }
    grid
}
