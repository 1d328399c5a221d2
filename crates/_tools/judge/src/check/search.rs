//! Generated inputs, in a fixed order, until one surely fails or the time is up.
//!
//! Small inputs come first, then a few large ones, and then small ones for the rest of the time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_inputs::Coverage;
use judge_inputs::SMALL;
use judge_lang::{pick, tr};

use super::account::{Gaps, account};
use super::examiner::{BRIEFLY, Examiner, Skip};
use super::finding::{Finding, Rank};
use super::pace::Pace;
use super::progress::Progress;
use super::supply::{Made, Order, Supply};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// The large inputs wait for this many small ones, or for this share of the time.
const BEFORE_THE_LARGE: (usize, f64) = (600, 0.4);
const SHARE_FOR_THE_LARGE: f64 = 0.3;
/// Without `SEARCH`, the search ends here if it is quick or can show nothing but a crash.
const ENOUGH: usize = 1500;
/// A generator that repeats itself this often in a row has nothing new.
const MOST_REPEATS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Small,
    Large,
    /// The small inputs that were stopped as slow.
    PutOff,
}

pub struct Search<'a> {
    examiner: &'a Examiner<'a>,
    supply: &'a Supply,
    time: Duration,
    progress: Progress,
    /// The best of what was found, but is not worth stopping for.
    best: Option<Finding>,
    pace: Pace,
    put_off: Mutex<Vec<Made>>,
    repeats: AtomicUsize,
    has_timed_out: AtomicBool,
    gaps: Gaps,
}

impl<'a> Search<'a> {
    pub fn new(examiner: &'a Examiner<'a>, supply: &'a Supply) -> Self {
        let time = examiner.problem.settings.search.unwrap_or(USUAL_TIME);
        let progress = Progress::for_a_time(pick("Searching", "探索中"), time);
        let (best, pace, put_off, repeats, has_timed_out, gaps) = Default::default();
        Search {
            examiner,
            supply,
            time,
            progress,
            best,
            pace,
            put_off,
            repeats,
            has_timed_out,
            gaps,
        }
    }

    pub fn run(mut self) -> Result<Option<Finding>> {
        let (start, mut stream) = (Instant::now(), self.supply.stream());
        let (mut end, (count, share)) = (start + self.time, BEFORE_THE_LARGE);
        let pause = start + self.time.mul_f64(share);
        let mut is_over = self.stage(Stage::Small, stream.by_ref().take(count), pause)?;

        let has_seen_all = matches!(stream.coverage(), Coverage::All { .. });
        if !is_over && !has_seen_all && !self.has_timed_out.load(Relaxed) {
            let has_more_small =
                self.examiner.tally.made_up() >= count / 2 || Instant::now() > pause;
            let share = Instant::now() + self.time.mul_f64(SHARE_FOR_THE_LARGE);
            let until = if has_more_small { share } else { end };
            is_over = self.stage(Stage::Large, self.supply.large().into_iter(), until)?;
            // To wait out a time limit must not cost the small inputs their time.
            if self.has_timed_out.load(Relaxed) {
                end += until.elapsed();
            }
        }
        if !is_over {
            let most = self.most_inputs();
            is_over = self.stage(Stage::Small, stream.by_ref().take(most - count), end)?;
            let coverage = stream.coverage();
            let mut put_off = std::mem::take(self.put_off.get_mut().expect("no panic")).into_iter();
            if !is_over && !self.has_timed_out.load(Relaxed) && stream.next().is_none() {
                is_over = self.stage(Stage::PutOff, put_off.by_ref().map(Order::Again), end)?;
            }
            put_off.for_each(|made| self.gaps.note(made.size));
            if !is_over && self.best.is_none() {
                let is_early = Instant::now() < end && self.examiner.tally.made_up() >= most / 2;
                account(self.examiner, coverage, &self.gaps, is_early)?;
            }
        }
        match self.best.take() {
            Some(slow) if slow.is_slow() && !is_over => self.repeat(slow),
            best => Ok(best),
        }
    }

    fn most_inputs(&self) -> usize {
        let Examiner { problem, .. } = self.examiner;
        let has_failed = self.best.as_ref().is_some_and(|best| !best.is_slow());
        let has_little_to_learn =
            problem.is_solved_in_rust() || !self.examiner.knows_answers() || has_failed;
        if has_little_to_learn && problem.settings.search.is_none() { ENOUGH } else { usize::MAX }
    }

    /// Says whether it found something that ends the search.
    fn stage(
        &mut self,
        stage: Stage,
        orders: impl Iterator<Item = Order> + Send,
        until: Instant,
    ) -> Result<bool> {
        self.repeats.store(0, Relaxed);
        let mut orders = orders.fuse();
        loop {
            let is_on = || Instant::now() < until && self.repeats.load(Relaxed) < MOST_REPEATS;
            let in_time = std::iter::from_fn(|| is_on().then(|| orders.next())?);
            let found =
                self.examiner.cores.until_found(in_time, |order| self.attempt(order, stage));
            if found.is_empty() {
                return Ok(false);
            }
            for found in found {
                if self.weigh(found?)? {
                    return Ok(true);
                }
            }
            // One slow input says all that the large ones can.
            if stage == Stage::Large && self.has_timed_out.load(Relaxed) {
                return Ok(false);
            }
        }
    }

    /// A failure that is better than the best so far, with its input's size.
    fn attempt(&self, order: Order, stage: Stage) -> Result<Option<(Finding, u32)>> {
        let Examiner { tally, legality, .. } = self.examiner;
        let made = match self.supply.make(order, legality)? {
            Some(Ok(made)) => made,
            Some(Err(objection)) => {
                tally.count_illegal(objection);
                self.repeats.fetch_add(usize::from(tally.made_up() == 0), Relaxed);
                return Ok(None);
            }
            None => return Ok(None),
        };
        if stage != Stage::PutOff && tally.is_repeat(&made.case) {
            self.repeats.fetch_add(1, Relaxed);
            return Ok(None);
        }
        self.repeats.store(0, Relaxed);
        let (count, name) = (tally.made_up(), &made.case.name);
        let (size, seed) = (made.size, made.seed);
        self.progress.show(tr!("{count} tried; {name}", "{count} 件実行済み、{name}"));
        let found = self.examine(made, stage)?;
        let Some(mut found) = found.filter(|found| !found.trial.passed()) else { return Ok(None) };
        // Whoever writes a generator has read the statement.
        found.origin = seed.map(|seed| (seed, size));
        found.doubt = self.examiner.unenforced().filter(|_| seed.is_none()).or(found.doubt);
        self.has_timed_out.fetch_or(found.is_slow(), Relaxed);
        Ok(self.is_better(&found).then_some((found, size)))
    }

    /// `None` if the input is passed over or put off.
    fn examine(&self, made: Made, stage: Stage) -> Result<Option<Finding>> {
        let (size, start) = (made.size, Instant::now());
        let share = match stage {
            Stage::Large => SHARE_FOR_THE_LARGE,
            _ if size > SMALL => 0.05,
            _ => 0.2,
        };
        let short_time = self.pace.short_time();
        let patience = self.time.mul_f64(share).max(BRIEFLY).max(short_time);
        let is_hurried = stage == Stage::Small
            && short_time < self.examiner.judge.limits().time
            && !self.examiner.judge.is_interactive()
            && (self.pace.must_hurry() || size > SMALL && self.has_timed_out.load(Relaxed));
        let (time, skip) = match stage {
            Stage::Large => (patience, Skip::Never),
            _ if is_hurried => (short_time, Skip::IfRefusedOrSlow),
            _ => (patience, Skip::IfRefused),
        };
        let found = self.examiner.examine(made.case.clone(), time, skip)?;
        if stage == Stage::Small {
            self.pace.charge(start.elapsed(), is_hurried);
        }
        if is_hurried && found.is_none() && start.elapsed() >= time {
            self.put_off.lock().expect("no panic").push(made);
        } else if !found.as_ref().is_some_and(|found| found.trial.is_compared) {
            self.gaps.note(size);
        }
        Ok(found)
    }

    fn is_better(&self, found: &Finding) -> bool {
        self.best.as_ref().is_none_or(|best| found.rank() < best.rank())
    }

    /// Keeps the better finding, and says whether that ends the search.
    fn weigh(&mut self, (found, size): (Finding, u32)) -> Result<bool> {
        if !self.is_better(&found) {
            return Ok(false);
        }
        // To time a large input takes long, so that waits until nothing better has come.
        if found.is_slow() && size > SMALL {
            self.best = Some(found);
            return Ok(false);
        }
        let was_slow = found.is_slow();
        let Some(found) = self.repeat(found)? else {
            self.has_timed_out.fetch_and(!was_slow, Relaxed);
            return Ok(false);
        };
        // An endless loop on a small input would use up the time, so even a doubtful one ends it.
        let is_over = found.rank() == Rank::Sure || found.is_slow();
        self.best = Some(found);
        Ok(is_over)
    }

    fn repeat(&self, found: Finding) -> Result<Option<Finding>> {
        let name = &found.trial.case.name;
        self.progress.show(tr!("{name}, again and alone", "{name} を単独で再実行しています"));
        self.examiner.repeat(found)
    }
}
