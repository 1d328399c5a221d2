//! A set of cells at one bit each, in tiles of 8 x 8 cells that fill one `u64`.
//!
//! ```text
//!   0  8 16 .. 56     In a tile, a step down is bit + 1 and a step right is bit + 8:
//!   1  9 17 .. 57     one byte a column, so eight bytes of text drop straight in.
//!   :           :     Tiles lie in reading order, with a ring of empty ones round
//!   7 15 23 .. 63     the grid, so no step needs an edge check.
//! ```

use super::Pos;
use super::tile::{TOP, equal_bytes, neighbours_of};

/// The cells of a rectangle that are in a set: usually those that a search has yet to take.
///
/// # Complexity
///
/// One bit of memory a cell.
///
/// # Examples
///
/// ```
/// let mut free = grid_bfs::BitGrid::new(2, 3);
/// free.set_row(0, b"S.#", b'.');
/// free.set_row(1, b"#..", b'.');
///
/// let mut taken = Vec::new();
/// free.take_neighbours(free.cell((0, 0)), |cell| taken.push(cell));
/// assert_eq!(taken, [free.cell((0, 1))]);
/// assert!(!free.contains((0, 1)) && free.contains((1, 1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    height: usize,
    width: usize,
    /// How far a tile is from the one below it.
    pub(crate) stride: usize,
    pub(crate) tiles: Vec<u64>,
    /// For each bit, its neighbours, as masks in the tiles that are so far from its own.
    neighbours: [[(isize, u64); 3]; 64],
}

/// A cell of a [`BitGrid`], as the number of its bit: small to queue, and quick to step from. O(1).
///
/// ```
/// let free = grid_bfs::BitGrid::new(2, 3);
/// let cell: grid_bfs::Cell = free.cell((1, 2));
/// assert_ne!(cell, free.cell((0, 2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(crate) usize);

impl BitGrid {
    /// An empty set.
    ///
    /// # Panics
    ///
    /// If the bits would take more than `isize::MAX` bytes.
    ///
    /// # Complexity
    ///
    /// O(cells / 64).
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(grid_bfs::BitGrid::new(2, 3).iter().count(), 0);
    /// ```
    pub fn new(height: usize, width: usize) -> Self {
        let stride = (width + 7) / 8 + 2;
        let tiles = vec![0; stride.saturating_mul((height + 7) / 8 + 2)];
        let neighbours = std::array::from_fn(|bit| neighbours_of(bit, stride as isize));
        BitGrid { height, width, stride, tiles, neighbours }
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
    /// assert_eq!(grid_bfs::BitGrid::new(2, 3).height(), 2);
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
    /// assert_eq!(grid_bfs::BitGrid::new(2, 3).width(), 3);
    /// ```
    pub fn width(&self) -> usize {
        self.width
    }

    /// Makes `row` hold exactly the columns where `cells` has the byte `member`.
    ///
    /// # Constraints
    ///
    /// `row < height`, and `cells.len() == width`.
    ///
    /// # Panics
    ///
    /// If either is not so.
    ///
    /// # Complexity
    ///
    /// O(width).
    ///
    /// # Examples
    ///
    /// ```
    /// # let mut free = grid_bfs::BitGrid::new(1, 3);
    /// free.set_row(0, b"..#", b'.');
    /// assert_eq!(free.iter().count(), 2);
    /// ```
    pub fn set_row(&mut self, row: usize, cells: &[u8], member: u8) {
        assert!(row < self.height && cells.len() == self.width, "the row does not fit");
        let (first, shift) = ((row / 8 + 1) * self.stride + 1, row % 8);
        let store = |tile: &mut u64, eight: &[u8]| {
            *tile = *tile & !(TOP << shift) | equal_bytes(eight, member) << shift;
        };
        let (whole, rest) = cells.split_at(cells.len() / 8 * 8);
        for (tile, eight) in self.tiles[first..].iter_mut().zip(whole.chunks_exact(8)) {
            store(tile, eight);
        }
        let mut padded = [!member; 8];
        padded[..rest.len()].copy_from_slice(rest);
        store(&mut self.tiles[first + whole.len() / 8], &padded);
    }

    /// Whether `pos` is in the set. No position off the grid is.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// # let mut free = grid_bfs::BitGrid::new(1, 3);
    /// free.set_row(0, b"..#", b'.');
    /// assert!(free.contains((0, 1)) && !free.contains((0, 2)) && !free.contains((9, 9)));
    /// ```
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        pos.0 < self.height && pos.1 < self.width && {
            let Cell(index) = self.cell(pos);
            self.tiles[index / 64] >> (index % 64) & 1 == 1
        }
    }

    /// The positions in the set, in reading order.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// # let mut free = grid_bfs::BitGrid::new(1, 3);
    /// free.set_row(0, b"..#", b'.');
    /// assert!(free.iter().eq([(0, 0), (0, 1)]));
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Pos> + '_ {
        let row = move |row| (0..self.width).map(move |col| (row, col));
        (0..self.height).flat_map(row).filter(move |&pos| self.contains(pos))
    }

    /// Removes from the set the cells above, below, left of and right of `cell`, and calls `taken`
    /// with each one that was there.
    ///
    /// # Constraints
    ///
    /// `cell` is from this grid, or from one of the same size.
    ///
    /// # Panics
    ///
    /// It may, with any other cell.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// # let mut free = grid_bfs::BitGrid::new(1, 3);
    /// free.set_row(0, b"..#", b'.');
    /// let mut count = 0;
    /// free.take_neighbours(free.cell((0, 1)), |_| count += 1);
    /// assert!(count == 1 && !free.contains((0, 0)));
    /// ```
    #[inline(always)]
    pub fn take_neighbours(&mut self, cell: Cell, mut taken: impl FnMut(Cell)) {
        let tiles = &mut self.tiles[..];
        for &(offset, mask) in &self.neighbours[cell.0 % 64] {
            let tile = (cell.0 / 64).wrapping_add_signed(offset);
            let mut cells = tiles[tile] & mask;
            while cells != 0 {
                tiles[tile] &= !mask;
                taken(Cell(tile * 64 + cells.trailing_zeros() as usize));
                cells &= cells - 1;
            }
        }
    }

    /// The cell at `pos`.
    ///
    /// # Constraints
    ///
    /// `pos` is on the grid.
    ///
    /// # Panics
    ///
    /// If it is not.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// let free = grid_bfs::BitGrid::new(2, 3);
    /// assert_ne!(free.cell((0, 1)), free.cell((1, 0)));
    /// ```
    #[inline]
    pub fn cell(&self, (row, col): Pos) -> Cell {
        assert!(row < self.height && col < self.width, "the position is off the grid");
        Cell(((row / 8 + 1) * self.stride + col / 8 + 1) * 64 + col % 8 * 8 + row % 8)
    }

    /// Where `cell` is.
    ///
    /// # Constraints
    ///
    /// `cell` is from this grid, or from one of the same size.
    ///
    /// # Panics
    ///
    /// It may, with any other cell.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// let free = grid_bfs::BitGrid::new(2, 3);
    /// assert_eq!(free.pos(free.cell((1, 2))), (1, 2));
    /// ```
    pub fn pos(&self, cell: Cell) -> Pos {
        let (tile, bit) = (cell.0 / 64, cell.0 % 64);
        ((tile / self.stride - 1) * 8 + bit % 8, (tile % self.stride - 1) * 8 + bit / 8)
    }
}
