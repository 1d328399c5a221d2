//! `--table`: the experiment that reveals the rule. It knows the moves, and not the formula.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use grid_bfs::{Grid, Pos};

const LOST: Style = AnsiColor::Yellow.on_default().invert();

fn moves(&(x, y): &Pos) -> impl Iterator<Item = Pos> + use<> {
    let from_x = (1..x / 2 + 1).map(move |i| (x - 2 * i, y + i));
    let from_y = (1..y / 2 + 1).map(move |i| (x + i, y - 2 * i));
    from_x.chain(from_y)
}

/// What the table holds. Either way, 0 is a loss.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableValues {
    /// 1 for a win.
    Wins,
    Grundy,
}

fn table(side: usize, values: TableValues) -> Result<Grid<Option<usize>>> {
    // A move may leave the printed square, but the total never grows.
    let searched = 2 * side;
    let printed = (0..side).flat_map(|x| (0..side).map(move |y| (x, y)));
    if values == TableValues::Grundy {
        let mut table = Grid::filled(searched, searched, None);
        game_table::fill_grundy(&mut table, printed, moves)?;
        Ok(table)
    } else {
        let mut table = Grid::filled(searched, searched, None);
        game_table::fill_wins(&mut table, printed, moves)?;
        Ok(table.map(|wins| wins.map(usize::from)))
    }
}

pub fn print(out: &mut impl Write, side: usize, values: TableValues) -> Result<()> {
    let table = table(side, values)?;
    let rows = || table.rows().take(side).map(|row| row[..side].iter().flatten());
    let width = rows().flatten().max().map_or(1, |most| most.to_string().len());
    for row in rows() {
        for (col, &value) in row.enumerate() {
            let gap = if col == 0 { "" } else { " " };
            let style = if value == 0 { LOST } else { Style::new() };
            write!(out, "{gap}{style}{value:width$}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
