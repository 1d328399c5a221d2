//! `--explain`: the solver's own table, and what it says about the first move.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use grid_bfs::BitGrid;

/// Enough for any board of the judge's.
const MAX_SHOWN: usize = 100;
const LOST: Style = AnsiColor::Yellow.on_default().invert();

pub fn print(out: &mut impl Write, free: &BitGrid) -> io::Result<()> {
    let wins = grid_piece::wins(free);
    writeln!(out, "With the piece on W, the player to move wins; on L, they lose.")?;
    if wins.height().max(wins.width()) > MAX_SHOWN {
        writeln!(out, "Only the first {MAX_SHOWN} rows and columns are shown.")?;
    }
    writeln!(out)?;
    for row in wins.rows().take(MAX_SHOWN) {
        for cell in row.iter().take(MAX_SHOWN) {
            match cell {
                Some(true) => write!(out, "W")?,
                Some(false) => write!(out, "{LOST}L{LOST:#}")?,
                None => write!(out, "#")?,
            }
        }
        writeln!(out)?;
    }
    writeln!(out)?;

    let moves: Vec<_> = grid_piece::moves(free, (0, 0)).collect();
    match moves.iter().find(|&&pos| wins[pos] == Some(false)) {
        Some(&(row, col)) => {
            let way = [["", "right"], ["down", "diagonally"]][row][col];
            writeln!(out, "First wins by moving {way} to an L. As row and column, from 1:")?;
            writeln!(out, "move: 1 1 -> {} {}", row + 1, col + 1)
        }
        None if moves.is_empty() => writeln!(out, "First has no move, and loses."),
        None => writeln!(out, "Every first move leaves Second on a W, so First loses."),
    }
}
