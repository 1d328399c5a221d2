//! The cells one step away from a cell.

use crate::Pos;

/// The positions that some steps lead to, leaving out those off the grid.
///
/// It does not borrow the grid, so a loop over it may change the grid.
#[derive(Clone, Debug)]
pub struct Steps<'a> {
    pub(crate) from: Pos,
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(crate) offsets: std::slice::Iter<'a, (isize, isize)>,
}

impl Iterator for Steps<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let (from, height, width) = (self.from, self.height, self.width);
        self.offsets.find_map(|&(down, right)| {
            let row = from.0.checked_add_signed(down)?;
            let col = from.1.checked_add_signed(right)?;
            (row < height && col < width).then_some((row, col))
        })
    }
}
