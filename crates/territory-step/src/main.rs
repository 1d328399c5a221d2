//! paiza, 1マスの陣取り2:
//! <https://paiza.jp/works/mondai/a_rank_level_up_problems/a_rank_camp_step2>
//!
//! You stand on the `*` of a board. Take the cells above, below, left and right of you, but not
//! walls (`#`). Print the board with your cells as `*`.
//!
//! ```text
//!   .*#      **#
//!   ...  ->  .*.
//! ```
//!
//! **Idea.** Four copies of the same code are easy to get wrong. So list the four steps as
//! `(down, right)` pairs, and loop over them. Every later grid problem uses this loop.
//!
//! **Why it is right.** We find the start first, and change the board only afterwards. So a new `*`
//! is never taken for the start. We check the edges before we look at a cell. That check needs
//! signed numbers, because a step up from row 0 leads to row −1.
//!
//! **Cost.** O(HW), to read and print the board.

use proconio::input;
use proconio::marker::Chars;

fn main() {
    solver_cli::start!();
    input! { height: i32, width: i32, mut board: [Chars; height] }
    let row = board.iter().position(|cells| cells.contains(&'*')).unwrap();
    let col = board[row].iter().position(|&cell| cell == '*').unwrap();

    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (y, x) = (row as i32 + down, col as i32 + right);
        let is_inside = 0 <= y && y < height && 0 <= x && x < width;
        if is_inside && board[y as usize][x as usize] == '.' {
            board[y as usize][x as usize] = '*';
        }
    }

    for cells in board {
        println!("{}", cells.iter().collect::<String>());
    }
}
