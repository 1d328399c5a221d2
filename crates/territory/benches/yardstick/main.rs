//! `make bench`: each variant against `textbook.cpp`, on the boards of `boards.cpp`.

mod measure;

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail, ensure};
use itertools::iproduct;

use crate::measure::{Timing, measure};

/// Each side, with its number of runs. Short runs are noisier, and cheaper to repeat.
const SIZES: [(usize, usize); 2] = [(1000, 41), (10_000, 5)];
const SHAPES: [&str; 4] = ["open", "walls", "maze", "snake"];
const VARIANTS: [&str; 4] = ["tiles", "distance", "layers", "parity"];
const READ_ONLY: &str = "--read-only";

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    let outcome = match args.first().and_then(|first| first.to_str()) {
        Some(measure::FLAG) => measure::report_on(&args[1..]),
        Some(READ_ONLY) => read_only(),
        Some("--bench") => bench(),
        // `cargo test --all-targets` runs this too, and wants no benchmark.
        _ => Ok(()),
    };
    solver_cli::with_output(|_| outcome)
}

fn read_only() -> Result<()> {
    let mut buffer = vec![0; 1 << 16];
    while io::Read::read(&mut io::stdin(), &mut buffer)? > 0 {}
    Ok(())
}

fn bench() -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (textbook, boards) =
        (compile("textbook", folder.path())?, compile("boards", folder.path())?);
    let solver = env!("CARGO_BIN_EXE_territory");
    let mut programs: Vec<(&str, Vec<OsString>)> = vec![("baseline", vec![textbook.into()])];
    programs
        .extend(VARIANTS.map(|name| (name, [solver, "--variant", name].map(Into::into).into())));
    programs.push(("read only", vec![env::current_exe()?.into(), READ_ONLY.into()]));

    println!(
        "{:>6} {:6} {:9} {:>9} {:>6} {:>8}",
        "side", "shape", "program", "ms", "ratio", "peak MB"
    );
    for (index, ((side, runs), shape)) in iproduct!(SIZES, SHAPES).enumerate() {
        let of = SIZES.len() * SHAPES.len();
        eprintln!("[{}/{of}] {shape}, {side} x {side}: {runs} runs of each program", index + 1);
        let board = folder.path().join("board.in");
        let mut make_board = Command::new(&boards);
        make_board.args([shape, &side.to_string(), "1"]).stdout(File::create(&board)?);
        ensure!(make_board.status()?.success(), "cannot make the {shape} board");

        // Round by round, so that a slow spell of the machine falls on both sides of a ratio.
        let round = |_| programs.iter().map(|(_, command)| measure(command, &board)).collect();
        let rounds: Vec<Vec<Timing>> = (0..runs).map(round).collect::<Result<_>>()?;
        for (place, (name, _)) in programs.iter().enumerate() {
            let agrees = |round: &Vec<Timing>| round[place].answer == round[0].answer;
            ensure!(
                !VARIANTS.contains(name) || rounds.iter().all(agrees),
                "{name} and the baseline disagree on the {shape} board of side {side}"
            );
            let ms = median(rounds.iter().map(|round| round[place].seconds * 1e3));
            let ratio = median(rounds.iter().map(|round| round[0].seconds / round[place].seconds));
            let peak = median(rounds.iter().map(|round| round[place].peak_bytes / 1e6));
            println!("{side:6} {shape:6} {name:9} {ms:9.1} {ratio:6.2} {peak:8.1}");
        }
    }
    println!("All answers agree. A ratio is the baseline's time divided by the program's.");
    Ok(())
}

fn compile(name: &str, folder: &Path) -> Result<PathBuf> {
    let compiler = env::var("CXX").unwrap_or_else(|_| "g++".to_string());
    let (source, binary) = (format!("benches/yardstick/{name}.cpp"), folder.join(name));
    match Command::new(&compiler).args(["-std=c++17", "-O2", &source, "-o"]).arg(&binary).status() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "the benchmark needs a C++ compiler, and `{compiler}` was not found: \
             install g++, or name another with CXX="
        ),
        status => {
            let status = status.with_context(|| format!("cannot run `{compiler}`"))?;
            ensure!(status.success(), "the C++ compiler `{compiler}` could not build {source}");
            Ok(binary)
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
