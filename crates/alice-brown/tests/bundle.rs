//! `make bundle` on this problem.

use test_kit::make;

#[test]
#[ignore = "builds the bundler again; CI runs it"]
fn the_bundle_is_the_solution_under_one_line() {
    let text = make("../..", &["bundle", "P=alice-brown", "OUT=-"]).success();
    assert_eq!(text.split_once('\n').unwrap().1, include_str!("../src/solution.rs"));
    assert!(text.lines().count() <= 60);
}
