//! Who takes each cell, and when, for `--explain` and `--picture`.

use grid_bfs::{Grid, Pos};

use crate::solution::Board;
use crate::watch::{Turn, Variant, watch};

/// What becomes of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Wall,
    Free,
    /// A start falls in turn 0.
    Taken {
        player: usize,
        turn: usize,
    },
}

impl Fate {
    /// The cell as it stands after turn `now`.
    pub fn after(self, now: usize) -> Fate {
        match self {
            Fate::Taken { turn, .. } if turn > now => Fate::Free,
            _ => self,
        }
    }
}

/// The fate of each square of `block` x `block` cells. One that is mostly wall is a wall, and any
/// other goes to the first player to reach it. With them comes the last turn that gains a cell.
pub fn fates(board: &Board, variant: Variant, block: usize) -> (Grid<Fate>, usize) {
    let free = board.free();
    let block_of = |(row, col): Pos| (row / block, col / block);
    let mut lead_of_free =
        Grid::filled(free.height().div_ceil(block), free.width().div_ceil(block), 0);
    for pos in itertools::iproduct!(0..free.height(), 0..free.width()) {
        lead_of_free[block_of(pos)] += if free.contains(pos) { 1 } else { -1 };
    }
    let mut fates = lead_of_free.map(|&lead: &i32| if lead < 0 { Fate::Wall } else { Fate::Free });

    for player in 0..board.players() {
        fates[block_of(free.pos(board.start(player)))] = Fate::Taken { player, turn: 0 };
    }
    let mut length = 0;
    watch(board, variant, &mut |Turn { number, player, gained, cells, .. }| {
        for pos in if gained > 0 { cells() } else { Vec::new() } {
            length = number;
            let fate = &mut fates[block_of(pos)];
            if *fate == Fate::Free {
                *fate = Fate::Taken { player, turn: number };
            }
        }
    });
    (fates, length)
}
