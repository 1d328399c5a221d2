//! Tables of any position that can be hashed.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use crate::{Cycle, fill_grundy, fill_misere_wins, fill_scores, fill_values, fill_wins};

/// Whether the player to move wins, for `positions` and all they lead to.
///
/// # Errors
///
/// If play can come back to a position.
///
/// # Complexity
///
/// O(positions + moves), expected.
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
    collect(|table| fill_wins(table, positions, moves))
}

/// Like [`wins`], but gives Grundy values. O(positions + moves), expected.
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
    collect(|table| fill_grundy(table, positions, moves))
}

/// Like [`wins`], but for misère play: the player who cannot move wins. O(positions + moves),
/// expected.
///
/// ```
/// let table = game_table::misere_wins([3], |&pile: &u32| pile.checked_sub(1)).unwrap();
/// assert!(!table[&3] && table[&2]);
/// ```
pub fn misere_wins<P: Clone + Eq + Hash, M: IntoIterator<Item = P>>(
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<HashMap<P, bool>, Cycle<P>> {
    collect(|table| fill_misere_wins(table, positions, moves))
}

/// Like [`fill_scores`], but gives a map. O(positions + moves), expected.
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
    collect(|table| fill_scores(table, positions, moves))
}

/// Like [`fill_values`], the general solver, but gives a map. O(positions + moves), expected.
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
    collect(|table| fill_values(table, positions, moves, rule))
}

fn collect<P: Eq + Hash, V>(
    fill: impl FnOnce(&mut Sparse<P, V>) -> Result<(), Cycle<P>>,
) -> Result<HashMap<P, V>, Cycle<P>> {
    let mut table = Sparse(HashMap::new());
    fill(&mut table)?;
    Ok(table.0.into_iter().filter_map(|(position, value)| Some((position, value?))).collect())
}

/// A map that reads as `None` wherever it has not been written.
struct Sparse<P, V>(HashMap<P, Option<V>>);

impl<P: Eq + Hash, V> Index<P> for Sparse<P, V> {
    type Output = Option<V>;

    fn index(&self, position: P) -> &Option<V> {
        self.0.get(&position).unwrap_or(&None)
    }
}

impl<P: Eq + Hash, V> IndexMut<P> for Sparse<P, V> {
    fn index_mut(&mut self, position: P) -> &mut Option<V> {
        self.0.entry(position).or_insert(None)
    }
}
