//! `judge generate`: one legal input.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use judge_lang::{pick, tr};
use judge_problem::Wanted;
use judge_runner::{Generator, Legality, build};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    wanted: Wanted,
    #[arg(default_value_t = 1, help = pick("The same seed gives the same input", "同じシードからは同じ入力ができます"))]
    seed: u64,
    #[arg(
        default_value_t = 10,
        value_parser = clap::value_parser!(u32).range(1..=1000),
        help = pick("From 1 (tiny) to 1000 (the limits)", "1（最小）から 1000（制約の上限）まで"),
    )]
    size: u32,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let problem = &options.wanted.open()?;
    build::run_setting(problem)?;
    let generator = Generator::of(problem, &Legality::of(problem)?)?.with_context(|| {
        let file = problem.shown(&problem.format_file);
        tr!(
            "there is no format in {file}, and no generator",
            "{file} に入力形式がなく、ジェネレーターもありません"
        )
    })?;
    let case = generator.case(options.seed, options.size)?.map_err(|objection| {
        anyhow!(tr!(
            "this seed's input is not legal: {objection}",
            "このシードの入力は制約を満たしません: {objection}"
        ))
    })?;
    let _ = io::stdout().write_all(case.input.as_bytes());
    Ok(ExitCode::SUCCESS)
}
