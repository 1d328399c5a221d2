//! Checked readers that keep one row of text at a time. They need one bit a cell, where `input!`
//! needs a byte, and they take up to 26 players. They are not submitted.

use grid_bfs::{BitGrid, Pos};
use judge_io::{Error, Reader};
use judge_lang::{pick, tr};

use crate::solution::{Board, letter};

const MAX_SIDE: usize = 20_000;
const JUDGES_MAX_SIDE: usize = 1000;
const MAX_PLAYERS: usize = 26;

/// A player's start, and the line of input that has it.
type Sighting = Option<(Pos, usize)>;

/// Reads `H W`, the first player, then H rows of `.`, `#` and the players' letters.
pub fn read(input: &mut Reader<'_>) -> Result<Board, Error> {
    let [height, width] = sides(input, MAX_SIDE)?;
    let first = first_player(input)?;
    let first_line = input.line();

    let mut free = BitGrid::new(height, width);
    let mut seen: [Sighting; MAX_PLAYERS] = [None; MAX_PLAYERS];
    let legal = pick("'.', '#' or a player's letter", "'.'、'#'、プレイヤーの英字のどれか");
    for row in 0..height {
        let is_cell = |cell: u8| (cell == b'.') | (cell == b'#') | cell.is_ascii_uppercase();
        let cells = input.row(width, legal, is_cell)?;
        free.set_row(row, cells, b'.');
        for (col, player) in players_in(cells) {
            if let Some((_, line)) = seen[player].replace(((row, col), input.line())) {
                let expected = tr!(
                    "each player once (this one is on line {line} already)",
                    "まだ出ていないプレイヤー（同じ英字が {line} 行目にあります）"
                );
                return Err(Error::in_cell(input.line(), col + 1, expected, letter(player)));
            }
        }
    }

    let starts = starts_without_gaps(&seen, input.line())?;
    board(free, &starts, first, first_line)
}

/// For `--unchecked`. As in the submitted reader, the sides have no limit, every letter is a player
/// of its own, and any other sign is a wall.
pub fn read_unchecked(input: &mut Reader<'_>) -> Result<Board, Error> {
    let [height, width] = sides(input, usize::MAX)?;
    let first = first_player(input)?;
    let first_line = input.line();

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
        return Err(Error::in_line(input.line(), expected, tr!("{}", "{} 人", players.len())));
    }

    let mut free = BitGrid::new(height, width);
    rows.iter().enumerate().for_each(|(row, cells)| free.set_row(row, cells, b'.'));
    players.sort();
    let starts: Vec<Pos> = players.into_iter().map(|(_, pos)| pos).collect();
    board(free, &starts, first, first_line)
}

/// For `--validate`: what `input.txt` asks beyond [`read`]. A test holds the two together.
pub fn check_judges_limits(text: &str) -> Result<(), Error> {
    let input = &mut Reader::new(text.as_bytes());
    let [height, width] = sides(input, JUDGES_MAX_SIDE)?;
    if let Some(padded) = text.split_whitespace().take(2).find(|side| side.starts_with('0')) {
        let expected = pick("a number with no leading zero", "先頭に 0 のない整数");
        return Err(Error::in_line(input.line(), expected, padded));
    }
    first_player(input)?;
    let legal = pick("'.', '#', 'A' or 'B'", "'.'、'#'、'A'、'B' のどれか");
    let is_cell = |cell| matches!(cell, b'.' | b'#' | b'A' | b'B');
    (0..height).try_for_each(|_| input.row(width, legal, is_cell).map(drop))
}

fn sides(input: &mut Reader<'_>, most: usize) -> Result<[usize; 2], Error> {
    input.numbers(pick(["the height H", "the width W"], ["高さ H", "幅 W"]), 1..=most)
}

fn first_player(input: &mut Reader<'_>) -> Result<usize, Error> {
    Ok(usize::from(input.letter(pick("the first player", "先攻のプレイヤー"))? - b'A'))
}

fn board(free: BitGrid, starts: &[Pos], first: usize, first_line: usize) -> Result<Board, Error> {
    if first >= starts.len() {
        let last = letter(starts.len() - 1);
        let expected = tr!("a first player from A to {last}", "先攻は A から {last} のどれか");
        return Err(Error::in_line(first_line, expected, letter(first)));
    }
    let starts = starts.iter().map(|&pos| free.cell(pos)).collect();
    Ok(Board { free, starts, first })
}

/// The column and number of each player in a row.
fn players_in(cells: &[u8]) -> Vec<(usize, usize)> {
    // Letters sort after '.' and '#', so one quick pass rules out nearly every row.
    if cells.iter().copied().fold(0, u8::max) < b'A' {
        return Vec::new();
    }
    let letters = cells.iter().enumerate().filter(|&(_, &cell)| cell >= b'A');
    letters.map(|(col, &cell)| (col, usize::from(cell - b'A'))).collect()
}

fn starts_without_gaps(seen: &[Sighting], last_line: usize) -> Result<Vec<Pos>, Error> {
    let starts: Vec<Pos> = seen.iter().map_while(|&sighting| Some(sighting?.0)).collect();
    let missing = letter(starts.len());
    for (player, &sighting) in seen.iter().enumerate().skip(starts.len()) {
        if let Some(((_, col), line)) = sighting {
            let expected = tr!(
                "'.', '#' or the missing player {missing}",
                "'.'、'#'、または盤面にいないプレイヤー {missing}"
            );
            return Err(Error::in_cell(line, col + 1, expected, letter(player)));
        }
    }
    if starts.len() < 2 {
        let expected = tr!("player {missing} on the board", "プレイヤー {missing} のいる盤面");
        return Err(Error::in_line(last_line, expected, tr!("none", "{missing} のいない盤面")));
    }
    Ok(starts)
}
