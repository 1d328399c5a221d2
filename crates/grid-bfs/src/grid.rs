//! A rectangle of cells.

use std::ops::{Index, IndexMut};

use super::Pos;

/// A rectangle of cells, indexed by `(row, column)`.
///
/// # Panics
///
/// Indexing off the grid panics, and never runs on into the next row. [`Grid::get`] does not panic.
///
/// # Complexity
///
/// Indexing takes O(1), and printing O(cells).
///
/// # Examples
///
/// ```
/// use grid_bfs::Grid;
///
/// let mut grid = Grid::from_rows(["ab", "cd", "ef"].map(str::chars)).unwrap();
/// for pos in grid.neighbours((0, 0)) {
///     grid[pos] = '*';
/// }
/// assert_eq!(grid.to_string(), "a*\n*d\nef");
/// assert_eq!(grid.get((0, 2)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) height: usize,
    pub(crate) width: usize,
    /// In reading order.
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    ///
    /// # Panics
    ///
    /// If the cells would take more than `isize::MAX` bytes.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::Grid::filled(2, 3, 0).to_string(), "000\n000");
    /// ```
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; height.saturating_mul(width)];
        Grid { height, width, cells }
    }

    /// A grid with `cell(pos)` at each position, asked for in reading order.
    ///
    /// # Panics
    ///
    /// If the cells would take more than `isize::MAX` bytes.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// let grid = grid_bfs::Grid::from_fn(2, 3, |(row, col)| row + col);
    /// assert_eq!(grid.to_string(), "012\n123");
    /// ```
    pub fn from_fn(height: usize, width: usize, cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(height.saturating_mul(width));
        cells.extend(positions((height, width)).map(cell));
        Grid { height, width, cells }
    }

    /// The number of rows.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::Grid::filled(2, 3, '.').height(), 2);
    /// ```
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::Grid::filled(2, 3, '.').width(), 3);
    /// ```
    pub fn width(&self) -> usize {
        self.width
    }

    /// `(height, width)`.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::Grid::filled(2, 3, '.').size(), (2, 3));
    /// ```
    #[inline]
    pub fn size(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    /// The cell at `pos`, or `None` off the grid.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// let grid = grid_bfs::Grid::from_rows([[1, 2], [3, 4]]).unwrap();
    /// assert_eq!((grid.get((1, 0)), grid.get((0, 2))), (Some(&3), None));
    /// ```
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.offset(pos)?)
    }

    /// The cell at `pos`, to change, or `None` off the grid.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::Grid::filled(1, 1, 7).get_mut((0, 0)), Some(&mut 7));
    /// ```
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let offset = self.offset(pos)?;
        self.cells.get_mut(offset)
    }

    /// A grid of the same size, with `convert` applied to each cell.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::Grid::filled(1, 2, b'a').map(|&byte| byte as char).to_string(), "aa");
    /// ```
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { height: self.height, width: self.width, cells }
    }

    #[inline]
    fn offset(&self, (row, col): Pos) -> Option<usize> {
        (row < self.height && col < self.width).then(|| row * self.width + col)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn offset_or_panic(&self, (row, col): Pos) -> usize {
        if row >= self.height || col >= self.width {
            off_the_grid((row, col), self.size());
        }
        row * self.width + col
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn off_the_grid(pos: Pos, (height, width): Pos) -> ! {
    panic!("{:?} is off a grid of {} x {}", pos, height, width)
}

pub(crate) fn positions((height, width): Pos) -> impl DoubleEndedIterator<Item = Pos> {
    (0..height).flat_map(move |row| (0..width).map(move |col| (row, col)))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset_or_panic(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset_or_panic(pos);
        &mut self.cells[offset]
    }
}
