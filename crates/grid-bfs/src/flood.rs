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
    /// Among many corners, the processor cannot guess which steps will be free.
    is_twisty: bool,
    /// Kept from one `fill` to the next, to save allocating it.
    queue: Vec<u32>,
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
        let is_twisty = has_many_corners(&marks, stride);
        Flood { height, width, stride, marks, jumps, is_twisty, queue: Vec::new() }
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
        mark: u32,
        rise: u32,
    ) -> usize {
        let (marks, queue) = (&mut self.marks[..], &mut self.queue);
        queue.clear();
        for start in starts {
            assert!(
                start.0 < self.height && start.1 < self.width,
                "the start {:?} is off the grid",
                start
            );
            let index = start.0 * self.stride + start.1;
            if mem::replace(&mut marks[index], mark) != mark {
                queue.push(index as u32);
            }
        }
        let (mut waiting, mut count) = (queue.len(), 0);
        while waiting > 0 {
            // A small component needs little room, and a large search should seldom stop for more.
            let spare = (count + 1).min(4096) + waiting / 8;
            queue.resize(waiting + spare + 4 * self.jumps.len(), 0);
            let (head, tail) = match self.jumps[..] {
                // The same work, but the compiler makes a faster loop from what it knows.
                [four] if self.is_twisty => spread(marks, &[four], true, rise, queue, waiting),
                [four] => spread(marks, &[four], false, rise, queue, waiting),
                _ => spread(marks, &self.jumps, self.is_twisty, rise, queue, waiting),
            };
            queue.copy_within(head..tail, 0);
            (waiting, count) = (tail - head, count + head);
        }
        count
    }
}

/// Looks at some 2 × 2 squares. One with an odd number of walls holds a corner.
fn has_many_corners(marks: &[u32], stride: usize) -> bool {
    const GAP: usize = 101;
    let is_corner = |square: &&[u32]| square[0] ^ square[1] != square[stride] ^ square[stride + 1];
    let corners = marks.windows(stride + 2).step_by(GAP).filter(is_corner).count();
    corners * GAP > marks.len() / 8
}

/// Breadth-first search from `queue[..tail]`, until it ends or the queue has no more room. Gives
/// the two ends of what is still waiting.
#[inline(always)]
fn spread(
    marks: &mut [u32],
    jumps: &[[isize; 4]],
    is_twisty: bool,
    rise: u32,
    queue: &mut [u32],
    mut tail: usize,
) -> (usize, usize) {
    let (mut head, room) = (0, queue.len() - 4 * jumps.len());
    while head < tail && tail < room {
        let index = queue[head] as usize;
        let mark = marks[index] + rise;
        head += 1;
        for four in jumps {
            let nexts = four.map(|jump| index.wrapping_add_signed(jump));
            if is_twisty {
                // A wrong guess costs more than a write that changes nothing.
                for next in nexts {
                    let Some(there) = marks.get_mut(next) else { continue };
                    let is_free = *there == FREE;
                    *there = if is_free { mark } else { *there };
                    queue[tail] = next as u32;
                    tail += usize::from(is_free);
                }
            } else {
                for next in nexts {
                    if marks.get(next) == Some(&FREE) {
                        marks[next] = mark;
                        queue[tail] = next as u32;
                        tail += 1;
                    }
                }
            }
        }
    }
    (head, tail)
}
