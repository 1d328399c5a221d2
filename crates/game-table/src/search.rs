//! Backward induction, on a stack of our own.

use std::fmt;
use std::ops::IndexMut;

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

/// The general solver: writes into `table` a value for `positions` and all they lead to.
///
/// `moves` lists `(next, label)`. The label is whatever the rule needs to know about the move.
/// `rule` gives a position's value from its options: one `(value of next, label)` for each move, in
/// order. At the end of the game there are no options.
///
/// Entries that are `Some` already count as known. Any order of `positions` gives the same table,
/// but the end of the game first is the fastest.
///
/// # Errors
///
/// If play can come back to a position. Such a game needs [`outcomes`](crate::outcomes).
///
/// # Panics
///
/// If `table` panics on a position that is reached.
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
    mut moves: impl FnMut(&P) -> M,
    mut rule: impl FnMut(&P, &[(V, L)]) -> V,
) -> Result<(), Cycle<P>> {
    // The positions that wait for a value. Each has its untried moves, where its tried ones begin
    // in `options`, and the label of the move that it waits for.
    let mut waiting: Vec<(P, M::IntoIter, usize, L)> = Vec::new();
    let mut options: Vec<(V, L)> = Vec::new();
    for mut position in positions {
        if table[position.clone()].is_some() {
            continue;
        }
        let (mut untried, mut first) = (moves(&position).into_iter(), 0);
        loop {
            let unknown = untried.find_map(|(next, label)| match &table[next.clone()] {
                Some(value) => {
                    options.push((value.clone(), label));
                    None
                }
                None => Some((next, label)),
            });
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
            table[position] = Some(value.clone());
            options.truncate(first);
            let Some(parent) = waiting.pop() else { break };
            (position, untried, first) = (parent.0, parent.1, parent.2);
            options.push((value, parent.3));
        }
    }
    Ok(())
}
