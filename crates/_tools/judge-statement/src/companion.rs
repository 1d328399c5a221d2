//! A problem as the Competitive Companion browser extension describes it.

use crate::page::{Judging, Page, Sample, lines};
use crate::pattern::pattern;
use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Reads the JSON of one request. Gives the name for the problem, and what is known of its page.
///
/// # Errors
/// If it is not JSON, or has no usable `url` or `tests`.
pub fn read_task(json: &[u8]) -> Result<(String, Page)> {
    let task: Value = serde_json::from_slice(json).context("the body is not JSON")?;
    let url = task["url"].as_str().context("the JSON has no \"url\"")?;
    let url = url.split('#').next().unwrap_or(url);
    let is_address =
        url.len() <= 300 && pattern!(r"^https?://[\w.:-]+/[\w./%?=&+~-]*$").is_match(url);
    ensure!(is_address, "the \"url\" is not the address of a task");
    let sample = |test: &Value| {
        let [input, output] = ["input", "output"].map(|key| test[key].as_str().map(lines));
        Some(Sample { input: input?, output: output?, unsure: false })
    };
    let samples = task["tests"].as_array().and_then(|tests| tests.iter().map(sample).collect());
    let samples = samples.context("\"tests\" is not a list of \"input\" and \"output\" texts")?;
    let judging = Judging {
        interactive: task["interactive"] == true,
        ..Judging::limited(
            task["timeLimit"].as_f64().map(|ms| ms / 1000.0),
            task["memoryLimit"].as_u64(),
        )
    };
    Ok((name(url), Page { url: Some(url.to_owned()), judging, samples, ..Page::default() }))
}

/// `abc176-d` for a task of AtCoder, and `codeforces-1234-a` or the like elsewhere.
fn name(url: &str) -> String {
    let url = url.to_lowercase();
    let task = pattern!(r"/contests/[^/]+/tasks/([\w-]+)").captures(&url);
    let source = task.as_ref().map_or(url.as_str(), |task| &task[1]);
    let says_nothing =
        pattern!(r"^(https?|www|com|org|net|jp|contests?|problems?|problemset|tasks?|)$");
    let words = source.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !says_nothing.is_match(word)).collect();
    let name = words.join("-");
    if name.starts_with(|c: char| c.is_ascii_lowercase()) { name } else { format!("task-{name}") }
}
