//! The variants by name, and the turns that each is seen to play.

use std::any::type_name_of_val;

use clap_builder::ValueEnum;
use clap_builder::builder::PossibleValue;
use grid_bfs::Pos;
use judge_lang::pick;

use crate::solution::variants::{distance, layers, parity, tiles};
use crate::solution::{self, Board, Score};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    Layers,
    Distance,
    Parity,
    Tiles,
}

impl ValueEnum for Variant {
    fn value_variants<'a>() -> &'a [Self] {
        &[Variant::Layers, Variant::Distance, Variant::Parity, Variant::Tiles]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Variant::Distance => PossibleValue::new("distance").help(pick(
                "A queue per player, of cells with their distance, and a turn count",
                "プレイヤーごとのキューにマスと距離を入れ、ターン数を数えます",
            )),
            Variant::Layers => PossibleValue::new("layers").help(pick(
                "A queue per player, expanded one layer a turn",
                "プレイヤーごとのキューを、1 ターンに 1 層ずつ展開します",
            )),
            Variant::Parity => PossibleValue::new("parity").help(pick(
                "One queue, whose labels' remainders name the owners",
                "キューは 1 つで、ラベルの余りから持ち主を決めます",
            )),
            Variant::Tiles => PossibleValue::new("tiles").help(pick(
                "Bit masks over 8 x 8 tiles: the fastest",
                "8 x 8 のタイルをビットマスクで扱います。最も高速です",
            )),
        })
    }
}

impl Variant {
    /// The name of the one that `solution.rs` chooses.
    pub fn usual() -> &'static str {
        type_name_of_val(&solution::variant::solve).rsplit("::").nth(1).unwrap_or_default()
    }

    pub fn solve(self, board: Board) -> Score {
        match self {
            Variant::Distance => distance::solve(board),
            Variant::Layers => layers::solve(board),
            Variant::Parity => parity::solve(board),
            Variant::Tiles => tiles::solve(board),
        }
    }
}

/// What happened in one turn.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    /// Counted from 1, passes included. `parity` also labels the starts, in turn 0.
    pub number: usize,
    pub player: usize,
    pub gained: usize,
    /// Lists the cells that were gained. `tiles` adds all that were gained before.
    pub cells: &'a dyn Fn() -> Vec<Pos>,
    pub workings: Workings<'a>,
}

/// The values inside a variant.
#[derive(Clone, Copy)]
pub enum Workings<'a> {
    None,
    /// `distance`: its count, and the `n` at the front of the queue before and after the turn.
    Count {
        count: usize,
        before: Option<usize>,
        after: Option<usize>,
    },
    /// `layers`: the length of the player's queue before the turn, and of every queue after it.
    Lengths {
        before: usize,
        after: &'a [layers::Queue],
    },
    /// `parity`: the label of the cells that were gained.
    Label(u32),
}

/// Numbers the turns, and adds the passes that a variant has no need to play.
struct Turns<'a> {
    order: Vec<usize>,
    played: usize,
    tell: &'a mut dyn FnMut(Turn<'_>),
}

impl Turns<'_> {
    fn next_of(
        &mut self,
        player: usize,
        gained: usize,
        cells: &dyn Fn() -> Vec<Pos>,
        workings: Workings<'_>,
    ) {
        loop {
            let mover = self.order[self.played % self.order.len()];
            self.played += 1;
            let number = self.played;
            if mover == player {
                return (self.tell)(Turn { number, player, gained, cells, workings });
            }
            let workings = Workings::None;
            (self.tell)(Turn { number, player: mover, gained: 0, cells: &Vec::new, workings });
        }
    }
}

/// Plays `variant`, and tells of each turn. Some passes may follow the last gain.
pub fn watch(board: &Board, variant: Variant, tell: &mut dyn FnMut(Turn<'_>)) {
    let turns = Turns { order: board.turn_order(), played: 0, tell };
    match variant {
        Variant::Distance => watch_distance(board, turns),
        Variant::Layers => watch_layers(board, turns),
        Variant::Parity => watch_parity(board, turns),
        Variant::Tiles => watch_tiles(board, turns),
    }
}

/// The queues are seen before each turn, which is also after the turn before.
fn watch_distance(board: &Board, mut turns: Turns<'_>) {
    let mut last = None;
    distance::play(board.clone(), |count, queues| {
        let front = |count: usize| queues[count % queues.len()].front().map(|&(_, n)| n);
        if let Some((count, before)) = last.replace((count, front(count))) {
            let player = count % queues.len();
            let cells = || queues[player].iter().map(|&(cell, _)| board.free().pos(cell)).collect();
            let workings = Workings::Count { count, before, after: front(count) };
            turns.next_of(player, queues[player].len(), &cells, workings);
        }
    });
}

fn watch_layers(board: &Board, mut turns: Turns<'_>) {
    let mut last = None;
    layers::play(board.clone(), |player, queues| {
        if let Some((player, before)) = last.replace((player, queues[player].len())) {
            let cells = || queues[player].iter().map(|&cell| board.free().pos(cell)).collect();
            let workings = Workings::Lengths { before, after: queues };
            turns.next_of(player, queues[player].len(), &cells, workings);
        }
    });
}

/// Cells with one label leave the queue together, and are one turn's gain.
fn watch_parity(board: &Board, mut turns: Turns<'_>) {
    let mut starts = board.players();
    let mut close = |label: u32, cells: &[Pos]| {
        let player = turns.order[label as usize % turns.order.len()];
        let (gained, cells, workings) = (cells.len(), &|| cells.to_vec(), Workings::Label(label));
        if starts == 0 {
            return turns.next_of(player, gained, cells, workings);
        }
        starts -= 1;
        (turns.tell)(Turn { number: 0, player, gained: 0, cells, workings });
    };
    let (mut open, mut cells) = (0, Vec::new());
    parity::play(board.clone(), |cell, label| {
        if label != open {
            close(open, &cells);
            cells.clear();
            open = label;
        }
        cells.push(board.free().pos(cell));
    });
    close(open, &cells);
}

fn watch_tiles(board: &Board, mut turns: Turns<'_>) {
    let mut counts = vec![1; board.players()];
    tiles::play(board.clone(), |player, frontier, free| {
        let gained = frontier.cells() - std::mem::replace(&mut counts[player], frontier.cells());
        let cells = || board.free().iter().filter(|&pos| !free.contains(pos)).collect();
        turns.next_of(player, gained, &cells, Workings::None);
    });
}
