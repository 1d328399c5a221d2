//! Dijkstra's algorithm over sums of `u64`s.

use super::inlining::beside_map;
use super::radix_heap::RadixHeap;
use super::space::Space;
use super::table::Compact;
use super::{Paths, Search};

impl<S: Space, G: FnMut(&S::State) -> bool> Search<S, G> {
    /// Dijkstra's algorithm: `moves` lists `(next, cost)`.
    ///
    /// Among equally short paths, or equally near goals, it may give any.
    ///
    /// For a cost that depends on the time, or is no `u64`, use
    /// [`dijkstra_from`](Search::dijkstra_from).
    ///
    /// # Panics
    ///
    /// If a distance plus the cost of a move does not fit in a `u64`: a sum never wraps. If a move
    /// is outside the search's size.
    ///
    /// # Complexity
    ///
    /// O(states + moves × log cost).
    ///
    /// # Examples
    ///
    /// ```
    /// let roads = [vec![(1, 2), (2, 9)], vec![(2, 3)], vec![]];
    /// let paths = grid_bfs::Search::new(3, [0]).dijkstra(|&town| roads[town].iter().copied());
    /// assert_eq!(paths.distance(2), Some(5));
    /// ```
    pub fn dijkstra<M>(self, moves: impl FnMut(&S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = (S::State, u64)>,
    {
        beside_map(self, moves, |Search { space, starts, mut is_goal }, mut moves| {
            let mut paths = Paths::new(Compact::filled(space.count()), space);
            let mut heap = RadixHeap::new();
            for (_, number) in starts {
                if paths.table.improve_near(number, 0, number) {
                    heap.push(0, number);
                }
            }
            while let Some((distance, from)) = heap.pop() {
                if paths.table.beats(from, distance) {
                    continue;
                }
                let state = paths.space.state(from as usize);
                if paths.stops_at(&mut is_goal, (&state, from)) {
                    break;
                }
                moves(&state).into_iter().for_each(|(next, cost)| {
                    let total = distance.checked_add(cost);
                    let total = total.expect("a sum of costs is too large for a u64");
                    let number = paths.number(&next);
                    if paths.table.improve(number, total, from) {
                        heap.push(total, number);
                    }
                });
            }
            paths
        })
    }
}
