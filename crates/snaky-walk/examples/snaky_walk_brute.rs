//! Lists every cell where a walk of exactly k steps can end, for k = 0, 1, 2 and so on.

use std::collections::BTreeSet;

use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { height: usize, width: usize, board: [Chars; height] }
    let cell = |(y, x): (i32, i32)| {
        *board.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&'#')
    };
    let start = board.concat().iter().position(|&cell| cell == 'S').unwrap();
    let fewest = |first: usize| {
        let mut ends = BTreeSet::from([((start / width) as i32, (start % width) as i32)]);
        (1..=2 * height * width).find(|k| {
            let (dy, dx) = if (k + first) & 1 == 0 { (1, 0) } else { (0, 1) };
            let next = ends.iter().flat_map(|&(y, x)| [(y + dy, x + dx), (y - dy, x - dx)]);
            ends = next.filter(|&pos| cell(pos) != '#').collect();
            ends.iter().any(|&pos| cell(pos) == 'G')
        })
    };
    println!("{}", (0..2).filter_map(fewest).min().map_or(-1, |steps| steps as i64));
}
