//! A position's value from its options, for each usual kind of game.

use std::iter::{Repeat, Zip, repeat};

#[inline]
pub(crate) fn is_won<P>(_: &P, options: &[(bool, ())]) -> bool {
    options.iter().any(|&(reply_wins, ())| !reply_wins)
}

#[inline]
pub(crate) fn is_won_in_misere<P>(position: &P, options: &[(bool, ())]) -> bool {
    options.is_empty() || is_won(position, options)
}

/// The rule for Grundy values. It keeps one table for all its calls.
pub(crate) fn least_missing<P>() -> impl FnMut(&P, &[(usize, ())]) -> usize {
    let mut seen = Vec::new();
    move |_, options| {
        // The least missing value is at most the number of options.
        seen.clear();
        seen.resize(options.len(), false);
        for &(value, ()) in options.iter().filter(|option| option.0 < options.len()) {
            seen[value] = true;
        }
        seen.iter().take_while(|&&seen| seen).count()
    }
}

#[inline]
pub(crate) fn best_lead<P>(_: &P, options: &[(i64, i64)]) -> i64 {
    let mut best = None;
    for &(reply, points) in options {
        best = best.max(Some(points.checked_sub(reply).expect("a score is too large for an i64")));
    }
    best.unwrap_or(0)
}

/// The same moves, each with an empty label.
pub(crate) fn unlabelled<P, M: IntoIterator<Item = P>>(
    mut moves: impl FnMut(&P) -> M,
) -> impl FnMut(&P) -> Zip<M::IntoIter, Repeat<()>> {
    move |position| moves(position).into_iter().zip(repeat(()))
}
