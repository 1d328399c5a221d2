//! Asks who can force a win within k more words, for k = 0, 1, 2 and so on.

use proconio::input;

fn main() {
    input! { n: usize, words: [String; n] }
    // For the player who has just said each word: 1 is a win, -1 a loss, and 0 is not decided.
    let (mut before, mut results) = (Vec::new(), vec![0; n]);
    while before != results {
        before = results.clone();
        for (word, result) in words.iter().zip(&mut results) {
            let replies = (0..n).filter(|&next| word.ends_with(&words[next][..3]));
            *result = replies.map(|next| -before[next]).min().unwrap_or(1_i32);
        }
    }
    for result in results {
        println!("{}", ["Aoki", "Draw", "Takahashi"][(result + 1) as usize]);
    }
}
