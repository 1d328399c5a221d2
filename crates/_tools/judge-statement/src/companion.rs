//! A problem as the Competitive Companion browser extension describes it.

use crate::page::{Page, PageSample, label_of, plain_link};
use crate::pattern::pattern;
use anyhow::{Context, Result};
use judge_lang::tr;
use judge_problem::{MAX_NAME_LENGTH, Site};
use serde_json::Value;

const MOST_TITLE_CHARACTERS: usize = 200;

/// What one request says.
#[derive(Debug)]
pub struct CompanionTask {
    /// What is known of its page. That always has a link.
    pub page: Page,
    /// Its title, which tells it from other tasks with the same link.
    pub title: Option<String>,
}

impl CompanionTask {
    /// Reads the JSON of one request.
    ///
    /// # Errors
    /// If it is not JSON, or has no usable `url` or `tests`.
    pub fn read(json: &[u8]) -> Result<Self> {
        let task: Value = serde_json::from_slice(json)
            .with_context(|| tr!("the body is not JSON", "本文が JSON ではありません"))?;
        let url = (task["url"].as_str())
            .with_context(|| tr!("the JSON has no \"url\"", "JSON に \"url\" がありません"))?;
        let url = plain_link(url).with_context(|| {
            tr!(
                "the \"url\" is not the address of a task",
                "\"url\" が問題のアドレスではありません"
            )
        })?;
        let samples = task["tests"].as_array().and_then(|tests| tests.iter().map(sample).collect());
        let samples = samples.with_context(|| {
            tr!(
                "\"tests\" is not a list of \"input\" and \"output\" texts",
                "\"tests\" が、文字列の \"input\" と \"output\" の組のリストではありません"
            )
        })?;
        let title = task["name"].as_str().map(str::trim).filter(|title| !title.is_empty());
        let title: Option<String> =
            title.map(|title| title.chars().take(MOST_TITLE_CHARACTERS).collect());

        let mut page =
            Page { samples, label: title.as_deref().and_then(label_of), ..Page::default() };
        page.place_at(&url);
        page.url = Some(url);
        // The extension sends null for a limit that it could not read.
        if let Some(time) = task.get("timeLimit").filter(|time| !time.is_null()) {
            page.limits.set_time(&format!("timeLimit: {time} ms"));
        }
        if let Some(memory) = task.get("memoryLimit").filter(|memory| !memory.is_null()) {
            page.limits.set_memory(&format!("memoryLimit: {memory} MB"));
        }
        page.judging.interactive = task["interactive"] == true;
        page.judging.files =
            ["input", "output"].iter().filter_map(|key| file(&task[key])).collect();
        Ok(CompanionTask { page, title })
    }

    /// The names that it may have, the best first: `abc176-d` for a task of AtCoder, and
    /// `codeforces-1234-a` or the like elsewhere. The later ones are for when a link is shared.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let url = self.page.url.as_deref().unwrap_or_default().to_lowercase();
        let label = self.page.label.as_deref().map(str::to_lowercase);
        let mut words = words_of(&url);
        // The link of a list of tasks is the same for all of them.
        if pattern!(r"/(problems|problemset|tasks)/?(\?(lang|locale)=\w*)?$").is_match(&url) {
            words.extend(label.clone());
        }
        let label = label.filter(|label| words.last() != Some(label));
        let endings = label.into_iter().chain((2..100).map(|number: u32| number.to_string()));
        let endings = std::iter::once(None).chain(endings.map(Some));
        endings.map(move |ending| fitted(words.iter().cloned().chain(ending).collect()))
    }
}

fn sample(test: &Value) -> Option<PageSample> {
    Some(PageSample::verbatim(test["input"].as_str()?, test["output"].as_str()?))
}

/// The name of the file, or a pattern for it, unless the stream is a standard one.
fn file(stream: &Value) -> Option<String> {
    let kind = stream["type"].as_str().filter(|kind| !["stdin", "stdout"].contains(kind))?;
    Some(stream["fileName"].as_str().or(stream["pattern"].as_str()).unwrap_or(kind).to_owned())
}

fn words_of(url: &str) -> Vec<String> {
    let task = pattern!(r"/contests/[^/]+/tasks/([\w-]+)").captures(url);
    let task = task.filter(|_| Site::of_url(url) == Site::Atcoder);
    let source = task.as_ref().map_or(url, |task| &task[1]);
    let source = pattern!(r"%[\da-f]{2}|[?&](lang|locale)=\w*").replace_all(source, " ");
    let says_nothing =
        pattern!(r"^(https?|www|com|org|net|jp|contests?|problems?|problemset|tasks?|)$");
    let words = source.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !says_nothing.is_match(word)).map(str::to_owned).collect()
}

/// A name that is too long keeps the site and its last words, which name the task.
fn fitted(mut words: Vec<String>) -> String {
    if !words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_lowercase())) {
        words.insert(0, "task".to_owned());
    }
    while words.join("-").len() > MAX_NAME_LENGTH {
        let longest = words.iter_mut().max_by_key(|word| word.len());
        match longest.filter(|word| word.len() > MAX_NAME_LENGTH / 3) {
            Some(word) => word.truncate(MAX_NAME_LENGTH / 3),
            None => _ = words.remove(1),
        }
    }
    words.join("-")
}
