//! AtCoder ARC038 B, マス目と駒: <https://atcoder.jp/contests/arc038/tasks/arc038_b>
//!
//! A piece starts on the top-left cell of a walled board. In turn, two players move it one cell
//! down, right or diagonally down-right, onto a free cell. Whoever cannot move loses.
//!
//! All that matters is where the piece is. A cell is won, for the player to move, if some move
//! leads to a lost cell, and otherwise it is lost. Moves only go down and right, so working back
//! from the bottom-right corner settles each cell with three look-ups.
//!
//! ```text
//!   .#.      W#W      The corner is lost, so the cells that step to it are won. The bottom-left
//!   ...      LWL      cell can only step to a won one, so it is lost. First moves down to it.
//! ```
//!
//! The judge has sides up to 100. We take up to 20,000, in one byte and one bit a cell.

use grid_bfs::{BitGrid, Grid, Pos};
use judge_io::{Error, Reader};

/// Reads `H W` and H rows of `.` and `#`, and gives the free cells.
pub fn read(input: &mut Reader<'_>) -> Result<BitGrid, Error> {
    let [height, width] = input.numbers(["the height H", "the width W"], 1..=20_000)?;
    let mut free = BitGrid::new(height, width);
    for row in 0..height {
        let cells = input.row(width, "'.' or '#'", |cell| (cell == b'.') | (cell == b'#'))?;
        free.set_row(row, cells, b'.');
        if !free.contains((0, 0)) {
            return Err(Error::in_cell(input.line(), 1, "'.', where the piece starts", '#'));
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
