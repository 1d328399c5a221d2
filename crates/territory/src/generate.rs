//! What the judge may set: its constraints, and seeded boards that keep to them.

use fastrand::Rng;
use grid_bfs::{Grid, Pos};
use judge_io::Reader;
use territory::{Board, variants::tiles};

const JUDGE_MAX_SIDE: usize = 1000;

pub fn beyond_the_judge(board: Board) -> Option<&'static str> {
    if board.players() != 2 {
        Some("there are two players")
    } else if board.free().height().max(board.free().width()) > JUDGE_MAX_SIDE {
        Some("H and W are at most 1000")
    } else if tiles::solve(board).winner().is_none() {
        Some("no game is a draw")
    } else {
        None
    }
}

/// Walls for a height and width.
type Walls = fn(&mut Rng, usize, usize) -> Grid<char>;

#[derive(Clone, Copy)]
enum Outline {
    Square,
    Oblong,
    Row,
    Column,
}

#[derive(Clone, Copy)]
enum Starts {
    Anywhere,
    /// The first and last free cells: on the edges, and far apart.
    Ends,
    /// The first two free cells: one player is soon shut in, and the game is at its longest.
    Together,
}

const SHAPES: [(Outline, Walls, Starts); 12] = [
    (Outline::Oblong, scattered::<25>, Starts::Anywhere),
    (Outline::Square, scattered::<0>, Starts::Ends),
    (Outline::Square, snake, Starts::Together),
    (Outline::Row, scattered::<0>, Starts::Anywhere),
    (Outline::Square, maze, Starts::Anywhere),
    (Outline::Column, scattered::<0>, Starts::Anywhere),
    (Outline::Oblong, scattered::<0>, Starts::Anywhere),
    (Outline::Square, scattered::<40>, Starts::Anywhere),
    (Outline::Oblong, snake, Starts::Ends),
    (Outline::Oblong, scattered::<85>, Starts::Anywhere),
    (Outline::Square, scattered::<0>, Starts::Together),
    (Outline::Oblong, scattered::<10>, Starts::Ends),
];

/// A board whose longer side is `size`, where a legal one that small exists.
pub fn board(rng: &mut Rng, shape: usize, size: usize) -> String {
    let (outline, walls, mut starts) = SHAPES[shape % SHAPES.len()];
    let mut side = size.max(2);
    loop {
        for _ in 0..20 {
            let (height, width) = match outline {
                Outline::Square => (side, side),
                Outline::Oblong if rng.bool() => (side, rng.usize(1..=side)),
                Outline::Oblong => (rng.usize(1..=side), side),
                Outline::Row => (1, side),
                Outline::Column => (side, 1),
            };
            let mut grid = walls(rng, height, width);
            place_players(rng, &mut grid, starts);
            let text = format!("{height} {width}\n{}\n{grid}\n", rng.char('A'..='B'));
            let board = territory::read(&mut Reader::new(text.as_bytes()));
            if board.is_ok_and(|board| beyond_the_judge(board).is_none()) {
                return text;
            }
            // A symmetric board may be a draw every time.
            starts = Starts::Anywhere;
        }
        side = JUDGE_MAX_SIDE.min(side + 1);
    }
}

fn place_players(rng: &mut Rng, grid: &mut Grid<char>, starts: Starts) {
    let free: Vec<Pos> =
        grid.iter().filter(|&(_, &cell)| cell == '.').map(|(pos, _)| pos).collect();
    let mut chosen = match (starts, free.as_slice()) {
        (Starts::Ends, &[first, .., last]) => vec![first, last],
        (Starts::Together, &[first, second, ..]) => vec![first, second],
        _ => rng.choose_multiple(free, 2),
    };
    rng.shuffle(&mut chosen);
    for (pos, letter) in chosen.into_iter().zip('A'..) {
        grid[pos] = letter;
    }
}

fn scattered<const PERCENT: u8>(rng: &mut Rng, height: usize, width: usize) -> Grid<char> {
    Grid::filled(height, width, ()).map(|()| if rng.u8(..100) < PERCENT { '#' } else { '.' })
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
