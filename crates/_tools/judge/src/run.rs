//! `judge run`: one input, with the problem's settings.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use judge_lang::{pick, tr};
use judge_problem::files::user_path;
use judge_problem::{Case, Problem, Wanted, caution, warn};
use judge_runner::{DOUBTFUL, Judge, Title, build, doubtful, excerpt};

use crate::why;

/// A slow program runs on for this long, to show how much it needs.
const OVERTIME: Duration = Duration::from_secs(8);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    wanted: Wanted,
    #[arg(long, value_parser = user_path, help = pick(
        "A file, or a sample's name or number [default: standard input]",
        "ファイルか、サンプルの名前や番号 [省略すると標準入力]",
    ))]
    case: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let problem = options.wanted.open()?;
    build::run_setting(&problem)?;
    let (program, judge) = (build::subject(&problem)?, Judge::of(&problem)?);
    let case = match &options.case {
        Some(path) => problem.case_named(path)?,
        None => typed_case(&problem)?,
    };
    if let Some(Err(error)) = problem.format.as_ref().map(|format| format.check(&case.input)) {
        caution!(
            "warning: not legal on the judge: {error}",
            "警告: ジャッジの制約を満たしていません: {error}"
        );
    }
    let trial = judge.trial_within(&program, case, judge.limits().time + OVERTIME)?;
    let _ = io::stdout().write_all(trial.outcome.stdout.as_bytes());
    if !trial.passed() {
        warn!("\n{trial}");
        if let Some(cause) = why::cause(&problem, &program, &judge, &trial)? {
            warn!("{}\n", why::line(cause));
        }
    } else {
        eprint!("{}", trial.outcome.stderr);
        trial.dialogue.as_ref().inspect(|talk| warn!("{}", excerpt(Title::Dialogue, talk)));
    }
    trial.notes().iter().for_each(|note| warn!("{note}"));
    let (word, status) = match (&trial.doubt, trial.passed()) {
        (Some(_), _) => (format!("{} ", doubtful()), DOUBTFUL),
        (None, true) if !trial.is_compared => (String::new(), 0),
        (None, has_passed) => (format!("{} ", trial.verdict), u8::from(!has_passed)),
    };
    warn!("{word}{}", trial.outcome.cost());
    Ok(status.into())
}

fn typed_case(problem: &Problem) -> Result<Case> {
    let is_typed = io::stdin().is_terminal();
    match &problem.format {
        _ if !is_typed => {}
        Some(format) => {
            caution!("Type the input:", "次の形式で入力してください。");
            warn!("\n{}\n", format.layout().trim_end());
        }
        None => caution!(
            "Type the input, and then Ctrl-D.",
            "入力を打ち込み、最後に Ctrl-D を押してください。"
        ),
    }
    let input = problem.tidy(&mut io::stdin(), is_typed)?;
    Ok(Case { name: tr!("the input", "入力されたケース"), input, expected: None })
}
