//! Right, but too slow: a position is the last word, and not its last three letters.
//!
//! Finding the replies to every word takes O(N²), and there can be N² of them. In the solver, a
//! word is one move.

use game_table::{Outcome, outcomes_in_order};
use proconio::input;
use proconio::marker::Bytes;

fn main() {
    input! { n: usize, words: [Bytes; n] }
    let words = &words;
    let replies =
        |&last: &usize| (0..n).filter(move |&next| words[last].ends_with(&words[next][..3]));
    for outcome in outcomes_in_order(n, replies) {
        match outcome {
            Outcome::Win(_) => println!("Aoki"),
            Outcome::Lose(_) => println!("Takahashi"),
            Outcome::Draw => println!("Draw"),
        }
    }
}
