//! `make bench`: the practice tools in a fresh clone, and every solver on its largest inputs.
//! With the argument `first-builds`, it is `make bench-builds` instead.

mod clones;
mod first_builds;
mod largest;
mod practice;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use judge_runner::Workspace;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, and wants no benchmark.
    let is_wanted = env::args().any(|arg| arg == "--bench");
    judge_runner::finish(if is_wanted { bench() } else { Ok(()) }.map(|()| ExitCode::SUCCESS))
}

fn bench() -> Result<()> {
    let workspace = Workspace::find()?;
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if args == ["first-builds"] {
        return first_builds::bench(&workspace);
    }
    largest::bench(&workspace)?;
    practice::bench(&workspace, &args)
}
