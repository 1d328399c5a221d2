//! The game played slowly, with every turn on record, for `--explain` and `--picture`.

use grid_bfs::{Cell, Grid, Pos};
use territory::Board;

/// What happened in one turn.
#[derive(Clone, Copy)]
pub struct Turn {
    /// Counted from 1, passes included.
    pub number: usize,
    pub player: usize,
    /// How far the player has now come from their start.
    pub distance: usize,
    /// The cells that the player looked round: those gained in their turn before.
    pub expanded: usize,
    pub gained: usize,
}

/// The turns of a game, until nobody has a cell left to look round.
pub struct Replay {
    board: Board,
    newest: Vec<Vec<Cell>>,
    distances: Vec<usize>,
    cells: Vec<usize>,
    played: usize,
}

impl Replay {
    pub fn new(board: &Board) -> Self {
        Replay {
            board: board.clone(),
            newest: (0..board.players()).map(|player| vec![board.start(player)]).collect(),
            distances: vec![0; board.players()],
            cells: vec![1; board.players()],
            played: 0,
        }
    }

    /// The number of the last turn that gains a cell. After it, the game is over.
    pub fn length(board: &Board) -> usize {
        Replay::new(board).filter(|turn| turn.gained > 0).last().map_or(0, |turn| turn.number)
    }

    /// Each player's cell count so far.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// How many cells each player has yet to look round.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        self.newest.iter().map(Vec::len)
    }
}

impl Iterator for Replay {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        self.waiting().find(|&cells| cells > 0)?;
        let player = (self.board.first() + self.played) % self.board.players();
        let newest = &mut self.newest[player];
        let expanded = newest.len();
        for index in 0..expanded {
            self.board.claim_neighbours(newest[index], |cell| newest.push(cell));
        }
        newest.drain(..expanded);

        let gained = newest.len();
        self.played += 1;
        self.cells[player] += gained;
        self.distances[player] += usize::from(gained > 0);
        let distance = self.distances[player];
        Some(Turn { number: self.played, player, distance, expanded, gained })
    }
}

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
/// other goes to the first player to reach it. With them comes the game's [`Replay::length`].
pub fn fates(board: &Board, block: usize) -> (Grid<Fate>, usize) {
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
    let (mut replay, mut length) = (Replay::new(board), 0);
    while let Some(Turn { number, player, .. }) = replay.next() {
        for &cell in &replay.newest[player] {
            length = number;
            let fate = &mut fates[block_of(free.pos(cell))];
            if *fate == Fate::Free {
                *fate = Fate::Taken { player, turn: number };
            }
        }
    }
    (fates, length)
}
