//! `--explain`: the solver's own table, and what it says about the first move.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use judge_lang::{pick, tr};

use crate::solution::lost_cells;

/// Enough for any board of the judge's.
const MAX_SHOWN: usize = 100;
const LOST: Style = AnsiColor::Yellow.on_default().invert();

pub fn print(out: &mut impl Write, rows: &[Vec<u8>]) -> io::Result<()> {
    let lost = lost_cells(rows);
    let legend = pick(
        "With the piece on W, the player to move wins; on L, they lose.",
        "駒が W のマスにあれば手番の人の勝ち、L のマスにあれば負けです。",
    );
    writeln!(out, "{legend}")?;
    if rows.len().max(rows[0].len()) > MAX_SHOWN {
        let limit = tr!(
            "Only the first {MAX_SHOWN} rows and columns are shown.",
            "最初の {MAX_SHOWN} 行 {MAX_SHOWN} 列だけを表示します。"
        );
        writeln!(out, "{limit}")?;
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
    let winner = if lost[0][0] { "Second" } else { "First" };
    writeln!(out, "\n{}\n{winner}", first_move(rows, &lost))
}

fn first_move(rows: &[Vec<u8>], lost: &[Vec<bool>]) -> String {
    let moves = [
        (1, 0, pick("down", "下")),
        (0, 1, pick("right", "右")),
        (1, 1, pick("diagonally", "右下")),
    ];
    let is_free = |y: usize, x: usize| rows.get(y).and_then(|row| row.get(x)) == Some(&b'.');
    if let Some((y, x, way)) = moves.into_iter().find(|&(y, x, _)| lost[y][x]) {
        let (row, col) = (y + 1, x + 1);
        tr!(
            "First wins by moving {way} to an L. As row and column, from 1:\n\
             move: 1 1 -> {row} {col}",
            "先手は{way}の L へ動かせば勝てます。行と列（1 始まり）で書くと:\n\
             手: 1 1 -> {row} {col}"
        )
    } else if moves.iter().any(|&(y, x, _)| is_free(y, x)) {
        tr!(
            "Every first move leaves Second on a W, so First loses.",
            "どの初手でも後手に W のマスを渡すので、先手の負けです。"
        )
    } else {
        tr!("First has no move, and loses.", "先手は駒を動かせないので、負けです。")
    }
}
