//! The values that `--explain` derives, against the real queues of the variants.

#[expect(dead_code, reason = "only the random games are needed here")]
mod common;

// Compiled in again, so that their single turns need not be public.
#[expect(dead_code)]
#[path = "../src/variants"]
mod variants {
    pub mod distance;
    pub mod layers;
    pub mod parity;
}

use common::Game;
use fastrand::Rng;
use itertools::Itertools;
use judge_io::Reader;
use territory::{Board, Score, letter};
use test_kit::Solver;
use variants::{distance, layers, parity};

/// Seeded boards, each with the paragraphs of its replay that show the start or a turn.
fn replays(variant: &str) -> impl Iterator<Item = (Board, Vec<String>)> {
    let mut rng = Rng::with_seed(1);
    [2, 4].repeat(60).into_iter().map(move |max_players| {
        let (height, width) = (rng.usize(1..=6), rng.usize(2..=7));
        let input = Game::random(&mut rng, height, width, max_players).input();
        let solver = Solver(env!("CARGO_BIN_EXE_territory"));
        let replay = solver.run(&["--explain", "--variant", variant], &input).success();
        let paragraphs = replay.split("\n\n").take_while(|text| !text.starts_with("Nobody"));
        let board = territory::read(&mut Reader::new(input.as_bytes())).unwrap();
        (board, paragraphs.map(String::from).collect())
    })
}

#[test]
fn distance_has_the_count_and_n_that_are_shown() {
    for (mut board, paragraphs) in replays("distance") {
        let (mut queues, players) = (distance::seed(&board), board.players());
        for (count, shown) in (board.first()..).zip(&paragraphs[1..]) {
            let queue = &mut queues[count % players];
            let before = queue.iter().map(|&(_, n)| n).dedup().join(" and ");
            distance::take_turn(&mut board, queue, count);
            let story = match queue.front() {
                _ if before.is_empty() => "the queue is empty".to_string(),
                None => format!("expand n = {before}, which empties the queue"),
                Some((_, n)) => format!(
                    "expand n = {before}; the front now has n = {n}, and {count} / {players} < {n}"
                ),
            };
            assert!(shown.contains(&format!("\ncount = {count}: {story}, so")), "{story}\n{shown}");
        }
    }
}

#[test]
fn layers_has_the_queue_lengths_that_are_shown() {
    for (mut board, paragraphs) in replays("layers") {
        let mut queues = layers::seed(&board);
        for (player, shown) in board.turn_order().into_iter().cycle().zip(&paragraphs[1..]) {
            let before = queues[player].len();
            layers::take_turn(&mut board, &mut queues[player]);
            let lengths = queues.iter().enumerate();
            let after =
                lengths.map(|(p, queue)| format!("{} {}", letter(p), queue.len())).join(", ");
            let line = format!("length {before}: expand that many. Queue lengths now: {after}\n");
            assert!(shown.contains(&line), "{line}{shown}");
        }
    }
}

#[test]
fn parity_has_the_labels_that_are_shown() {
    for (mut board, paragraphs) in replays("parity") {
        let (order, labels) = (board.turn_order(), parity::label_cells(&mut board));
        for (turn, shown) in paragraphs.iter().enumerate() {
            let (cells, shown) = shown.split_once("\nLabels:\n").unwrap();
            let cells = cells.lines().skip(1).flat_map(str::chars);
            let labelled = cells.zip_eq(shown.split_whitespace()).filter_map(|(cell, label)| {
                Some((label.parse::<usize>().ok()?, cell.to_ascii_uppercase()))
            });
            let so_far = labels.iter().map(|&label| label as usize);
            let so_far = so_far.filter(|&label| label < turn + order.len());
            let owned = so_far.map(|label| (label, letter(order[label % order.len()])));
            assert_eq!(labelled.sorted().collect_vec(), owned.collect_vec(), "{shown}");
        }
    }
}
