//! AtCoder ABC209 E, Shiritori: <https://atcoder.jp/contests/abc209/tasks/abc209_e>
//!
//! Takahashi and Aoki take turns to say words from a list of N. A word must start with the last
//! three letters of the word before. Words may be used again. A player who cannot say a word
//! loses. For each word, print who wins if Takahashi starts with it, or `Draw` if play never ends.
//!
//! **Idea.** Only the last three letters matter. So they are the position, and a word is a move
//! from its first three letters to its last three. Moves can form a cycle, so there is no order in
//! which to fill a table. Work backwards from the ends instead, with a queue of settled positions.
//! This is retrograde analysis. For the player to move:
//!
//! 1. A position with no move is lost.
//! 2. A position with one move to a lost position is won.
//! 3. A position whose moves all lead to won positions is lost. To notice this, count its hopes:
//!    the moves that are not yet known to lead to a won one.
//!
//! ```text
//!   abc <-> bcd -> cde      take        look back at
//!                           cde, lost   bcd: won, by rule 2
//!   xyz <-> yzx             bcd, won    abc: its one hope is gone, so it is lost
//!                           abc, lost   bcd: settled already
//!                           The queue is empty. xyz and yzx are left over: they are draws.
//! ```
//!
//! **Why it is right.** Each rule uses only positions that were settled earlier. So the winner can
//! always move to an earlier one, and the game really ends. Now take a position that is left over.
//! It has no move to a lost position, and it has a move to another left-over one. Any other move
//! would hand over a win. So both players stay among the left-over positions for ever.
//!
//! **Cost.** O(N + 52³): each word is followed backwards once.
//!
//! In a contest, `game_table::outcomes` does this for you.

use std::collections::VecDeque;

use itertools::Itertools;
use proconio::input;
use proconio::marker::Bytes;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Won,
    Lost,
    Draw,
}

const POSITIONS: usize = 52 * 52 * 52;

/// Three letters, as a number in base 52.
fn position(letters: &[u8]) -> usize {
    let digit = |letter: u8| if letter >= b'a' { letter - b'a' } else { letter - b'A' + 26 };
    letters.iter().fold(0, |number, &letter| number * 52 + usize::from(digit(letter)))
}

fn main() {
    solver_cli::start!();
    input! { n: usize, words: [Bytes; n] }
    let end = |word: &[u8]| position(&word[word.len() - 3..]);
    let mut comes_from = vec![Vec::new(); POSITIONS];
    let mut hopes = vec![0; POSITIONS];
    for word in &words {
        let from = position(&word[..3]);
        comes_from[end(word)].push(from);
        hopes[from] += 1;
    }

    // Every position is a draw until a rule settles it.
    let mut outcomes = vec![Label::Draw; POSITIONS];
    let mut settled = VecDeque::new();
    for stuck in (0..POSITIONS).filter(|&at| hopes[at] == 0) {
        outcomes[stuck] = Label::Lost; // Rule 1
        settled.push_back(stuck);
    }
    while let Some(next) = settled.pop_front() {
        for &from in &comes_from[next] {
            if outcomes[from] != Label::Draw {
                continue;
            }
            if outcomes[next] == Label::Lost {
                outcomes[from] = Label::Won; // Rule 2
                settled.push_back(from);
            } else {
                hopes[from] -= 1;
                if hopes[from] == 0 {
                    outcomes[from] = Label::Lost; // Rule 3
                    settled.push_back(from);
                }
            }
        }
    }

    // After the first word, Aoki is to move.
    let mut winners = words.iter().map(|word| match outcomes[end(word)] {
        Label::Won => "Aoki",
        Label::Lost => "Takahashi",
        Label::Draw => "Draw",
    });
    println!("{}", winners.join("\n"));
}
