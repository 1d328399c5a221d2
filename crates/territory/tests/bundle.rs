//! `make bundle` on this problem.

use test_kit::make;

#[test]
#[ignore = "builds the bundler again; CI runs it"]
fn a_bundle_is_short_and_holds_one_variant() {
    let text = make("../..", &["bundle", "P=territory", "VARIANT=parity", "OUT=-"]).success();
    assert!(text.lines().count() <= 350, "{} lines", text.lines().count());
    assert!(text.contains("pub mod parity {"));
    assert_eq!(text.matches("pub fn solve").count(), 1);
}
