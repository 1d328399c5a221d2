//! Which kind of input to try next, and how long it may take.
//!
//! Small inputs come first, then some large ones, and then small ones for the rest of the time.
//! It runs nothing and reads no clock: `now` is the time since the search began.

use std::time::Duration;

pub const USUAL_TIME: Duration = Duration::from_secs(10);
/// The large inputs wait for this many small ones, or for this share of the time. Most faults show
/// on the first few small inputs, so those get longer.
const BEFORE_THE_LARGE: [(usize, f64); 2] = [(600, 0.4), (60, 0.6)];
/// How many large inputs are run, and their share of the time.
const LARGE: (usize, f64) = (24, 0.3);
/// Once a failure may break a `?` line, this many inputs and this share of the time are left.
const AFTER_A_DOUBT: (usize, f64) = (600, 0.3);
/// A brief search ends after this many small inputs.
const ENOUGH: usize = 1500;
/// Every third small input is run thoroughly, up to this count and this share of the time.
const THOROUGH: (usize, f64) = (40, 0.15);

/// An input is slow if it takes this many times as long as a usual one, and at least this long.
const SLOW: (u32, Duration) = (4, Duration::from_millis(25));
/// Slow small inputs get this much time, and then this share of all the time.
const FOR_THE_SLOW: (Duration, f64) = (Duration::from_secs(1), 0.3);
/// More inputs than these tell nothing new about the usual time.
const MOST_TIMES: usize = 1000;
pub const BRIEFLY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    Small,
    Large,
    /// A sample with other values, which is the likeliest to keep a `?` line.
    LikeASample,
    /// A small input that was stopped as slow.
    PutOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub kind: InputKind,
    /// Whether to run the checked build too, and the program a second time.
    pub is_thorough: bool,
}

/// The time that the runs of one input get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// The reference gets this long, and the program its time limit.
    Patient(Duration),
    /// Each gets only this long. If that is too little, the input is put off.
    Hurried(Duration),
}

#[derive(Default)]
pub struct Schedule {
    time: Duration,
    is_brief: bool,
    /// When the large inputs began.
    large_since: Option<Duration>,
    /// The time and the turn at which the search ends, after a doubt.
    last: Option<(Duration, usize)>,
    used_up: Vec<InputKind>,
    turns: usize,
    small: usize,
    large: usize,
    thorough: usize,
    has_timed_out: bool,
    /// Of small inputs, sorted.
    times: Vec<Duration>,
    on_small: Duration,
    on_slow: Duration,
    on_thorough: Duration,
}

impl Schedule {
    /// A brief search has little to learn from many inputs, and ends before its time.
    pub fn new(time: Duration, is_brief: bool) -> Self {
        Schedule { time, is_brief, ..Schedule::default() }
    }

    /// `None` ends the search.
    pub fn next(&mut self, now: Duration) -> Option<Slot> {
        let kind = self.kind(now)?;
        self.turns += 1;
        self.small += usize::from(kind == InputKind::Small);
        self.large += usize::from(kind == InputKind::Large);
        let has_time = self.on_thorough < self.time.mul_f64(THOROUGH.1);
        let is_thorough = match kind {
            InputKind::Small => {
                has_time && self.thorough < THOROUGH.0 && self.small.is_multiple_of(3)
            }
            // One may take all the time that the large inputs have.
            InputKind::Large => self.large == 1,
            _ => false,
        };
        self.thorough += usize::from(is_thorough && kind != InputKind::Large);
        Some(Slot { kind, is_thorough })
    }

    fn kind(&mut self, now: Duration) -> Option<InputKind> {
        let is_left = |kind| !self.used_up.contains(&kind);
        let (end, last_turn) = self.last.unwrap_or((self.time, usize::MAX));
        if now >= end.min(self.time) || self.turns >= last_turn {
            return None;
        }
        if self.last.is_some() && is_left(InputKind::LikeASample) && !self.turns.is_multiple_of(4) {
            return Some(InputKind::LikeASample);
        }
        let has_small = is_left(InputKind::Small) && !(self.is_brief && self.small >= ENOUGH);
        let is_early = |(count, share)| self.small < count && now < self.time.mul_f64(share);
        let is_opening = has_small && BEFORE_THE_LARGE.into_iter().any(is_early);
        if !is_opening && is_left(InputKind::Large) && self.large < LARGE.0 {
            let since = *self.large_since.get_or_insert(now);
            // One that starts later would run on for long after the end.
            let last_start = self.time.mul_f64(0.85);
            if !has_small || now < (since + self.time.mul_f64(LARGE.1)).min(last_start) {
                return Some(InputKind::Large);
            }
        }
        let wanted = [
            (InputKind::Small, has_small),
            (InputKind::PutOff, !self.has_timed_out && !is_left(InputKind::Small)),
        ];
        wanted.into_iter().find(|&(kind, is_wanted)| is_wanted && is_left(kind)).map(|it| it.0)
    }

    /// There are no more inputs of this kind, or no more are needed.
    pub fn use_up(&mut self, kind: InputKind) {
        self.used_up.push(kind);
    }

    /// The input of this turn was not run, so a large one leaves its place to another.
    pub fn skip(&mut self, turn: Slot) {
        self.large -= usize::from(turn.kind == InputKind::Large);
        self.thorough -= usize::from(turn.is_thorough && turn.kind == InputKind::Small);
    }

    pub fn note_time_out(&mut self) {
        self.has_timed_out = true;
    }

    /// A failure may break a `?` line. All that is left is to find one that is likelier to keep it.
    pub fn note_doubt(&mut self, now: Duration) {
        let (count, share) = AFTER_A_DOUBT;
        self.last.get_or_insert((now + self.time.mul_f64(share), self.turns + count));
    }

    /// Nothing in an input's text says how slow it is: `N = 200000` is short. So once the slow
    /// inputs have had their share, each run is stopped soon after a usual one would have ended.
    pub fn allowance(&self, kind: InputKind, has_small_values: bool) -> Allowance {
        let (free, share) = FOR_THE_SLOW;
        let must_hurry = self.on_slow > free.max(self.on_small.mul_f64(share))
            || self.has_timed_out && !has_small_values;
        let share = match kind {
            InputKind::Small if must_hurry => return Allowance::Hurried(self.slow_from()),
            InputKind::Large => LARGE.1,
            _ if has_small_values => 0.2,
            _ => 0.05,
        };
        Allowance::Patient(self.time.mul_f64(share).max(BRIEFLY).max(self.slow_from()))
    }

    /// A small input has taken `time`.
    pub fn charge(&mut self, turn: Slot, time: Duration, allowance: Allowance) {
        if turn.is_thorough {
            self.on_thorough += time;
            return;
        }
        self.on_small += time;
        if self.times.len() < MOST_TIMES {
            self.times.insert(self.times.partition_point(|&other| other < time), time);
        }
        if matches!(allowance, Allowance::Patient(_)) && time > self.slow_from() {
            self.on_slow += time;
        }
    }

    /// The usual time is the lower quartile. If most runs are stopped, it rises until they are not.
    fn slow_from(&self) -> Duration {
        let (factor, least) = SLOW;
        least.max(self.times.get(self.times.len() / 4).copied().unwrap_or_default() * factor)
    }
}
