//! `make rates`: how many of a folder's pages are understood, and how many each rule wins.

use anyhow::{Context, Result, ensure};
use judge_problem::files::{read_text, user_path};
use judge_problem::say;
use judge_statement::{Description, Page, describe, describe_without, rule_names};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// Seeds and sizes, from tiny to full.
const GENERATED: [(u64, u32); 5] = [(0, 1), (1, 4), (2, 10), (3, 100), (4, 1000)];

fn main() -> Result<()> {
    let paths = pages(&user_path(&std::env::args().nth(1).context("give a folder of pages")?)?)?;
    let (mut listed, mut right, mut readable, mut whole) = (0, 0, 0, 0);
    let mut wins: BTreeMap<_, usize> = rule_names().map(|rule| (rule, 0)).collect();
    let mut times = Vec::new();
    for path in &paths {
        let (name, start) = (path.file_name().unwrap_or_default().display(), Instant::now());
        let page = Page::read(&read_text(path)?);
        let described = describe(&page);
        times.push(start.elapsed());
        if let Some(is_right) = has_listed_samples(&page, &path.with_extension("json"))? {
            listed += 1;
            right += usize::from(is_right);
            (!is_right).then(|| say!("{name}: the samples differ"));
        }
        let Ok(description) = described.map_err(|why| say!("{name}: no input.txt: {why}")) else {
            continue;
        };
        readable += 1;
        match shortfall(&description) {
            Some(reason) => say!("{name}: {reason}"),
            None => whole += 1,
        }
        for rule in winners(&page, &description) {
            *wins.entry(rule).or_default() += 1;
        }
    }

    say!("\nPages whose input.txt changes without a rule:");
    for (rule, pages) in wins {
        say!("{pages:6}  {rule}");
    }
    let rate = |what: &str, count: usize, of: usize| {
        say!("{what:<50} {:5.1}%  {count} of {of}", 100.0 * count as f64 / of as f64);
    };
    say!();
    if listed > 0 {
        rate("Samples are those in NAME.json", right, listed);
    }
    rate("input.txt reads the samples", readable, paths.len());
    rate("Also no ? line, and inputs are generated", whole, paths.len());
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    say!("Time to read a page: median {median:.1?}, longest {longest:.1?}");
    Ok(())
}

fn pages(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let is_page =
        |path: &PathBuf| path.extension().is_some_and(|end| end == "html" || end == "txt");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_page).collect();
    ensure!(!paths.is_empty(), "{} has no .html or .txt page", folder.display());
    paths.sort();
    Ok(paths)
}

/// Compares with `{"samples": [[input, output], ...]}` in a file, if there is one.
fn has_listed_samples(page: &Page, path: &Path) -> Result<Option<bool>> {
    if !path.exists() {
        return Ok(None);
    }
    let json = serde_json::from_str::<serde_json::Value>(&read_text(path)?);
    let json = json.with_context(|| format!("cannot read {}", path.display()))?;
    // A list may leave out a sample's empty last line.
    let halves =
        json["samples"].as_array().into_iter().flatten().flat_map(|pair| [&pair[0], &pair[1]]);
    let listed = halves.map(|half| half.as_str().map(str::trim_end));
    let found = page.samples.iter().flat_map(|sample| [&sample.input, &sample.output]);
    Ok(Some(listed.eq(found.map(|half| Some(half.trim_end())))))
}

fn shortfall(Description { format, .. }: &Description) -> Option<String> {
    let failure = |&(seed, size): &(u64, u32)| {
        let error = judge_inputs::generate(format, seed, size).err()?;
        Some(format!("no input of size {size}: {error}"))
    };
    let doubt = format.unenforced().first().map(|line| format!("? {line}"));
    doubt.or_else(|| GENERATED.iter().find_map(failure))
}

/// The rules without which the page would get another `input.txt`.
fn winners(page: &Page, description: &Description) -> Vec<&'static str> {
    let matters = |rule: &&str| {
        !describe_without(page, Some(rule)).is_ok_and(|other| other.text == description.text)
    };
    description.rules.iter().copied().filter(matters).collect()
}
