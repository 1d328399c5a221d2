//! `--explain`: the game turn by turn, or a summary of one that is too large to read.

use std::io::{self, Write};

use grid_bfs::Grid;
use itertools::Itertools;
use judge_lang::{pick, tr};

use crate::colours;
use crate::fates::{Fate, fates};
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
        let ending = pick("Nobody can move. The final board:", "誰も動けなくなりました。最終盤面:");
        writeln!(out, "{ending}\n{}\n", drawn(fates, usize::MAX))?;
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
    let opening = tr!(
        "{} moves first. A turn's new cells are in lower case.\n",
        "先攻は {} です。そのターンに取ったマスは小文字で示します。\n",
        name(board.first())
    );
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
            writeln!(out, "{}\n{}", pick("Labels:", "ラベル:"), labelled(fates, &labels, now))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn summary(out: &mut impl Write, board: &Board, variant: Variant, length: usize) -> io::Result<()> {
    let (height, width) = (board.free().height(), board.free().width());
    let mut story = tr!(
        "A board of {height} x {width} and {length} turns: too much to show in full.\n\
         To see it all, use --picture game.png or --picture game.gif.\n\n",
        "盤面は {height} x {width}、全 {length} ターンです。大きいので、一部だけを表示します。\n\
         全体を見るには、--picture game.png か --picture game.gif を使ってください。\n\n"
    );
    // Just over a whole number of rounds, so that the players are shown in rotation.
    let gap = (length / SUMMARY_TURNS).next_multiple_of(board.players()) + 1;
    let mut narrator = Narrator::new(board);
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
        let (name, distance) = (name(player), self.distances[player]);
        let cells = if gained == 1 { "cell" } else { "cells" };
        let event = match gained {
            0 => tr!(
                "{name} passes at distance {distance}.",
                "{name} は距離 {distance} のままパスします。"
            ),
            _ => tr!(
                "{name} reaches distance {distance} and gains {gained} {cells}.",
                "{name} は距離 {distance} まで進み、{gained} マス取ります。"
            ),
        };
        let score = by_player(self.cells.iter().copied());
        tr!("Turn {number}: {event} Score: {score}\n", "ターン {number}: {event}マス数: {score}\n")
            + &inside(workings, self.cells.len())
    }
}

/// A line on what the variant did in a turn, where the board does not show it.
fn inside(workings: Workings<'_>, players: usize) -> String {
    match workings {
        Workings::Count { count, before: None, .. } => tr!(
            "count = {count}: the queue is empty, so the turn ends\n",
            "count = {count}: キューが空なので、ターンを終えます\n"
        ),
        Workings::Count { count, before: Some(n), after: None } => tr!(
            "count = {count}: expand n = {n}, which empties the queue, so the turn ends\n",
            "count = {count}: n = {n} のマスを展開するとキューが空になるので、ターンを終えます\n"
        ),
        Workings::Count { count, before: Some(n), after: Some(next) } => tr!(
            "count = {count}: expand n = {n}; the front now has n = {next}, \
             and {count} / {players} < {next}, so the turn ends\n",
            "count = {count}: n = {n} のマスを展開すると先頭は n = {next} になり、\
             {count} / {players} < {next} なのでターンを終えます\n"
        ),
        Workings::Lengths { before, after } => {
            let after = by_player(after.iter().map(|queue| queue.len()));
            tr!(
                "Queue length {before}: expand that many. Queue lengths now: {after}\n",
                "キューの長さは {before} なので、その数だけ展開します。展開後の長さ: {after}\n"
            )
        }
        Workings::Label(_) | Workings::None => String::new(),
    }
}

fn by_player(values: impl Iterator<Item = usize>) -> String {
    values.enumerate().map(|(player, value)| format!("{} {value}", name(player))).join(", ")
}

fn name(player: usize) -> String {
    let style = colours::style(player);
    format!("{style}{}{style:#}", letter(player))
}

/// The board after turn `now`.
fn drawn(fates: &Grid<Fate>, now: usize) -> Grid<String> {
    fates.map(|fate| match fate.after(now) {
        Fate::Wall => "#".to_string(),
        Fate::Free => ".".to_string(),
        Fate::Taken { player, turn } if turn == now && now > 0 => {
            let style = colours::style(player).invert();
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
            let style = colours::style(player);
            format!("{style}{label:width$}{style:#}")
        }
        (Fate::Wall, _) => format!("{:>width$}", '#'),
        _ => format!("{:>width$}", '.'),
    };
    let rows = fates.rows().zip(labels.rows());
    rows.map(|(fates, labels)| fates.iter().zip(labels).map(cell).join(" ")).join("\n")
}
