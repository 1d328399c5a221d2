//! `--picture`: the final board as a PNG, or the game as a GIF.

mod palette;
mod scene;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use judge_lang::{pick, tr};

use self::palette::UNCHANGED;
use self::scene::BoardScene;
use crate::solution::Board;

const MAX_FRAMES: usize = 60;
/// In hundredths of a second, as a GIF counts time.
const GAME_TIME: usize = 600;
const LONGEST_TURN: usize = 50;
const FINAL_PAUSE: usize = 250;

/// A file to draw in, and the encoder that its extension asks for.
#[derive(Clone)]
pub struct Picture {
    path: PathBuf,
    encode: fn(&BoardScene) -> Result<Vec<u8>>,
}

impl Picture {
    pub fn at(path: PathBuf) -> Result<Self, &'static str> {
        let encode = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => still,
            Some("gif") => animation,
            _ => {
                return Err(pick(
                    "expected a name that ends in .png or .gif",
                    "ファイル名は .png か .gif で終わるようにしてください",
                ));
            }
        };
        Ok(Picture { path, encode })
    }

    pub fn save(&self, board: &Board) -> Result<()> {
        let bytes = (self.encode)(&BoardScene::new(board))?;
        fs::write(&self.path, bytes)
            .with_context(|| tr!("cannot write {}", "{} に書き込めません", self.path.display()))
    }
}

fn still(scene: &BoardScene) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, scene.width() as u32, scene.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(scene.palette.rgb());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&scene.draw(scene.length))?;
    writer.finish()?;
    Ok(bytes)
}

fn animation(scene: &BoardScene) -> Result<Vec<u8>> {
    let (width, height) = (scene.width() as u16, scene.height() as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &scene.palette.rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let steps = scene.length.min(MAX_FRAMES - 1);
    let (last, turns) = (scene.draw(scene.length), scene.turn_of_each_pixel());
    for step in 0..=steps {
        // A later frame holds only what changed, so it is mostly one colour, and small.
        let pixels = if step == 0 {
            scene.draw(0)
        } else {
            let played = scene.length * (step - 1) / steps + 1..=scene.length * step / steps;
            let change = |(&colour, turn)| if played.contains(turn) { colour } else { UNCHANGED };
            last.iter().zip(&turns).map(change).collect()
        };
        let mut frame = gif::Frame::from_indexed_pixels(width, height, pixels, Some(UNCHANGED));
        let delay = if step == steps { FINAL_PAUSE } else { LONGEST_TURN.min(GAME_TIME / steps) };
        frame.delay = delay as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        encoder.write_frame(&frame)?;
    }
    Ok(encoder.into_inner()?)
}
