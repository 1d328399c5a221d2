//! `make bench`: our searches beside `by_hand.rs` and `pathfinding`.
//!
//! The one argument is the C++ program that writes the boards. Each round runs every search once,
//! so that a slow spell of the machine falls on both sides of a ratio.

mod by_hand;
#[allow(dead_code, unused_imports)]
#[path = "../../../../grid-bfs/src/lib.rs"]
mod grid_bfs;
#[path = "../measurement/mod.rs"]
mod measurement;
mod runs;

use std::env;
use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::measurement::{Measurement, in_new_process, median_ms, speed};
use crate::runs::{Board, Run, TASKS, Task};

const SHAPES: [&str; 4] = ["open", "walls", "maze", "snake"];
/// The second board has ten times the cells of the first.
const SIDES: [usize; 2] = [1000, 3162];
const ROUNDS: usize = 21;
/// For what is slow: the large board, and `pathfinding`.
const FEW_ROUNDS: usize = 2;
/// The rounds in which a process still takes new memory.
const WARM_UP: usize = 2;
const RUN: &str = "--run";

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [RUN, board, ref names @ ..] => {
            let board = Board::read(board)?;
            let runs = TASKS.iter().flat_map(|task| task.runs.iter().chain([&task.pathfinding]));
            for name in names {
                let run = runs.clone().find(|run| run.0 == *name).context("no such search")?;
                run.1(black_box(&board)).report();
            }
            Ok(())
        }
        [boards_source, "--bench"] => bench(boards_source),
        [.., "--bench"] => bail!("name the program that writes the boards, as `make bench` does"),
        // `cargo test --all-targets` runs this too, and wants no benchmark.
        _ => Ok(()),
    }
}

fn bench(boards_source: &str) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let writer = folder.path().join("boards");
    build(boards_source, &writer)?;
    let boards = SIDES.map(|side| format!("{}/{side}.in", folder.path().display()));

    let mut tables = Tables::default();
    for shape in SHAPES {
        eprintln!("searching the {shape} board");
        for (side, file) in SIDES.iter().zip(&boards) {
            let mut write = Command::new(&writer);
            write.args([shape, &side.to_string(), "1"]).stdout(File::create(file)?);
            ensure!(write.status()?.success(), "cannot make the {shape} board");
        }
        for task in &TASKS {
            tables.measure(task, &boards)?;
        }
    }
    tables.first.print("In a new process: the speed beside the loop by hand (and pathfinding):");
    tables.repeated.print("In repeated calls: the speed beside the loop by hand:");
    tables.growth.print("With ten times the cells: the time, and the bytes a cell:");
    Ok(())
}

fn build(source: &str, program: &Path) -> Result<()> {
    let compiler = env::var("CXX").unwrap_or_else(|_| "g++".to_string());
    let mut build = Command::new(&compiler);
    let built = build.args(["-std=c++17", "-O2", source, "-o"]).arg(program).status();
    let built =
        built.with_context(|| format!("cannot run `{compiler}`: install it, or set CXX="))?;
    ensure!(built.success(), "`{compiler}` could not build {source}");
    Ok(())
}

/// For each run, its measurement in each round.
type Series = Vec<Vec<Measurement>>;

/// Each search pays for its own memory, as in a task with one test case.
fn in_new_processes(runs: &[Run], rounds: usize, board: &str) -> Result<Series> {
    let mut series = vec![Vec::new(); runs.len()];
    for _ in 0..rounds {
        for (run, times) in runs.iter().zip(&mut series) {
            times.extend(in_new_process([RUN, board, run.0])?);
        }
    }
    Ok(series)
}

/// Each search gets memory that was used before, as in a task with many test cases.
fn in_one_process(runs: &[Run], board: &str) -> Result<Series> {
    let names = (0..WARM_UP + ROUNDS).flat_map(|_| runs).map(|run| run.0);
    let all = in_new_process([RUN, board].into_iter().chain(names))?;
    let rounds = all.chunks(runs.len()).skip(WARM_UP);
    Ok((0..runs.len()).map(|run| rounds.clone().map(|round| round[run]).collect()).collect())
}

#[derive(Default)]
struct Tables {
    first: Table,
    repeated: Table,
    growth: Table,
}

impl Tables {
    /// Adds a column to the rows of `task`.
    fn measure(&mut self, task: &'static Task, [small, large]: &[String; 2]) -> Result<()> {
        let first = in_new_processes(task.runs, ROUNDS, small)?;
        let repeated = in_one_process(task.runs, small)?;
        let other = in_new_processes(std::slice::from_ref(&task.pathfinding), FEW_ROUNDS, small)?;
        let grown = in_new_processes(&task.runs[1..], FEW_ROUNDS, large)?;
        let mut all = first.iter().chain(&repeated).chain(&other).flatten();
        ensure!(all.all(|round| round.answer == first[0][0].answer), "the searches disagree");

        self.first.add(task.runs[0].0, format!("{:.1} ms", median_ms(&first[0])));
        self.repeated.add(task.runs[0].0, format!("{:.1} ms", median_ms(&repeated[0])));
        for (index, Run(name, _)) in task.runs.iter().enumerate().skip(1) {
            let (ours, grown) = (&first[index], &grown[index - 1]);
            let beside_other = median_ms(&other[0]) / median_ms(ours);
            self.first
                .add(name, format!("**{:.2}×** ({beside_other:.0}×)", speed(ours, &first[0])));
            self.repeated.add(name, format!("**{:.2}×**", speed(&repeated[index], &repeated[0])));
            let time = median_ms(grown) / median_ms(ours);
            let bytes = grown[0].bytes / SIDES[1].pow(2) as f64;
            self.growth.add(name, format!("{time:.1}×, {bytes:.1} B"));
        }
        Ok(())
    }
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
