//! `make check`: the samples, then generated inputs from tiny to the judge's limit.

mod cases;
mod failure;
mod search;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use self::cases::{Case, PATIENCE, validate};
use self::cases::{Generator, Reference};
pub use self::failure::Failure;
use self::search::Search;
use crate::process::Program;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Options {
    problem: String,
    /// The program to check, as a shell command [default: the problem's solver]
    #[arg(long)]
    cmd: Option<String>,
    /// A shell command that prints an input, given a seed and a size from 1 to 1000
    #[arg(long = "gen", value_name = "GEN")]
    generator: Option<String>,
    /// A shell command that prints the right answer
    #[arg(long = "ref", value_name = "REF")]
    reference: Option<String>,
    /// Write the failing case to SAVE.in and SAVE.out
    #[arg(long, value_parser = case_name)]
    save: Option<PathBuf>,
    /// Seconds a case
    #[arg(long, default_value = "2", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).context("expected a number of seconds above 0")
}

fn case_name(text: &str) -> Result<PathBuf> {
    let name = text.strip_suffix(".in").unwrap_or(text);
    ensure!(
        !name.ends_with(['/', '.']),
        "expected a name for the case, as in samples/PROBLEM/my-bug"
    );
    crate::user_path(name)
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let problem = workspace.problem(&options.problem)?;
    let solver = Program::at(problem.build()?);

    let mut samples = Vec::new();
    let mut notes = Vec::new();
    if options.cmd.is_none() {
        notes.push(format!("No CMD was given, so this checked {}'s own solver.", problem.name()));
    }
    let mut beyond_the_judge = 0;
    for sample in problem.samples()?.into_iter().map(Case::from) {
        // Someone else's program owes an answer only to what the judge may set.
        let must_be_legal = options.cmd.is_some() && problem.has_shared_cli();
        if must_be_legal && validate(&solver, &sample)? != Some(0) {
            beyond_the_judge += 1;
        } else {
            samples.push(sample);
        }
    }
    if beyond_the_judge > 0 {
        notes.push(format!("Samples left out, as not legal on the judge: {beyond_the_judge}."));
    }

    let generator = match &options.generator {
        Some(line) => Some(Generator(Program::shell(&format!("{line} \"$@\"")).with(["sh"]))),
        None => problem.has_shared_cli().then(|| Generator(solver.with(["--generate"]))),
    };
    let reference = match (&options.reference, &options.cmd) {
        (Some(line), _) => Some(Reference::new("REF", Program::shell(line), options.timeout)),
        (None, Some(_)) => Some(Reference::new("the solver", solver.clone(), options.timeout)),
        (None, None) => None,
    };
    if generator.is_none() {
        ensure!(options.reference.is_none(), "REF needs inputs to answer: give GEN too");
        ensure!(
            !samples.is_empty(),
            "nothing to run: add samples/{}/NAME.in and NAME.out, or give GEN",
            problem.name()
        );
        notes.push("Only the samples were run. Give GEN and REF to search further.".into());
    } else if reference.is_none() {
        notes.push("With no REF to compare, generated inputs show only RE and TLE.".into());
    }

    let subject = options.cmd.as_deref().map_or(solver, Program::shell);
    let mut search = Search::new(subject, options.timeout, generator, reference);
    let Some(failure) = search.smallest_failure(samples)? else {
        say!("AC: {}", search.tally());
        notes.extend(search.uncompared());
        notes.iter().for_each(|note| say!("{note}"));
        return Ok(ExitCode::SUCCESS);
    };
    say!("{failure}\nRan {}", search.tally());
    match &options.save {
        _ if failure.never_started() => {}
        Some(name) => say!("{}", failure.case.save(name).context("the case was not saved")?),
        None => say!("Add SAVE=path/name to keep this case as name.in and name.out."),
    }
    Ok(ExitCode::FAILURE)
}
