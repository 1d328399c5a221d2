//! Starts this program again as the judge would: on clean input, and with a large stack.

use std::io::{Seek, Write};
use std::process::{self, Command};
use std::{env, panic};

use anyhow::{Context, Result};
use judge_io::BARE_RUN;
use judge_lang::pick;

/// `println!` panics when its reader has gone, as in `solver | head`.
pub(crate) fn end_quietly_on_a_closed_pipe() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload().downcast_ref::<String>();
        if message.is_some_and(|text| text.starts_with("failed printing to stdout: Broken pipe")) {
            process::exit(0);
        }
        report(panic);
    }));
}

/// With no `input`, the new run reads our own standard input. It comes back only with an error.
pub(crate) fn restart(input: Option<String>) -> Result<()> {
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).env(BARE_RUN, "1");
    if let Some(input) = input {
        let mut file = tempfile::tempfile()
            .context(pick("cannot make a temporary file", "一時ファイルを作れません"))?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        command.stdin(file);
    }
    hand_over(&mut command).context(pick("cannot start the solver", "解答を起動できません"))
}

#[cfg(unix)]
fn hand_over(command: &mut Command) -> Result<()> {
    use std::os::unix::process::CommandExt;

    use judge_io::JUDGE_STACK;
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
    // A system that refuses leaves the usual stack, which is enough for most solvers.
    let _ = setrlimit(Resource::RLIMIT_STACK, JUDGE_STACK.min(most), most);
    Err(command.exec().into())
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> Result<()> {
    process::exit(command.status()?.code().unwrap_or(1))
}
