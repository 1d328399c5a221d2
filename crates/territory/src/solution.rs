//! paiza's territory game (陣取りゲーム):
//! <https://paiza.jp/works/mondai/a_rank_level_up_problems/a_rank_camp_boss>
//!
//! Each player starts with one cell of a board with walls. In a turn, a player takes every free
//! cell beside their territory, or passes. When nobody can move, the most cells win.
//!
//! ```text
//!   A..     Aa.     AA.     AAa     AAA     AAA
//!   ...  A  a..  B  A.b  A  AaB  B  AAB  =  AAB     6 to 3
//!   ..B     ..B     .bB     aBB     ABB     ABB
//! ```
//!
//! **Idea.** A player's older cells have no free neighbours left. So a turn only needs to look
//! round the cells from that player's last turn. That is a breadth-first search for each player,
//! and the searches take turns. Give each player a queue. One turn is then:
//!
//! ```text
//!   for _ in 0..queue.len() {                 // only the cells from the last turn
//!       let cell = queue.pop_front().unwrap();
//!       board.claim_neighbours(cell, |next| queue.push_back(next));
//!   }
//! ```
//!
//! On the board above, write a cell as its row and column, from 0:
//!
//! ```text
//!   turn   takes out   finds free   cells so far
//!   A      00          01 10        3
//!   B      22          12 21        3
//!   A      01 10       02 11 20     6      B is as near to these, but A moves first.
//!   B      12 21       nothing      3
//!   A      02 11 20    nothing      6      Both queues are empty.
//! ```
//!
//! **Three ways to end a turn.** Read these files of `variants/` in this order. Each fits a screen.
//!
//! 1. `layers.rs` is the loop above. It takes out as many cells as the queue had at the start.
//! 2. `distance.rs` keeps a distance with each cell. It stops at a cell that is too far for now.
//! 3. `parity.rs` has one queue for everyone, and no turns. The order of the queue is enough.
//!
//! Any of them gets AC. `tiles.rs` is for later: it plays 64 cells at once with bit masks, for
//! boards far larger than the judge's. It is the default only because it is the fastest. To watch
//! another, run `cargo run -p territory -- --variant layers --explain`.
//!
//! **Cost.** O(HW), as each cell is taken once.

pub mod variants;

use std::fmt;

use grid_bfs::{BitGrid, Cell};
use proconio::input;
use proconio::marker::Bytes;
pub use variants::tiles as variant;

pub fn main() {
    println!("{}", variant::solve(read_board()));
}

pub fn read_board() -> Board {
    input! { height: usize, width: usize, first: char, rows: [Bytes; height] }
    let mut free = BitGrid::new(height, width);
    let mut players = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        free.set_row(row, cells, b'.');
        let letters = cells.iter().enumerate().filter(|(_, cell)| cell.is_ascii_uppercase());
        players.extend(letters.map(|(col, &name)| (name, (row, col))));
    }
    players.sort();
    let starts = players.iter().map(|&(_, pos)| free.cell(pos)).collect();
    Board { free, starts, first: first as usize - 'A' as usize }
}

/// The free cells and the players, who are numbered from 0 for A.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) free: BitGrid,
    pub(crate) starts: Vec<Cell>,
    pub(crate) first: usize,
}

impl Board {
    /// The cells that are neither walls nor taken.
    pub fn free(&self) -> &BitGrid {
        &self.free
    }

    /// How many play: from 2 to 26.
    pub fn players(&self) -> usize {
        self.starts.len()
    }

    /// Who moves first.
    pub fn first(&self) -> usize {
        self.first
    }

    /// The cell where `player` starts.
    pub fn start(&self, player: usize) -> Cell {
        self.starts[player]
    }

    /// One round: the first player, then the rest alphabetically, wrapping round.
    pub fn turn_order(&self) -> Vec<usize> {
        (self.first..self.players()).chain(0..self.first).collect()
    }

    /// Takes the free cells beside `cell`, and calls `claimed` with each.
    #[inline(always)]
    pub fn claim_neighbours(&mut self, cell: Cell, claimed: impl FnMut(Cell)) {
        self.free.take_neighbours(cell, claimed);
    }
}

/// How many cells each player ends with. It prints as the judge's two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    cells: Vec<usize>,
}

impl Score {
    /// A score from A's, B's and the other players' cell counts.
    pub fn new(cells: Vec<usize>) -> Self {
        Score { cells }
    }

    /// The player with the most cells, unless that count is shared.
    pub fn winner(&self) -> Option<usize> {
        let most = self.cells.iter().max()?;
        let mut leaders = (0..self.cells.len()).filter(|&player| self.cells[player] == *most);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> = self.cells.iter().map(usize::to_string).collect();
        writeln!(f, "{}", counts.join(" "))?;
        match self.winner() {
            Some(player) => write!(f, "{}", letter(player)),
            None => write!(f, "Draw"),
        }
    }
}

/// A player's name: `A` for player 0, up to `Z` for player 25.
pub fn letter(player: usize) -> char {
    ('A'..='Z').nth(player).unwrap_or('?')
}
