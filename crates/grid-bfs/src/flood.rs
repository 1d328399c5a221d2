//! A flat table of marks that a search floods, with no test for edges or walls.
//!
//! ```text
//!   . # .          FREE WALL FREE WALL      Each row ends in as many walls as a step can go
//!   . . .    ->    FREE FREE FREE WALL      sideways. So a step is one addition, and one look
//!                                           at the table says whether it can be taken.
//! ```

use std::mem;

use super::{Grid, Pos};

const FREE: u32 = u32::MAX;
const WALL: u32 = FREE - 1;

/// A waiting cell: its mark in the high half, and its index in the low half. So one addition makes
/// the entry of a neighbour.
type FloodEntry = u64;

pub(crate) struct Flood {
    size: Pos,
    /// How far a cell is from the one below it.
    stride: usize,
    marks: Vec<u32>,
    /// What each step adds to an index, in fours so that the loop is unrolled. Spare ones are 0.
    jumps: Vec<[i64; 4]>,
    /// 1 for each free cell. Only a grid with many corners has this: see `spread_blindly`.
    free: Option<Vec<u8>>,
    /// Kept from one `fill` to the next, to save allocating it.
    queue: Vec<FloodEntry>,
}

impl Flood {
    pub(crate) fn new<T>(
        grid: &Grid<T>,
        steps: &[(isize, isize)],
        mut passable: impl FnMut(&T) -> bool,
    ) -> Self {
        let (height, width) = grid.size();
        let mut steps = steps.to_vec();
        steps.retain(|step| step.0.unsigned_abs() < height && step.1.unsigned_abs() < width);
        let stride = width + steps.iter().map(|step| step.1.unsigned_abs()).max().unwrap_or(0);
        assert!(height.saturating_mul(stride) < WALL as usize, "the grid has too many cells");

        let mut marks = Vec::with_capacity(height * stride);
        for row in grid.rows() {
            marks.extend(row.iter().map(|cell| if passable(cell) { FREE } else { WALL }));
            marks.resize(marks.len() + stride - width, WALL);
        }
        let mut jumps = vec![[0; 4]; (steps.len() + 3) / 4];
        for (jump, (down, right)) in jumps.iter_mut().flatten().zip(steps) {
            *jump = down as i64 * stride as i64 + right as i64;
        }
        let free = has_many_corners(&marks, stride)
            .then(|| marks.iter().map(|&mark| u8::from(mark == FREE)).collect());
        Flood { size: (height, width), stride, marks, jumps, free, queue: Vec::new() }
    }

    #[inline]
    fn index(&self, (row, col): Pos) -> Option<usize> {
        (row < self.size.0 && col < self.size.1).then(|| row * self.stride + col)
    }

    #[inline]
    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|index| self.marks[index] == FREE)
    }

    #[inline]
    pub(crate) fn mark(&self, pos: Pos) -> Option<u32> {
        Some(self.marks[self.index(pos)?]).filter(|&mark| mark < WALL)
    }

    /// Every cell that has a mark, in reading order.
    #[inline]
    pub(crate) fn marked(&self) -> impl Iterator<Item = (Pos, u32)> + '_ {
        self.marks.chunks(self.stride.max(1)).enumerate().flat_map(|(row, marks)| {
            let marked = marks.iter().enumerate().filter(|&(_, &mark)| mark < WALL);
            marked.map(move |(col, &mark)| ((row, col), mark))
        })
    }

    /// Marks `starts` with `mark`, and each further layer of free cells with `rise` more than the
    /// one before. Gives the number of cells that it marked.
    pub(crate) fn fill(
        &mut self,
        starts: impl IntoIterator<Item = Pos>,
        mark: u32,
        rise: u32,
    ) -> usize {
        self.queue.clear();
        for start in starts {
            let Some(index) = self.index(start) else {
                panic!("the start {:?} is off the grid", start)
            };
            if mem::replace(&mut self.marks[index], mark) != mark {
                self.queue.push(FloodEntry::from(mark) << 32 | index as FloodEntry);
            }
            if let Some(free) = &mut self.free {
                free[index] = 0;
            }
        }
        self.empty_the_queue(FloodEntry::from(rise) << 32)
    }

    #[inline]
    fn empty_the_queue(&mut self, rise: FloodEntry) -> usize {
        let (marks, queue) = (&mut self.marks[..], &mut self.queue);
        let (mut waiting, mut count) = (queue.len(), 0);
        while waiting > 0 {
            // A small component needs little room, and a large search should seldom stop for more.
            let spare = (count + 1).min(2048) + waiting / 8;
            queue.resize(waiting + spare + 4 * self.jumps.len(), 0);
            // With exactly four jumps, the compiler makes a faster loop for the same work.
            let (head, tail) = match (&self.jumps[..], &mut self.free) {
                (&[four], None) => spread(marks, &[four], rise, queue, waiting),
                (jumps, None) => spread(marks, jumps, rise, queue, waiting),
                (&[four], Some(free)) => spread_blindly(marks, free, &[four], rise, queue, waiting),
                (jumps, Some(free)) => spread_blindly(marks, free, jumps, rise, queue, waiting),
            };
            queue.copy_within(head..tail, 0);
            (waiting, count) = (tail - head, count + head);
        }
        count
    }
}

/// Looks at some 2 × 2 squares. One with an odd number of walls holds a corner.
#[inline]
fn has_many_corners(marks: &[u32], stride: usize) -> bool {
    const GAP: usize = 401;
    let is_corner = |square: &&[u32]| square[0] ^ square[1] != square[stride] ^ square[stride + 1];
    let corners = marks.windows(stride + 2).step_by(GAP).filter(is_corner).count();
    corners * GAP > marks.len() / 8
}

/// Breadth-first search from `queue[..tail]`, until it ends or the queue has no more room. Gives
/// the two ends of what is still waiting.
#[inline(always)]
fn spread(
    marks: &mut [u32],
    jumps: &[[i64; 4]],
    rise: FloodEntry,
    queue: &mut [FloodEntry],
    mut tail: usize,
) -> (usize, usize) {
    let (mut head, room) = (0, queue.len() - 4 * jumps.len());
    while head < tail && tail < room {
        let risen = queue[head] + rise;
        head += 1;
        for four in jumps {
            for &jump in four {
                if let Some(mark @ &mut FREE) = marks.get_mut(index_after(risen, jump)) {
                    *mark = (risen >> 32) as u32;
                    queue[tail] = risen.wrapping_add_signed(jump);
                    tail += 1;
                }
            }
        }
    }
    (head, tail)
}

/// The same among many corners, where the processor cannot guess which steps will be free. A wrong
/// guess costs more than a write that changes nothing, so every neighbour is written to the queue,
/// and only a free one moves its end. That waits for `free`, which is small enough to be quick.
#[inline(always)]
fn spread_blindly(
    marks: &mut [u32],
    free: &mut [u8],
    jumps: &[[i64; 4]],
    rise: FloodEntry,
    queue: &mut [FloodEntry],
    mut tail: usize,
) -> (usize, usize) {
    let (mut head, room) = (0, queue.len() - 4 * jumps.len());
    while head < tail && tail < room {
        let entry = queue[head];
        marks[index_after(entry, 0)] = (entry >> 32) as u32;
        head += 1;
        for four in jumps {
            for &jump in four {
                if let Some(is_free) = free.get_mut(index_after(entry, jump)) {
                    queue[tail] = (entry + rise).wrapping_add_signed(jump);
                    tail += usize::from(mem::take(is_free));
                }
            }
        }
    }
    (head, tail)
}

/// The index that `jump` leads to. Off the top of the grid, it is huge.
#[inline(always)]
fn index_after(entry: FloodEntry, jump: i64) -> usize {
    (entry as u32 as usize).wrapping_add_signed(jump as isize)
}
