//! The same game on a `BitGrid` and `game-table`, for use from other programs. It takes one byte
//! and one bit a cell. The editorial is in `solution.rs`.

use grid_bfs::{BitGrid, Grid, Pos};
use judge_io::{Error, Reader};
use judge_lang::pick;

/// The longest side that we take, which is far more than the judge sets.
#[doc(hidden)]
pub const MAX_SIDE: usize = 20_000;

/// Reads `H W` and H rows of `.` and `#`, and gives the free cells.
pub fn read(input: &mut Reader<'_>) -> Result<BitGrid, Error> {
    let names = pick(["the height H", "the width W"], ["高さ H", "幅 W"]);
    let [height, width] = input.numbers(names, 1..=MAX_SIDE)?;
    let mut free = BitGrid::new(height, width);
    let legal = pick("'.' or '#'", "'.' か '#'");
    for row in 0..height {
        let cells = input.row(width, legal, |cell| (cell == b'.') | (cell == b'#'))?;
        free.set_row(row, cells, b'.');
        if !free.contains((0, 0)) {
            let expected = pick("'.', where the piece starts", "駒の初期位置は '.'");
            return Err(Error::in_cell(input.line(), 1, expected, '#'));
        }
    }
    Ok(free)
}

/// Where a piece on the given cell may go.
pub fn moves(free: &BitGrid, (row, col): Pos) -> impl Iterator<Item = Pos> + '_ {
    let steps = [(1, 0), (0, 1), (1, 1)].iter();
    steps.map(move |(down, right)| (row + down, col + right)).filter(move |&pos| free.contains(pos))
}

/// Whether the player to move wins from each free cell. Walls are `None`.
pub fn wins(free: &BitGrid) -> Grid<Option<bool>> {
    let mut wins = Grid::filled(free.height(), free.width(), None);
    game_table::fill_wins(&mut wins, free.iter().rev(), |&pos| moves(free, pos))
        .expect("the piece never comes back");
    wins
}

/// The winner: `First` or `Second`.
pub fn solve(free: BitGrid) -> &'static str {
    if wins(&free).get((0, 0)) == Some(&Some(true)) { "First" } else { "Second" }
}
