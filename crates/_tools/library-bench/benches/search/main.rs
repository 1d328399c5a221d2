//! `make bench`: our searches beside `by_hand.rs` and `pathfinding`.
//!
//! The one argument is the C++ program that writes the boards. Each run is a new process, as on a
//! judge, so that it pays for its own memory. Each round runs every search once, so that a slow
//! spell of the machine falls on both sides of a ratio.

mod by_hand;
mod runs;

use std::env;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::runs::{Measurement, Run, TASKS};

const SHAPES: [&str; 4] = ["open", "walls", "maze", "snake"];
/// Each side, with its number of rounds. The second has ten times the cells of the first.
const SMALL: (usize, usize) = (1000, 21);
const LARGE: (usize, usize) = (3162, 3);
/// `pathfinding` is so slow that it runs only in the first rounds.
const PATHFINDING_ROUNDS: usize = 2;
const ONE_RUN: &str = "--one-run";

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [ONE_RUN, name, board] => {
            let run = all_runs().find(|run| run.0 == name).context("no such search")?;
            let Measurement { seconds, bytes, farthest } = runs::measure(run, board)?;
            println!("{seconds} {bytes} {farthest}");
            Ok(())
        }
        [boards_source, "--bench"] => bench(boards_source),
        [.., "--bench"] => bail!("name the program that writes the boards, as `make bench` does"),
        // `cargo test --all-targets` runs this too, and wants no benchmark.
        _ => Ok(()),
    }
}

fn all_runs() -> impl Iterator<Item = &'static Run> {
    TASKS.iter().flat_map(|task| [&task.by_hand, &task.pathfinding].into_iter().chain(task.ours))
}

fn bench(boards_source: &str) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let [boards, small_board, large_board] =
        ["boards", "small.in", "large.in"].map(|name| folder.path().join(name));
    let compiler = env::var("CXX").unwrap_or_else(|_| "g++".to_string());
    let built = Command::new(&compiler)
        .args(["-std=c++17", "-O2", boards_source, "-o"])
        .arg(&boards)
        .status();
    let built =
        built.with_context(|| format!("cannot run `{compiler}`: install it, or set CXX="))?;
    ensure!(built.success(), "`{compiler}` could not build {boards_source}");

    let (mut speed, mut growth) = (Table::default(), Table::default());
    for shape in SHAPES {
        eprintln!("searching the {shape} board");
        for (side, file) in [(SMALL.0, &small_board), (LARGE.0, &large_board)] {
            let mut write = Command::new(&boards);
            write.args([shape, &side.to_string(), "1"]).stdout(File::create(file)?);
            ensure!(write.status()?.success(), "cannot make the {shape} board");
        }
        for task in &TASKS {
            let mut plan = vec![(&task.by_hand, SMALL.1), (&task.pathfinding, PATHFINDING_ROUNDS)];
            plan.extend(task.ours.iter().map(|run| (run, SMALL.1)));
            let series = in_rounds(&plan, &small_board)?;
            let (hand, library) = (&series[0], &series[1]);
            for ((run, _), times) in plan.iter().zip(&series) {
                ensure!(times[0].farthest == hand[0].farthest, "{} is wrong on {shape}", run.0);
                let [by_hand, by_library] = [hand, library].map(|other| {
                    median(
                        other.iter().zip(times).map(|(other, this)| other.seconds / this.seconds),
                    )
                });
                let ms = median_seconds(times) * 1e3;
                speed.add(run.0, format!("**{by_hand:.2}×** ({by_library:.1}×) {ms:.1} ms"));
            }
            for (run, small) in task.ours.iter().zip(&series[2..]) {
                let large = &in_rounds(&[(run, LARGE.1)], &large_board)?[0];
                let before = small[0].bytes / SMALL.0.pow(2) as f64;
                let after = large[0].bytes / LARGE.0.pow(2) as f64;
                let time = median_seconds(large) / median_seconds(small);
                growth.add(run.0, format!("{time:.1}× time, {before:.1} → {after:.1} B"));
            }
        }
    }
    speed.print("Speed on 1,000 × 1,000, relative to the code by hand (and to pathfinding):");
    growth.print("With ten times the cells: the time, and the peak bytes a cell before and after:");
    Ok(())
}

/// Measures each run as many times as `plan` says, taking turns.
fn in_rounds(plan: &[(&Run, usize)], board: &Path) -> Result<Vec<Vec<Measurement>>> {
    let mut series: Vec<_> = plan.iter().map(|_| Vec::new()).collect();
    for round in 0..plan.iter().map(|&(_, rounds)| rounds).max().unwrap_or(0) {
        for (&(run, rounds), times) in plan.iter().zip(&mut series) {
            if round < rounds {
                times.push(in_new_process(run, board)?);
            }
        }
    }
    Ok(series)
}

fn median_seconds(times: &[Measurement]) -> f64 {
    median(times.iter().map(|time| time.seconds))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

fn in_new_process(run: &Run, board: &Path) -> Result<Measurement> {
    let output = Command::new(env::current_exe()?).args([ONE_RUN, run.0]).arg(board).output()?;
    ensure!(output.status.success(), "{}: {}", run.0, String::from_utf8_lossy(&output.stderr));
    let report = String::from_utf8(output.stdout)?;
    let [seconds, bytes, farthest] = report.split_whitespace().collect::<Vec<_>>()[..] else {
        bail!("{} gave no measurement", run.0);
    };
    Ok(Measurement {
        seconds: seconds.parse()?,
        bytes: bytes.parse()?,
        farthest: farthest.parse()?,
    })
}

/// A Markdown table with a row for each search and a column for each shape.
#[derive(Default)]
struct Table(Vec<(&'static str, Vec<String>)>);

impl Table {
    fn add(&mut self, name: &'static str, cell: String) {
        match self.0.iter_mut().find(|row| row.0 == name) {
            Some(row) => row.1.push(cell),
            None => self.0.push((name, vec![cell])),
        }
    }

    fn print(&self, title: &str) {
        println!("\n{title}\n\n| Search | {} |", SHAPES.join(" | "));
        println!("|---|{}", "--:|".repeat(SHAPES.len()));
        for (name, cells) in &self.0 {
            println!("| {name} | {} |", cells.join(" | "));
        }
    }
}
