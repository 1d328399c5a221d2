//! `make bench`: `game-table` at a contest's largest size, beside the loop written by hand.
//!
//! The game is Educational DP Contest L, Deque: the players take a number from either end of 3,000.
//! It has 4.5 million positions, and a limit of 2 seconds.

#[allow(dead_code, unused_imports)]
#[path = "../../../game-table/src/lib.rs"]
mod game_table;
#[allow(dead_code, unused_imports)]
#[path = "../../../grid-bfs/src/lib.rs"]
mod grid_bfs;
mod measurement;

use std::env;

use anyhow::{Context, Result, ensure};

use crate::game_table::{fill_scores, scores};
use crate::grid_bfs::{Grid, Pos};
use crate::measurement::{Measurement, in_new_process, median_ms, speed};

const N: usize = 3000;
const ROUNDS: usize = 7;
const ONE_RUN: &str = "--one-run";

/// A call's name, and the way to measure it. The first is the baseline.
type Run = (&'static str, fn(&[i64]) -> Measurement);

const RUNS: [Run; 4] = [
    ("Two loops by hand", |row| Measurement::of(|| by_hand(row), |lead| lead[0][N])),
    ("`fill_scores`, from the end", |row| {
        in_a_grid(row, (0..=N).rev().flat_map(|left| (left..=N).map(move |right| (left, right))))
    }),
    ("`fill_scores`, from the start", |row| in_a_grid(row, [(0, N)])),
    ("`scores`", |row| {
        let solve = || scores([(0, N)], |&range| moves(row, range)).expect("no cycle");
        Measurement::of(solve, |lead| lead[&(0, N)])
    }),
];

fn by_hand(row: &[i64]) -> Vec<Vec<i64>> {
    let mut lead = vec![vec![0; N + 1]; N + 1];
    for left in (0..N).rev() {
        for right in left + 1..=N {
            lead[left][right] =
                (row[left] - lead[left + 1][right]).max(row[right - 1] - lead[left][right - 1]);
        }
    }
    lead
}

/// As a beginner writes them, with a `Vec` for each position.
fn moves(row: &[i64], (left, right): Pos) -> Vec<(Pos, i64)> {
    if left == right {
        return Vec::new();
    }
    vec![((left + 1, right), row[left]), ((left, right - 1), row[right - 1])]
}

fn in_a_grid(row: &[i64], positions: impl IntoIterator<Item = Pos>) -> Measurement {
    let solve = || {
        let mut lead = Grid::filled(N + 1, N + 1, None);
        fill_scores(&mut lead, positions, |&range| moves(row, range)).expect("no cycle");
        lead
    };
    Measurement::of(solve, |lead| lead[(0, N)].expect("the start is solved"))
}

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [ONE_RUN, name] => {
            let (_, measure) = RUNS.iter().find(|run| run.0 == name).context("no such call")?;
            let mut rng = fastrand::Rng::with_seed(1);
            measure(&[(); N].map(|()| rng.i64(1..=1_000_000_000))).report();
            Ok(())
        }
        [.., "--bench"] => bench(),
        // `cargo test --all-targets` runs this too, and wants no benchmark.
        _ => Ok(()),
    }
}

fn bench() -> Result<()> {
    let mut series = RUNS.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for ((name, _), rounds) in RUNS.iter().zip(&mut series) {
            rounds.extend(in_new_process([ONE_RUN, name])?);
        }
    }
    println!("\n| Deque, N = {N} | Time | Ours ÷ by hand | Peak memory |\n|---|--:|--:|--:|");
    for ((name, _), rounds) in RUNS.iter().zip(&series) {
        ensure!(rounds[0].answer == series[0][0].answer, "{name} is wrong");
        let (ms, mib) = (median_ms(rounds), rounds[0].bytes / f64::from(1 << 20));
        println!("| {name} | {ms:.0} ms | {:.1} | {mib:.0} MiB |", speed(&series[0], rounds));
    }
    Ok(())
}
