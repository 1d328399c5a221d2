//! What has been run so far, and how much that proves.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use judge_lang::tr;
use judge_runner::{Case, Trial};

/// A generator that has said the same this often never varies.
const ENOUGH_TO_VARY: usize = 10;

#[derive(Default)]
pub struct Counts {
    /// For each file that was run, whether its answer was compared.
    pub given: Vec<bool>,
    /// The same for each made-up input, by its hash.
    pub made_up: HashMap<u64, bool>,
    /// The inputs on which the reference crashed, and its first crash.
    pub refused: (HashSet<u64>, String),
    /// How many inputs were not legal, and what was wrong with the first.
    pub illegal: (usize, String),
    pub slowest: (Duration, String),
    /// What makes the result mean less. It is said first.
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    trial_warning: Option<String>,
    seen: HashSet<u64>,
    passed: HashSet<u64>,
    repeats: usize,
}

#[derive(Default)]
pub struct Tally(Mutex<Counts>);

impl Tally {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().expect("no panic while counting")
    }

    /// Whether the search has met this input before.
    pub fn is_repeat(&self, case: &Case) -> bool {
        let key = hash(case);
        let mut counts = self.counts();
        let is_repeat = !counts.seen.insert(key);
        counts.repeats += usize::from(is_repeat);
        is_repeat
    }

    pub fn count_given(&self, trial: &Trial) {
        self.time(trial).given.push(trial.is_compared);
    }

    pub fn count_made_up(&self, trial: &Trial) {
        let key = hash(&trial.case);
        let mut counts = self.time(trial);
        counts.made_up.insert(key, trial.is_compared);
        counts.passed.extend(trial.passed().then_some(key));
    }

    pub fn is_made_up(&self, case: &Case) -> bool {
        self.counts().made_up.contains_key(&hash(case))
    }

    pub fn has_passed(&self, case: &Case) -> bool {
        self.counts().passed.contains(&hash(case))
    }

    pub fn count_refused(&self, case: &Case, account: String) {
        let (inputs, first) = &mut self.counts().refused;
        if inputs.insert(hash(case)) && inputs.len() == 1 {
            *first = account;
        }
    }

    pub fn count_illegal(&self, objection: String) {
        let (count, first) = &mut self.counts().illegal;
        *count += 1;
        if *count == 1 {
            *first = objection;
        }
    }

    pub fn note(&self, note: String) {
        self.counts().notes.push(note);
    }

    pub fn warn(&self, warning: String) {
        self.counts().warnings.push(warning);
    }

    pub fn note_wrong_reference(&self, sample: &str) {
        self.warn(tr!(
            "The reference gives a wrong answer to {sample}.",
            "比較用の解が {sample} で不正解です。"
        ));
    }

    fn time(&self, trial: &Trial) -> MutexGuard<'_, Counts> {
        let mut counts = self.counts();
        // A run that was cut short beside others is run again, and counted then.
        if trial.outcome.code().is_some()
            && trial.outcome.time > counts.slowest.0
            && !trial.case.name.is_empty()
        {
            counts.slowest = (trial.outcome.time, trial.case.name.clone());
        }
        counts.trial_warning = counts.trial_warning.take().or_else(|| trial.warning());
        counts
    }

    /// How many distinct legal inputs the search has met.
    pub fn made_up(&self) -> usize {
        self.counts().seen.len()
    }

    /// The reference's first crash, if it has done nothing else.
    pub fn only_refusal(&self) -> Option<String> {
        let counts = self.counts();
        let (inputs, first) = &counts.refused;
        (!inputs.is_empty() && !counts.made_up.values().any(|&is_compared| is_compared))
            .then(|| first.clone())
    }

    /// What was wrong with the first input, if none was legal.
    pub fn only_objection(&self) -> Option<String> {
        let counts = self.counts();
        (counts.illegal.0 > 0 && counts.seen.is_empty()).then(|| counts.illegal.1.clone())
    }

    pub fn has_never_varied(&self) -> bool {
        let counts = self.counts();
        counts.seen.len() == 1 && counts.repeats >= ENOUGH_TO_VARY
    }

    pub fn close(&self) -> Counts {
        let mut counts = std::mem::take(&mut *self.counts());
        counts.notes.extend(counts.trial_warning.take());
        counts
    }
}

fn hash(case: &Case) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(case.input.as_bytes());
    hasher.finish()
}
