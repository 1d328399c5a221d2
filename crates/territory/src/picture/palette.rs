//! The colours of a picture: 256 at most, which is all that a GIF has.

use itertools::iproduct;

use crate::colours;
use crate::fates::Fate;

pub const UNCHANGED: u8 = 0;
pub const INK: u8 = 1;
pub const PAPER: u8 = 2;
pub const GRID_LINE: u8 = 3;
const WALL: u8 = 4;
const GREYS: [u8; 5] = [0x80, 0x00, 0xff, 0xe0, 0x28];

/// The greys, then each player's shades: deep for the first turn and pale for the last.
pub struct Palette {
    players: usize,
    shades: usize,
    length: usize,
}

impl Palette {
    /// For a game of `length` turns.
    pub fn new(players: usize, length: usize) -> Self {
        Palette { players, shades: ((256 - GREYS.len()) / players).min(32), length }
    }

    pub fn index(&self, fate: Fate) -> u8 {
        match fate {
            Fate::Wall => WALL,
            Fate::Free => PAPER,
            Fate::Taken { player, turn } => {
                let shade = turn * (self.shades - 1) / self.length.max(1);
                (GREYS.len() + player * self.shades + shade) as u8
            }
        }
    }

    /// Three bytes a colour.
    pub fn rgb(&self) -> Vec<u8> {
        let shades = iproduct!(0..self.players, 0..self.shades).map(|(player, shade)| {
            // Never so pale that it passes for a free cell.
            let white = 0.65 * shade as f32 / (self.shades - 1) as f32;
            colours::rgb(player)
                .map(|hue| (0.9 * f32::from(hue) * (1.0 - white) + 255.0 * white) as u8)
        });
        GREYS.map(|grey| [grey; 3]).into_iter().chain(shades).flatten().collect()
    }
}
