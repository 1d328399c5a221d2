//! A rectangle of cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::{Pos, Steps};

/// A rectangle of cells, indexed by `(row, column)`.
///
/// # Panics
///
/// Indexing off the grid panics, and never runs on into the next row. [`Grid::get`] does not panic.
///
/// # Complexity
///
/// Access and neighbours take O(1). Building, searching and mapping take O(cells).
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
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; height.saturating_mul(width)];
        Grid { height, width, cells }
    }

    /// A grid of the given rows, such as proconio's `[Chars; h]`.
    ///
    /// # Errors
    ///
    /// Names the first row that is not as long as the top one.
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

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The cell at `pos`, or `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.offset(pos)?)
    }

    /// The cell at `pos`, to change, or `None` off the grid.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let offset = self.offset(pos)?;
        self.cells.get_mut(offset)
    }

    /// The positions above, left of, right of and below `pos` that are on the grid.
    pub fn neighbours(&self, pos: Pos) -> Steps<'static> {
        self.steps(pos, &[(-1, 0), (0, -1), (0, 1), (1, 0)])
    }

    /// The positions on the grid that the `(down, right)` offsets lead to from `pos`.
    ///
    /// # Examples
    ///
    /// ```
    /// let board = grid_bfs::Grid::filled(3, 3, '.');
    /// let knight = [(-2, 1), (-1, 2), (1, 2), (2, 1)];
    /// assert!(board.steps((0, 0), &knight).eq([(1, 2), (2, 1)]));
    /// ```
    pub fn steps<'a>(&self, pos: Pos, offsets: &'a [(isize, isize)]) -> Steps<'a> {
        Steps { from: pos, height: self.height, width: self.width, offsets: offsets.iter() }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.height).map(move |row| &self.cells[row * self.width..][..self.width])
    }

    /// Every cell with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.rows().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(col, cell)| ((row, col), cell))
        })
    }

    /// The first position, in reading order, that holds `value`.
    pub fn find(&self, value: &T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.iter().find(|&(_, cell)| cell == value).map(|(pos, _)| pos)
    }

    /// A grid of the same size, with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { height: self.height, width: self.width, cells }
    }

    fn offset(&self, (row, col): Pos) -> Option<usize> {
        (row < self.height && col < self.width).then(|| row * self.width + col)
    }

    #[track_caller]
    fn offset_or_panic(&self, pos: Pos) -> usize {
        match self.offset(pos) {
            Some(offset) => offset,
            None => panic!("{:?} is off a grid of {} x {}", pos, self.height, self.width),
        }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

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

/// A row that is not as long as the top one.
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
