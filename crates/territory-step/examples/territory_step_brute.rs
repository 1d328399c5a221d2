//! Asks of every cell whether it is one step from the start.

use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { height: usize, width: usize, board: [Chars; height] }
    let start = board.concat().iter().position(|&cell| cell == '*').unwrap();
    for (y, row) in board.iter().enumerate() {
        for (x, &cell) in row.iter().enumerate() {
            let distance = y.abs_diff(start / width) + x.abs_diff(start % width);
            print!("{}", if cell == '.' && distance == 1 { '*' } else { cell });
        }
        println!();
    }
}
