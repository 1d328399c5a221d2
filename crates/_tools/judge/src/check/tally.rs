//! What has been run so far: the progress bar, and the closing line.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use judge_runner::{Case, Trial};

#[derive(Default)]
struct Counts {
    given: Vec<String>,
    /// For each made-up input's hash, its first place in the search.
    places: HashMap<u64, usize>,
    /// For each made-up input that was run, whether its answer was compared.
    compared: HashMap<u64, bool>,
    unanswered_files: usize,
    illegal: usize,
    slowest: (Duration, String),
    stack_warning: Option<String>,
    notes: Vec<String>,
    bar: Option<ProgressBar>,
}

#[derive(Default)]
pub struct Tally(Mutex<Counts>);

impl Tally {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().expect("no panic while counting")
    }

    /// Starts a bar of `length` steps, or a spinner. Either is drawn only at a terminal.
    pub fn begin(&self, stage: &'static str, length: Option<usize>) {
        self.close();
        let (bar, template) = match length {
            Some(length) => {
                (ProgressBar::new(length as u64), "{prefix} [{bar:30}] {pos}/{len} {msg}")
            }
            None => (ProgressBar::new_spinner(), "{prefix} {spinner} {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        let bar = bar.with_style(style.progress_chars("=> ")).with_prefix(stage);
        bar.enable_steady_tick(Duration::from_millis(100));
        self.counts().bar = Some(bar);
    }

    pub fn show(&self, position: usize, message: String) {
        if let Some(bar) = &self.counts().bar {
            bar.set_position(bar.position().max(position as u64));
            bar.set_message(message);
        }
    }

    pub fn close(&self) {
        self.counts().bar.take().inspect(|bar| bar.finish_and_clear());
    }

    /// Whether the same input stands at an earlier `place` of the search.
    pub fn is_repeat(&self, case: &Case, place: usize) -> bool {
        let key = hash(case);
        let mut counts = self.counts();
        let first = counts.places.entry(key).or_insert(place);
        *first = place.min(*first);
        *first < place
    }

    pub fn count_given(&self, trial: &Trial, is_compared: bool) {
        let mut counts = self.time(trial);
        counts.given.push(trial.case.name.clone());
        counts.unanswered_files += usize::from(!is_compared);
    }

    pub fn count_made_up(&self, trial: &Trial, is_compared: bool) {
        let key = hash(&trial.case);
        self.time(trial).compared.insert(key, is_compared);
    }

    pub fn count_illegal(&self) -> usize {
        self.counts().illegal += 1;
        self.counts().illegal
    }

    pub fn note(&self, note: String) {
        self.counts().notes.push(note);
    }

    fn time(&self, trial: &Trial) -> MutexGuard<'_, Counts> {
        let mut counts = self.counts();
        // A run that was cut short beside others is run again, and counted then.
        if trial.outcome.code().is_some() && trial.outcome.time > counts.slowest.0 {
            counts.slowest = (trial.outcome.time, trial.case.name.clone());
        }
        counts.stack_warning = counts.stack_warning.take().or_else(|| trial.warning());
        counts
    }

    pub fn made_up(&self) -> usize {
        self.counts().compared.len()
    }

    pub fn has_made_up(&self, case: &Case) -> bool {
        !self.counts().given.contains(&case.name)
    }

    pub fn summary(&self) -> String {
        let counts = self.counts();
        let (cases, (time, name)) = (counts.given.len() + counts.compared.len(), &counts.slowest);
        let mut text = format!("{cases} case{}", if cases == 1 { "" } else { "s" });
        if !name.is_empty() {
            text += &format!("; the slowest took {:.3} s ({name})", time.as_secs_f64());
        }
        text += ".";
        if counts.illegal > 0 {
            text += &format!("\nGenerated inputs skipped, as not legal: {}.", counts.illegal);
        }
        counts.notes.iter().chain(&counts.stack_warning).fold(text, |text, note| text + "\n" + note)
    }

    /// The closing lines of a run with no failure, which say how much that proves.
    pub fn acceptance(&self) -> String {
        let summary = self.summary();
        let counts = self.counts();
        let uncompared =
            counts.compared.values().filter(|&&it| !it).count() + counts.unanswered_files;
        match uncompared {
            0 => format!("AC: {summary}"),
            _ => format!(
                "AC: {summary}\n{uncompared} had no answer to compare with, so they show only RE and TLE."
            ),
        }
    }
}

fn hash(case: &Case) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(case.input.as_bytes());
    hasher.finish()
}
