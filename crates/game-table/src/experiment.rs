//! Small tables to look at, when the real game is too large and needs a formula.

use std::fmt;

use super::{Cycle, fill_grundy};

/// The Grundy values of the positions `0..count`, in order.
///
/// # Constraints
///
/// Every move leads to a position below `count`.
///
/// # Errors
///
/// If play can come back to a position.
///
/// # Panics
///
/// If a move leads to `count` or more.
///
/// # Complexity
///
/// O(positions + moves).
///
/// # Examples
///
/// ```
/// // Take two or three stones.
/// let table = game_table::grundy_in_order(8, |&pile| (2..=pile.min(3)).map(move |n| pile - n));
/// assert_eq!(table.unwrap(), [0, 0, 1, 1, 2, 0, 0, 1]);
/// ```
pub fn grundy_in_order<M: IntoIterator<Item = usize>>(
    count: usize,
    moves: impl FnMut(&usize) -> M,
) -> Result<Vec<usize>, Cycle<usize>> {
    let mut table = vec![None; count];
    fill_grundy(&mut table, 0..count, moves)?;
    Ok(table.into_iter().flatten().collect())
}

/// How a table seems to repeat. This is a guess: a longer table may break it. O(1) memory.
///
/// ```
/// let guess = game_table::PeriodGuess { start: 1, period: 2 };
/// assert_eq!(guess.to_string(), "a guess, not a proof: period 2, from position 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PeriodGuess {
    /// Where the repeating part begins.
    pub start: usize,
    /// The length of the block that repeats.
    pub period: usize,
}

impl fmt::Display for PeriodGuess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a guess, not a proof: period {}, from position {}", self.period, self.start)
    }
}

/// Guesses the period of `table`. You still have to prove it.
///
/// The repeating part must run to the end, cover more than half of the table, and hold its block at
/// least twice. The guess is the one with the least `start + period`, and then the least `start`.
///
/// # Complexity
///
/// O(the table's length).
///
/// # Examples
///
/// ```
/// use game_table::{PeriodGuess, guess_period};
///
/// assert_eq!(guess_period(&[7, 0, 1, 0, 1, 0]), Some(PeriodGuess { start: 1, period: 2 }));
/// assert_eq!(guess_period(&[0, 1, 2, 3, 3, 3]), None);
/// ```
pub fn guess_period<T: PartialEq>(table: &[T]) -> Option<PeriodGuess> {
    // The prefix function of Knuth, Morris and Pratt, read from the end: `borders[n]` is the length
    // of the longest shorter piece that both begins and ends the last `n` values.
    let from_end = |index: usize| &table[table.len() - 1 - index];
    let mut borders = vec![0; table.len() + 1];
    for index in 1..table.len() {
        let mut border = borders[index];
        while border > 0 && from_end(border) != from_end(index) {
            border = borders[border];
        }
        borders[index + 1] = border + usize::from(from_end(border) == from_end(index));
    }
    (table.len() / 2 + 1..=table.len())
        .filter(|&tail| 2 * borders[tail] >= tail)
        .map(|tail| PeriodGuess { start: table.len() - tail, period: tail - borders[tail] })
        .min_by_key(|guess| (guess.start + guess.period, guess.start))
}
