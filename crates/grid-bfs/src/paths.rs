//! What a search finds.

use super::space::Space;
use super::table::{Compact, Table};

/// The shortest paths that a [`Search`](crate::Search) found.
///
/// A distance is a `u64`. After [`dijkstra_from`](crate::Search::dijkstra_from), it has the type of
/// your totals.
///
/// # Complexity
///
/// 8 bytes for each state, or 16 if distances reach about 2³².
///
/// # Examples
///
/// ```
/// let edges = [vec![1], vec![2], vec![], vec![0]];
/// let paths = grid_bfs::Search::new(4, [0]).bfs(|&vertex| edges[vertex].clone());
/// assert_eq!(paths.distance(2), Some(2));
/// assert_eq!(paths.path(2), Some(vec![0, 1, 2]));
/// assert_eq!(paths.distance(3), None);
/// ```
pub struct Paths<S, T = Compact> {
    pub(crate) space: S,
    pub(crate) table: T,
    goal: Option<u32>,
}

impl<S: Space, T: Table> Paths<S, T> {
    #[inline]
    pub(crate) fn new(table: T, space: S) -> Self {
        Paths { space, table, goal: None }
    }

    /// The number of `state`, which has an entry in the table from now on.
    #[inline(always)]
    pub(crate) fn number(&mut self, state: &S::State) -> u32 {
        let number = self.space.number(state);
        if S::GROWS {
            self.table.grow(self.space.count());
        }
        number as u32
    }

    /// Says whether a state whose distance is final is a goal, and keeps it if it is.
    #[inline(always)]
    pub(crate) fn stops_at(
        &mut self,
        is_goal: &mut Option<impl FnMut(&S::State) -> bool>,
        (state, number): (&S::State, u32),
    ) -> bool {
        let stops = is_goal.as_mut().is_some_and(|is_goal| is_goal(state));
        if stops {
            self.goal = Some(number);
        }
        stops
    }

    /// The distance of a state. Past the goal, a shorter way may have been missed, so it has none.
    #[inline]
    fn settled(&self, number: u32) -> Option<T::Distance> {
        let distance = self.table.distance(number)?;
        match self.goal {
            Some(goal) if Some(distance) > self.table.distance(goal) => None,
            _ => Some(distance),
        }
    }

    /// The distance from the nearest start, or `None` if `state` was not reached.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(6, [0]).bfs(|&n| [(n + 2) % 6]);
    /// assert_eq!((paths.distance(4), paths.distance(5)), (Some(2), None));
    /// ```
    #[inline]
    pub fn distance(&self, state: S::State) -> Option<T::Distance> {
        self.settled(self.space.find(&state)? as u32)
    }

    /// The state before `state` on a shortest path. A start has none, and nor has a state that was
    /// not reached.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(6, [0]).bfs(|&n| [(n + 2) % 6]);
    /// assert_eq!((paths.parent(4), paths.parent(0)), (Some(2), None));
    /// ```
    pub fn parent(&self, state: S::State) -> Option<S::State> {
        let number = self.space.find(&state)? as u32;
        self.settled(number)?;
        let parent = self.table.parent(number);
        (parent != number).then(|| self.space.state(parent as usize))
    }

    /// A shortest path from a start to `state`, with both ends.
    ///
    /// # Complexity
    ///
    /// O(its length).
    ///
    /// # Examples
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(6, [0]).bfs(|&n| [(n + 2) % 6]);
    /// assert_eq!((paths.path(4), paths.path(5)), (Some(vec![0, 2, 4]), None));
    /// ```
    pub fn path(&self, state: S::State) -> Option<Vec<S::State>> {
        self.distance(state.clone())?;
        let back = std::iter::successors(Some(state), |state| self.parent(state.clone()));
        let mut path: Vec<_> = back.collect();
        path.reverse();
        Some(path)
    }

    /// The goal that [`until`](crate::Search::until) stopped at, with its distance.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// let paths = grid_bfs::Search::hashed([1]).until(|&n| n > 20).bfs(|&n| [n * 2]);
    /// assert_eq!(paths.goal(), Some((32, 5)));
    /// ```
    pub fn goal(&self) -> Option<(S::State, T::Distance)> {
        Some((self.space.state(self.goal? as usize), self.table.distance(self.goal?)?))
    }

    /// Every state that was reached, with its distance. They are not sorted by distance.
    ///
    /// # Complexity
    ///
    /// O(states).
    ///
    /// # Examples
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(6, [0]).bfs(|&n| [(n + 2) % 6]);
    /// assert_eq!(paths.iter().map(|(_, distance)| distance).max(), Some(2));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (S::State, T::Distance)> + '_ {
        (0..self.space.count() as u32).filter_map(move |number| {
            self.settled(number).map(|distance| (self.space.state(number as usize), distance))
        })
    }
}
