//! Plays out every game with both scores, and remembers nothing.

use std::cmp::Ordering;

use proconio::input;
use proconio::marker::Chars;

/// How Takahashi's final score compares with Aoki's.
fn result(board: &[Vec<char>], (y, x): (usize, usize), scores: [i32; 2]) -> Ordering {
    let mover = (y + x) % 2;
    let results = [(y + 1, x), (y, x + 1)].into_iter().filter_map(|next| {
        let mut scores = scores;
        scores[mover] += if *board.get(next.0)?.get(next.1)? == '+' { 1 } else { -1 };
        Some(result(board, next, scores))
    });
    if mover == 0 { results.max() } else { results.min() }.unwrap_or(scores[0].cmp(&scores[1]))
}

fn main() {
    input! { height: usize, _width: usize, board: [Chars; height] }
    match result(&board, (0, 0), [0, 0]) {
        Ordering::Greater => println!("Takahashi"),
        Ordering::Equal => println!("Draw"),
        Ordering::Less => println!("Aoki"),
    }
}
