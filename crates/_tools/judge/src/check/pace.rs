//! Keeps slow inputs from using up the search's time, as `N = 200000` or a table of 6^K states would.
//!
//! Nothing in an input's text says how slow it is. So once the slow inputs have had their share,
//! each run is stopped soon after a usual one would have ended.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

/// An input is slow if it takes this many times as long as a usual one, and at least this long.
const SLOW: (u32, Duration) = (4, Duration::from_millis(25));
/// The slow inputs get this much time, and then this share of all the time.
const FREE_TIME: Duration = Duration::from_secs(1);
const SHARE: f64 = 0.3;
/// More inputs than these tell nothing new about the usual time.
const MOST_TIMES: usize = 1000;

#[derive(Default)]
pub struct Pace(Mutex<Spent>);

#[derive(Default)]
struct Spent {
    /// Sorted.
    times: Vec<Duration>,
    on_all: Duration,
    on_the_slow: Duration,
}

impl Spent {
    /// The usual time is the lower quartile. If most runs are stopped, it rises until they are not.
    fn slow_from(&self) -> Duration {
        let (factor, least) = SLOW;
        least.max(self.times.get(self.times.len() / 4).copied().unwrap_or_default() * factor)
    }
}

impl Pace {
    fn spent(&self) -> MutexGuard<'_, Spent> {
        self.0.lock().expect("no panic")
    }

    /// The time that a run gets if it must hurry. No run gets less.
    pub fn short_time(&self) -> Duration {
        self.spent().slow_from()
    }

    pub fn must_hurry(&self) -> bool {
        let spent = self.spent();
        spent.on_the_slow > FREE_TIME.max(spent.on_all.mul_f64(SHARE))
    }

    pub fn charge(&self, time: Duration, was_hurried: bool) {
        let mut spent = self.spent();
        spent.on_all += time;
        if spent.times.len() < MOST_TIMES {
            let place = spent.times.partition_point(|&other| other < time);
            spent.times.insert(place, time);
        }
        if !was_hurried && time > spent.slow_from() {
            spent.on_the_slow += time;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(runs: &[(usize, u64, bool)]) -> Pace {
        let pace = Pace::default();
        for &(count, milliseconds, was_hurried) in runs {
            (0..count).for_each(|_| pace.charge(Duration::from_millis(milliseconds), was_hurried));
        }
        pace
    }

    #[test]
    fn slow_inputs_wait_only_until_the_others_have_caught_up() {
        assert!(!after(&[(10, 10, false), (1, 900, false)]).must_hurry());
        assert!(after(&[(10, 10, false), (2, 900, false)]).must_hurry());
        assert!(!after(&[(10, 10, false), (2, 900, false), (500, 10, true)]).must_hurry());
    }

    #[test]
    fn a_program_that_is_always_slow_is_not_hurried() {
        assert!(!after(&[(30, 900, false)]).must_hurry());
    }

    #[test]
    fn the_short_time_rises_if_most_runs_are_stopped() {
        let short_time = |stopped| after(&[(10, 10, false), (stopped, 40, true)]).short_time();
        assert_eq!([20, 40].map(short_time), [40, 160].map(Duration::from_millis));
    }
}
