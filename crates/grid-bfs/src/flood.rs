//! A flat table of marks that a search floods, with no test for edges or walls.
//!
//! ```text
//!   . # .          FREE WALL FREE WALL      Each row ends in as many walls as a step can go
//!   . . .    ->    FREE FREE FREE WALL      sideways. So a step is one addition, and one look
//!                                           at the table says whether it can be taken.
//! ```

use std::mem;

use crate::{Grid, Pos};

const FREE: u32 = u32::MAX;
const WALL: u32 = FREE - 1;

pub(crate) struct Flood {
    height: usize,
    width: usize,
    /// How far a cell is from the one below it.
    stride: usize,
    marks: Vec<u32>,
    /// What each step adds to an index, in fours so that the loop is unrolled. Spare ones are 0.
    jumps: Vec<[isize; 4]>,
    layer: Vec<u32>,
    next_layer: Vec<u32>,
}

impl Flood {
    pub(crate) fn new<T>(
        grid: &Grid<T>,
        steps: &[(isize, isize)],
        mut passable: impl FnMut(&T) -> bool,
    ) -> Self {
        let (height, width) = grid.size();
        let fits = |step: &&(isize, isize)| {
            step.0.unsigned_abs() < height && step.1.unsigned_abs() < width
        };
        let steps: Vec<_> = steps.iter().filter(fits).collect();
        let stride = width + steps.iter().map(|step| step.1.unsigned_abs()).max().unwrap_or(0);
        assert!(height.saturating_mul(stride) < WALL as usize, "the grid has too many cells");

        let mut marks = Vec::with_capacity(height * stride);
        for row in grid.rows() {
            marks.extend(row.iter().map(|cell| if passable(cell) { FREE } else { WALL }));
            marks.resize(marks.len() + stride - width, WALL);
        }
        let mut jumps = vec![[0; 4]; (steps.len() + 3) / 4];
        for (jump, &(down, right)) in jumps.iter_mut().flatten().zip(steps) {
            *jump = down * stride as isize + right;
        }
        Flood { height, width, stride, marks, jumps, layer: Vec::new(), next_layer: Vec::new() }
    }

    fn index(&self, (row, col): Pos) -> Option<usize> {
        (row < self.height && col < self.width).then(|| row * self.stride + col)
    }

    pub(crate) fn size(&self) -> Pos {
        (self.height, self.width)
    }

    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|index| self.marks[index] == FREE)
    }

    pub(crate) fn mark(&self, pos: Pos) -> Option<u32> {
        Some(self.marks[self.index(pos)?]).filter(|&mark| mark < WALL)
    }

    /// Marks `starts` with `mark`, and each further layer of free cells with `rise` more than the
    /// one before. Gives the number of cells that it marked.
    pub(crate) fn fill(
        &mut self,
        starts: impl IntoIterator<Item = Pos>,
        mut mark: u32,
        rise: u32,
    ) -> usize {
        let (mut layer, mut next_layer) =
            (mem::take(&mut self.layer), mem::take(&mut self.next_layer));
        for start in starts {
            let index = self
                .index(start)
                .unwrap_or_else(|| panic!("the start {:?} is off the grid", start));
            if mem::replace(&mut self.marks[index], mark) != mark {
                layer.push(index as u32);
            }
        }
        let (marks, mut count) = (&mut self.marks[..], 0);
        while !layer.is_empty() {
            count += layer.len();
            mark += rise;
            for jumps in &self.jumps {
                for &index in &layer {
                    for &jump in jumps {
                        let next = (index as usize).wrapping_add_signed(jump);
                        if marks.get(next) == Some(&FREE) {
                            marks[next] = mark;
                            next_layer.push(next as u32);
                        }
                    }
                }
            }
            layer.clear();
            mem::swap(&mut layer, &mut next_layer);
        }
        (self.layer, self.next_layer) = (layer, next_layer);
        count
    }
}
