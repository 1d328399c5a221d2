//! `make bench`: every solver on its largest inputs, the search beside its peers, and the waits.
//! The arguments `solvers`, `peers`, `edits` and `first-builds` choose among them.

mod clones;
mod largest;
mod peers;
mod practice;

use std::env;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use judge_problem::Workspace;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, and wants no benchmark.
    let is_wanted = env::args().any(|arg| arg == "--bench");
    judge_runner::finish(if is_wanted { bench() } else { Ok(()) }.map(|()| ExitCode::SUCCESS))
}

fn bench() -> Result<()> {
    let workspace = Workspace::find()?;
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let parts: [(&str, &dyn Fn() -> Result<()>); 4] = [
        ("solvers", &|| largest::bench(&workspace)),
        ("peers", &peers::bench),
        ("edits", &|| practice::edits(&workspace.root)),
        ("first-builds", &|| practice::first_builds(&workspace.root)),
    ];
    for arg in &args {
        ensure!(parts.iter().any(|part| part.0 == arg), "there is no benchmark {arg}");
    }
    let is_wanted = |name: &str| args.is_empty() || args.iter().any(|arg| arg == name);
    parts.iter().filter(|part| is_wanted(part.0)).try_for_each(|part| part.1())
}
