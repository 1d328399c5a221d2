//! `--explain`: the solver's own table, and what it says about the first move.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::solution::lost_cells;

/// Enough for any board of the judge's.
const MAX_SHOWN: usize = 100;
const LOST: Style = AnsiColor::Yellow.on_default().invert();
const MOVES: [(usize, usize, &str); 3] = [(1, 0, "down"), (0, 1, "right"), (1, 1, "diagonally")];

pub fn print(out: &mut impl Write, rows: &[Vec<u8>]) -> io::Result<()> {
    let lost = lost_cells(rows);
    writeln!(out, "With the piece on W, the player to move wins; on L, they lose.")?;
    if rows.len().max(rows[0].len()) > MAX_SHOWN {
        writeln!(out, "Only the first {MAX_SHOWN} rows and columns are shown.")?;
    }
    writeln!(out)?;
    for (cells, lost) in rows.iter().zip(&lost).take(MAX_SHOWN) {
        for cell in cells.iter().zip(lost).take(MAX_SHOWN) {
            match cell {
                (_, true) => write!(out, "{LOST}L{LOST:#}")?,
                (b'.', _) => write!(out, "W")?,
                _ => write!(out, "#")?,
            }
        }
        writeln!(out)?;
    }
    writeln!(out)?;

    let is_free = |y: usize, x: usize| rows.get(y).and_then(|row| row.get(x)) == Some(&b'.');
    if let Some((y, x, way)) = MOVES.into_iter().find(|&(y, x, _)| lost[y][x]) {
        writeln!(out, "First wins by moving {way} to an L. As row and column, from 1:")?;
        writeln!(out, "move: 1 1 -> {} {}", y + 1, x + 1)?;
    } else if MOVES.iter().any(|&(y, x, _)| is_free(y, x)) {
        writeln!(out, "Every first move leaves Second on a W, so First loses.")?;
    } else {
        writeln!(out, "First has no move, and loses.")?;
    }
    writeln!(out, "{}", if lost[0][0] { "Second" } else { "First" })
}
