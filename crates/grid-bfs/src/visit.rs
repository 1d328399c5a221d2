//! Ways to go through the cells of a grid.

use super::grid::positions;
use super::steps::step;
use super::{FOUR_WAYS, Grid, Pos, Steps};

impl<T> Grid<T> {
    /// The positions above, left of, right of and below `pos` that are on the grid.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// assert!(grid_bfs::Grid::filled(2, 2, '.').neighbours((0, 0)).eq([(0, 1), (1, 0)]));
    /// ```
    #[inline]
    pub fn neighbours(&self, pos: Pos) -> Steps<'static> {
        self.steps(pos, &FOUR_WAYS)
    }

    /// The positions on the grid that the `(down, right)` offsets lead to from `pos`.
    ///
    /// # Complexity
    ///
    /// O(offsets).
    ///
    /// # Examples
    ///
    /// ```
    /// let board = grid_bfs::Grid::filled(3, 3, '.');
    /// let knight = [(-2, 1), (-1, 2), (1, 2), (2, 1)];
    /// assert!(board.steps((0, 0), &knight).eq([(1, 2), (2, 1)]));
    /// ```
    #[inline]
    pub fn steps<'a>(&self, pos: Pos, offsets: &'a [(isize, isize)]) -> Steps<'a> {
        Steps { from: pos, size: self.size(), offsets: offsets.iter() }
    }

    /// The positions in a straight line from `pos`, by `(down, right)` again and again, up to the
    /// edge of the grid. `pos` itself is not among them.
    ///
    /// # Constraints
    ///
    /// `offset` is not `(0, 0)`, which would give a line that never ends.
    ///
    /// # Complexity
    ///
    /// O(1) each.
    ///
    /// # Examples
    ///
    /// ```
    /// assert!(grid_bfs::Grid::filled(3, 4, '.').ray((0, 0), (1, 1)).eq([(1, 1), (2, 2)]));
    /// ```
    #[inline]
    pub fn ray(&self, mut pos: Pos, offset: (isize, isize)) -> impl Iterator<Item = Pos> + 'static {
        let size = self.size();
        std::iter::from_fn(move || {
            pos = step(pos, offset, size)?;
            Some(pos)
        })
    }

    /// Every position, in reading order. A loop over them may change the grid.
    ///
    /// # Complexity
    ///
    /// O(1) each.
    ///
    /// # Examples
    ///
    /// ```
    /// let mut grid = grid_bfs::Grid::filled(2, 2, 0);
    /// for (number, pos) in grid.positions().rev().enumerate() {
    ///     grid[pos] = number;
    /// }
    /// assert_eq!(grid.to_string(), "32\n10");
    /// ```
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + 'static {
        positions(self.size())
    }

    /// The rows, from the top.
    ///
    /// # Complexity
    ///
    /// O(1) each.
    ///
    /// # Examples
    ///
    /// ```
    /// let grid = grid_bfs::Grid::from_rows([[1, 2], [3, 4]]).unwrap();
    /// assert!(grid.rows().eq([[1, 2], [3, 4]]));
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.height()).map(move |row| &self.cells[row * self.width()..][..self.width()])
    }

    /// Every cell with its position, in reading order.
    ///
    /// # Complexity
    ///
    /// O(1) each.
    ///
    /// # Examples
    ///
    /// ```
    /// let grid = grid_bfs::Grid::from_rows([[1, 2], [3, 4]]).unwrap();
    /// assert_eq!(grid.iter().last(), Some(((1, 1), &4)));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.rows().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(col, cell)| ((row, col), cell))
        })
    }

    /// The first position, in reading order, that holds `value`.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// let grid = grid_bfs::Grid::from_rows([[1, 2], [3, 4]]).unwrap();
    /// assert_eq!(grid.find(&3), Some((1, 0)));
    /// ```
    pub fn find(&self, value: &T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.iter().find(|&(_, cell)| cell == value).map(|(pos, _)| pos)
    }
}
