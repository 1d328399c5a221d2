//! Each player's colour, in pictures and at a terminal.

use anstyle::{Ansi256Color, Style};

/// The first seven are Okabe and Ito's, which colour-blind readers can tell apart. No 26 colours
/// are, so pictures also draw borders and letters.
const COLOURS: [u32; 26] = [
    0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0xd55e00, 0x56b4e9, 0x875fd7, 0x87af00,
    0xaf005f, 0x00d7d7, 0x875f00, 0xff87ff, 0x005f5f, 0xff875f, 0x5f5fff, 0x5fd75f, 0xaf00d7,
    0xafaf5f, 0xd70000, 0x8787af, 0x008700, 0xff0087, 0x5f00af, 0x87d7af, 0xaf5f5f,
];

pub fn rgb(player: usize) -> [u8; 3] {
    let [_, rgb @ ..] = COLOURS[player].to_be_bytes();
    rgb
}

/// The nearest colour in a terminal's cube of 6 x 6 x 6, whose levels are 0, 95, 135, ... 255.
pub fn style(player: usize) -> Style {
    let [red, green, blue] = rgb(player).map(|level| level.saturating_sub(35) / 40);
    Ansi256Color(16 + 36 * red + 6 * green + blue).on_default()
}
