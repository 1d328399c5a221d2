//! Dijkstra's algorithm over distances of the user's own type.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt::Debug;

use super::inlining::beside_map;
use super::space::Space;
use super::table::{Table, UNSEEN, check_count};
use super::{Paths, Search};

impl<S: Space, G: FnMut(&S::State) -> bool> Search<S, G> {
    /// Dijkstra's algorithm, where you work out the totals. Every start has the total `start`.
    /// `moves` gets a state and its total so far, and lists `(next, total on arrival)`.
    ///
    /// A total is any value that compares: a time, an `f64`, or a pair, which compares by its first
    /// part and then by its second. To find the largest total, wrap it in [`std::cmp::Reverse`].
    ///
    /// # Constraints
    ///
    /// Setting out later never makes you arrive earlier. That is, with a greater total so far, the
    /// same move gives the same total or a greater one, or is not possible. Sums and waits for a
    /// timetable are like this. It is not checked.
    ///
    /// # Panics
    ///
    /// If a total is less than the total so far, or cannot be compared with it, as NaN cannot. If a
    /// move is outside the search's size.
    ///
    /// # Complexity
    ///
    /// O(states + moves × log moves). For sums of `u64`s, [`dijkstra`](Search::dijkstra) is faster.
    ///
    /// # Examples
    ///
    /// A train `(to, every, ride)` leaves at each multiple of `every`. You set out at time 1:
    ///
    /// ```
    /// let trains = [vec![(1, 5, 2)], vec![(2, 4, 1)], vec![]];
    /// let paths = grid_bfs::Search::new(3, [0]).dijkstra_from(1_u64, |&town, now| {
    ///     let leaves = move |every| (now + every - 1) / every * every;
    ///     trains[town].iter().map(move |&(to, every, ride)| (to, leaves(every) + ride))
    /// });
    /// assert_eq!((paths.distance(1), paths.distance(2)), (Some(7), Some(9)));
    /// ```
    ///
    /// The shortest way and, among those, the one with the fewest roads:
    ///
    /// ```
    /// let roads = [vec![(1, 0.5), (2, 2.0)], vec![(2, 1.5)], vec![]];
    /// let paths = grid_bfs::Search::new(3, [0]).dijkstra_from((0.0, 0), |&town, (km, count)| {
    ///     roads[town].iter().map(move |&(to, length)| (to, (km + length, count + 1)))
    /// });
    /// assert_eq!(paths.distance(2), Some((2.0, 1)));
    /// ```
    pub fn dijkstra_from<D: Copy + PartialOrd + Debug, M: IntoIterator<Item = (S::State, D)>>(
        self,
        start: D,
        moves: impl FnMut(&S::State, D) -> M,
    ) -> Paths<S, Totals<D>> {
        beside_map(self, moves, |Search { space, starts, mut is_goal }, mut moves| {
            let mut table = Totals { start, totals: Vec::new(), parents: Vec::new() };
            table.grow(space.count());
            let (mut paths, mut heap) = (Paths::new(table, space), BinaryHeap::new());
            for (_, number) in starts {
                if paths.table.improve(number, start, number) {
                    heap.push(WaitingTotal(start, number));
                }
            }
            while let Some(WaitingTotal(so_far, from)) = heap.pop() {
                if paths.table.totals[from as usize] < so_far {
                    continue;
                }
                let state = paths.space.state(from as usize);
                if paths.stops_at(&mut is_goal, (&state, from)) {
                    break;
                }
                moves(&state, so_far).into_iter().for_each(|(next, total)| {
                    let total = if total >= so_far { total } else { goes_down(so_far, total) };
                    let number = paths.number(&next);
                    if paths.table.improve(number, total, from) {
                        heap.push(WaitingTotal(total, number));
                    }
                });
            }
            paths
        })
    }
}

#[cold]
fn goes_down<D: Debug>(so_far: D, total: D) -> ! {
    panic!("a move takes the total from {:?} to {:?}, but it must not go down", so_far, total)
}

/// The table of [`Search::dijkstra_from`]. You need this name only to write the type of a result.
///
/// # Complexity
///
/// One `D` and 4 bytes for each state.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Paths, Search, Totals};
///
/// let paths: Paths<usize, Totals<f64>> =
///     Search::new(2, [0]).dijkstra_from(0.0, |_, so_far| [(1, so_far + 0.5)]);
/// assert_eq!(paths.distance(1), Some(0.5));
/// ```
pub struct Totals<D> {
    /// Fills `totals` where the parent is `UNSEEN`.
    start: D,
    totals: Vec<D>,
    parents: Vec<u32>,
}

impl<D: Copy + PartialOrd> Table for Totals<D> {
    type Distance = D;

    #[inline]
    fn grow(&mut self, count: usize) {
        check_count(count);
        self.totals.resize(count, self.start);
        self.parents.resize(count, UNSEEN);
    }

    #[inline]
    fn distance(&self, number: u32) -> Option<D> {
        (self.parent(number) != UNSEEN).then(|| self.totals[number as usize])
    }

    #[inline]
    fn parent(&self, number: u32) -> u32 {
        self.parents[number as usize]
    }
}

impl<D: Copy + PartialOrd> Totals<D> {
    /// Records a way to a state if it is the best so far, and says whether it was.
    #[inline]
    fn improve(&mut self, number: u32, total: D, parent: u32) -> bool {
        let is_better = !matches!(self.distance(number), Some(known) if known <= total);
        if is_better {
            (self.totals[number as usize], self.parents[number as usize]) = (total, parent);
        }
        is_better
    }
}

/// A total and the number of a state. The least total compares as the greatest, for `BinaryHeap`.
struct WaitingTotal<D>(D, u32);

impl<D: PartialOrd> Ord for WaitingTotal<D> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0 < other.0).cmp(&(other.0 < self.0))
    }
}

impl<D: PartialOrd> PartialOrd for WaitingTotal<D> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<D: PartialOrd> PartialEq for WaitingTotal<D> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<D: PartialOrd> Eq for WaitingTotal<D> {}
