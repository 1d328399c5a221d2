//! A set of cells at one bit each, in tiles of 8 x 8 cells that fill one `u64`.
//!
//! ```text
//!   0  1  2 ..  7     In a tile, a step right is bit + 1 and a step down is bit + 8.
//!   8  9 10 .. 15     Tiles lie in reading order, with a ring of empty ones round
//!   :           :     the grid, so every cell has four neighbours and no step needs
//!  56 57 58 .. 63     an edge check.
//! ```

use crate::Pos;

/// The cells of a rectangle that are in a set: usually those that a search has yet to take.
///
/// # Complexity
///
/// One bit a cell. `set_row` takes O(width), and the other methods O(1).
///
/// # Examples
///
/// ```
/// let mut free = grid_bfs::BitGrid::new(2, 3);
/// free.set_row(0, b"S.#", b'.');
/// free.set_row(1, b"#..", b'.');
///
/// let mut taken = Vec::new();
/// free.take_neighbours((0, 0), |pos| taken.push(pos));
/// assert_eq!(taken, [(0, 1)]);
/// assert!(!free.contains((0, 1)) && free.contains((1, 1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    height: usize,
    width: usize,
    /// How far a tile is from the one below it.
    pub(crate) stride: usize,
    pub(crate) tiles: Vec<u64>,
}

impl BitGrid {
    /// An empty set.
    pub fn new(height: usize, width: usize) -> Self {
        let stride = (width + 7) / 8 + 2;
        let tiles = vec![0; stride.saturating_mul((height + 7) / 8 + 2)];
        BitGrid { height, width, stride, tiles }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Makes `row` hold exactly the columns where `cells` has the byte `member`.
    ///
    /// # Panics
    ///
    /// If `row` is off the grid, or `cells` is not as long as the grid is wide.
    pub fn set_row(&mut self, row: usize, cells: &[u8], member: u8) {
        assert!(row < self.height && cells.len() == self.width, "the row does not fit");
        let (first, shift) = self.locate((row, 0));
        let store = |tile: &mut u64, eight: &[u8]| {
            *tile = *tile & !(0xff << shift) | equal_bytes(eight, member) << shift;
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
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        pos.0 < self.height && pos.1 < self.width && {
            let (tile, bit) = self.locate(pos);
            self.tiles[tile] >> bit & 1 == 1
        }
    }

    /// Removes from the set the cells above, left of, right of and below `pos`, and calls `taken`
    /// with each one that was there.
    ///
    /// # Panics
    ///
    /// If `pos` is off the grid.
    #[inline(always)]
    pub fn take_neighbours(&mut self, (row, col): Pos, mut taken: impl FnMut(Pos)) {
        assert!(row < self.height && col < self.width, "the cell is off the grid");
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let sides = [(up, col), (row, left), (row, col + 1), (row + 1, col)];
        // Testing all four before acting on any spares a maze four unpredictable branches.
        let mut open = 0u32;
        for (side, &pos) in sides.iter().enumerate() {
            let (tile, bit) = self.locate(pos);
            open |= ((self.tiles[tile] >> bit & 1) as u32) << side;
        }
        while open != 0 {
            let pos = sides[open.trailing_zeros() as usize % 4];
            let (tile, bit) = self.locate(pos);
            self.tiles[tile] ^= 1 << bit;
            taken(pos);
            open &= open - 1;
        }
    }

    /// The tile and bit of `pos`. Row or column -1, wrapped round, falls in the ring.
    #[inline]
    pub(crate) fn locate(&self, (row, col): Pos) -> (usize, usize) {
        let tile = row.wrapping_add(8) / 8 * self.stride + col.wrapping_add(8) / 8;
        (tile, row % 8 * 8 + col % 8)
    }
}

/// Compares eight bytes at once: bit `i` of the result says whether `eight[i] == byte`.
#[inline]
fn equal_bytes(eight: &[u8], byte: u8) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let mut word = [0; 8];
    word.copy_from_slice(eight);
    let difference = u64::from_le_bytes(word) ^ u64::from_le_bytes([byte; 8]);
    // Adding 0x7f carries into a byte's top bit unless its low bits are all zero.
    let top_bits = !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
    // The product lines the eight top bits up in its highest byte.
    top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56
}
