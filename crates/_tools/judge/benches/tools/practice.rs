//! What a user waits for, measured in fresh clones.

use std::path::Path;

use anyhow::Result;

use crate::clones::{cpu_seconds, fresh_clone, seconds, shell};

const ROUNDS: usize = 9;

const FIRST_RUN: &str = "cargo run -p territory < samples/territory/sample-1.in";
const FIRST_VERDICT: &str = r#"make new P=first
echo 'fn main() { proconio::input! { n: u64 } println!("{n}"); }' > crates/first/src/main.rs
echo 1 | tee samples/first/a.in > samples/first/a.out
make check P=first"#;

/// The README's commands, each with nothing built.
pub fn first_builds(root: &Path) -> Result<()> {
    println!("\n| From a fresh clone | CPU time | Disk |\n|---|--:|--:|");
    for (name, script) in [
        ("`cargo run -p territory`", FIRST_RUN),
        ("`make new` and `make check`", FIRST_VERDICT),
        ("`make test`", "make test"),
    ] {
        let clone = fresh_clone(root)?;
        let time = cpu_seconds(|| shell(clone.path(), script, &[]))?;
        let kibibytes: f64 =
            shell(clone.path(), "du -sk target | cut -f 1", &[])?.trim().parse()?;
        println!("| {name} | {time:.0} s | {:.0} MB |", kibibytes * 1024.0 / 1e6);
    }
    Ok(())
}

/// From an edit to the samples' verdicts, beside the build alone.
pub fn edits(root: &Path) -> Result<()> {
    let clone = fresh_clone(root)?;
    shell(clone.path(), FIRST_VERDICT, &[])?;
    let edit = |command| {
        let script = format!("echo >> crates/first/src/main.rs; {command}");
        seconds(|| shell(clone.path(), &script, &[])).map(|(time, _)| time)
    };
    let rounds =
        (0..ROUNDS).map(|_| Ok([edit("make check P=first")?, edit("cargo build -p first")?]));
    let rounds: Vec<[f64; 2]> = rounds.collect::<Result<_>>()?;
    let [check, build] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
    println!("\n| After an edit | `make check` | `cargo build` | Ratio |\n|---|--:|--:|--:|");
    println!("| To the samples' verdicts | {check:.2} s | {build:.2} s | {:.2} |", check / build);
    Ok(())
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
