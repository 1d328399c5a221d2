//! `make rates`: how many of a folder's pages give the right samples and `input.txt`.

use anyhow::{Context, Result, ensure};
use judge_problem::files::read_text;
use judge_problem::say;
use judge_statement::{Description, Page, describe};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Seeds and sizes, from tiny to full.
const GENERATED: [(u64, u32); 5] = [(0, 1), (1, 4), (2, 10), (3, 100), (4, 1000)];

struct Reading {
    path: PathBuf,
    page: Page,
    described: Result<Description, String>,
    time: Duration,
}

fn main() -> Result<()> {
    let folder = std::env::args().nth(1).context("give a folder of pages")?;
    let folder = &judge_problem::files::user_path(&folder)?;
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let is_page =
        |path: &PathBuf| path.extension().is_some_and(|end| end == "html" || end == "txt");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_page).collect();
    ensure!(!paths.is_empty(), "{} has no .html or .txt page", folder.display());
    paths.sort();
    let readings: Vec<_> = paths.into_iter().map(read).collect::<Result<_>>()?;

    let (mut listed, mut right, mut readable, mut whole) = (0, 0, 0, 0);
    for reading in &readings {
        let name = reading.path.file_name().unwrap_or_default().display();
        if let Some(is_right) = has_listed_samples(reading)? {
            listed += 1;
            right += usize::from(is_right);
            (!is_right).then(|| say!("{name}: the samples differ"));
        }
        match reading.described.as_ref().err() {
            Some(reason) => say!("{name}: no input.txt: {reason}"),
            None => {
                readable += 1;
                match reading.described.iter().find_map(incomplete) {
                    Some(reason) => say!("{name}: {reason}"),
                    None => whole += 1,
                }
            }
        }
    }

    let rate = |what: &str, count: usize, of: usize| {
        say!("{what:<50} {:5.1}%  {count} of {of}", 100.0 * count as f64 / of as f64);
    };
    say!();
    if listed > 0 {
        rate("Samples are those in NAME.json", right, listed);
    }
    rate("input.txt reads the samples", readable, readings.len());
    rate("Also no ? line, and inputs are generated", whole, readings.len());
    let mut times: Vec<_> = readings.iter().map(|reading| reading.time).collect();
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    say!("Time to read a page: median {median:.1?}, longest {longest:.1?}");
    Ok(())
}

fn read(path: PathBuf) -> Result<Reading> {
    let start = Instant::now();
    let page = Page::read(&read_text(&path)?);
    let described = describe(&page);
    Ok(Reading { path, page, described, time: start.elapsed() })
}

/// Compares with `{"samples": [[input, output], ...]}` in the `.json` file beside the page.
fn has_listed_samples(reading: &Reading) -> Result<Option<bool>> {
    let path = reading.path.with_extension("json");
    if !path.exists() {
        return Ok(None);
    }
    let json = serde_json::from_str::<serde_json::Value>(&read_text(&path)?);
    let json = json.with_context(|| format!("cannot read {}", path.display()))?;
    // A list may leave out a sample's empty last line.
    let halves =
        json["samples"].as_array().into_iter().flatten().flat_map(|pair| [&pair[0], &pair[1]]);
    let listed = halves.map(|half| half.as_str().map(str::trim_end));
    let found = reading.page.samples.iter().flat_map(|sample| [&sample.input, &sample.output]);
    Ok(Some(listed.eq(found.map(|half| Some(half.trim_end())))))
}

fn incomplete(description: &Description) -> Option<String> {
    let format = &description.format;
    let failure = |&(seed, size): &(u64, u32)| {
        let error = judge_inputs::generate(&format, seed, size)
            .and_then(|input| format.check(&input))
            .err()?;
        Some(format!("no input of size {size}: {error}"))
    };
    format
        .unenforced()
        .first()
        .map(|line| format!("? {line}"))
        .or_else(|| GENERATED.iter().find_map(failure))
}
