//! Games in which play can come back to a position, by retrograde analysis.
//!
//! Work back from the positions with no move, which are lost. A position is won as soon as one of
//! its moves is known to lead to a lost one. It is lost once all of them lead to won ones. Whatever
//! is never settled is a draw. A queue settles shorter games first. So a win is counted by its
//! quickest move, and a loss by its slowest.

use std::cmp::Ordering;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// How a game ends for the player to move, and after how many moves of both players together.
///
/// The winner hurries, and the loser holds out. A better outcome compares as greater, in O(1):
///
/// ```
/// use game_table::Outcome::{Draw, Lose, Win};
///
/// assert!(Lose(0) < Lose(2) && Lose(2) < Draw && Draw < Win(3) && Win(3) < Win(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player to move wins, after this many moves.
    Win(usize),
    /// The player to move loses, after this many moves.
    Lose(usize),
    /// Neither player can force a win, so play never ends.
    Draw,
}

impl Ord for Outcome {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |outcome: &Self| match *outcome {
            Outcome::Lose(moves) => (0, moves),
            Outcome::Draw => (1, 0),
            Outcome::Win(moves) => (2, usize::MAX - moves),
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Outcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The outcome of `positions` and all they lead to. The player who cannot move loses, and play may
/// go on for ever.
///
/// # Complexity
///
/// O(positions + moves) memory and expected time.
///
/// # Examples
///
/// ```
/// use game_table::{Outcome, outcomes};
///
/// let arrows = [('a', 'b'), ('b', 'a'), ('b', 'c'), ('c', 'd')];
/// let table = outcomes(['a'], |&at| arrows.iter().filter(move |x| x.0 == at).map(|x| x.1));
/// assert_eq!((table[&'b'], table[&'c']), (Outcome::Draw, Outcome::Win(1)));
/// ```
pub fn outcomes<P: Clone + Eq + Hash, M: IntoIterator<Item = P>>(
    positions: impl IntoIterator<Item = P>,
    mut moves: impl FnMut(&P) -> M,
) -> HashMap<P, Outcome> {
    let (mut numbers, mut unexplored) = (HashMap::new(), VecDeque::new());
    let mut number = |position: P, unexplored: &mut VecDeque<P>| {
        let fresh = numbers.len();
        *numbers.entry(position).or_insert_with_key(|position| {
            unexplored.push_back(position.clone());
            fresh
        })
    };
    for position in positions {
        number(position, &mut unexplored);
    }
    // Positions leave the queue in the order of their numbers.
    let mut arrows: Vec<Vec<usize>> = Vec::new();
    while let Some(position) = unexplored.pop_front() {
        arrows
            .push(moves(&position).into_iter().map(|next| number(next, &mut unexplored)).collect());
    }
    let table = outcomes_in_order(arrows.len(), |&from| std::mem::take(&mut arrows[from]));
    numbers.into_iter().map(|(position, number)| (position, table[number])).collect()
}

/// Like [`outcomes`], for the positions `0..count`. Nothing is hashed. O(positions + moves).
///
/// # Panics
///
/// If a move leads to `count` or more.
///
/// # Examples
///
/// ```
/// use game_table::Outcome::{Draw, Lose, Win};
///
/// let arrows = [vec![], vec![0, 1], vec![1], vec![1, 3]];
/// let table = game_table::outcomes_in_order(4, |&from| arrows[from].iter().copied());
/// assert_eq!(table, [Lose(0), Win(1), Lose(2), Draw]);
/// ```
pub fn outcomes_in_order<M: IntoIterator<Item = usize>>(
    count: usize,
    mut moves: impl FnMut(&usize) -> M,
) -> Vec<Outcome> {
    let mut table = vec![Outcome::Draw; count];
    let mut comes_from = vec![Vec::new(); count];
    // For each position, its moves that are not yet known to lose.
    let mut hopes = vec![0_usize; count];
    let mut settled = VecDeque::new();
    for from in 0..count {
        for next in moves(&from) {
            comes_from[next].push(from);
            hopes[from] += 1;
        }
        if hopes[from] == 0 {
            table[from] = Outcome::Lose(0);
            settled.push_back(from);
        }
    }
    while let Some(next) = settled.pop_front() {
        for &from in &comes_from[next] {
            hopes[from] -= 1;
            table[from] = match (table[from], table[next]) {
                (Outcome::Draw, Outcome::Lose(moves)) => Outcome::Win(moves + 1),
                (Outcome::Draw, Outcome::Win(moves)) if hopes[from] == 0 => {
                    Outcome::Lose(moves + 1)
                }
                _ => continue,
            };
            settled.push_back(from);
        }
    }
    table
}
