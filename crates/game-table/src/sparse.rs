//! Tables of any position that can be hashed.

use std::collections::HashMap;
use std::hash::Hash;

use super::index::Indexed;
use super::rules::{best_lead, is_won, is_won_in_misere, least_missing, unlabelled};
use super::search::{Cycle, solve};

/// Whether the player to move wins, for `positions` and all they lead to.
///
/// # Constraints
///
/// The positions that play reaches are finite in number, and fit in memory.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Complexity
///
/// O(positions + moves), expected. For millions of positions that are small numbers,
/// [`fill_wins`](crate::fill_wins) is several times faster.
///
/// # Examples
///
/// ```
/// let table = game_table::wins([3], |&pile: &u32| pile.checked_sub(1)).unwrap();
/// assert!(table[&3] && !table[&2]);
/// ```
pub fn wins<P: Clone + Eq + Hash, M: IntoIterator<Item = P>>(
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<HashMap<P, bool>, Cycle<P>> {
    values(positions, unlabelled(moves), is_won)
}

/// Like [`wins`], but gives Grundy values.
///
/// # Constraints
///
/// The positions that play reaches are finite in number, and fit in memory.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Complexity
///
/// O(positions + moves), expected. For millions of positions that are small numbers,
/// [`fill_grundy`](crate::fill_grundy) is several times faster.
///
/// # Examples
///
/// In Nim, a position's value is the exclusive or of its piles:
///
/// ```
/// let moves = |&(a, b): &(u8, u8)| (0..a).map(move |a| (a, b)).chain((0..b).map(move |b| (a, b)));
/// assert_eq!(game_table::grundy([(5, 3)], moves).unwrap()[&(5, 3)], 5 ^ 3);
/// ```
pub fn grundy<P: Clone + Eq + Hash, M: IntoIterator<Item = P>>(
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<HashMap<P, usize>, Cycle<P>> {
    values(positions, unlabelled(moves), least_missing())
}

/// Like [`wins`], but for misère play: the player who cannot move wins.
///
/// # Constraints
///
/// The positions that play reaches are finite in number, and fit in memory.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Complexity
///
/// O(positions + moves), expected. For millions of positions that are small numbers,
/// [`fill_misere_wins`](crate::fill_misere_wins) is several times faster.
///
/// # Examples
///
/// ```
/// let table = game_table::misere_wins([3], |&pile: &u32| pile.checked_sub(1)).unwrap();
/// assert!(!table[&3] && table[&2]);
/// ```
pub fn misere_wins<P: Clone + Eq + Hash, M: IntoIterator<Item = P>>(
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<HashMap<P, bool>, Cycle<P>> {
    values(positions, unlabelled(moves), is_won_in_misere)
}

/// Like [`wins`], but for a game for points.
///
/// `moves` lists `(next, points)`, and the points go to the player who moves. A position's score is
/// the mover's points minus the other player's, from there to the end, when both play their best.
///
/// # Constraints
///
/// The positions that play reaches are finite in number, and fit in memory.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Panics
///
/// If a score does not fit in an `i64`: it never wraps.
///
/// # Complexity
///
/// O(positions + moves), expected. For millions of positions that are small numbers,
/// [`fill_scores`](crate::fill_scores) is several times faster.
///
/// # Examples
///
/// The players take a card from either end:
///
/// ```
/// let cards = [2, 9, 4];
/// let table = game_table::scores([(0, 3)], |&(left, right)| match left < right {
///     true => vec![((left + 1, right), cards[left]), ((left, right - 1), cards[right - 1])],
///     false => vec![],
/// });
/// assert_eq!(table.unwrap()[&(0, 3)], 4 - 9 + 2);
/// ```
pub fn scores<P: Clone + Eq + Hash, M: IntoIterator<Item = (P, i64)>>(
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<HashMap<P, i64>, Cycle<P>> {
    values(positions, moves, best_lead)
}

/// Like [`fill_values`](crate::fill_values), the general solver, but gives a map.
///
/// # Constraints
///
/// The positions that play reaches are finite in number, and fit in memory.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Complexity
///
/// O(positions + moves), expected. For millions of positions that are small numbers,
/// [`fill_values`](crate::fill_values) is several times faster.
///
/// # Examples
///
/// Take two or three stones. The value is how many are left when the game ends, at most:
///
/// ```
/// let moves = |&pile: &u32| (2..=pile.min(3)).map(move |take| (pile - take, ()));
/// let table = game_table::values([5], moves, |&pile, options| {
///     options.iter().map(|&(left, ())| left).max().unwrap_or(pile)
/// });
/// assert_eq!(table.unwrap()[&5], 1);
/// ```
pub fn values<P: Clone + Eq + Hash, V: Clone, L, M: IntoIterator<Item = (P, L)>>(
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
    rule: impl FnMut(&P, &[(V, L)]) -> V,
) -> Result<HashMap<P, V>, Cycle<P>> {
    let mut table = Indexed::new();
    solve(&mut table, positions, moves, rule)?;
    Ok(table.into_map())
}
