//! `make check` and `make bundle` on the workspace's own problems.

use std::fs;

use crate::scratch::real_root;
use judge_runner::cargo::{Build, cargo};
use rstest::rstest;
use test_kit::{Run, make};

fn check_territory(mistake: &str, timeout: &str) -> Run {
    let mut build = cargo(real_root(), "build");
    build.args(["--quiet", "--package=territory", "--example=territory_attempt"]);
    let attempt = Build::run(&mut build).unwrap();
    let command = format!("CMD='{}' {mistake}", attempt.executable().unwrap().display());
    // A busy machine needs longer to find a mistake. A slow program is searched to the end.
    let search = if ["none", "rescan"].contains(&mistake) { "SEARCH=20" } else { "SEARCH=100" };
    make(real_root(), &["check", "P=territory", &command, timeout, search])
}

#[rstest]
#[case("swapped", "RE on ")]
#[case("scan-order", "WA on ")]
fn a_mistake_is_shown_on_at_most_eight_cells(#[case] mistake: &str, #[case] verdict: &str) {
    let run = check_territory(mistake, "TIMEOUT=60");
    assert!(run.status != Some(0) && run.stdout.contains(verdict), "{run:?}");
    let header = run.stdout.lines().skip_while(|&line| line != "input:").nth(1).unwrap();
    let cells: usize = header.split(' ').map(|side| side.parse::<usize>().unwrap()).product();
    assert!(cells <= 8, "{}", run.stdout);
}

#[test]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_rescan_of_the_board_runs_out_of_time() {
    // At full size it needs minutes, so any machine would do as the judge.
    let run = check_territory("rescan", "TIMEOUT=1");
    assert!(run.status != Some(0) && run.stdout.contains("TLE on "), "{run:?}");
}

#[rstest]
#[ignore = "it shrinks a board of a million cells, so only CI runs it"]
fn a_limit_that_only_a_rare_board_passes_is_caught(
    #[values("turn-limit", "short-queue")] mistake: &str,
) {
    let run = check_territory(mistake, "TIMEOUT=60");
    assert!(run.status != Some(0) && run.stdout.contains("WA on "), "{run:?}");
}

#[test]
fn a_right_program_with_no_code_for_draws_is_accepted() {
    assert!(check_territory("none", "TIMEOUT=60").success().contains("AC: "));
}

#[test]
fn floating_point_is_caught() {
    // The right rule, but awk's numbers are doubles.
    let attempt = r#"CMD=awk '{ gap = $1 - $2; print (gap * gap <= 1 ? "Brown" : "Alice") }'"#;
    let run = make(real_root(), &["check", "P=alice-brown", attempt, "TIMEOUT=60"]);
    assert!(run.status != Some(0) && run.stdout.contains("WA on "), "{run:?}");
    assert!(run.stdout.contains("answer:\nAlice\n\nactual:\nBrown\n"), "{run:?}");
}

#[test]
#[ignore = "builds the bundler again; CI runs it"]
fn a_bundle_is_short_and_holds_one_variant() {
    let text = make(real_root(), &["bundle", "P=territory", "VARIANT=parity", "OUT=-"]).success();
    let is_editorial = |line: &&str| line.trim_start().starts_with("//!");
    let code = text.lines().filter(|line| !is_editorial(line)).count();
    assert!(code <= 320, "{code} lines");
    assert!(text.contains("pub mod parity {"));
    assert_eq!(text.matches("pub fn solve").count(), 1);
}

#[test]
#[ignore = "builds the bundler again; CI runs it"]
fn the_bundle_is_the_solution_under_one_line() {
    let text = make(real_root(), &["bundle", "P=alice-brown", "OUT=-"]).success();
    let solution = fs::read_to_string(real_root().join("crates/alice-brown/src/solution.rs"));
    assert_eq!(text.split_once('\n').unwrap().1, solution.unwrap());
    assert!(text.lines().count() <= 60);
}
