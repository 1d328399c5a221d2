//! `make run`: one input, with the problem's settings.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use judge_lang::{pick, tr};
use judge_runner::{Case, Problem, Role, SettingFlags, Title, Workspace, excerpt};

use crate::why;

#[derive(clap::Args)]
pub struct Options {
    /// The problem [default: the one edited last]
    problem: Option<String>,
    /// The input, or the name of a sample [default: standard input]
    #[arg(long, value_parser = judge_runner::user_path)]
    case: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let problem = workspace.problem(options.problem.as_deref(), &options.settings.given())?;
    warn_of_idle_files(&problem);
    problem.run_build()?;
    let (program, judge) = (problem.subject()?, problem.judge()?);
    let case = match &options.case {
        Some(path) => users_case(&problem, path)?,
        None => typed_case(&problem)?,
    };
    if let Some(Err(error)) = problem.format.as_ref().map(|format| format.check(&case.input)) {
        eprintln!(
            "{}",
            tr!(
                "warning: not legal on the judge: {error}",
                "警告: ジャッジの制約を満たしていません: {error}"
            )
        );
    }
    let trial = judge.timed_trial(&program, case)?;
    let _ = io::stdout().write_all(trial.outcome.stdout.as_bytes());
    if !trial.passed() {
        eprintln!("\n{trial}");
        if let Some(cause) = why::cause(&problem, &program, &judge, &trial, None)? {
            eprintln!("{}\n", why::line(cause));
        }
    } else {
        eprint!("{}", trial.outcome.stderr);
        trial.dialogue.as_ref().inspect(|talk| eprintln!("{}", excerpt(Title::Dialogue, talk)));
    }
    trial.warning().inspect(|warning| eprintln!("{warning}"));
    let is_judged = !trial.passed() || trial.is_compared;
    let verdict = if is_judged { format!("{} ", trial.verdict) } else { String::new() };
    eprintln!("{verdict}{}", trial.outcome.cost());
    Ok(if trial.passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A `main.py` or `main.cpp` that is not the program must not be passed over in silence.
pub fn warn_of_idle_files(problem: &Problem) {
    if problem.settings.has(Role::Cmd) {
        return;
    }
    let program = problem.name_of(Role::Cmd).unwrap_or_default();
    for file in problem.other_solutions().iter().map(|source| problem.shown(&source.path)) {
        if file != program {
            eprintln!(
                "{}",
                tr!(
                    "note: the program is {program}. To run the other, add CMD={file}.",
                    "注意: 実行するのは {program} です。もう一方を実行するには CMD={file} を付けてください。"
                )
            );
        }
    }
}

/// `CASE`: a file, or the name of a sample. Unlike a sample, it must fit `input.txt`.
pub fn users_case(problem: &Problem, path: &Path) -> Result<Case> {
    let sample = problem.sample_folder().join(path);
    let places = [path.into(), sample.clone(), format!("{}.in", sample.display()).into()];
    let path: PathBuf =
        places.into_iter().find(|place: &PathBuf| place.exists()).unwrap_or(path.into());
    let name = problem.shown(&path);
    let input = File::open(&path)
        .map_err(anyhow::Error::from)
        .and_then(|mut file| problem.tidy(&mut file, false));
    let input = input.with_context(|| name.clone())?;
    Ok(Case { name, input, expected: judge_runner::answer_beside(&path)? })
}

fn typed_case(problem: &Problem) -> Result<Case> {
    let is_typed = io::stdin().is_terminal();
    match &problem.format {
        _ if !is_typed => {}
        Some(format) => eprintln!(
            "{}\n\n{}\n",
            pick("Type the input:", "次の形式で入力してください。"),
            format.layout().trim_end()
        ),
        None => eprintln!(
            "{}",
            pick(
                "Type the input, and then Ctrl-D.",
                "入力を打ち込み、最後に Ctrl-D を押してください。"
            )
        ),
    }
    let input = problem.tidy(&mut io::stdin(), is_typed)?;
    Ok(Case { name: tr!("the input", "入力されたケース"), input, expected: None })
}
