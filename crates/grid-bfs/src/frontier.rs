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

use crate::{BitGrid, Pos};

const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
const HINTS: usize = 1 << 13;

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
/// let mut search = Frontier::new(&mut free, (0, 2));
/// assert!(search.advance(&mut free));
/// assert_eq!(search.cells(), 3);
/// while search.advance(&mut free) {}
/// assert_eq!(search.cells(), 4);
/// ```
#[derive(Clone, Debug)]
pub struct Frontier {
    patches: Vec<Patch>,
    /// The tiles and masks that crossed an edge in this step.
    arrivals: Vec<(usize, u64)>,
    /// Where in `patches` to look for a tile, by `tile % HINTS`. A wrong hint only costs a
    /// second patch for that tile, and the table is small enough to stay in the cache.
    hints: Vec<u32>,
    cells_in_dead_patches: usize,
}

impl Frontier {
    /// Starts a search at `start`, and removes that cell from `free` if it is there.
    ///
    /// # Panics
    ///
    /// If `start` is off the grid.
    pub fn new(free: &mut BitGrid, start: Pos) -> Self {
        assert!(start.0 < free.height() && start.1 < free.width(), "the start is off the grid");
        let (tile, bit) = free.locate(start);
        let cell = 1 << bit;
        free.tiles[tile] &= !cell;
        Frontier {
            patches: vec![Patch { tile, newest: cell, taken: cell, exits: !0 }],
            arrivals: Vec::new(),
            hints: vec![0; HINTS],
            cells_in_dead_patches: 0,
        }
    }

    /// Takes every free cell next to the newest ones, and says whether there was any. `free` must
    /// be the grid that the search started on, with no cell put back since.
    #[inline(always)]
    pub fn advance(&mut self, free: &mut BitGrid) -> bool {
        let (tiles, stride) = (&mut free.tiles[..], free.stride);
        let mut spread = 0;
        let mut index = 0;
        while let Some(patch) = self.patches.get_mut(index) {
            let (tile, from) = (patch.tile, patch.newest);
            if from == 0 {
                self.retire(index);
                continue;
            }
            let around = (from & !LEFT) >> 1 | (from & !RIGHT) << 1 | from >> 8 | from << 8;
            patch.newest = take(&mut tiles[tile], around);
            patch.taken |= patch.newest;
            spread |= patch.newest;
            if from & patch.exits != 0 {
                let mut cross = |tile: usize, mask: u64| {
                    if tiles[tile] & mask != 0 {
                        self.arrivals.push((tile, take(&mut tiles[tile], mask)));
                    }
                };
                cross(tile - 1, (from & LEFT) << 7);
                cross(tile + 1, (from & RIGHT) >> 7);
                cross(tile - stride, from << 56);
                cross(tile + stride, from >> 56);
            }
            index += 1;
        }
        if self.arrivals.is_empty() {
            return spread != 0;
        }
        self.merge_arrivals(tiles, stride);
        true
    }

    /// How many cells the search has taken, its start included.
    pub fn cells(&self) -> usize {
        let live = self.patches.iter().map(|patch| patch.taken.count_ones() as usize);
        self.cells_in_dead_patches + live.sum::<usize>()
    }

    /// This waits for the end of a step, so that no cell moves twice in one.
    #[inline]
    fn merge_arrivals(&mut self, tiles: &[u64], stride: usize) {
        for &(tile, mask) in &self.arrivals {
            let hint = &mut self.hints[tile % HINTS];
            match self.patches.get_mut(*hint as usize) {
                Some(patch) if patch.tile == tile => {
                    patch.newest |= mask;
                    patch.taken |= mask;
                }
                _ => {
                    let exits = (tiles[tile - 1] & RIGHT) >> 7
                        | (tiles[tile + 1] & LEFT) << 7
                        | tiles[tile - stride] >> 56
                        | tiles[tile + stride] << 56;
                    *hint = self.patches.len() as u32;
                    self.patches.push(Patch { tile, newest: mask, taken: mask, exits });
                }
            }
        }
        self.arrivals.clear();
    }

    #[inline]
    fn retire(&mut self, index: usize) {
        self.cells_in_dead_patches += self.patches.swap_remove(index).taken.count_ones() as usize;
        if let Some(moved) = self.patches.get(index) {
            self.hints[moved.tile % HINTS] = index as u32;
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
