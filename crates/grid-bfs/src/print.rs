//! A grid as text.

use std::fmt;

use super::Grid;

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
