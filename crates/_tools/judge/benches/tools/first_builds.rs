//! The README's two commands, each in a fresh clone, beside an earlier release.

use anyhow::{Result, ensure};
use judge_runner::Workspace;

use crate::clones::{cpu_seconds, fresh_clone, shell};

const BASELINE: &str = "9fea106";
const FIRST_RUN: &str = "cargo run -p territory < samples/territory/sample-1.in";

pub fn bench(workspace: &Workspace) -> Result<()> {
    println!("\n| From a fresh clone | Ours | {BASELINE} | Ratio |\n|---|--:|--:|--:|");
    for (name, command, ending) in
        [("cargo run -p territory", FIRST_RUN, "6 3\nA\n"), ("make test", "make test", "")]
    {
        let [ours, theirs] =
            ["HEAD", BASELINE].map(|commit| first_cost(workspace, commit, command, ending));
        let (ours, theirs) = (ours?, theirs?);
        for (measure, unit, ours, theirs) in [
            ("CPU time", "s", ours.cpu_seconds, theirs.cpu_seconds),
            ("disk", "MB", ours.megabytes, theirs.megabytes),
        ] {
            let ratio = ours / theirs;
            println!(
                "| `{name}`, {measure} | {ours:.0} {unit} | {theirs:.0} {unit} | {ratio:.2} |"
            );
        }
    }
    Ok(())
}

struct Cost {
    cpu_seconds: f64,
    /// What is left in `target/`.
    megabytes: f64,
}

/// `command` must succeed, and its output must end with `ending`.
fn first_cost(workspace: &Workspace, commit: &str, command: &str, ending: &str) -> Result<Cost> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let clone = fresh_clone(workspace, commit, folder.path())?;
    let cpu_seconds = cpu_seconds(|| {
        let output = shell(&clone, command, &[])?;
        ensure!(output.ends_with(ending), "{command} printed {output:?}");
        Ok(output)
    })?;
    let kibibytes: f64 = shell(&clone, "du -sk target | cut -f 1", &[])?.trim().parse()?;
    Ok(Cost { cpu_seconds, megabytes: kibibytes * 1024.0 / 1e6 })
}
