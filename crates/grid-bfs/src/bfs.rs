//! Breadth-first search, moving up, down, left and right.

use crate::{Grid, Pos};

/// Each cell's number of steps from the nearest of `sources`, or `None` where none can reach it.
///
/// A step may enter only a cell that is `passable`. A source need not be passable itself.
///
/// # Panics
///
/// If a source is off the grid.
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
    let seeds = sources.into_iter().map(|pos| (pos, 0));
    search(grid, seeds, passable, |distance| distance + 1)
}

/// The source nearest to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearest {
    /// The source's place in the list of sources, counted from 0.
    pub source: usize,
    /// The number of steps from it.
    pub distance: usize,
}

/// Like [`distances`], but also says which source is nearest. The earlier source wins a tie.
///
/// # Panics
///
/// If a source is off the grid.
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
    let seeds = sources.into_iter().enumerate();
    let seeds = seeds.map(|(source, pos)| (pos, Nearest { source, distance: 0 }));
    search(grid, seeds, passable, |from| Nearest { distance: from.distance + 1, ..from })
}

/// The queue stays sorted by distance and then by seed, so a cell's first label is its best.
fn search<T, Label: Copy>(
    grid: &Grid<T>,
    seeds: impl Iterator<Item = (Pos, Label)>,
    mut passable: impl FnMut(&T) -> bool,
    step: impl Fn(Label) -> Label,
) -> Grid<Option<Label>> {
    let ((height, width), mut labels) = (grid.size(), grid.map(|_| None));
    let (mut layer, mut next_layer) = (Vec::new(), Vec::new());
    for (pos, label) in seeds {
        if labels[pos].is_none() {
            labels[pos] = Some(label);
            layer.push((pos, label));
        }
    }
    let (cells, found) = (&grid.cells[..], &mut labels.cells[..grid.cells.len()]);
    while !layer.is_empty() {
        for &((row, col), label) in &layer {
            let mut enter = |on_grid: bool, row: usize, col: usize| {
                let index = row.wrapping_mul(width).wrapping_add(col);
                if on_grid && found[index].is_none() && passable(&cells[index]) {
                    found[index] = Some(step(label));
                    next_layer.push(((row, col), step(label)));
                }
            };
            enter(row > 0, row.wrapping_sub(1), col);
            enter(col > 0, row, col.wrapping_sub(1));
            enter(col + 1 < width, row, col + 1);
            enter(row + 1 < height, row + 1, col);
        }
        layer.clear();
        std::mem::swap(&mut layer, &mut next_layer);
    }
    labels
}
