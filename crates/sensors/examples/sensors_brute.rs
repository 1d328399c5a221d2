//! Gives each sensor a number of its own, and merges the numbers of every pair that touches.

use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { height: usize, width: usize, board: [Chars; height] }
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| (y, x)));
    let sensors: Vec<_> = cells.filter(|&(y, x)| board[y][x] == '#').collect();
    let mut groups: Vec<usize> = (0..sensors.len()).collect();
    for (i, a) in sensors.iter().enumerate() {
        for (j, b) in sensors.iter().enumerate() {
            let (kept, merged) = (groups[i], groups[j]);
            if a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1 && kept != merged {
                groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            }
        }
    }
    println!("{}", (0..groups.len()).filter(|&i| groups[i] == i).count());
}
