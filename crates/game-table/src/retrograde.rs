//! Games in which play can come back to a position, by retrograde analysis.
//!
//! Work back from the positions with no move, which are lost. A position is won as soon as one of
//! its moves is known to lead to a lost one. It is lost once all of them lead to won ones. Whatever
//! is never settled is a draw. A queue settles shorter games first. So a win is counted by its
//! quickest move, and a loss by its slowest.

use std::cmp::Ordering;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use super::index::Indexed;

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
/// # Constraints
///
/// The positions that play reaches are finite in number, and fit in memory.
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
    let mut known = Indexed::new();
    let number = |known: &mut Indexed<P, Outcome>, position| {
        known.number(&position).unwrap_or_else(|| known.push(position, Outcome::Draw))
    };
    for position in positions {
        number(&mut known, position);
    }
    let mut arrows = Arrows { counts: Vec::new(), ends: Vec::new() };
    while let Some((position, _)) = known.entries.get(arrows.counts.len()) {
        arrows.add(moves(position).into_iter().map(|next| number(&mut known, next)));
    }
    known.entries.iter_mut().zip(arrows.work_back()).for_each(|(entry, outcome)| entry.1 = outcome);
    known.into_map()
}

/// Like [`outcomes`], for the positions `0..count`. Nothing is hashed.
///
/// # Constraints
///
/// Every move leads to a position below `count`.
///
/// # Panics
///
/// If one does not.
///
/// # Complexity
///
/// O(positions + moves).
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
    let mut arrows = Arrows { counts: Vec::new(), ends: Vec::new() };
    for from in 0..count {
        arrows.add(moves(&from));
    }
    arrows.work_back()
}

/// The moves of the positions 0, 1, 2 and so on.
struct Arrows {
    /// How many moves each position has.
    counts: Vec<usize>,
    /// Where they lead, one position's after another's.
    ends: Vec<usize>,
}

impl Arrows {
    fn add(&mut self, ends: impl IntoIterator<Item = usize>) {
        let before = self.ends.len();
        self.ends.extend(ends);
        self.counts.push(self.ends.len() - before);
    }

    /// The moves into position `n` come from `origins[first[n]..first[n + 1]]`. Gives `first` and
    /// `origins`, by a counting sort.
    #[inline]
    fn reversed(&self) -> (Vec<usize>, Vec<usize>) {
        let count = self.counts.len();
        let mut first = vec![0; count + 1];
        for &end in &self.ends {
            assert!(end < count, "a move leads to {}, but there are {} positions", end, count);
            first[end] += 1;
        }
        for position in 0..count {
            first[position + 1] += first[position];
        }
        let (mut origins, mut ends) = (vec![0; self.ends.len()], self.ends.iter());
        for (from, &moves) in self.counts.iter().enumerate() {
            for &end in ends.by_ref().take(moves) {
                first[end] -= 1;
                origins[first[end]] = from;
            }
        }
        (first, origins)
    }

    #[inline]
    fn work_back(self) -> Vec<Outcome> {
        let (first, origins) = self.reversed();
        // For each position, its moves that are not yet known to lose.
        let mut hopes = self.counts;
        let (mut table, mut settled) = (vec![Outcome::Draw; hopes.len()], VecDeque::new());
        for stuck in (0..hopes.len()).filter(|&position| hopes[position] == 0) {
            table[stuck] = Outcome::Lose(0);
            settled.push_back(stuck);
        }
        while let Some(next) = settled.pop_front() {
            for &from in &origins[first[next]..first[next + 1]] {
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
}
