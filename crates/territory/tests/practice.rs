//! `make check` on this problem.

use rstest::rstest;
use test_kit::{Run, make};

fn check(mistake: &str, timeout: &str) -> Run {
    let mut build = std::process::Command::new(env!("CARGO"));
    let json =
        Run::of(build.args(["build", "--example=territory_attempt", "--message-format=json"]), "")
            .success();
    let path =
        json.rsplit("\"executable\":").next().and_then(|rest| rest.split(",\"").next()).unwrap();
    make("../..", &["check", "P=territory", &format!("CMD={path} {mistake}"), timeout])
}

#[rstest]
#[case("swapped", "RE on ")]
#[case("scan-order", "WA on ")]
fn a_mistake_is_shown_on_at_most_eight_cells(#[case] mistake: &str, #[case] verdict: &str) {
    let run = check(mistake, "TIMEOUT=60");
    assert!(run.status != Some(0) && run.stdout.contains(verdict), "{run:?}");
    let header = run.stdout.lines().skip_while(|&line| line != "input:").nth(1).unwrap();
    let cells: usize = header.split(' ').map(|side| side.parse::<usize>().unwrap()).product();
    assert!(cells <= 8, "{}", run.stdout);
}

#[test]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_rescan_of_the_board_runs_out_of_time() {
    // At full size it needs minutes, so any machine would do as the judge.
    let run = check("rescan", "TIMEOUT=1");
    assert!(run.status != Some(0) && run.stdout.contains("TLE on "), "{run:?}");
}

#[test]
fn a_right_program_with_no_code_for_draws_is_accepted() {
    assert!(check("none", "TIMEOUT=60").success().contains("AC: "));
}
