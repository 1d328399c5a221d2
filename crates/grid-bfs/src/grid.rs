//! A rectangle of cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Pos;
use super::steps::{FOUR_WAYS, Steps, step};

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
    /// A grid of the given rows, such as proconio's `[Chars; h]`.
    ///
    /// # Constraints
    ///
    /// All the rows have the same length.
    ///
    /// # Errors
    ///
    /// Names the first row that is not as long as the top one.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::Grid::from_rows(["ab", "cd"].map(str::chars)).unwrap()[(1, 0)], 'c');
    /// ```
    pub fn from_rows<R: IntoIterator<Item = T>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Self, RaggedRow> {
        let (mut height, mut width, mut cells) = (0, 0, Vec::new());
        for row in rows {
            cells.extend(row);
            let found = cells.len() - height * width;
            if height == 0 {
                width = found;
            } else if found != width {
                return Err(RaggedRow { row: height, expected: width, found });
            }
            height += 1;
        }
        Ok(Grid { height, width, cells })
    }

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

impl<T: fmt::Display> Grid<T> {
    /// One line a row, with `separator` between cells and no newline at the end.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// let grid = grid_bfs::Grid::from_rows([[1, 2], [3, 4]]).unwrap();
    /// assert_eq!(grid.join(" "), "1 2\n3 4");
    /// ```
    pub fn join(&self, separator: &str) -> String {
        let line = |row: &[T]| row.iter().map(T::to_string).collect::<Vec<_>>().join(separator);
        self.rows().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// One line a row, with no newline after the last. A width, as in `{:3}`, applies to each cell.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, cells) in self.rows().enumerate() {
            if row > 0 {
                f.write_str("\n")?;
            }
            cells.iter().try_for_each(|cell| cell.fmt(f))?;
        }
        Ok(())
    }
}

/// A row that is not as long as the top one. O(1) memory.
///
/// ```
/// let error = grid_bfs::Grid::from_rows(["ab", "c"].map(str::chars)).unwrap_err();
/// assert_eq!(error.to_string(), "row 1: expected 2 cells, found 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaggedRow {
    /// Which row, counted from 0.
    pub row: usize,
    /// The length of the top row.
    pub expected: usize,
    /// The length of this row.
    pub found: usize,
}

impl fmt::Display for RaggedRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}: expected {} cells, found {}", self.row, self.expected, self.found)
    }
}

impl std::error::Error for RaggedRow {}
