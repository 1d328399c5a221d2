//! Connected components of a grid.

use super::flood::Flood;
use super::{Grid, Pos};

/// Groups the cells that are a `member`. Two of them are joined if one of `steps` leads from either
/// to the other.
///
/// # Constraints
///
/// The grid, made wider by the longest sideways step, has fewer than 2³² − 2 cells.
///
/// # Panics
///
/// If it has more.
///
/// # Complexity
///
/// O(cells × steps) time and O(cells) memory.
///
/// # Examples
///
/// ```
/// use grid_bfs::{EIGHT_WAYS, FOUR_WAYS, Grid, components};
///
/// let map = Grid::from_rows(["##.", "..#"].map(str::chars)).unwrap();
/// assert_eq!(components(&map, &FOUR_WAYS, |&cell| cell == '#').count(), 2);
/// assert_eq!(components(&map, &EIGHT_WAYS, |&cell| cell == '#').count(), 1);
/// ```
pub fn components<T>(
    grid: &Grid<T>,
    steps: &[(isize, isize)],
    member: impl FnMut(&T) -> bool,
) -> Components {
    let opposites = steps.iter().map(|step| (step.0.wrapping_neg(), step.1.wrapping_neg()));
    let mut both_ways: Vec<_> = opposites.chain(steps.iter().copied()).collect();
    both_ways.sort_unstable();
    both_ways.dedup();

    let (mut flood, mut sizes) = (Flood::new(grid, &both_ways, member), Vec::new());
    for pos in grid.positions() {
        if flood.is_free(pos) {
            sizes.push(flood.fill(Some(pos), sizes.len() as u32, 0));
        }
    }
    Components { flood, sizes }
}

/// What [`components`] found, in 4 or 5 bytes a cell. The labels count from 0, in the reading order of
/// each component's first cell.
///
/// ```
/// # use grid_bfs::{Components, FOUR_WAYS, Grid, components};
/// let map = Grid::from_rows(["#.##".chars()]).unwrap();
/// let islands: Components = components(&map, &FOUR_WAYS, |&cell| cell == '#');
/// assert_eq!(islands.label((0, 3)).map(|label| islands.sizes()[label]), Some(2));
/// ```
pub struct Components {
    flood: Flood,
    sizes: Vec<usize>,
}

impl Components {
    /// How many components there are.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// # use grid_bfs::{FOUR_WAYS, Grid, components};
    /// let map = Grid::from_rows(["#.##".chars()]).unwrap();
    /// assert_eq!(components(&map, &FOUR_WAYS, |&cell| cell == '#').count(), 2);
    /// ```
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The label of the component that `pos` is in, or `None` if it is not a member.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// # use grid_bfs::{FOUR_WAYS, Grid, components};
    /// let map = Grid::from_rows(["#.##".chars()]).unwrap();
    /// let islands = components(&map, &FOUR_WAYS, |&cell| cell == '#');
    /// assert_eq!((islands.label((0, 1)), islands.label((0, 2))), (None, Some(1)));
    /// ```
    pub fn label(&self, pos: Pos) -> Option<usize> {
        self.flood.mark(pos).map(|label| label as usize)
    }

    /// The number of cells in each component, by label.
    ///
    /// # Complexity
    ///
    /// O(1).
    ///
    /// # Examples
    ///
    /// ```
    /// # use grid_bfs::{FOUR_WAYS, Grid, components};
    /// let map = Grid::from_rows(["#.##".chars()]).unwrap();
    /// assert_eq!(components(&map, &FOUR_WAYS, |&cell| cell == '#').sizes(), [1, 2]);
    /// ```
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }
}
