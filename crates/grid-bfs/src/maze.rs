//! The plain maze: free cells and walls, where every step costs 1.

use super::flood::Flood;
use super::{Grid, Pos};

/// The shortest paths from the nearest of `starts`, by `steps` onto cells that are `passable`.
///
/// This is the fastest search. `steps` is [`FOUR_WAYS`](crate::FOUR_WAYS),
/// [`EIGHT_WAYS`](crate::EIGHT_WAYS) or your own `(down, right)` pairs. A step jumps over any walls
/// on its way. `passable` is asked once about every cell. A start need not be passable.
///
/// # Constraints
///
/// Every start is on the grid, and the table has fewer than 2³² − 2 cells.
///
/// # Panics
///
/// If either is not so.
///
/// # Complexity
///
/// O(cells × steps + starts) time. The table takes 4 or 5 bytes a cell, and is wider than the grid
/// by the longest sideways step.
///
/// # Examples
///
/// ```
/// use grid_bfs::{FOUR_WAYS, Grid, maze_paths};
///
/// let maze = Grid::from_rows(["..#", "#.."].map(str::chars)).unwrap();
/// let paths = maze_paths(&maze, [(0, 0)], &FOUR_WAYS, |&cell| cell == '.');
/// assert_eq!(paths.distance((1, 2)), Some(3));
/// ```
pub fn maze_paths<T>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Pos>,
    steps: &[(isize, isize)],
    passable: impl FnMut(&T) -> bool,
) -> MazePaths {
    let mut flood = Flood::new(grid, steps, passable);
    flood.fill(starts, 0, 1);
    MazePaths { flood, steps: steps.to_vec() }
}

/// What [`maze_paths`] found. It reads like [`Paths`](crate::Paths), in 4 or 5 bytes a cell.
///
/// ```
/// use grid_bfs::{EIGHT_WAYS, Grid, MazePaths, maze_paths};
///
/// let paths: MazePaths = maze_paths(&Grid::filled(3, 3, '.'), [(0, 0)], &EIGHT_WAYS, |_| true);
/// assert_eq!(paths.path((2, 2)), Some(vec![(0, 0), (1, 1), (2, 2)]));
/// ```
pub struct MazePaths {
    flood: Flood,
    steps: Vec<(isize, isize)>,
}

impl MazePaths {
    /// The number of steps from the nearest start, or `None` if `pos` was not reached.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// # let grid = grid_bfs::Grid::filled(1, 5, '.');
    /// let paths = grid_bfs::maze_paths(&grid, [(0, 0)], &[(0, 2)], |_| true);
    /// assert_eq!((paths.distance((0, 4)), paths.distance((0, 3))), (Some(2), None));
    /// ```
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u64> {
        self.flood.mark(pos).map(u64::from)
    }

    /// The cell before `pos` on a shortest path. A start has none, and nor has a cell that was not
    /// reached.
    ///
    /// # Complexity
    ///
    /// O(steps).
    ///
    /// # Examples
    ///
    /// ```
    /// # let grid = grid_bfs::Grid::filled(1, 5, '.');
    /// let paths = grid_bfs::maze_paths(&grid, [(0, 0)], &[(0, 2)], |_| true);
    /// assert_eq!((paths.parent((0, 4)), paths.parent((0, 0))), (Some((0, 2)), None));
    /// ```
    #[inline]
    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        let nearer = self.distance(pos)?.checked_sub(1)?;
        let back = |&(down, right): &(isize, isize)| {
            (pos.0.wrapping_sub(down as usize), pos.1.wrapping_sub(right as usize))
        };
        self.steps.iter().map(back).find(|&from| self.distance(from) == Some(nearer))
    }

    /// A shortest path from a start to `pos`, with both ends.
    ///
    /// # Complexity
    ///
    /// O(its length × steps).
    ///
    /// # Examples
    ///
    /// ```
    /// # let grid = grid_bfs::Grid::filled(1, 5, '.');
    /// let paths = grid_bfs::maze_paths(&grid, [(0, 0)], &[(0, 2)], |_| true);
    /// assert_eq!(paths.path((0, 4)), Some(vec![(0, 0), (0, 2), (0, 4)]));
    /// ```
    #[inline]
    pub fn path(&self, pos: Pos) -> Option<Vec<Pos>> {
        self.distance(pos)?;
        let mut path: Vec<_> = std::iter::successors(Some(pos), |&pos| self.parent(pos)).collect();
        path.reverse();
        Some(path)
    }

    /// Every cell that was reached, with its distance, in reading order.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// # let grid = grid_bfs::Grid::filled(1, 3, '.');
    /// let paths = grid_bfs::maze_paths(&grid, [(0, 0)], &[(0, 2)], |_| true);
    /// assert!(paths.iter().eq([((0, 0), 0), ((0, 2), 1)]));
    /// ```
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u64)> + '_ {
        self.flood.marked().map(|(pos, mark)| (pos, u64::from(mark)))
    }
}
