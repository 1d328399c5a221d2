//! Keeps middling inputs from using up the time, as they do where a program needs N³ steps.

use std::sync::Mutex;
use std::time::Duration;

use judge_format::generate::SMALL;

/// A kind of input is costly if one takes this many times as long as one of a simpler kind.
const COSTLY: u32 = 3;
/// A costly kind gets this much time, and then this share of all the time.
const FREE_TIME: Duration = Duration::from_millis(500);
const SHARE: f64 = 0.15;

/// Inputs of about the same length, with values of about the same size. The simplest is 0.
#[derive(Clone, Copy)]
pub struct Kind(usize);

impl Kind {
    pub fn of(input: &str, size: u32) -> Self {
        let length = [120, 500].iter().filter(|&&bytes| input.len() > bytes).count();
        Kind(2 * length + usize::from(size > 2 * SMALL))
    }
}

/// For each kind, the time that it has had and the number of its inputs.
#[derive(Default)]
pub struct Shares(Mutex<[(Duration, u32); 6]>);

impl Shares {
    pub fn charge(&self, Kind(kind): Kind, time: Duration) {
        let (spent, count) = &mut self.0.lock().expect("no panic")[kind];
        (*spent, *count) = (*spent + time, *count + 1);
    }

    pub fn has_had_enough(&self, Kind(kind): Kind) -> bool {
        let kinds = *self.0.lock().expect("no panic");
        let mean = |&(spent, count): &(Duration, u32)| spent.checked_div(count);
        let Some(cheapest) = kinds[..kind].iter().filter_map(mean).min() else { return false };
        let all: Duration = kinds.iter().map(|(spent, _)| spent).sum();
        mean(&kinds[kind]) > Some(cheapest * COSTLY)
            && kinds[kind].0 > FREE_TIME.max(all.mul_f64(SHARE))
    }
}

#[test]
fn only_a_costly_kind_waits_and_only_until_the_others_catch_up() {
    let (shares, second) = (Shares::default(), Duration::from_secs(1));
    let (small, long) = (Kind::of("1", 1), Kind::of(&"1 ".repeat(300), 1));
    shares.charge(long, second);
    assert!(!shares.has_had_enough(long));
    shares.charge(small, second / 100);
    assert!(shares.has_had_enough(long) && !shares.has_had_enough(small));
    (0..600).for_each(|_| shares.charge(small, second / 100));
    assert!(!shares.has_had_enough(long));
    shares.charge(small, second * 5000);
    assert!(!shares.has_had_enough(small));
}
