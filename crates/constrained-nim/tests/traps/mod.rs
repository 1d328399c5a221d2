//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use proconio::input;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["won-or-lost-is-not-enough", "period-is-not-r-plus-one", "sum-instead-of-xor"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), n: usize, l: u64, r: u64, piles: [u64; n] }
    let value = |pile: u64| match mistake {
        "won-or-lost-is-not-enough" => u64::from(pile % (l + r) >= l),
        "period-is-not-r-plus-one" => pile % (r + 1) / l,
        _ => pile % (l + r) / l,
    };
    let combine =
        |total, value| if mistake == "sum-instead-of-xor" { total + value } else { total ^ value };
    if piles.into_iter().map(value).fold(0, combine) != 0 { "First" } else { "Second" }.to_string()
}
