//! From a table to the move to play.

/// The best of `moves`: the first one that leaves the other player the worst position. It is `None`
/// only if there is no move.
///
/// `value` looks a position up in a table of wins, Grundy values or [`Outcome`](crate::Outcome)s.
///
/// # Complexity
///
/// O(moves).
///
/// # Examples
///
/// ```
/// let moves = |&pile: &u32| pile.saturating_sub(3)..pile;
/// let table = game_table::wins([10], moves).unwrap();
/// assert_eq!(game_table::best_move(moves(&10), |next| table[next]), Some(8));
/// ```
pub fn best_move<P, V: Ord>(
    moves: impl IntoIterator<Item = P>,
    value: impl FnMut(&P) -> V,
) -> Option<P> {
    moves.into_iter().min_by_key(value)
}

/// Like [`best_move`], in a game for points: `moves` are `(next, points)`.
///
/// # Complexity
///
/// O(moves).
///
/// # Examples
///
/// ```
/// let moves = |&at: &char| match at {
///     'a' => vec![('b', 5), ('c', 1)],
///     'b' => vec![('c', 9)],
///     _ => vec![],
/// };
/// let table = game_table::scores(['a'], moves).unwrap();
/// assert_eq!(game_table::best_scoring_move(moves(&'a'), |next| table[next]), Some('c'));
/// ```
pub fn best_scoring_move<P>(
    moves: impl IntoIterator<Item = (P, i64)>,
    mut score: impl FnMut(&P) -> i64,
) -> Option<P> {
    let best = best_move(moves, |(next, points)| i128::from(score(next)) - i128::from(*points));
    best.map(|(next, _)| next)
}

/// A winning move in a sum of games, where a turn is one move in one of the `parts`. It gives the
/// index of the part and its next position, or `None` if the sum is lost.
///
/// A sum is lost exactly when the exclusive or of its Grundy values is 0. So a winning move makes
/// it 0.
///
/// # Constraints
///
/// `grundy` gives the true Grundy value of each part, and of each position one move from it.
///
/// # Complexity
///
/// O(parts + the moves of one part).
///
/// # Examples
///
/// In Nim, a pile's Grundy value is its size. Here, the first pile goes down to 1:
///
/// ```
/// let best = game_table::winning_move_in_sum(&[3, 4, 5], |&pile| 0..pile, |&pile| pile);
/// assert_eq!(best, Some((0, 1)));
/// ```
pub fn winning_move_in_sum<P, M: IntoIterator<Item = P>>(
    parts: &[P],
    moves: impl FnOnce(&P) -> M,
    mut grundy: impl FnMut(&P) -> usize,
) -> Option<(usize, P)> {
    let sum = parts.iter().fold(0, |sum, part| sum ^ grundy(part));
    // A part has a move to every smaller Grundy value, so pick one whose value must go down.
    let index = parts.iter().map(&mut grundy).position(|value| value ^ sum < value)?;
    let wanted = grundy(&parts[index]) ^ sum;
    moves(&parts[index]).into_iter().find(|next| grundy(next) == wanted).map(|next| (index, next))
}
