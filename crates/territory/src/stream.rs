//! A checked reader that keeps one row of text at a time. It needs one bit a cell, where `input!`
//! needs a byte, and it takes up to 26 players. It is not submitted.

use grid_bfs::{BitGrid, Pos};
use judge_io::{Error, Reader};

use crate::solution::{Board, letter};

const MAX_SIDE: usize = 20_000;

/// A player's start, and the line of input that has it.
type Sighting = Option<(Pos, usize)>;

/// Reads `H W`, the first player, then H rows of `.`, `#` and the players' letters.
pub fn read(input: &mut Reader<'_>) -> Result<Board, Error> {
    let [height, width] = input.numbers(["the height H", "the width W"], 1..=MAX_SIDE)?;
    let first = usize::from(input.letter("the first player")? - b'A');
    let first_line = input.line();

    let mut free = BitGrid::new(height, width);
    let mut seen: [Sighting; 26] = [None; 26];
    for row in 0..height {
        let is_cell = |cell: u8| (cell == b'.') | (cell == b'#') | cell.is_ascii_uppercase();
        let cells = input.row(width, "'.', '#' or a player's letter", is_cell)?;
        free.set_row(row, cells, b'.');
        for (col, player) in players_in(cells) {
            if let Some((_, line)) = seen[player].replace(((row, col), input.line())) {
                let expected = format!("each player once (this one is on line {line} already)");
                return Err(Error::in_cell(input.line(), col + 1, expected, letter(player)));
            }
        }
    }

    let starts = starts_without_gaps(&seen, input.line())?;
    if first >= starts.len() {
        let expected = format!("a first player from A to {}", letter(starts.len() - 1));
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
            let expected = format!("'.', '#' or the missing player {missing}");
            return Err(Error::in_cell(line, col + 1, expected, letter(player)));
        }
    }
    if starts.len() < 2 {
        return Err(Error::in_line(last_line, format!("player {missing} on the board"), "none"));
    }
    Ok(starts)
}
