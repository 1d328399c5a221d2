//! AtCoder ARC038 B, マス目と駒: <https://atcoder.jp/contests/arc038/tasks/arc038_b>
//!
//! A piece starts on the top-left cell of a board with walls. Two players take turns to move it one
//! cell down, right or diagonally down-right, onto a free cell. A player who cannot move loses.
//!
//! **Idea.** Only the place of the piece matters, and not how it got there. So make a table with
//! one entry a cell. A cell is won, for the player to move, if some move leads to a lost cell.
//! Otherwise it is lost.
//!
//! ```text
//!   .#.      W#W      The corner is lost, so the cells that step to it are won. The bottom-left
//!   ...      LWL      cell can only step to a won one, so it is lost. First moves down to it.
//! ```
//!
//! **Why it is right.** Moves go only down and right. So if we fill the table backwards from the
//! bottom-right corner, the three cells that we look at are always filled already.
//!
//! **Cost.** O(HW) time and memory.

use proconio::input;
use proconio::marker::Bytes;

pub fn main() {
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    println!("{}", if lost_cells(&rows)[0][0] { "Second" } else { "First" });
}

/// Whether the player to move loses from each cell.
pub fn lost_cells(rows: &[Vec<u8>]) -> Vec<Vec<bool>> {
    let (height, width) = (rows.len(), rows[0].len());
    // Walls, and one more row and column, stay `false`. So no move to them counts as a way to win.
    let mut lost = vec![vec![false; width + 1]; height + 1];
    for y in (0..height).rev() {
        for x in (0..width).rev() {
            let can_win = lost[y + 1][x] || lost[y][x + 1] || lost[y + 1][x + 1];
            lost[y][x] = rows[y][x] == b'.' && !can_win;
        }
    }
    lost
}
