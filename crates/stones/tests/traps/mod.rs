//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use proconio::input;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["whole-pile-may-be-taken", "largest-move-is-not-best", "stuck-with-stones-left"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), n: usize, k: usize, amounts: [usize; n] }
    let mut is_won = vec![false; k + 1];
    for pile in 1..=k {
        let most = if mistake == "whole-pile-may-be-taken" { pile - 1 } else { pile };
        let mut legal = amounts.iter().filter(|&&take| take <= most);
        is_won[pile] = match mistake {
            "largest-move-is-not-best" => {
                legal.next_back().is_some_and(|take| !is_won[pile - take])
            }
            "stuck-with-stones-left" if pile < amounts[0] => true,
            _ => legal.any(|take| !is_won[pile - take]),
        };
    }
    if is_won[k] { "First" } else { "Second" }.to_string()
}
