//! Which inputs get the time.

use std::time::Duration;

use itertools::Itertools;

use crate::schedule::InputKind::{Large, LikeASample, PutOff, Small};
use crate::schedule::{Allowance, InputKind, Schedule, Slot, USUAL_TIME as TIME};

/// Every turn, if a small input takes the first of these milliseconds, and any other the second.
fn turns(schedule: &mut Schedule, [small, other]: [u64; 2]) -> Vec<Slot> {
    let mut now = Duration::ZERO;
    let take = || {
        let turn = schedule.next(now)?;
        now += Duration::from_millis(if turn.kind == Small { small } else { other });
        Some(turn)
    };
    std::iter::from_fn(take).collect()
}

fn runs(mut schedule: Schedule, costs: [u64; 2]) -> Vec<(usize, InputKind)> {
    turns(&mut schedule, costs).iter().map(|turn| turn.kind).dedup_with_count().collect()
}

#[test]
fn large_inputs_come_after_a_count_or_a_share_of_the_time() {
    let full = || Schedule::new(TIME, false);
    assert_eq!(runs(full(), [1, 100]), [(600, Small), (24, Large), (7000, Small)]);
    assert_eq!(runs(full(), [40, 1000]), [(100, Small), (3, Large), (75, Small)]);
    assert_eq!(runs(full(), [500, 1000]), [(12, Small), (3, Large), (2, Small)]);
    assert_eq!(runs(Schedule::new(TIME, true), [1, 1]), [(600, Small), (24, Large), (900, Small)]);
}

#[test]
fn a_large_input_that_is_not_run_leaves_its_place_to_another() {
    let mut schedule = Schedule::new(TIME, false);
    [Small, PutOff].into_iter().for_each(|kind| schedule.use_up(kind));
    for _ in 0..50 {
        let turn = schedule.next(Duration::ZERO).unwrap();
        schedule.skip(turn);
    }
    assert_eq!(runs(schedule, [1, 1]), [(24, Large)]);
}

#[test]
fn the_first_inputs_of_each_size_are_run_thoroughly() {
    let turns = turns(&mut Schedule::new(TIME, false), [1, 1]);
    let thorough = turns.iter().filter(|turn| turn.is_thorough).map(|turn| turn.kind);
    assert_eq!(thorough.dedup_with_count().collect_vec(), [(40, Small), (1, Large)]);
}

#[test]
fn thorough_runs_that_are_slow_get_only_their_share() {
    let (mut schedule, cost) = (Schedule::new(TIME, false), Duration::from_millis(300));
    let turns = (0..600).filter(|_| {
        let turn = schedule.next(Duration::ZERO).unwrap();
        schedule.charge(turn, cost, PATIENT);
        turn.is_thorough
    });
    assert_eq!(turns.count(), 5);
}

#[test]
fn after_a_doubt_most_inputs_are_like_a_sample_and_the_search_ends_early() {
    for (cost, count) in [(1, 600), (100, 30)] {
        let mut schedule = Schedule::new(TIME, false);
        schedule.note_doubt(Duration::ZERO);
        let turns = turns(&mut schedule, [cost; 2]);
        let alike = turns.iter().filter(|turn| turn.kind == LikeASample).count();
        assert_eq!((turns.len(), alike), (count, count * 3 / 4));
    }
}

const PATIENT: Allowance = Allowance::Patient(TIME);
const HURRIED: Allowance = Allowance::Hurried(TIME);

fn after(runs: &[(usize, u64, Allowance)]) -> Schedule {
    let mut schedule = Schedule::new(TIME, false);
    let turn = Slot { kind: Small, is_thorough: false };
    for &(count, milliseconds, allowance) in runs {
        (0..count)
            .for_each(|_| schedule.charge(turn, Duration::from_millis(milliseconds), allowance));
    }
    schedule
}

fn hurry(runs: &[(usize, u64, Allowance)]) -> Option<u128> {
    match after(runs).allowance(Small, true) {
        Allowance::Hurried(time) => Some(time.as_millis()),
        Allowance::Patient(_) => None,
    }
}

#[test]
fn slow_inputs_wait_only_until_the_others_have_caught_up() {
    assert_eq!(hurry(&[(10, 10, PATIENT), (1, 900, PATIENT)]), None);
    assert_eq!(hurry(&[(10, 10, PATIENT), (2, 900, PATIENT)]), Some(40));
    assert_eq!(hurry(&[(10, 10, PATIENT), (2, 900, PATIENT), (500, 10, HURRIED)]), None);
}

#[test]
fn a_program_that_is_always_slow_is_not_hurried() {
    assert_eq!(hurry(&[(30, 900, PATIENT)]), None);
}

#[test]
fn the_short_time_rises_if_most_runs_are_stopped() {
    assert_eq!(hurry(&[(10, 10, PATIENT), (2, 900, PATIENT), (40, 40, HURRIED)]), Some(160));
}

#[test]
fn after_a_time_out_only_small_values_are_waited_for() {
    let mut schedule = after(&[(10, 10, PATIENT)]);
    schedule.note_time_out();
    assert_eq!(schedule.allowance(Small, true), Allowance::Patient(Duration::from_secs(2)));
    assert_eq!(schedule.allowance(Small, false), Allowance::Hurried(Duration::from_millis(40)));
}
