//! What a search finds.

use crate::space::Space;

const UNSEEN: u64 = u64::MAX;

/// The shortest paths that a [`Search`](crate::Search) found.
///
/// # Complexity
///
/// 12 bytes for each state.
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
pub struct Paths<S> {
    space: S,
    distances: Vec<u64>,
    /// The number of the state before each. A start has its own number.
    parents: Vec<u32>,
    pub(crate) goal: Option<usize>,
}

impl<S: Space> Paths<S> {
    pub(crate) fn new(space: S) -> Self {
        let count = space.count();
        assert!(count <= u32::MAX as usize, "too many states for a table: use Search::hashed");
        Paths { space, distances: vec![UNSEEN; count], parents: vec![0; count], goal: None }
    }

    /// Records a way to `state`, if it is the shortest so far, and then gives the state's number.
    #[inline(always)]
    pub(crate) fn improve(
        &mut self,
        state: &S::State,
        distance: u64,
        parent: Option<u32>,
    ) -> Option<u32> {
        let number = self.space.number(state);
        if number >= self.distances.len() {
            self.grow();
        }
        (distance < self.distances[number]).then(|| {
            self.distances[number] = distance;
            self.parents[number] = parent.unwrap_or(number as u32);
            number as u32
        })
    }

    #[cold]
    fn grow(&mut self) {
        self.distances.push(UNSEEN);
        self.parents.push(0);
    }

    /// Whether no shorter way to a state has turned up since it was queued at `distance`.
    pub(crate) fn is_best(&self, number: u32, distance: u64) -> bool {
        self.distances[number as usize] == distance
    }

    /// The distance of a state. Past the goal, a shorter way may have been missed, so it has none.
    fn settled(&self, number: usize) -> Option<u64> {
        let most = self.goal.map_or(UNSEEN - 1, |goal| self.distances[goal]);
        Some(self.distances[number]).filter(|&distance| distance <= most)
    }

    /// The distance from the nearest start, or `None` if `state` was not reached. O(1).
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(6, [0]).bfs(|&n| [(n + 2) % 6]);
    /// assert_eq!((paths.distance(4), paths.distance(5)), (Some(2), None));
    /// ```
    pub fn distance(&self, state: S::State) -> Option<u64> {
        self.settled(self.space.find(&state)?)
    }

    /// The state before `state` on a shortest path. A start has none, and nor has a state that was
    /// not reached. O(1).
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(6, [0]).bfs(|&n| [(n + 2) % 6]);
    /// assert_eq!((paths.parent(4), paths.parent(0)), (Some(2), None));
    /// ```
    pub fn parent(&self, state: S::State) -> Option<S::State> {
        let number = self.space.find(&state)?;
        self.settled(number)?;
        let parent = self.parents[number] as usize;
        (parent != number).then(|| self.space.state(parent))
    }

    /// A shortest path from a start to `state`, with both ends. O(its length).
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

    /// The goal that [`until`](crate::Search::until) stopped at, with its distance. O(1).
    ///
    /// ```
    /// let paths = grid_bfs::Search::hashed([1]).until(|&n| n > 20).bfs(|&n| [n * 2]);
    /// assert_eq!(paths.goal(), Some((32, 5)));
    /// ```
    pub fn goal(&self) -> Option<(S::State, u64)> {
        self.goal.map(|goal| (self.space.state(goal), self.distances[goal]))
    }

    /// Every state that was reached, with its distance. They are not sorted by distance. O(states).
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(6, [0]).bfs(|&n| [(n + 2) % 6]);
    /// assert_eq!(paths.iter().map(|(_, distance)| distance).max(), Some(2));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (S::State, u64)> + '_ {
        (0..self.distances.len())
            .filter_map(move |number| self.settled(number).map(|d| (self.space.state(number), d)))
    }
}
