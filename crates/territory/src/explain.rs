//! `--explain`: the game turn by turn, or a summary of one that is too large to read.

use std::io::{self, Write};

use grid_bfs::Grid;
use itertools::Itertools;
use territory::{Board, letter};

use crate::replay::{Fate, Replay, Turn, fates};
use crate::{Variant, hues, workings};

const MAX_SHOWN_SIDE: usize = 60;
const MAX_REPLAY_LINES: usize = 1000;
const SUMMARY_TURNS: usize = 40;

pub fn print(out: &mut impl Write, board: &Board, variant: Variant) -> io::Result<()> {
    let (height, width) = (board.free().height(), board.free().width());
    let length = Replay::length(board);
    let fates = (height.max(width) <= MAX_SHOWN_SIDE).then(|| fates(board, 1).0);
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
    let show = |out: &mut dyn Write, now: usize| {
        writeln!(out, "{}", drawn(fates, now))?;
        if variant == Variant::Parity {
            writeln!(out, "Labels:\n{}", workings::labels(board, fates, now, length))?;
        }
        writeln!(out)
    };
    writeln!(out, "{} moves first. A turn's new cells are in lower case.", name(board.first()))?;
    show(out, 0)?;
    let mut replay = Replay::new(board);
    while let Some(turn) = replay.next().filter(|turn| turn.number <= length) {
        describe(out, board, variant, &replay, turn)?;
        show(out, turn.number)?;
    }
    Ok(())
}

fn summary(out: &mut impl Write, board: &Board, variant: Variant, length: usize) -> io::Result<()> {
    let (height, width) = (board.free().height(), board.free().width());
    writeln!(out, "A board of {height} x {width} and {length} turns: too much to show in full.")?;
    writeln!(out, "To see it all, use --picture game.png or --picture game.gif.\n")?;
    // Just over a whole number of rounds, so that the players are shown in rotation.
    let gap = (length / SUMMARY_TURNS).next_multiple_of(board.players()) + 1;
    let mut replay = Replay::new(board);
    while let Some(turn) = replay.next().filter(|turn| turn.number <= length) {
        if (turn.number - 1) % gap == 0 || turn.number == length {
            describe(out, board, variant, &replay, turn)?;
        }
    }
    writeln!(out)
}

fn describe(
    out: &mut impl Write,
    board: &Board,
    variant: Variant,
    replay: &Replay,
    turn: Turn,
) -> io::Result<()> {
    let Turn { number, player, distance, gained, .. } = turn;
    let event = match gained {
        0 => format!("passes at distance {distance}"),
        1 => format!("reaches distance {distance} and gains 1 cell"),
        _ => format!("reaches distance {distance} and gains {gained} cells"),
    };
    let score = by_player(replay.cells().iter().copied());
    writeln!(out, "Turn {number}: {} {event}. Score: {score}", name(player))?;
    match variant {
        Variant::Distance => writeln!(out, "{}", workings::count_and_n(board, turn)),
        Variant::Layers => {
            let (before, after) = (turn.expanded, by_player(replay.waiting()));
            writeln!(out, "Queue length {before}: expand that many. Queue lengths now: {after}")
        }
        Variant::Parity | Variant::Tiles => Ok(()),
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
