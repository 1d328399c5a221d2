//! Reads a board for the command, with one row of text in memory at a time. It is not submitted.
//!
//! Other solvers check their input by `input.txt`, and then read it with `input!`. That needs
//! several bytes a cell. This needs one bit, so a board may have 400 million cells.

mod reader;

use std::io::Read;

use anyhow::{Error, Result};
use grid_bfs::{BitGrid, Pos};
use judge_lang::{pick, tr};
use judge_text::{Lines, forgiven};
use solver_cli::{beyond_the_judge, tell};

use self::reader::{BoardReader, in_cell, in_line};
use crate::solution::{Board, letter, variant};

const MAX_SIDE: usize = 20_000;
const JUDGES_MAX_SIDE: usize = 1000;
const MAX_PLAYERS: usize = 26;

/// A player's start, and the line of input that has it.
type Sighting = Option<(Pos, usize)>;

/// Reads `H W`, the first player, then H rows of `.`, `#` and the players' letters.
///
/// # Errors
///
/// Names the first line that is wrong, and says why.
pub fn read(bytes: impl Read) -> Result<Board> {
    read_as_asked(bytes, false, false)
}

/// The same, but what `is_typed` ends after its last row, and `unchecked` lifts the constraints.
pub fn read_as_asked(bytes: impl Read, is_typed: bool, unchecked: bool) -> Result<Board> {
    let mut lines = forgiven(Lines::new(bytes, is_typed), true, tell);
    let input = &mut BoardReader::new(&mut lines, true);
    let board = if unchecked { unchecked_board(input)? } else { checked_board(input)?.0 };
    if !is_typed {
        input.end()?;
    }
    Ok(board)
}

/// For `--validate`: what `input.txt` asks, with nothing forgiven. A test holds the two together.
pub fn validate(bytes: impl Read, is_typed: bool) -> Result<()> {
    let mut lines = Lines::exact(bytes);
    let input = &mut BoardReader::new(&mut lines, false);
    let (board, excess) = checked_board(input)?;
    if !is_typed {
        input.end()?;
    }
    if let Some(excess) = excess {
        return Err(beyond_the_judge(excess));
    }
    if variant::solve(board).winner().is_none() {
        let rule = pick("there, no game is a draw", "引き分けになる入力は出題されません");
        return Err(beyond_the_judge(rule));
    }
    Ok(())
}

/// With the board comes the first thing in it that the judge would not set.
fn checked_board(input: &mut BoardReader<'_>) -> Result<(Board, Option<Error>)> {
    let [height, width] = sides(input, MAX_SIDE)?;
    let mut excess = (height.max(width) > JUDGES_MAX_SIDE).then(|| {
        let expected =
            tr!("sides of at most {JUDGES_MAX_SIDE}", "辺の長さは {JUDGES_MAX_SIDE} 以下");
        in_line(input.line, expected, height.max(width))
    });
    let first = first_player(input)?;
    let first_line = input.line;

    let mut free = BitGrid::new(height, width);
    let mut seen: [Sighting; MAX_PLAYERS] = [None; MAX_PLAYERS];
    let legal = pick("'.', '#' or a player's letter", "'.'、'#'、プレイヤーの英字のどれか");
    for row in 0..height {
        let is_cell = |cell: u8| (cell == b'.') | (cell == b'#') | cell.is_ascii_uppercase();
        let cells = input.row(width, legal, is_cell)?;
        free.set_row(row, cells, b'.');
        for (col, player) in players_in(cells) {
            if let Some((_, line)) = seen[player].replace(((row, col), input.line)) {
                let expected = tr!(
                    "each player once (this one is on line {line} already)",
                    "まだ出ていないプレイヤー（同じ英字が {line} 行目にあります）"
                );
                return Err(in_cell(input.line, col + 1, expected, letter(player)));
            }
            if player > 1 && excess.is_none() {
                let expected = pick("'.', '#', 'A' or 'B'", "'.'、'#'、'A'、'B' のどれか");
                excess = Some(in_cell(input.line, col + 1, expected, letter(player)));
            }
        }
    }

    let starts = starts_without_gaps(&seen, input.line)?;
    Ok((board(free, &starts, first, first_line)?, excess))
}

/// For `--unchecked`. As in the submitted reader, the sides have no limit, every letter is a player
/// of its own, and any other sign is a wall.
fn unchecked_board(input: &mut BoardReader<'_>) -> Result<Board> {
    let [height, width] = sides(input, usize::MAX)?;
    let first = first_player(input)?;
    let first_line = input.line;

    // Nothing is allocated for rows that the input does not have.
    let (mut rows, mut players) = (Vec::new(), Vec::new());
    let legal = pick("a visible ASCII character", "半角の英数字か記号");
    for row in 0..height {
        let is_cell = |cell: u8| cell.is_ascii_graphic() && !cell.is_ascii_lowercase();
        let cells = input.row(width, legal, is_cell)?;
        let letters = cells.iter().enumerate().filter(|(_, cell)| cell.is_ascii_uppercase());
        players.extend(letters.map(|(col, &name)| (name, (row, col))));
        rows.push(cells.to_vec());
    }
    if !(1..=MAX_PLAYERS).contains(&players.len()) {
        let expected =
            tr!("1 to {MAX_PLAYERS} players", "プレイヤーは 1 人以上 {MAX_PLAYERS} 人以下");
        return Err(in_line(input.line, expected, tr!("{}", "{} 人", players.len())));
    }

    let mut free = BitGrid::new(height, width);
    rows.iter().enumerate().for_each(|(row, cells)| free.set_row(row, cells, b'.'));
    players.sort();
    let starts: Vec<Pos> = players.into_iter().map(|(_, pos)| pos).collect();
    board(free, &starts, first, first_line)
}

fn sides(input: &mut BoardReader<'_>, most: usize) -> Result<[usize; 2]> {
    input.two_numbers(pick(["the height H", "the width W"], ["高さ H", "幅 W"]), most)
}

fn first_player(input: &mut BoardReader<'_>) -> Result<usize> {
    Ok(usize::from(input.letter(pick("the first player", "先攻のプレイヤー"))? - b'A'))
}

fn board(free: BitGrid, starts: &[Pos], first: usize, first_line: usize) -> Result<Board> {
    if first >= starts.len() {
        let last = letter(starts.len() - 1);
        let expected = tr!("a first player from A to {last}", "先攻は A から {last} のどれか");
        return Err(in_line(first_line, expected, letter(first)));
    }
    let starts = starts.iter().map(|&pos| free.cell(pos)).collect();
    Ok(Board { free, starts, first })
}

/// The column and number of each player in a row.
fn players_in(cells: &[u8]) -> Vec<(usize, usize)> {
    // Letters sort after '.' and '#', so one quick pass rules out nearly every row.
    if !cells.iter().fold(false, |has_letter, &cell| has_letter | (cell >= b'A')) {
        return Vec::new();
    }
    let letters = cells.iter().enumerate().filter(|&(_, &cell)| cell >= b'A');
    letters.map(|(col, &cell)| (col, usize::from(cell - b'A'))).collect()
}

fn starts_without_gaps(seen: &[Sighting], last_line: usize) -> Result<Vec<Pos>> {
    let starts: Vec<Pos> = seen.iter().map_while(|&sighting| Some(sighting?.0)).collect();
    let missing = letter(starts.len());
    for (player, &sighting) in seen.iter().enumerate().skip(starts.len()) {
        if let Some(((_, col), line)) = sighting {
            let expected = tr!(
                "'.', '#' or the missing player {missing}",
                "'.'、'#'、または盤面にいないプレイヤー {missing}"
            );
            return Err(in_cell(line, col + 1, expected, letter(player)));
        }
    }
    if starts.len() < 2 {
        let expected = tr!("player {missing} on the board", "プレイヤー {missing} のいる盤面");
        return Err(in_line(last_line, expected, tr!("none", "{missing} のいない盤面")));
    }
    Ok(starts)
}
