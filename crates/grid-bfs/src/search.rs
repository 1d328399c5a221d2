//! Where a search starts and stops. `bfs.rs`, `dijkstra.rs` and `totals.rs` run it.

use std::collections::HashMap;
use std::hash::Hash;

use super::space::{Hashed, Size, Space};
use super::table::check_count;

/// A search for shortest paths. Say where it starts, and then run it with a closure that lists
/// the moves from a state.
///
/// | A move costs | Run | The closure lists | Time |
/// |---|---|---|---|
/// | 1 | [`bfs`](Search::bfs) | `next` | O(states + moves) |
/// | 0 or 1 | [`zero_one`](Search::zero_one) | `(next, cost)` | O(states + moves) |
/// | any `u64` | [`dijkstra`](Search::dijkstra) | `(next, cost)` | O(states + moves × log cost) |
///
/// Two more also give the closure the distance so far:
///
/// | For | Run | The closure lists |
/// |---|---|---|
/// | Moves that cost 1, with deadlines or pruning | [`bfs_with`](Search::bfs_with) | `next` |
/// | Timetables, decimals, pairs | [`dijkstra_from`](Search::dijkstra_from) | `(next, total)` |
///
/// # Examples
///
/// ```
/// use grid_bfs::{Grid, Search};
///
/// let maze = Grid::from_rows(["..#", "#.."].map(str::chars)).unwrap();
/// let paths = Search::new(maze.size(), [(0, 0)])
///     .bfs(|&pos| maze.neighbours(pos).filter(|&next| maze[next] == '.'));
/// assert_eq!(paths.distance((1, 2)), Some(3));
/// ```
#[must_use = "a search does nothing until you run it, with bfs or dijkstra for example"]
pub struct Search<S: Space, G = fn(&<S as Space>::State) -> bool> {
    pub(crate) space: S,
    /// Each start, with its number.
    pub(crate) starts: Vec<(S::State, u32)>,
    pub(crate) is_goal: Option<G>,
}

impl<S: Size> Search<S> {
    /// A search from `starts`, with a table of the given size. Nothing is hashed.
    ///
    /// | A state is | `size` |
    /// |---|---|
    /// | a vertex in `0..n` | `n` |
    /// | a cell | `grid.size()` |
    /// | `(cell, k)`, with `k` in `0..3` | `(grid.size(), 3)` |
    ///
    /// # Constraints
    ///
    /// There are fewer than 2³² − 2 states. Every start, and every move, is within `size`.
    ///
    /// # Panics
    ///
    /// If there are more, or a start is outside. A move that is outside panics when it is made.
    ///
    /// # Complexity
    ///
    /// O(starts). The search that follows takes 8 or 9 bytes for each state of `size`, and more
    /// with `dijkstra_from` or a distance past 2³².
    ///
    /// # Examples
    ///
    /// ```
    /// // A state is a cell, and whether the number of moves so far is odd.
    /// let grid = grid_bfs::Grid::filled(2, 2, '.');
    /// let paths = grid_bfs::Search::new((grid.size(), 2), [((0, 0), 0)])
    ///     .bfs(|&(pos, odd)| grid.neighbours(pos).map(move |next| (next, 1 - odd)));
    /// assert_eq!(paths.distance(((1, 1), 0)), Some(2));
    /// assert_eq!(paths.distance(((1, 1), 1)), None);
    /// ```
    pub fn new(size: S, starts: impl IntoIterator<Item = S>) -> Self {
        begin(size, starts)
    }
}

impl<T: Clone + Eq + Hash> Search<Hashed<T>> {
    /// A search from `starts`, over any states that can be hashed.
    ///
    /// It is several times slower than [`Search::new`], but stores only the states that it meets.
    ///
    /// # Constraints
    ///
    /// The search meets only as many states as fit in memory. If they never end, stop it with
    /// [`until`](Search::until).
    ///
    /// # Complexity
    ///
    /// O(starts), expected.
    ///
    /// # Examples
    ///
    /// ```
    /// let swaps = |&[a, b, c]: &[u8; 3]| [[b, a, c], [a, c, b]];
    /// let paths = grid_bfs::Search::hashed([*b"cba"]).bfs(swaps);
    /// assert_eq!(paths.distance(*b"abc"), Some(3));
    /// ```
    pub fn hashed(starts: impl IntoIterator<Item = T>) -> Self {
        begin(Hashed { numbers: HashMap::new(), states: Vec::new() }, starts)
    }
}

fn begin<S: Space>(mut space: S, starts: impl IntoIterator<Item = S::State>) -> Search<S> {
    check_count(space.count());
    let starts = starts.into_iter().map(|start| {
        let number = space.number(&start) as u32;
        (start, number)
    });
    Search { starts: starts.collect(), space, is_goal: None }
}

impl<S: Space, G: FnMut(&S::State) -> bool> Search<S, G> {
    /// Makes the search stop at the nearest goal, which [`goal`](crate::Paths::goal) then gives.
    ///
    /// Every state nearer than that goal is reached, and no farther one. A state at the same
    /// distance may be either.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// let paths = grid_bfs::Search::hashed([1]).until(|&n| n == 10).bfs(|&n| [n + 1, n * 3]);
    /// assert_eq!(paths.path(10), Some(vec![1, 3, 9, 10]));
    /// ```
    pub fn until<F: FnMut(&S::State) -> bool>(self, is_goal: F) -> Search<S, F> {
        Search { space: self.space, starts: self.starts, is_goal: Some(is_goal) }
    }
}
