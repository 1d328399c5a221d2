//! Starts this program again as the judge would: on clean input, and with a large stack.
//!
//! It uses no crate for the stack or the temporary file. Those would be a fifth of a solver's first
//! build.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Seek, Write};
use std::process::{self, Command};
use std::{env, panic};

use anyhow::{Context, Result};
use judge_io::BARE_RUN;
use judge_lang::{pick, tr};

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
    let mut command = this_program()?;
    command.args(env::args_os().skip(1)).env(BARE_RUN, "1");
    if let Some(input) = input {
        command.stdin(nameless_file(&input).with_context(|| {
            let folder = env::temp_dir();
            tr!(
                "cannot make a temporary file in {}",
                "{} に一時ファイルを作れません",
                folder.display()
            )
        })?);
    }
    hand_over(&mut command).context(pick("cannot start the solver", "解答を起動できません"))
}

/// Its name is removed before `text` goes in, so it cannot outlive the run.
fn nameless_file(text: &str) -> io::Result<File> {
    let path = env::temp_dir().join(format!("solver-{:x}", RandomState::new().hash_one(())));
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).write(true).create_new(true).open(&path)?;
    fs::remove_file(path)?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// A system that allows less than the judge's stack gives as much as it can.
#[cfg(unix)]
fn this_program() -> io::Result<Command> {
    let kib = judge_io::JUDGE_STACK >> 10;
    let raise = format!(r#"ulimit -Ss {kib} || ulimit -Ss "$(ulimit -Hs)""#);
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(format!(r#"{{ {raise}; }} 2>/dev/null; exec "$0" "$@""#));
    shell.arg(env::current_exe()?);
    Ok(shell)
}

#[cfg(not(unix))]
fn this_program() -> io::Result<Command> {
    env::current_exe().map(Command::new)
}

#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<()> {
    process::exit(command.status()?.code().unwrap_or(1))
}
