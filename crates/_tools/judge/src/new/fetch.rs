//! Fetches a page with curl.

use super::text;
use anyhow::{Context, Result, bail, ensure};
use judge_lang::tr;
use std::process::{Command, Stdio};

const SECONDS_TO_FETCH: &str = "15";

/// Asks for the page once, with no cookies, and follows no redirect.
pub(crate) fn page(url: &str) -> Result<String> {
    let cannot_run = || tr!("cannot run curl", "curl を実行できません");
    let mut curl = Command::new("curl")
        .args(["--disable", "--silent", "--show-error", "--globoff", "--proto", "=http,https"])
        .args(["--max-time", SECONDS_TO_FETCH, "--write-out", "%{stderr}%{http_code}"])
        .args(["--url", url])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(cannot_run)?;
    // Once the pipe is closed, curl stops, however long the page is.
    let page = text::bytes(curl.stdout.take().with_context(cannot_run)?);
    let end = curl.wait_with_output()?;
    let page = page?;
    let said = String::from_utf8_lossy(&end.stderr);
    ensure!(end.status.success(), said.lines().next().map_or_else(cannot_run, str::to_owned));
    match said.trim() {
        "200" => text::decoded(&page),
        code if code.starts_with('3') => bail!(tr!(
            "the server sent us on, perhaps to log in ({code})",
            "別のページに転送されました（{code}）。ログインが必要かもしれません"
        )),
        code => bail!(tr!("the server refused ({code})", "サーバーに拒否されました（{code}）")),
    }
}
