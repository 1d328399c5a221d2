//! `make bench`: the practice tools in a fresh clone, and every solver on its largest inputs.
//! The argument `solvers` or `practice` runs one half, and `first-builds` is `make bench-builds`.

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
    match &*args.iter().map(String::as_str).collect::<Vec<_>>() {
        ["first-builds"] => first_builds::bench(&workspace),
        ["solvers"] => largest::bench(&workspace),
        ["practice"] => practice::bench(&workspace, &[]),
        _ => largest::bench(&workspace).and_then(|()| practice::bench(&workspace, &args)),
    }
}
