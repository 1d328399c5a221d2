//! AtCoder ABC209 E, Shiritori: <https://atcoder.jp/contests/abc209/tasks/abc209_e>
//!
//! Takahashi and Aoki take turns to say words from a list of N. A word must start with the last
//! three letters of the word before. Words may be used again. A player who cannot say a word
//! loses. For each word, print who wins if Takahashi starts with it, or `Draw` if play never ends.
//!
//! **Idea.** Only the last three letters matter. So they are the position, and a word is a move
//! from its first three letters to its last three. Moves can form a cycle, so there is no order in
//! which to fill a table. Work backwards from the ends instead. This is retrograde analysis:
//!
//! 1. A position with no move is lost.
//! 2. A position with one move to a lost position is won.
//! 3. A position whose moves all lead to won positions is lost. Count them down to notice this.
//!
//! ```text
//!   abc <-> bcd -> cde      cde is lost, so bcd is won, so abc is lost.
//!   xyz <-> yzx             No rule ever applies, so both are draws.
//! ```
//!
//! **Why it is right.** Take a position that is left over. It has no move to a lost position, and
//! it has a move to another left-over one. So neither player can win, and neither has to lose.
//!
//! **Cost.** O(N): each word is followed backwards once.

use game_table::Outcome;
use itertools::Itertools;
use proconio::input;

fn main() {
    solver_cli::start!();
    input! { n: usize, words: [String; n] }
    let arrows = words.iter().map(|word| (&word[..3], &word[word.len() - 3..])).collect_vec();
    let moves = arrows.iter().copied().into_group_map();

    let ends = arrows.iter().map(|&(_, end)| end);
    let table =
        game_table::outcomes(ends.clone(), |at| moves.get(at).into_iter().flatten().copied());
    // After the first word, Aoki is to move.
    let mut winners = ends.map(|end| match table[end] {
        Outcome::Win(_) => "Aoki",
        Outcome::Lose(_) => "Takahashi",
        Outcome::Draw => "Draw",
    });
    println!("{}", winners.join("\n"));
}
