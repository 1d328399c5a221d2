//! Breadth-first search over a [`BitGrid`], a tile at a time.
//!
//! The newest cells of a search are kept as one mask for each tile that has any. Four shifts move
//! a whole mask one step, and `&` with the tile keeps the cells that are free:
//!
//! ```text
//!   . . # . . . . . | . .        . . # . . . . o | . .      o  in the mask
//!   . . . . . . . o | . .   ->   . . . . . . o x | o .      x  taken before
//!   . . . . . . o x | # .        . . . . . o x x | # .      |  the tile's edge
//! ```
//!
//! Only tiles with a mask are visited, so a winding corridor costs no more than its length.

use super::tile::{BOTTOM, TOP, step_within};
use super::{BitGrid, Cell};

const HINTS: usize = 1 << 15;

/// A search's share of one tile.
#[derive(Clone, Debug)]
struct Patch {
    tile: usize,
    /// The cells taken in the last step.
    newest: u64,
    /// All the cells taken, to be counted once, when the patch dies out.
    taken: u64,
    /// The edge cells that faced a free cell when the patch was made. No other can lead out.
    exits: u64,
    /// The cells that step out of the tile in this step.
    leaving: u64,
}

/// A search that takes cells out of a [`BitGrid`], one step further on each call. Several can
/// take turns on one grid, and a cell goes to the first that reaches it.
///
/// # Complexity
///
/// A step takes O(tiles on the frontier), and a whole search O(cells taken).
///
/// # Examples
///
/// ```
/// use grid_bfs::{BitGrid, Frontier};
///
/// let mut free = BitGrid::new(1, 6);
/// free.set_row(0, b"..S.#.", b'.');
/// let start = free.cell((0, 2));
/// let mut search = Frontier::new(&mut free, start);
/// assert!(search.advance(&mut free));
/// assert_eq!(search.cells(), 3);
/// while search.advance(&mut free) {}
/// assert_eq!(search.cells(), 4);
/// ```
#[derive(Clone, Debug)]
pub struct Frontier {
    patches: Vec<Patch>,
    /// Where in `patches` to look for a tile, by `tile % HINTS`. A wrong hint only costs a
    /// second patch for that tile, and the table is small enough to stay in the cache.
    hints: Box<[u16; HINTS]>,
    cells_in_dead_patches: usize,
    crossings: usize,
}

impl Frontier {
    /// Starts a search at `start`, and removes that cell from `free` if it is there.
    ///
    /// # Constraints
    ///
    /// `start` is from `free`, or from a grid of the same size.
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
    /// # free.set_row(0, b"..#", b'.');
    /// # let start = free.cell((0, 0));
    /// let mut search = grid_bfs::Frontier::new(&mut free, start);
    /// assert!(!free.contains((0, 0)));
    /// ```
    pub fn new(free: &mut BitGrid, start: Cell) -> Self {
        let (tile, cell) = (start.0 / 64, 1 << (start.0 % 64));
        free.tiles[tile] &= !cell;
        Frontier {
            patches: vec![Patch { tile, newest: cell, taken: cell, exits: !0, leaving: 0 }],
            hints: Box::new([0; HINTS]),
            cells_in_dead_patches: 0,
            crossings: 0,
        }
    }

    /// Takes every free cell next to the newest ones, and says whether there was any.
    ///
    /// # Constraints
    ///
    /// `free` is the grid that the search started on, with no cell put back since.
    ///
    /// # Panics
    ///
    /// It may, with any other grid.
    ///
    /// # Complexity
    ///
    /// O(tiles on the frontier).
    ///
    /// # Examples
    ///
    /// ```
    /// # let mut free = grid_bfs::BitGrid::new(1, 3);
    /// # free.set_row(0, b"..#", b'.');
    /// # let start = free.cell((0, 0));
    /// let mut search = grid_bfs::Frontier::new(&mut free, start);
    /// assert!(search.advance(&mut free) && !search.advance(&mut free));
    /// ```
    #[inline]
    pub fn advance(&mut self, free: &mut BitGrid) -> bool {
        // In a corridor, most steps neither leave a tile nor end a patch.
        let mut quiet = !self.patches.is_empty();
        for patch in &mut self.patches {
            let from = patch.newest;
            patch.newest = take(&mut free.tiles[patch.tile], step_within(from));
            patch.taken |= patch.newest;
            patch.leaving = from & patch.exits;
            quiet &= (patch.leaving == 0) & (patch.newest != 0);
        }
        quiet || self.cross_edges(&mut free.tiles, free.stride)
    }

    /// How many cells the search has taken, its start included.
    ///
    /// # Complexity
    ///
    /// O(tiles on the frontier).
    ///
    /// # Examples
    ///
    /// ```
    /// # let mut free = grid_bfs::BitGrid::new(1, 3);
    /// # free.set_row(0, b"..#", b'.');
    /// # let start = free.cell((0, 0));
    /// let mut search = grid_bfs::Frontier::new(&mut free, start);
    /// assert_eq!(search.cells(), 1);
    /// ```
    pub fn cells(&self) -> usize {
        let live = self.patches.iter().map(|patch| patch.taken.count_ones() as usize);
        self.cells_in_dead_patches + live.sum::<usize>()
    }

    /// The second half of a step. Drops the patches that died out, and says whether any is left.
    #[inline(never)]
    fn cross_edges(&mut self, tiles: &mut [u64], stride: usize) -> bool {
        // Backwards, so that `retire` only ever moves a patch that has been seen.
        for index in (0..self.patches.len()).rev() {
            let Patch { tile, leaving, .. } = self.patches[index];
            if leaving != 0 {
                self.enter(tiles, stride, tile - stride, (leaving & TOP) << 7);
                self.enter(tiles, stride, tile + stride, (leaving & BOTTOM) >> 7);
                self.enter(tiles, stride, tile - 1, leaving << 56);
                self.enter(tiles, stride, tile + 1, leaving >> 56);
            }
            if self.patches[index].newest == 0 {
                self.retire(index);
            }
        }
        self.crossings += 1;
        if self.patches.len() > 256 && self.crossings % 16 == 0 {
            self.sort();
        }
        !self.patches.is_empty()
    }

    /// Takes the free cells of `mask` in `tile`, into the patch that is there or a new one.
    #[inline(always)]
    fn enter(&mut self, tiles: &mut [u64], stride: usize, tile: usize, mask: u64) {
        if tiles[tile] & mask == 0 {
            return;
        }
        let cells = take(&mut tiles[tile], mask);
        let hint = &mut self.hints[tile % HINTS];
        match self.patches.get_mut(usize::from(*hint)) {
            Some(patch) if patch.tile == tile => {
                patch.newest |= cells;
                patch.taken |= cells;
            }
            _ => {
                let exits = (tiles[tile - stride] & BOTTOM) >> 7
                    | (tiles[tile + stride] & TOP) << 7
                    | tiles[tile - 1] >> 56
                    | tiles[tile + 1] << 56;
                *hint = self.patches.len() as u16;
                self.patches.push(Patch { tile, newest: cells, taken: cells, exits, leaving: 0 });
            }
        }
    }

    /// A wide frontier outgrows the cache unless it is walked in the order of the tiles.
    fn sort(&mut self) {
        self.patches.sort_unstable_by_key(|patch| patch.tile);
        for (index, patch) in self.patches.iter().enumerate() {
            self.hints[patch.tile % HINTS] = index as u16;
        }
    }

    #[inline]
    fn retire(&mut self, index: usize) {
        self.cells_in_dead_patches += self.patches.swap_remove(index).taken.count_ones() as usize;
        if let Some(moved) = self.patches.get(index) {
            self.hints[moved.tile % HINTS] = index as u16;
        }
    }
}

/// Clears from `tile` the cells of `mask` that it has, and returns them.
#[inline]
fn take(tile: &mut u64, mask: u64) -> u64 {
    let taken = *tile & mask;
    *tile ^= taken;
    taken
}
