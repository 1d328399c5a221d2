//! The Bellman-Ford algorithm: lowers each cell's total from its neighbours', again and again.

use proconio::input;

fn main() {
    input! { height: usize, width: usize, costs: [[u64; width]; height] }
    // With a border, so that every cell has four neighbours.
    let mut total = vec![vec![1 << 40; width + 2]; height + 2];
    total[0][1] = 0;
    for _ in 0..height * width {
        for y in 1..=height {
            for x in 1..=width {
                let best =
                    total[y - 1][x].min(total[y + 1][x]).min(total[y][x - 1]).min(total[y][x + 1]);
                total[y][x] = best + costs[y - 1][x - 1];
            }
        }
    }
    println!("{}", total[height][width]);
}
