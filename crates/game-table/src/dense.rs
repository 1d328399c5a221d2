//! Tables that the caller owns, indexed by position.

use std::ops::IndexMut;

use super::rules::{best_lead, is_won, is_won_in_misere, least_missing, unlabelled};
use super::search::{Cycle, Memo, solve};

/// Writes into `table` whether the player to move wins, for `positions` and all they lead to.
///
/// Entries that are `Some` already count as known. Any order of `positions` gives the same table,
/// but the end of the game first is the fastest.
///
/// # Constraints
///
/// `table` has an entry for every position that play reaches.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Panics
///
/// If indexing `table` panics.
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
    fill_values(table, positions, unlabelled(moves), is_won)
}

/// Like [`fill_wins`], but for misère play: the player who cannot move wins.
///
/// # Constraints
///
/// `table` has an entry for every position that play reaches.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Panics
///
/// If indexing `table` panics.
///
/// # Complexity
///
/// O(positions + moves).
///
/// # Examples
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
    fill_values(table, positions, unlabelled(moves), is_won_in_misere)
}

/// Like [`fill_wins`], but writes Grundy values.
///
/// # Constraints
///
/// `table` has an entry for every position that play reaches.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Panics
///
/// If indexing `table` panics.
///
/// # Complexity
///
/// O(positions + moves).
///
/// # Examples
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
    fill_values(table, positions, unlabelled(moves), least_missing())
}

/// Like [`fill_wins`], but for a game for points.
///
/// `moves` lists `(next, points)`, and the points go to the player who moves. A position's score is
/// the mover's points minus the other player's, from there to the end, when both play their best.
///
/// # Constraints
///
/// `table` has an entry for every position that play reaches.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Panics
///
/// If indexing `table` panics. If a score does not fit in an `i64`: it never wraps.
///
/// # Complexity
///
/// O(positions + moves).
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
    fill_values(table, positions, moves, best_lead)
}

/// The general solver: writes into `table` a value for `positions` and all they lead to.
///
/// `moves` lists `(next, label)`. The label is whatever the rule needs to know about the move.
/// `rule` gives a position's value from its options: one `(value of next, label)` for each move, in
/// order. At the end of the game there are no options.
///
/// Entries that are `Some` already count as known. Any order of `positions` gives the same table,
/// but the end of the game first is the fastest.
///
/// # Constraints
///
/// `table` has an entry for every position that play reaches.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Panics
///
/// If indexing `table` panics.
///
/// # Complexity
///
/// O(positions + moves), and one call of `rule` for each position.
///
/// # Examples
///
/// Take one or two stones. The value is how many to take to win, or 0 if nothing wins:
///
/// ```
/// let mut table = vec![None; 5];
/// let moves = |&pile: &usize| (1..=pile.min(2)).map(move |take| (pile - take, take));
/// game_table::fill_values(&mut table, [4], moves, |_pile, options| {
///     options.iter().find(|&&(reply, _)| reply == 0).map_or(0, |&(_, take)| take)
/// })
/// .unwrap();
/// assert_eq!(table, [0, 1, 2, 0, 1].map(Some));
/// ```
pub fn fill_values<P: Clone + PartialEq, V: Clone, L, M: IntoIterator<Item = (P, L)>>(
    table: &mut impl IndexMut<P, Output = Option<V>>,
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
    rule: impl FnMut(&P, &[(V, L)]) -> V,
) -> Result<(), Cycle<P>> {
    solve(&mut Dense(table), positions, moves, rule)
}

struct Dense<'a, T>(&'a mut T);

impl<P: Clone, V, T: IndexMut<P, Output = Option<V>>> Memo<P, V> for Dense<'_, T> {
    #[inline]
    fn get(&self, position: &P) -> Option<&V> {
        self.0[position.clone()].as_ref()
    }

    #[inline]
    fn set(&mut self, position: P, value: V) {
        self.0[position] = Some(value);
    }
}
