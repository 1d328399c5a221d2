//! Backward induction, on a stack of our own.

use std::fmt;

/// A position that play can come back to, so that the game need not end and has no table.
///
/// It takes O(1) memory.
///
/// ```
/// let error = game_table::wins([7], |&position| [position]).unwrap_err();
/// assert_eq!(error, game_table::Cycle(7));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle<P>(pub P);

impl<P: fmt::Debug> fmt::Display for Cycle<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game need not end: play can come back to {:?}", self.0)
    }
}

impl<P: fmt::Debug> std::error::Error for Cycle<P> {}

/// Where the values that are known are kept.
pub(crate) trait Memo<P, V> {
    fn get(&self, position: &P) -> Option<&V>;
    /// `position` has no value yet.
    fn set(&mut self, position: P, value: V);
}

/// Does the work of [`fill_values`](crate::fill_values), in any kind of table.
pub(crate) fn solve<P: PartialEq, V: Clone, L, M: IntoIterator<Item = (P, L)>>(
    table: &mut impl Memo<P, V>,
    positions: impl IntoIterator<Item = P>,
    mut moves: impl FnMut(&P) -> M,
    mut rule: impl FnMut(&P, &[(V, L)]) -> V,
) -> Result<(), Cycle<P>> {
    // The positions that wait for a value. Each has its untried moves, where its tried ones begin
    // in `options`, and the label of the move that it waits for.
    let mut waiting: Vec<(P, M::IntoIter, usize, L)> = Vec::new();
    let mut options: Vec<(V, L)> = Vec::new();
    for mut position in positions {
        if table.get(&position).is_some() {
            continue;
        }
        let (mut untried, mut first) = (moves(&position).into_iter(), 0);
        loop {
            let unknown = loop {
                let Some((next, label)) = untried.next() else { break None };
                match table.get(&next) {
                    Some(value) => options.push((value.clone(), label)),
                    None => break Some((next, label)),
                }
            };
            if let Some((next, label)) = unknown {
                waiting.push((position, untried, first, label));
                // Floyd's cycle detection: if play goes round in a circle, then at some depth the
                // position is the same as the one at half that depth.
                if waiting[waiting.len() / 2].0 == next {
                    return Err(Cycle(next));
                }
                (untried, first) = (moves(&next).into_iter(), options.len());
                position = next;
                continue;
            }
            let value = rule(&position, &options[first..]);
            table.set(position, value.clone());
            options.truncate(first);
            let Some(parent) = waiting.pop() else { break };
            (position, untried, first) = (parent.0, parent.1, parent.2);
            options.push((value, parent.3));
        }
    }
    Ok(())
}
