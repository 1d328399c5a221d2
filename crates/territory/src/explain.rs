//! `--explain`: the game turn by turn, or a summary of one that is too large to read.

use std::io::{self, Write};

use grid_bfs::Grid;
use itertools::Itertools;

use crate::fates::{Fate, fates};
use crate::hues;
use crate::solution::{Board, letter};
use crate::watch::{Turn, Variant, Workings, watch};

const MAX_SHOWN_SIDE: usize = 60;
const MAX_REPLAY_LINES: usize = 1000;
const SUMMARY_TURNS: usize = 40;

pub fn print(out: &mut impl Write, board: &Board, variant: Variant) -> io::Result<()> {
    let (height, width) = (board.free().height(), board.free().width());
    let fates = (height.max(width) <= MAX_SHOWN_SIDE).then(|| fates(board, variant, 1).0);
    // The game is over after the last turn that gains a cell.
    let mut length = 0;
    watch(board, variant, &mut |turn| length = if turn.gained > 0 { turn.number } else { length });
    match &fates {
        Some(fates) if length * (height + 2) <= MAX_REPLAY_LINES => {
            every_turn(out, board, variant, fates, length)?;
        }
        _ => summary(out, board, variant, length)?,
    }
    if let Some(fates) = &fates {
        writeln!(out, "Nobody can move. The final board:\n{}\n", drawn(fates, usize::MAX))?;
    }
    Ok(())
}

fn every_turn(
    out: &mut impl Write,
    board: &Board,
    variant: Variant,
    fates: &Grid<Fate>,
    length: usize,
) -> io::Result<()> {
    let mut labels = fates.map(|_| None);
    let opening =
        format!("{} moves first. A turn's new cells are in lower case.\n", name(board.first()));
    let (mut stories, mut narrator) = (vec![opening], Narrator::new(board));
    watch(board, variant, &mut |turn| {
        if let Workings::Label(label) = turn.workings {
            (turn.cells)().into_iter().for_each(|pos| labels[pos] = Some(label));
        }
        if (1..=length).contains(&turn.number) {
            stories.push(narrator.follow(turn).describe(turn));
        }
    });
    for (now, story) in stories.iter().enumerate() {
        writeln!(out, "{story}{}", drawn(fates, now))?;
        if variant == Variant::Parity {
            writeln!(out, "Labels:\n{}", labelled(fates, &labels, now))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn summary(out: &mut impl Write, board: &Board, variant: Variant, length: usize) -> io::Result<()> {
    let (height, width) = (board.free().height(), board.free().width());
    writeln!(out, "A board of {height} x {width} and {length} turns: too much to show in full.")?;
    writeln!(out, "To see it all, use --picture game.png or --picture game.gif.\n")?;
    // Just over a whole number of rounds, so that the players are shown in rotation.
    let gap = (length / SUMMARY_TURNS).next_multiple_of(board.players()) + 1;
    let (mut story, mut narrator) = (String::new(), Narrator::new(board));
    watch(board, variant, &mut |turn| {
        narrator.follow(turn);
        let number = turn.number;
        if (1..=length).contains(&number) && ((number - 1) % gap == 0 || number == length) {
            story += &narrator.describe(turn);
        }
    });
    writeln!(out, "{story}")
}

/// Each player's cell count, and how far they have come from their start.
struct Narrator {
    cells: Vec<usize>,
    distances: Vec<usize>,
}

impl Narrator {
    fn new(board: &Board) -> Self {
        Narrator { cells: vec![1; board.players()], distances: vec![0; board.players()] }
    }

    fn follow(&mut self, turn: Turn<'_>) -> &Self {
        self.cells[turn.player] += turn.gained;
        self.distances[turn.player] += usize::from(turn.gained > 0);
        self
    }

    fn describe(&self, Turn { number, player, gained, workings, .. }: Turn<'_>) -> String {
        let (distance, players) = (self.distances[player], self.cells.len());
        let event = match gained {
            0 => format!("passes at distance {distance}"),
            1 => format!("reaches distance {distance} and gains 1 cell"),
            _ => format!("reaches distance {distance} and gains {gained} cells"),
        };
        let inside = match workings {
            Workings::Count { count, before, after } => {
                let story = match (before, after) {
                    (None, _) => "the queue is empty".to_string(),
                    (Some(n), None) => format!("expand n = {n}, which empties the queue"),
                    (Some(n), Some(next)) => format!(
                        "expand n = {n}; the front now has n = {next}, and {count} / {players} < {next}"
                    ),
                };
                format!("count = {count}: {story}, so the turn ends\n")
            }
            Workings::Lengths { before, after } => {
                let after = by_player(after.iter().map(|queue| queue.len()));
                format!("Queue length {before}: expand that many. Queue lengths now: {after}\n")
            }
            Workings::Label(_) | Workings::None => String::new(),
        };
        let score = by_player(self.cells.iter().copied());
        format!("Turn {number}: {} {event}. Score: {score}\n{inside}", name(player))
    }
}

fn by_player(values: impl Iterator<Item = usize>) -> String {
    values.enumerate().map(|(player, value)| format!("{} {value}", name(player))).join(", ")
}

fn name(player: usize) -> String {
    let style = hues::style(player);
    format!("{style}{}{style:#}", letter(player))
}

/// The board after turn `now`.
fn drawn(fates: &Grid<Fate>, now: usize) -> Grid<String> {
    fates.map(|fate| match fate.after(now) {
        Fate::Wall => "#".to_string(),
        Fate::Free => ".".to_string(),
        Fate::Taken { player, turn } if turn == now && now > 0 => {
            let style = hues::style(player).invert();
            format!("{style}{}{style:#}", letter(player).to_ascii_lowercase())
        }
        Fate::Taken { player, .. } => name(player),
    })
}

/// The labels that `parity` has given after turn `now`.
fn labelled(fates: &Grid<Fate>, labels: &Grid<Option<u32>>, now: usize) -> String {
    let width = labels.rows().flatten().flatten().max().map_or(1, |most| most.to_string().len());
    let cell = |(fate, label): (&Fate, &Option<u32>)| match (fate.after(now), label) {
        (Fate::Taken { player, .. }, Some(label)) => {
            let style = hues::style(player);
            format!("{style}{label:width$}{style:#}")
        }
        (Fate::Wall, _) => format!("{:>width$}", '#'),
        _ => format!("{:>width$}", '.'),
    };
    let rows = fates.rows().zip(labels.rows());
    rows.map(|(fates, labels)| fates.iter().zip(labels).map(cell).join(" ")).join("\n")
}
