//! Backward induction, on a stack of our own.

use std::fmt;
use std::ops::IndexMut;

/// A position that play can come back to, so that the game need not end and has no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle<P>(pub P);

impl<P: fmt::Debug> fmt::Display for Cycle<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game need not end: play can come back to {:?}", self.0)
    }
}

impl<P: fmt::Debug> std::error::Error for Cycle<P> {}

/// Values each position that `roots` lead to, by `rule` from the values that its moves lead to.
pub(crate) fn evaluate<P: Clone + PartialEq, V: Copy, M: IntoIterator<Item = P>>(
    table: &mut impl IndexMut<P, Output = Option<V>>,
    roots: impl IntoIterator<Item = P>,
    mut moves: impl FnMut(&P) -> M,
    rule: impl Fn(&[V]) -> V,
) -> Result<(), Cycle<P>> {
    // The positions that wait for a value, each with its untried moves and where the values of
    // its tried ones begin in `options`.
    let mut waiting: Vec<(P, M::IntoIter, usize)> = Vec::new();
    let mut options: Vec<V> = Vec::new();
    for mut position in roots {
        if table[position.clone()].is_some() {
            continue;
        }
        let (mut untried, mut first) = (moves(&position).into_iter(), 0);
        loop {
            let unknown = untried.find(|next| match table[next.clone()] {
                Some(value) => {
                    options.push(value);
                    false
                }
                None => true,
            });
            if let Some(next) = unknown {
                waiting.push((position, untried, first));
                // An endless line of play repeats, so sooner or later it meets its own midpoint.
                if waiting[waiting.len() / 2].0 == next {
                    return Err(Cycle(next));
                }
                (untried, first) = (moves(&next).into_iter(), options.len());
                position = next;
                continue;
            }
            let value = rule(&options[first..]);
            table[position] = Some(value);
            options.truncate(first);
            let Some(parent) = waiting.pop() else { break };
            (position, untried, first) = parent;
            options.push(value);
        }
    }
    Ok(())
}
