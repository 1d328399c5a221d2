//! What a user waits for, measured through `make` in fresh clones.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use judge_runner::{Limits, Program, Workspace};

use crate::clones::{cpu_seconds, fresh_clone, shell};

const FIRST_RELEASE: &str = "47ac292";
const SECOND_RELEASE: &str = "9fea106";
const ROUNDS: usize = 9;
const OJ_TIME: Duration = Duration::from_secs(5);

const FIRST_VERDICT: &str = r#"make new P=first
echo 'fn main() { proconio::input! { n: u64 } println!("{n}"); }' > crates/first/src/main.rs
echo 1 | tee samples/first/a.in > samples/first/a.out
make check P=first"#;
const CHECK_THE_FIRST: &str = "make check P=first REF=target/debug/first";
const PYTHON_PAIR: &str = r#"make new P=pair
printf 'N\nA_1 ... A_N\n\n1 <= N <= 100\n1 <= A_i <= 10^9\n' > crates/pair/input.txt
printf '1\n1\n' > samples/pair/a.in; echo 1 > samples/pair/a.out
echo 'input(); print(max(map(int, input().split())))' > mine.py
echo 'input(); print(sorted(map(int, input().split()))[-1])' > theirs.py"#;
/// The interpreter itself, as a version manager's shim would slow only the older release.
const CHECK_THE_PAIR: &str = r#"python=$(python3 -c 'import sys; print(sys.executable)')
make check P=pair CMD="$python mine.py" REF="$python theirs.py""#;
/// Prints its process id, and counts its own runs in a file.
const GENERATOR: &str = r#"fn main() {
    let mut runs = std::fs::OpenOptions::new().append(true).create(true).open("runs").unwrap();
    std::io::Write::write_all(&mut runs, b".").unwrap();
    println!("{}", std::process::id());
}"#;

/// `slow_check` holds make's arguments for one more `make check` to time, in both releases.
pub fn bench(workspace: &Workspace, slow_check: &[String]) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let clone = |commit| fresh_clone(workspace, commit, folder.path());
    let [now, then] = [clone("HEAD")?, clone(FIRST_RELEASE)?];
    println!("\n| Measure | Ours | Beside | Ratio |\n|---|--:|--:|--:|");
    let row = |what: &str, unit: &str, ours: f64, other: f64| {
        println!("| {what} | {ours:.2} {unit} | {other:.2} {unit} | {:.2} |", ours / other);
    };

    let [ours, theirs] =
        [&now, &then].map(|clone| cpu_seconds(|| shell(clone, FIRST_VERDICT, &[])));
    row("CPU time to a first verdict, beside the first release", "s", ours?, theirs?);

    let edit = |command| {
        seconds(|| shell(&now, &format!("echo >> crates/first/src/main.rs; {command}"), &[]))
    };
    let rounds =
        (0..ROUNDS).map(|_| Ok([edit("make check P=first")?, edit("cargo build -p first")?]));
    let rounds: Vec<[f64; 2]> = rounds.collect::<Result<_>>()?;
    let [ours, theirs] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
    row("From an edit to the samples' verdicts, beside `cargo build`", "s", ours, theirs);

    fs::write(now.join("gen.rs"), GENERATOR)?;
    shell(&now, "rustc -O gen.rs", &[])?;
    let oj = cases_a_second_in_oj(&now, &install_oj(folder.path())?)?;
    row(
        "Cases a second with `GEN`, beside oj",
        "",
        cases_a_second(&now, &format!("{CHECK_THE_FIRST} GEN=./gen"))?,
        oj,
    );
    // With one number alone, most small inputs would be repeats, which are not run or counted.
    let row_of_numbers = "N\nA_1 ... A_N\n\n1 <= N <= 100\n1 <= A_i <= 10^9\n";
    fs::write(now.join("crates/first/input.txt"), row_of_numbers)?;
    shell(&now, "cargo build -p first", &[])?;
    row(
        "Cases a second with `input.txt`, beside oj",
        "",
        cases_a_second(&now, CHECK_THE_FIRST)?,
        oj,
    );

    let [ours, theirs] = [&now, &clone(SECOND_RELEASE)?].map(|clone| {
        shell(clone, PYTHON_PAIR, &[])?;
        cases_a_second(clone, CHECK_THE_PAIR)
    });
    row("Cases a second for two Python programs, beside the second release", "", ours?, theirs?);

    if !slow_check.is_empty() {
        let args: Vec<&str> = slow_check.iter().map(String::as_str).collect();
        let [ours, theirs] = [&now, &then].map(|clone| {
            // Once with a program that fails at once, so that the build is not timed.
            shell(clone, r#"make check "$@" CMD=./absent || true"#, &args)?;
            seconds(|| shell(clone, r#"make check "$@""#, &args))
        });
        row(
            &format!("`make check {}` to AC, beside the first release", args[0]),
            "s",
            ours?,
            theirs?,
        );
    }
    Ok(())
}

fn cases_a_second(clone: &Path, check: &str) -> Result<f64> {
    let start = Instant::now();
    let report = shell(clone, check, &[])?;
    let cases = report.split_once("AC: ").and_then(|(_, rest)| rest.split(' ').next());
    Ok(cases.context("no count of cases")?.parse::<f64>()? / start.elapsed().as_secs_f64())
}

/// It searches until it finds a difference, so it is stopped after a while.
fn cases_a_second_in_oj(clone: &Path, oj: &Path) -> Result<f64> {
    let hack = "generate-input --hack-expected target/debug/first --hack target/debug/first ./gen";
    let oj = Program::shell(r#"HOME=$PWD "$@" > /dev/null 2>&1; true"#, clone)
        .with([oj])
        .with(hack.split(' '));
    let count = |time| {
        fs::write(clone.join("runs"), "")?;
        oj.run("", Limits { time, ..Limits::HELPER })?;
        anyhow::Ok(fs::metadata(clone.join("runs"))?.len() as f64)
    };
    // The difference leaves out the time that it takes to start.
    let (short, long) = (count(OJ_TIME)?, count(2 * OJ_TIME)?);
    ensure!(short > 0.0, "oj ran no case");
    Ok((long - short) / OJ_TIME.as_secs_f64())
}

fn install_oj(folder: &Path) -> Result<PathBuf> {
    // oj imports distutils, which newer Pythons have only through setuptools.
    shell(folder, "python3 -m venv oj; oj/bin/pip install online-judge-tools setuptools", &[])?;
    Ok(folder.join("oj/bin/oj"))
}

fn seconds(job: impl FnOnce() -> Result<String>) -> Result<f64> {
    let start = Instant::now();
    job().map(|_| start.elapsed().as_secs_f64())
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
