//! Tables that the caller owns, indexed by position.

use std::iter::{Repeat, Zip, repeat};
use std::ops::IndexMut;

use crate::search::{Cycle, fill_values};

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
    fill_values(table, positions, unlabelled(moves), |_, options| options.contains(&(false, ())))
}

/// Like [`fill_wins`], but for misère play: the player who cannot move wins. O(positions + moves).
///
/// ```
/// let mut table = vec![None; 3];
/// game_table::fill_misere_wins(&mut table, [2], |&pile: &usize| pile.checked_sub(1)).unwrap();
/// assert_eq!(table, [Some(true), Some(false), Some(true)]);
/// ```
pub fn fill_misere_wins<P: Clone + PartialEq, M: IntoIterator<Item = P>>(
    table: &mut impl IndexMut<P, Output = Option<bool>>,
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<(), Cycle<P>> {
    fill_values(table, positions, unlabelled(moves), |_, options| {
        options.is_empty() || options.contains(&(false, ()))
    })
}

/// Like [`fill_wins`], but writes Grundy values. O(positions + moves).
///
/// ```
/// let mut table = vec![None; 4];
/// game_table::fill_grundy(&mut table, [3], |&pile: &usize| pile.saturating_sub(2)..pile).unwrap();
/// assert_eq!(table, [0, 1, 2, 0].map(Some));
/// ```
pub fn fill_grundy<P: Clone + PartialEq, M: IntoIterator<Item = P>>(
    table: &mut impl IndexMut<P, Output = Option<usize>>,
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<(), Cycle<P>> {
    let mut seen = Vec::new();
    fill_values(table, positions, unlabelled(moves), |_, options| {
        // The least missing value is at most the number of options.
        seen.clear();
        seen.resize(options.len(), false);
        for &(value, ()) in options.iter().filter(|option| option.0 < options.len()) {
            seen[value] = true;
        }
        seen.iter().take_while(|&&seen| seen).count()
    })
}

/// Like [`fill_wins`], but for a game for points. O(positions + moves).
///
/// `moves` lists `(next, points)`, and the points go to the player who moves. A position's score is
/// the mover's points minus the other player's, from there to the end, when both play their best.
///
/// # Panics
///
/// If a score does not fit in an `i64`. It never wraps.
///
/// # Examples
///
/// The players take cards from the left, one at a time:
///
/// ```
/// let cards = [5, 1, 2];
/// let mut table = vec![None; 4];
/// let take = |&gone: &usize| cards.get(gone).map(|&points| (gone + 1, points));
/// game_table::fill_scores(&mut table, [0], take).unwrap();
/// assert_eq!(table[0], Some(5 - 1 + 2));
/// ```
pub fn fill_scores<P: Clone + PartialEq, M: IntoIterator<Item = (P, i64)>>(
    table: &mut impl IndexMut<P, Output = Option<i64>>,
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<(), Cycle<P>> {
    fill_values(table, positions, moves, |_, options| {
        let lead = |&(reply, points): &(i64, i64)| {
            points.checked_sub(reply).expect("a score is too large for an i64")
        };
        options.iter().map(lead).max().unwrap_or(0)
    })
}

/// The same moves, each with an empty label.
fn unlabelled<P, M: IntoIterator<Item = P>>(
    mut moves: impl FnMut(&P) -> M,
) -> impl FnMut(&P) -> Zip<M::IntoIter, Repeat<()>> {
    move |position| moves(position).into_iter().zip(repeat(()))
}
