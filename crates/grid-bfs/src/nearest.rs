//! Distances as a grid, by breadth-first search up, down, left and right.

use super::{Grid, Pos};

/// Each cell's number of steps from the nearest of `sources`, or `None` where none can reach it.
///
/// A step may enter only a cell that is `passable`. A source need not be passable itself.
/// [`maze_paths`](crate::maze_paths) is faster, in a quarter of the memory.
///
/// # Constraints
///
/// Every source is on the grid.
///
/// # Panics
///
/// If one is not.
///
/// # Complexity
///
/// O(cells + sources) time and O(cells) memory.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Grid, distances};
///
/// let grid = Grid::from_rows(["....#.".chars()]).unwrap();
/// let steps = distances(&grid, [(0, 0), (0, 3)], |&cell| cell == '.');
/// assert_eq!(steps[(0, 2)], Some(1));
/// assert_eq!(steps[(0, 5)], None);
/// ```
pub fn distances<T>(
    grid: &Grid<T>,
    sources: impl IntoIterator<Item = Pos>,
    passable: impl FnMut(&T) -> bool,
) -> Grid<Option<usize>> {
    let seeds = sources.into_iter().map(|pos| (pos, ()));
    search(grid, seeds, passable, |(), distance| distance)
}

/// The source nearest to a cell, as [`nearest_sources`] gives it. O(1) memory.
///
/// ```
/// let nearest = grid_bfs::nearest_sources(&grid_bfs::Grid::filled(1, 3, '.'), [(0, 0)], |_| true);
/// assert_eq!(nearest[(0, 2)], Some(grid_bfs::Nearest { source: 0, distance: 2 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearest {
    /// The source's place in the list of sources, counted from 0.
    pub source: usize,
    /// The number of steps from it.
    pub distance: usize,
}

/// Like [`distances`], but also says which source is nearest. The earlier source wins a tie.
///
/// # Constraints
///
/// Every source is on the grid.
///
/// # Panics
///
/// If one is not.
///
/// # Complexity
///
/// O(cells + sources) time and O(cells) memory.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Grid, Nearest, nearest_sources};
///
/// let nearest = nearest_sources(&Grid::filled(1, 5, '.'), [(0, 4), (0, 0)], |_| true);
/// assert_eq!(nearest[(0, 1)], Some(Nearest { source: 1, distance: 1 }));
/// assert_eq!(nearest[(0, 2)], Some(Nearest { source: 0, distance: 2 }));
/// ```
pub fn nearest_sources<T>(
    grid: &Grid<T>,
    sources: impl IntoIterator<Item = Pos>,
    passable: impl FnMut(&T) -> bool,
) -> Grid<Option<Nearest>> {
    let seeds = sources.into_iter().zip(0..);
    search(grid, seeds, passable, |source, distance| Nearest { source, distance })
}

/// The queue stays sorted by distance and then by source, so the first to reach a cell is its best.
fn search<T, Source: Copy, Label: Clone>(
    grid: &Grid<T>,
    seeds: impl Iterator<Item = (Pos, Source)>,
    mut passable: impl FnMut(&T) -> bool,
    label: impl Fn(Source, usize) -> Label,
) -> Grid<Option<Label>> {
    let (width, cells) = (grid.width(), &grid.cells[..]);
    // Made like this, the memory of cells that are never reached is never touched.
    let mut labels = Grid::filled(grid.height(), width, None);
    // One bit a cell stays in the cache, where the labels do not.
    let mut seen = vec![0_u64; cells.len() / 64 + 1];
    // A cell waits as its index, its column, its source and its distance.
    let mut queue = Vec::new();
    for (pos, source) in seeds {
        let index = grid.offset_or_panic(pos);
        if seen[index / 64] & 1 << (index % 64) == 0 {
            seen[index / 64] |= 1 << (index % 64);
            queue.push((index, pos.1, source, 0));
        }
    }
    let (found, seen) = (&mut labels.cells[..cells.len()], &mut seen[..cells.len() / 64 + 1]);
    let mut waiting = queue.len();
    while waiting > 0 {
        // Making room for many cells at once keeps the loop below fast.
        queue.resize(waiting + waiting / 8 + cells.len().min(1024) + 4, queue[0]);
        let queue = &mut queue[..];
        let (mut head, mut tail) = (0, waiting);
        while head < tail && tail < queue.len() - 4 {
            let (index, col, source, distance) = queue[head];
            head += 1;
            found[index] = Some(label(source, distance));
            let mut enter = |index: usize, col: usize| {
                let (word, bit) = (index / 64, 1 << (index % 64));
                if index < cells.len() && seen[word] & bit == 0 && passable(&cells[index]) {
                    seen[word] |= bit;
                    queue[tail] = (index, col, source, distance + 1);
                    tail += 1;
                }
            };
            enter(index.wrapping_sub(width), col);
            if col > 0 {
                enter(index - 1, col - 1);
            }
            if col + 1 < width {
                enter(index + 1, col + 1);
            }
            enter(index + width, col);
        }
        queue.copy_within(head..tail, 0);
        waiting = tail - head;
    }
    labels
}
