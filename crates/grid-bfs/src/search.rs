//! Breadth-first search, 0-1 search and Dijkstra's algorithm, driven by a closure.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use crate::paths::Paths;
use crate::radix_heap::RadixHeap;
use crate::space::{Hashed, Size, Space};
use crate::table::Table;

/// A search for shortest paths. Say where it starts, and then run it with a closure that lists
/// the moves from a state.
///
/// | A move costs | Run | The closure lists | Time |
/// |---|---|---|---|
/// | 1 | [`bfs`](Search::bfs) | `next` | O(states + moves) |
/// | 0 or 1 | [`zero_one`](Search::zero_one) | `(next, cost)` | O(states + moves) |
/// | any `u64` | [`dijkstra`](Search::dijkstra) | `(next, cost)` | O(states + moves × log cost) |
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
#[must_use = "a search does nothing until you call bfs, zero_one or dijkstra"]
pub struct Search<S: Space, G = fn(&<S as Space>::State) -> bool> {
    paths: Paths<S>,
    /// Each start once, with its number.
    starts: Vec<(S::State, u32)>,
    is_goal: Option<G>,
}

impl<S: Size> Search<S> {
    /// A search from `starts`, with a table of the given size. Nothing is hashed. O(states).
    ///
    /// | A state is | `size` |
    /// |---|---|
    /// | a vertex in `0..n` | `n` |
    /// | a cell | `grid.size()` |
    /// | `(cell, k)`, with `k` in `0..3` | `(grid.size(), 3)` |
    ///
    /// # Panics
    ///
    /// If there are about 2³² states or more, or a start or a move is outside `size`.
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
    /// A search from `starts`, over any states that can be hashed. O(starts), expected.
    ///
    /// It is several times slower than [`Search::new`], but stores only the states that it meets.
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

fn begin<S: Space>(space: S, starts: impl IntoIterator<Item = S::State>) -> Search<S> {
    let mut paths = Paths { table: Table::new(space.count()), space, goal: None };
    let numbered = |start| {
        let number = paths.number(&start);
        paths.table.improve_near(number, 0, number).then_some((start, number))
    };
    let starts = starts.into_iter().filter_map(numbered).collect();
    Search { paths, starts, is_goal: None }
}

impl<S: Space, G: FnMut(&S::State) -> bool> Search<S, G> {
    /// Makes the search stop at the nearest goal, which [`Paths::goal`] then gives. O(1).
    ///
    /// Every state nearer than that goal is reached, and no farther one. A state at the same
    /// distance may be either.
    ///
    /// ```
    /// let paths = grid_bfs::Search::hashed([1]).until(|&n| n == 10).bfs(|&n| [n + 1, n * 3]);
    /// assert_eq!(paths.path(10), Some(vec![1, 3, 9, 10]));
    /// ```
    pub fn until<F: FnMut(&S::State) -> bool>(self, is_goal: F) -> Search<S, F> {
        Search { paths: self.paths, starts: self.starts, is_goal: Some(is_goal) }
    }

    /// Breadth-first search: every move costs 1. O(states + moves).
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(10, [0]).bfs(|&n| [(n + 1) % 10, (n + 4) % 10]);
    /// assert_eq!(paths.distance(9), Some(3));
    /// ```
    pub fn bfs<M>(mut self, mut moves: impl FnMut(&S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = S::State>,
    {
        // A layer holds exactly the states at one distance.
        let (mut layer, mut next_layer) = (Vec::new(), std::mem::take(&mut self.starts));
        let mut distance = 0;
        while !next_layer.is_empty() {
            std::mem::swap(&mut layer, &mut next_layer);
            distance += 1;
            for (state, from) in layer.drain(..) {
                if self.stops_at(&state, from) {
                    return self.paths;
                }
                moves(&state).into_iter().for_each(|next| {
                    let number = self.paths.number(&next);
                    if self.paths.table.improve_near(number, distance, from) {
                        next_layer.push((next, number));
                    }
                });
            }
        }
        self.paths
    }

    /// 0-1 breadth-first search: `moves` lists `(next, cost)`. O(states + moves).
    ///
    /// # Panics
    ///
    /// If a cost is not 0 or 1.
    ///
    /// # Examples
    ///
    /// ```
    /// // Doubling is free, and adding one is not.
    /// let moves = |&n: &usize| [(n * 2 % 16, 0), ((n + 1) % 16, 1)];
    /// assert_eq!(grid_bfs::Search::new(16, [0]).zero_one(moves).distance(10), Some(2));
    /// ```
    pub fn zero_one<M>(mut self, mut moves: impl FnMut(&S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = (S::State, u64)>,
    {
        // A free move adds to the queue of this distance, and any other to that of the next.
        let mut queues = [std::mem::take(&mut self.starts).into(), VecDeque::new()];
        let mut distance = 0;
        while !queues[0].is_empty() {
            while let Some((state, from)) = queues[0].pop_front() {
                if self.paths.table.beats(from, distance.into()) {
                    continue;
                }
                if self.stops_at(&state, from) {
                    return self.paths;
                }
                moves(&state).into_iter().for_each(|(next, cost)| {
                    assert!(cost <= 1, "a move of a 0-1 search costs {}: use dijkstra", cost);
                    let number = self.paths.number(&next);
                    if self.paths.table.improve_near(number, distance + cost as u32, from) {
                        queues[cost as usize].push_back((next, number));
                    }
                });
            }
            queues.swap(0, 1);
            distance += 1;
        }
        self.paths
    }

    /// Dijkstra's algorithm: `moves` lists `(next, cost)`. O(states + moves × log cost).
    ///
    /// # Panics
    ///
    /// If a distance plus the cost of a move does not fit in a `u64`. A sum never wraps.
    ///
    /// # Examples
    ///
    /// ```
    /// let roads = [vec![(1, 2), (2, 9)], vec![(2, 3)], vec![]];
    /// let paths = grid_bfs::Search::new(3, [0]).dijkstra(|&town| roads[town].iter().copied());
    /// assert_eq!(paths.distance(2), Some(5));
    /// ```
    pub fn dijkstra<M>(mut self, mut moves: impl FnMut(&S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = (S::State, u64)>,
    {
        let (mut heap, mut offers) = (RadixHeap::new(), Vec::new());
        self.starts.iter().for_each(|start| heap.push(0, start.1));
        while let Some((distance, from)) = heap.pop() {
            if !self.paths.table.beats(from, distance) {
                let state = self.paths.space.state(from as usize);
                if self.stops_at(&state, from) {
                    break;
                }
                moves(&state).into_iter().for_each(|(next, cost)| {
                    assert!(cost <= u64::MAX - distance, "a sum of costs is too large for a u64");
                    let number = self.paths.number(&next);
                    // With no `if` here, the processor can wait for many table entries at once.
                    let useful = self.paths.table.may_improve(number, distance + cost);
                    offers.push((number, distance + cost, from));
                    offers.truncate(offers.len() - usize::from(!useful));
                });
            }
            // States at the same distance share a batch of offers.
            if !heap.has_tie() || offers.len() > 256 {
                for &(number, distance, from) in &offers {
                    if self.paths.table.improve(number, distance, from) {
                        heap.push(distance, number);
                    }
                }
                offers.clear();
            }
        }
        self.paths
    }

    fn stops_at(&mut self, state: &S::State, number: u32) -> bool {
        let stops = self.is_goal.as_mut().is_some_and(|is_goal| is_goal(state));
        if stops {
            self.paths.goal = Some(number);
        }
        stops
    }
}
