//! Standard output and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use anstream::AutoStream;

/// Buffered standard output. It drops colours in a pipe and under `NO_COLOR`.
pub type Output = BufWriter<AutoStream<StdoutLock<'static>>>;

/// Runs `job`. An error goes to stderr and gives status 1, but a closed pipe ends the run quietly.
pub fn with_output(job: impl FnOnce(&mut Output) -> anyhow::Result<()>) -> ExitCode {
    let mut out = BufWriter::new(anstream::stdout().lock());
    match job(&mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error) if !is_closed_pipe(&error) => {
            tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
pub(crate) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
