//! paiza, 陣取りの結末:
//! <https://paiza.jp/works/mondai/a_rank_level_up_problems/a_rank_camp_step3>
//!
//! Your territory starts as the `*` of a board. Again and again, take every cell beside it, but not
//! walls (`#`). Print the board when nothing more can be taken.
//!
//! ```text
//!   *.#.      **#.
//!   #.#.  ->  #*#.
//! ```
//!
//! **Idea.** We could scan the whole board until nothing changes. But after we have looked round a
//! cell once, it can give us nothing new. So keep a queue of the cells that we have taken and not
//! yet looked round. This is breadth-first search (BFS).
//!
//! **Why it is right.** Every cell that we take is beside the territory, so we take no cell too
//! many. When the queue is empty, we have looked round every cell of ours, so we miss none.
//!
//! **Cost.** O(HW). We mark a cell when it enters the queue, so it enters only once. If you mark it
//! when it leaves, the queue can grow exponentially.

use std::collections::VecDeque;

use proconio::input;
use proconio::marker::Chars;

fn main() {
    solver_cli::start!();
    input! { height: usize, width: usize, mut board: [Chars; height] }
    let row = board.iter().position(|cells| cells.contains(&'*')).unwrap();
    let col = board[row].iter().position(|&cell| cell == '*').unwrap();

    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // A step below 0 wraps to a huge number, so one comparison checks both edges.
            let (y, x) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if y < height && x < width && board[y][x] == '.' {
                board[y][x] = '*';
                queue.push_back((y, x));
            }
        }
    }

    for cells in board {
        println!("{}", cells.iter().collect::<String>());
    }
}
