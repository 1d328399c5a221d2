//! Right, but too slow: a cell is marked when it leaves the queue.
//!
//! Until then, each of its neighbours adds it again, and each copy adds its own neighbours. So a
//! cell enters once for every shortest path to it, which can be billions of times on 20 × 20. The
//! solver marks a cell when it enters.

use std::collections::VecDeque;

use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { height: usize, width: usize, mut board: [Chars; height] }
    let row = board.iter().position(|cells| cells.contains(&'*')).unwrap();
    let col = board[row].iter().position(|&cell| cell == '*').unwrap();

    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        board[row][col] = '*';
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (y, x) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if y < height && x < width && board[y][x] == '.' {
                queue.push_back((y, x));
            }
        }
    }

    for cells in board {
        println!("{}", cells.iter().collect::<String>());
    }
}
