//! Scans every pair of cells that touch, once for each cell of the board.

use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { height: usize, width: usize, board: [Chars; height] }
    let mut cells = board.concat();
    for _ in 0..cells.len() {
        let across = (1..cells.len()).filter(|i| i % width > 0).map(|i| (i - 1, i));
        for (a, b) in across.chain((width..cells.len()).map(|i| (i - width, i))) {
            if matches!((cells[a], cells[b]), ('*', '.') | ('.', '*')) {
                (cells[a], cells[b]) = ('*', '*');
            }
        }
    }
    cells.chunks(width).for_each(|row| println!("{}", String::from_iter(row)));
}
