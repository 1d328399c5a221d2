//! Fresh clones of this workspace, and the commands that are timed in them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use judge_runner::Workspace;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// A clone of `commit` in `folder`, with its crates downloaded and nothing built.
pub fn fresh_clone(workspace: &Workspace, commit: &str, folder: &Path) -> Result<PathBuf> {
    let clone = folder.join(commit);
    let script = r#"git clone -q . "$1"; cd "$1"; git checkout -q "$2"; cargo fetch"#;
    shell(&workspace.root, script, &[&clone.to_string_lossy(), commit])?;
    Ok(clone)
}

pub fn shell(folder: &Path, script: &str, args: &[&str]) -> Result<String> {
    let mut sh = Command::new("sh");
    sh.args(["-ec", script, "sh"]).args(args).current_dir(folder);
    // What cargo and make set for this benchmark must not reach the builds that it times.
    let is_ours = |name: &str| {
        name.starts_with("MAKE") || ["CARGO_TARGET_DIR", "LD_LIBRARY_PATH"].contains(&name)
    };
    for (name, _) in env::vars_os().filter(|(name, _)| is_ours(&name.to_string_lossy())) {
        sh.env_remove(name);
    }
    let output = sh.env("LC_ALL", "C").output()?;
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(output.status.success(), "{script}\n{stdout}{stderr}");
    Ok(stdout.into())
}

pub fn cpu_seconds(job: impl FnOnce() -> Result<String>) -> Result<f64> {
    let used = || {
        getrusage(UsageWho::RUSAGE_CHILDREN).map(|usage| usage.user_time() + usage.system_time())
    };
    let before = used()?;
    job()?;
    Ok((used()? - before).num_milliseconds() as f64 / 1e3)
}
