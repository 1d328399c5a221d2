//! A grid from its rows.

use std::fmt;

use super::Grid;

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
