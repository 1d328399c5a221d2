//! Sets of steps, and the cells one step away from a cell.

use super::Pos;

/// The steps up, left, right and down, each as `(down, right)`. Going through them takes O(1).
///
/// ```
/// let grid = grid_bfs::Grid::filled(3, 3, '.');
/// assert!(grid.steps((0, 0), &grid_bfs::FOUR_WAYS).eq([(0, 1), (1, 0)]));
/// ```
pub const FOUR_WAYS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The steps of [`FOUR_WAYS`] and the diagonal ones. Going through them takes O(1).
///
/// ```
/// let grid = grid_bfs::Grid::filled(3, 3, '.');
/// assert!(grid.steps((0, 0), &grid_bfs::EIGHT_WAYS).eq([(0, 1), (1, 0), (1, 1)]));
/// ```
pub const EIGHT_WAYS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The positions that some steps lead to, leaving out those off the grid. Each step takes O(1).
///
/// It does not borrow the grid, so a loop over it may change the grid:
///
/// ```
/// let mut grid = grid_bfs::Grid::filled(1, 3, '.');
/// for pos in grid.neighbours((0, 1)) {
///     grid[pos] = '*';
/// }
/// assert_eq!(grid.to_string(), "*.*");
/// ```
#[derive(Clone, Debug)]
pub struct Steps<'a> {
    pub(crate) from: Pos,
    pub(crate) size: (usize, usize),
    pub(crate) offsets: std::slice::Iter<'a, (isize, isize)>,
}

impl Iterator for Steps<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let (from, size) = (self.from, self.size);
        self.offsets.find_map(|&offset| step(from, offset, size))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.offsets.len()))
    }

    /// The searches come through here: the compiler can unroll this loop, but not one of `next`.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, mut result: B, mut visit: F) -> B {
        if is_huge(self.from) {
            return result;
        }
        for &offset in self.offsets {
            if let Some(pos) = wrapping_step(self.from, offset, self.size) {
                result = visit(result, pos);
            }
        }
        result
    }
}

#[inline]
pub(crate) fn step(from: Pos, offset: (isize, isize), size: Pos) -> Option<Pos> {
    if is_huge(from) { None } else { wrapping_step(from, offset, size) }
}

/// A step below 0 wraps to a huge number, so one comparison checks both edges. A checked sum is too
/// much code for some compilers to unroll.
#[inline]
fn wrapping_step(from: Pos, (down, right): (isize, isize), (height, width): Pos) -> Option<Pos> {
    let (row, col) = (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right));
    (row < height && col < width).then_some((row, col))
}

/// From such a position, a step could wrap back onto the grid.
#[inline]
fn is_huge((row, col): Pos) -> bool {
    row | col > isize::MAX as usize
}
