//! What counts as the same answer.

use judge_problem::Spacing;
use judge_runner::{Comparison, can_both_be_right};
use rstest::rstest;

#[rstest]
#[case("1\n2\n", "1 2", [true, false, false])]
#[case("1 2\n", " 1\t2\r\n", [true, false, false])]
#[case("1 2\n", "1 2 \n", [true, true, false])]
#[case("1 2\n", "1 2\n\n", [true, true, false])]
#[case("1 2\n", "1 2", [true, true, true])]
#[case("1 2 \r\n\n", "1 2\n", [true, true, true])]
#[case("1 2 \n\n", "1 2 \n\n", [true, true, true])]
#[case("", "\n", [true, true, true])]
#[case("1 2\n", "1\u{3000}2\n", [false, false, false])]
#[case("1 2\n", "12\n", [false, false, false])]
#[case("1 2\n", "1\n", [false, false, false])]
#[case("1\n", "1 2\n", [false, false, false])]
fn each_spacing(#[case] expected: &str, #[case] actual: &str, #[case] is_same: [bool; 3]) {
    let by = |spacing| Comparison { spacing, ..Comparison::default() }.is_same(expected, actual);
    assert_eq!([Spacing::Any, Spacing::Lines, Spacing::Exact].map(by), is_same);
}

#[rstest]
#[case("1 4\n", "2 3\n", true)]
#[case("1 1\n", "-1\n", false)]
#[case("No\n", "Yes\n1 2\n", false)]
#[case("No\n", "NO\n", false)]
#[case("1 4\n", "", false)]
#[case("1 4\n-1\n", "2 3\n-1\n", true)]
#[case("1 4\nNo\n", "2 3\n1 1\n", false)]
#[case("2\n-1 -1\n0 0\n", "2\n0 0\n1 1\n", true)]
#[case("-1\n2\n", "-3\n4\n", true)]
fn another_answer(#[case] one: &str, #[case] other: &str, #[case] is_possible: bool) {
    assert_eq!(can_both_be_right(one, other), is_possible);
}

#[rstest]
#[case("0.3333333333", "0.3333333333333333", true)]
#[case("0.5", "0.500001", true)]
#[case("0.5", "0.5000011", false)]
#[case("2000000", "2000001.9", true)]
#[case("2000000", "2000002.1", false)]
#[case("0", "-1e-7", true)]
#[case("Yes 1.0", "Yes  1", true)]
#[case("Yes 1.0", "yes 1.0", false)]
#[case("1.0", "NaN", false)]
#[case("NaN", "1.0", false)]
#[case("1e308", "inf", false)]
#[case("1 2", "1\n2", false)]
#[case("1 2", "1 2 3", false)]
#[case("1\n2", "1", false)]
fn with_a_tolerance(#[case] expected: &str, #[case] actual: &str, #[case] is_same: bool) {
    let comparison = Comparison { tolerance: Some(1e-6), ..Comparison::default() };
    assert_eq!(comparison.is_same(expected, actual), is_same);
}

#[rstest]
#[case("YES\n1 a", "Yes\n1 A", true)]
#[case("YES", "No", false)]
#[case("YES 1", "yes  1", false)]
fn with_case_ignored(#[case] expected: &str, #[case] actual: &str, #[case] is_same: bool) {
    let comparison = Comparison { ignore_case: true, ..Comparison::default() };
    assert_eq!(comparison.is_same(expected, actual), is_same);
}

#[rstest]
#[case("1 2 3", "1 2 4", [(0, 4, Some("3")), (0, 4, Some("4"))])]
#[case("1 2", "1", [(0, 2, Some("2")), (0, 1, Some(""))])]
#[case("1 2", "1  2", [(0, 2, Some("2")), (0, 3, Some("2"))])]
#[case("1\n2", "1", [(1, 0, Some("2")), (1, 0, None)])]
#[case("1.0", "1", [(0, 0, Some("1.0")), (0, 0, Some("1"))])]
fn the_place_is_found(
    #[case] expected: &str,
    #[case] actual: &str,
    #[case] places: [(usize, usize, Option<&str>); 2],
) {
    let spots = Comparison::default().first_difference(expected, actual).unwrap();
    assert_eq!(spots.map(|spot| (spot.line, spot.start, spot.token)), places);
}
