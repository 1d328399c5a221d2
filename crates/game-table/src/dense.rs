//! Tables that the caller owns, indexed by position.

use std::ops::IndexMut;

use crate::search::{Cycle, evaluate};

/// Writes into `table` whether the player to move wins, for `positions` and all they lead to.
///
/// Entries that are `Some` already count as known. Any order of `positions` gives the same table,
/// but the end of the game first is the fastest.
///
/// # Errors
///
/// If play can come back to a position.
///
/// # Panics
///
/// If `table` panics on a position that is reached.
///
/// # Complexity
///
/// O(positions + moves).
///
/// # Examples
///
/// ```
/// let mut table = vec![None; 4];
/// game_table::fill_wins(&mut table, [3], |&pile: &usize| pile.checked_sub(1)).unwrap();
/// assert_eq!(table, [Some(false), Some(true), Some(false), Some(true)]);
/// ```
pub fn fill_wins<P: Clone + PartialEq, M: IntoIterator<Item = P>>(
    table: &mut impl IndexMut<P, Output = Option<bool>>,
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<(), Cycle<P>> {
    evaluate(table, positions, moves, |options| options.contains(&false))
}

/// Like [`fill_wins`], but writes Grundy values.
pub fn fill_grundy<P: Clone + PartialEq, M: IntoIterator<Item = P>>(
    table: &mut impl IndexMut<P, Output = Option<usize>>,
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<(), Cycle<P>> {
    evaluate(table, positions, moves, least_missing)
}

fn least_missing(values: &[usize]) -> usize {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len()) {
        seen[value] = true;
    }
    seen.iter().take_while(|&&seen| seen).count()
}
