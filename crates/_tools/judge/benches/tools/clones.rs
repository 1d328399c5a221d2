//! Fresh clones of this workspace, and the commands that are timed in them.

use std::env;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use tempfile::TempDir;

/// A clone with its crates downloaded and nothing built.
pub fn fresh_clone(root: &Path) -> Result<TempDir> {
    let clone = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    shell(
        root,
        r#"git clone -q . "$1"; cd "$1"; cargo fetch"#,
        &[&clone.path().to_string_lossy()],
    )?;
    Ok(clone)
}

pub fn shell(folder: &Path, script: &str, args: &[&str]) -> Result<String> {
    let mut sh = Command::new("sh");
    sh.args(["-ec", script, "sh"]).args(args).current_dir(folder);
    // What cargo and make set for this benchmark must not reach the builds that it times.
    let is_ours = |name: &str| {
        name.starts_with("MAKE")
            || ["CARGO_TARGET_DIR", "LD_LIBRARY_PATH", "JUDGE_UNDER_MAKE"].contains(&name)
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

/// The time on the clock, and what `job` gives.
pub fn seconds(job: impl FnOnce() -> Result<String>) -> Result<(f64, String)> {
    let start = Instant::now();
    job().map(|output| (start.elapsed().as_secs_f64(), output))
}
