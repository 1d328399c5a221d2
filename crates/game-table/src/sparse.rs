//! Tables of any position that can be hashed.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use crate::{Cycle, fill_grundy, fill_wins};

/// Whether the player to move wins, for `positions` and all they lead to.
///
/// # Errors
///
/// If play can come back to a position.
///
/// # Complexity
///
/// O(positions + moves), expected.
pub fn wins<P: Clone + Eq + Hash, M: IntoIterator<Item = P>>(
    positions: impl IntoIterator<Item = P>,
    moves: impl FnMut(&P) -> M,
) -> Result<HashMap<P, bool>, Cycle<P>> {
    let mut table = Sparse(HashMap::new());
    fill_wins(&mut table, positions, moves)?;
    Ok(table.into_values())
}

/// Like [`wins`], but gives Grundy values.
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
    let mut table = Sparse(HashMap::new());
    fill_grundy(&mut table, positions, moves)?;
    Ok(table.into_values())
}

/// A map that reads as `None` wherever it has not been written.
struct Sparse<P, V>(HashMap<P, Option<V>>);

impl<P: Eq + Hash, V> Sparse<P, V> {
    fn into_values(self) -> HashMap<P, V> {
        self.0.into_iter().filter_map(|(position, value)| Some((position, value?))).collect()
    }
}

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
