//! A set of cells at one bit each, in tiles of 8 x 8 cells that fill one `u64`.
//!
//! ```text
//!   0  8 16 .. 56     In a tile, a step down is bit + 1 and a step right is bit + 8:
//!   1  9 17 .. 57     one byte a column, so eight bytes of text drop straight in.
//!   :           :     Tiles lie in reading order, with a ring of empty ones round
//!   7 15 23 .. 63     the grid, so no step needs an edge check.
//! ```

use crate::Pos;

pub(crate) const TOP: u64 = 0x0101_0101_0101_0101;
pub(crate) const BOTTOM: u64 = TOP << 7;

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
    /// An empty set. O(cells / 64).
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

    /// The number of rows. O(1).
    ///
    /// ```
    /// assert_eq!(grid_bfs::BitGrid::new(2, 3).height(), 2);
    /// ```
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns. O(1).
    ///
    /// ```
    /// assert_eq!(grid_bfs::BitGrid::new(2, 3).width(), 3);
    /// ```
    pub fn width(&self) -> usize {
        self.width
    }

    /// Makes `row` hold exactly the columns where `cells` has the byte `member`. O(width).
    ///
    /// # Panics
    ///
    /// If `row` is off the grid, or `cells` is not as long as the grid is wide.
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

    /// Whether `pos` is in the set. No position off the grid is. O(1).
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

    /// The positions in the set, in reading order. O(cells).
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

    /// Removes from the set the cells above, below, left of and right of `cell`, which must be a
    /// cell of this grid, and calls `taken` with each one that was there. O(1).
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

    /// The cell at `pos`. O(1).
    ///
    /// # Panics
    ///
    /// If `pos` is off the grid.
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

    /// Where `cell`, which must be a cell of this grid, is. O(1).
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

/// The cells of the same tile that are one step from those of `mask`.
#[inline]
pub(crate) fn step_within(mask: u64) -> u64 {
    (mask & !TOP) >> 1 | (mask & !BOTTOM) << 1 | mask >> 8 | mask << 8
}

/// A cell's neighbours lie in three tiles at most: its own, one above or below, and one beside.
fn neighbours_of(bit: usize, stride: isize) -> [(isize, u64); 3] {
    let cell = 1 << bit;
    let vertical = if bit % 8 == 0 { -stride } else { stride * isize::from(bit % 8 == 7) };
    let sideways = if bit < 8 { -1 } else { isize::from(bit >= 56) };
    [
        (0, step_within(cell)),
        (vertical, (cell & TOP) << 7 | (cell & BOTTOM) >> 7),
        (sideways, cell << 56 | cell >> 56),
    ]
}

/// Compares eight bytes at once: each byte of the result is 1 where `eight` has `byte`, else 0.
#[inline]
fn equal_bytes(eight: &[u8], byte: u8) -> u64 {
    const LOW_BITS: u64 = TOP * 0x7f;
    let mut word = [0; 8];
    word.copy_from_slice(eight);
    let difference = u64::from_le_bytes(word) ^ u64::from_le_bytes([byte; 8]);
    // Adding 0x7f carries into a byte's top bit unless its low bits are all zero.
    !(((difference & LOW_BITS) + LOW_BITS) | difference) >> 7 & TOP
}
