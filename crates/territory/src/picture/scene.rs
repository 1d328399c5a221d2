//! From cells to pixels.

use font8x8::legacy::BASIC_LEGACY;
use grid_bfs::{Grid, Pos};
use itertools::iproduct;

use super::palette::{GRID_LINE, INK, PAPER, Palette};
use crate::fates::{Fate, fates};
use crate::solution::{Board, letter};
use crate::watch::Variant;

/// All in pixels.
const MAX_SIDE: usize = 1000;
const MIN_SIDE: usize = 32;
const MAX_CELL: usize = 64;
const MIN_CELL_FOR_GRID_LINES: usize = 12;
const MIN_MARKER_RADIUS: usize = 8;

/// A recorded game, scaled to a picture: a cell is several pixels, or a pixel several cells.
pub struct BoardScene {
    pub palette: Palette,
    /// The number of turns.
    pub length: usize,
    fates: Grid<Fate>,
    /// The height and width in pixels of an entry of `fates`. A thin board is stretched.
    cell: (usize, usize),
    /// The middle pixel of each player's start.
    starts: Vec<Pos>,
}

impl BoardScene {
    pub fn new(board: &Board) -> Self {
        let side = board.free().height().max(board.free().width());
        let block = side.div_ceil(MAX_SIDE);
        // Every variant plays the same game, and this one lists a turn's cells cheaply.
        let (fates, length) = fates(board, Variant::Layers, block);
        let scale =
            |cells: usize| (MAX_SIDE / side).clamp(1, MAX_CELL).max(MIN_SIDE.div_ceil(cells));
        let cell = (scale(fates.height()), scale(fates.width()));
        let starts = (0..board.players())
            .map(|player| board.free().pos(board.start(player)))
            .map(|(row, col)| {
                (row / block * cell.0 + cell.0 / 2, col / block * cell.1 + cell.1 / 2)
            })
            .collect();
        BoardScene { palette: Palette::new(board.players(), length), length, fates, cell, starts }
    }

    pub fn height(&self) -> usize {
        self.fates.height() * self.cell.0
    }

    pub fn width(&self) -> usize {
        self.fates.width() * self.cell.1
    }

    /// The board after turn `now`, as palette indices in reading order.
    pub fn draw(&self, now: usize) -> Vec<u8> {
        let mut pixels = Grid::filled(self.height(), self.width(), PAPER);
        let (height, width) = self.cell;
        for ((row, col), fate) in self.fates.iter() {
            let fate = fate.after(now);
            let (top, left, colour) = (row * height, col * width, self.palette.index(fate));
            let line = |other: Pos| self.line(fate, self.fates.get(other)?.after(now));
            let (below, right) = (line((row + 1, col)), line((row, col + 1)));
            for (y, x) in iproduct!(0..height, 0..width) {
                let line = below.filter(|_| y + 1 == height).or(right.filter(|_| x + 1 == width));
                pixels[(top + y, left + x)] = line.unwrap_or(colour);
            }
        }
        for (player, &middle) in self.starts.iter().enumerate() {
            mark(&mut pixels, middle, height.min(width) * 3 / 8, letter(player));
        }
        pixels.rows().flatten().copied().collect()
    }

    /// The turn in which each pixel gets its final colour. What never falls counts as turn 1.
    pub fn turn_of_each_pixel(&self) -> Vec<usize> {
        let turn = |(y, x)| match self.fates[(y / self.cell.0, x / self.cell.1)] {
            Fate::Taken { turn, .. } => turn.max(1),
            Fate::Wall | Fate::Free => 1,
        };
        iproduct!(0..self.height(), 0..self.width()).map(turn).collect()
    }

    /// The line between two cells, if any. Borders keep territories apart without colour.
    fn line(&self, one: Fate, other: Fate) -> Option<u8> {
        match (one, other) {
            (Fate::Taken { player: a, .. }, Fate::Taken { player: b, .. }) if a != b => Some(INK),
            _ => (self.cell.0.min(self.cell.1) >= MIN_CELL_FOR_GRID_LINES).then_some(GRID_LINE),
        }
    }
}

/// Draws a letter on a disc, moved inwards if the edge would cut it.
fn mark(pixels: &mut Grid<u8>, middle: Pos, radius: usize, letter: char) {
    let radius = radius.max(MIN_MARKER_RADIUS);
    let top = middle.0.clamp(radius, pixels.height() - radius - 1) - radius;
    let left = middle.1.clamp(radius, pixels.width() - radius - 1) - radius;
    for (y, x) in iproduct!(0..=2 * radius, 0..=2 * radius) {
        let from_middle = (y.abs_diff(radius).pow(2) + x.abs_diff(radius).pow(2)).isqrt();
        if from_middle <= radius {
            pixels[(top + y, left + x)] = if from_middle == radius { INK } else { PAPER };
        }
    }
    // The font's capitals are 7 x 7 dots, one byte a row.
    let dot = radius / 6;
    let inset = radius - 7 * dot / 2;
    for (y, x) in iproduct!(0..7 * dot, 0..7 * dot) {
        if BASIC_LEGACY[letter as usize][y / dot] >> (x / dot) & 1 == 1 {
            pixels[(top + inset + y, left + inset + x)] = INK;
        }
    }
}
