//! What has been run so far, and what was seen on the way.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use judge_inputs::hash;
use judge_runner::{Trial, catch_interrupt, take_interrupt};

#[derive(Default)]
pub struct Counts {
    /// For each file that was run, whether its answer was compared.
    pub given: Vec<bool>,
    /// The same for each generated input, by its hash.
    pub generated: HashMap<u64, bool>,
    /// The inputs on which the reference crashed, and its first crash.
    pub refused: (HashSet<u64>, String),
    /// What was wrong with each input that was not legal.
    pub illegal: Vec<String>,
    pub slowest: (Duration, String),
    /// Why passing these inputs is too little for an AC.
    pub gaps: Vec<String>,
    /// Whether inputs near the limits were run, but none of them was compared.
    pub compared_only_small: bool,
    /// What makes the result mean less. It is said first.
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    /// The program's lines that have overflowed or done something undefined, with a right answer.
    pub harmless_lines: HashSet<Option<usize>>,
    pub was_interrupted: bool,
}

#[derive(Default)]
pub struct Record(Mutex<Counts>);

impl Record {
    pub fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().expect("no panic while counting")
    }

    pub fn count_generated(&self, trial: &Trial) {
        let key = hash(&trial.case.input);
        *self.time(trial).generated.entry(key).or_default() |= trial.is_compared;
    }

    /// Notes how long the trial took, and gives the counts to add it to.
    pub fn time(&self, Trial { outcome, case, .. }: &Trial) -> MutexGuard<'_, Counts> {
        let mut counts = self.counts();
        if outcome.code().is_some() && outcome.time > counts.slowest.0 && !case.name.is_empty() {
            counts.slowest = (outcome.time, case.name.clone());
        }
        counts
    }

    pub fn count_refused(&self, input: &str, account: String) {
        let (inputs, first) = &mut self.counts().refused;
        if inputs.insert(hash(input)) && inputs.len() == 1 {
            *first = account;
        }
    }

    /// Each note is kept once.
    pub fn note(&self, note: String) {
        let notes = &mut self.counts().notes;
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub fn was_interrupted(&self) -> bool {
        self.counts().was_interrupted
    }

    /// Runs a step that Ctrl-C ends with no error. After that, such steps are left out.
    /// One that comes between two steps ends the second.
    pub fn until_interrupt<T>(&self, step: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        if self.was_interrupted() { Ok(None) } else { self.even_after_interrupt(step) }
    }

    /// The same for a step that is never left out.
    pub fn even_after_interrupt<T>(&self, step: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        catch_interrupt();
        let (result, has_come) = (step(), take_interrupt());
        self.counts().was_interrupted |= has_come;
        if has_come { Ok(result.ok()) } else { result.map(Some) }
    }
}
