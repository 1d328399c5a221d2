//! `--picture`, decoded again and held to the literal simulation.

use std::collections::HashMap;
use std::fs;
use std::io::Cursor;

use fastrand::Rng;
use grid_bfs::Grid;
use itertools::{Itertools, iproduct};
use rstest::rstest;

use crate::TERRITORY;
use crate::game::{BoardRows, Game};

fn file(game: &Game, name: &str) -> Cursor<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let answer = TERRITORY.run(&["--picture", path.to_str().unwrap()], game.input()).success();
    assert_eq!(answer, TERRITORY.run(&[], game.input()).success());
    Cursor::new(fs::read(path).unwrap())
}

type Rgb = [u8; 3];

fn coloured(indices: &[u8], width: usize, palette: &[u8]) -> Grid<Rgb> {
    let colour = |&index: &u8| palette.as_chunks().0[usize::from(index)];
    Grid::from_rows(indices.chunks(width).map(|row| row.iter().map(colour))).unwrap()
}

fn still(game: &Game) -> Grid<Rgb> {
    let mut reader = png::Decoder::new(file(game, "game.png")).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().line_size;
    coloured(&pixels, width, reader.info().palette.as_ref().unwrap())
}

/// Each frame as a viewer shows it, on top of those before.
fn frames(game: &Game) -> Vec<Grid<Rgb>> {
    let decoder = gif::Decoder::new(file(game, "game.GIF")).unwrap();
    let (width, palette) =
        (usize::from(decoder.width()), decoder.global_palette().unwrap().to_vec());
    let mut pixels = vec![0; width * usize::from(decoder.height())];
    let shown = |frame: gif::Frame<'_>| {
        for (pixel, &new) in pixels.iter_mut().zip_eq(frame.buffer.iter()) {
            *pixel = if Some(new) == frame.transparent { *pixel } else { new };
        }
        coloured(&pixels, width, &palette)
    };
    decoder.into_iter().map(Result::unwrap).map(shown).collect()
}

/// Asserts that no colour stands for two kinds of cell, here or in an earlier call.
fn assert_shows(picture: &Grid<Rgb>, rows: &BoardRows, meanings: &mut HashMap<Rgb, u8>) {
    let cell = picture.height() / rows.len();
    for (y, x) in iproduct!(0..rows.len(), 0..rows[0].len()) {
        // Near the corner, clear of a start's disc.
        let colour = picture[(y * cell + 2, x * cell + 2)];
        assert_eq!(*meanings.entry(colour).or_insert(rows[y][x]), rows[y][x], "cell {y} {x}");
    }
}

#[rstest]
fn the_animation_has_a_frame_a_turn_and_ends_on_the_still(#[values(2, 5, 26)] max_players: u8) {
    let game = Game::random(&mut Rng::with_seed(max_players.into()), 4, 7, max_players);
    let (frames, mut meanings) = (frames(&game), HashMap::new());
    for (frame, rows) in frames.iter().zip_eq(game.history()) {
        assert_shows(frame, &rows, &mut meanings);
    }
    assert!(frames.last() == Some(&still(&game)), "{}", game.answer());
}

#[test]
fn the_colours_are_those_that_the_manual_gives() {
    let picture = still(&Game { rows: vec![b"A.#.#B".to_vec()], players: 2, first: 0 });
    let [a, later, wall, unreached, _, b] =
        [0, 1, 2, 3, 4, 5].map(|x| picture[(2, x * picture.height() + 2)]);
    assert!(a[2] > a[1] && a[1] > a[0], "A is blue: {a:?}");
    assert!(b[0] > b[1] && b[1] > b[2], "B is orange: {b:?}");
    assert!(a.iter().zip(later).all(|(&deep, pale)| deep < pale), "{a:?} pales to {later:?}");
    assert!(wall.iter().all(|&level| level < 64) && unreached == [255; 3]);
}

#[test]
fn later_cells_have_other_shades_and_starts_are_marked() {
    let picture = still(&Game { rows: vec![b"A...#B".to_vec()], players: 2, first: 0 });
    let cell = picture.height();
    assert!((0..4).map(|x| picture[(2, x * cell + 2)]).all_unique());
    let is_plain = |x: usize| (2..cell - 2).map(|y| picture[(y, x * cell + cell / 2)]).all_equal();
    assert_eq!((0..6).map(is_plain).collect_vec(), [false, true, true, true, true, false]);
}

#[rstest]
fn any_board_gives_a_picture_of_a_useful_size(
    #[values((1, 2), (1, 20_000), (20_000, 1), (3, 100), (1001, 70))] size: (usize, usize),
) {
    let frames = frames(&Game::random(&mut Rng::with_seed(1), size.0, size.1, 26));
    assert!(frames.len() <= 60);
    assert!([frames[0].height(), frames[0].width()].iter().all(|side| (32..=1000).contains(side)));
}

#[test]
fn a_bad_path_gets_an_error_and_no_answer() {
    let draw = |path| TERRITORY.run(&["--picture", path], "1 3\nA\nA.B\n");
    draw("absent/game.png").assert_refused("cannot write absent/game.png");
    let run = draw("game.jpg");
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.contains("ends in .png or .gif"), "{run:?}");
}
