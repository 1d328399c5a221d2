//! Plays every turn on the whole board.

use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { height: usize, width: usize, n: usize, mut board: [Chars; height], marked: [usize; n] }
    let mark = |turn: usize| if marked.contains(&turn) { '?' } else { '*' };
    board.iter_mut().flatten().filter(|cell| **cell == '*').for_each(|cell| *cell = mark(0));
    for turn in 1..height * width {
        let before = board.clone();
        let is_ours = |y: usize, x: usize| {
            matches!(before.get(y).and_then(|row| row.get(x)), Some('*' | '?'))
        };
        for (y, row) in board.iter_mut().enumerate() {
            for (x, cell) in row.iter_mut().enumerate() {
                let near = [(y + 1, x), (y.wrapping_sub(1), x), (y, x + 1), (y, x.wrapping_sub(1))];
                if *cell == '.' && near.iter().any(|&(y, x)| is_ours(y, x)) {
                    *cell = mark(turn);
                }
            }
        }
    }
    board.iter().for_each(|row| println!("{}", String::from_iter(row)));
}
