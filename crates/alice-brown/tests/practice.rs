//! `make check` on this problem.

use test_kit::make;

#[test]
fn floating_point_is_caught() {
    // The right rule, but awk's numbers are doubles.
    let attempt = r#"CMD=awk '{ gap = $1 - $2; print (gap * gap <= 1 ? "Brown" : "Alice") }'"#;
    let run = make("../..", &["check", "P=alice-brown", attempt, "TIMEOUT=60"]);
    assert!(run.status != Some(0) && run.stdout.contains("WA on "), "{run:?}");
    assert!(run.stdout.contains("expected:\nAlice\n\nactual:\nBrown\n"), "{run:?}");
}
