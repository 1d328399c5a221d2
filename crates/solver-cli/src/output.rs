//! Standard output and the exit status.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use judge_lang::tr;

/// Buffered standard output. It drops colours in a pipe and under `NO_COLOR`.
pub type Output = BufWriter<AutoStream<StdoutLock<'static>>>;

/// Runs `job`. An error goes to stderr and gives status 1, but a closed pipe ends the run quietly.
pub fn with_output(job: impl FnOnce(&mut Output) -> anyhow::Result<()>) -> ExitCode {
    status_of(job).into()
}

pub(crate) fn status_of(job: impl FnOnce(&mut Output) -> anyhow::Result<()>) -> u8 {
    let mut out = BufWriter::new(anstream::stdout().lock());
    match job(&mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error) if error.is::<BeyondTheJudge>() => {
            tell(error);
            3
        }
        Err(error) if !is_closed_pipe(&error) => {
            tell(tr!("error: {error:#}", "エラー: {error:#}"));
            1
        }
        _ => 0,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

#[derive(Debug)]
struct BeyondTheJudge(String);

/// An error that gives status 3: the input is well formed, but the judge would not set it.
pub fn beyond_the_judge(reason: impl Display) -> anyhow::Error {
    anyhow::Error::msg(BeyondTheJudge(reason.to_string()))
}

impl Display for BeyondTheJudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("not legal on the judge: {}", "ジャッジの制約を満たしません: {}", self.0))
    }
}

/// Like `eprintln!`, but it does not panic when stderr is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
