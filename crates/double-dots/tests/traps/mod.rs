//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use std::collections::VecDeque;

use itertools::Itertools;
use proconio::input;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["passages-go-both-ways", "stack-instead-of-queue", "sign-is-overwritten"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), n: usize, m: usize, mut passages: [(usize, usize); m] }
    if mistake != "passages-go-both-ways" {
        passages.extend(passages.clone().into_iter().map(|(a, b)| (b, a)));
    }
    let (mut signs, mut queue) = (vec![0; n + 1], VecDeque::from([1]));
    let is_stack = mistake == "stack-instead-of-queue";
    let mut has_left = vec![false; n + 1];
    while let Some(room) = if is_stack { queue.pop_back() } else { queue.pop_front() } {
        has_left[room] = true;
        for &(_, next) in passages.iter().filter(|&&(from, next)| from == room && !has_left[next]) {
            if signs[next] == 0 || mistake == "sign-is-overwritten" {
                signs[next] = room;
                queue.push_back(next);
            }
        }
    }
    format!("Yes\n{}", signs[2..].iter().join("\n"))
}

/// The checker must accept any right answer, and not only the one in the file.
#[test]
fn either_sign_of_a_tie_is_right() {
    test_kit::assert_traps_spring(&["two-right-answers"], |_, mistake| {
        format!("Yes\n1\n1\n{}", if mistake.is_empty() { 2 } else { 1 })
    });
    test_kit::assert_traps_spring(&["two-right-answers"], |_, mistake| {
        format!("Yes\n1\n1\n3{}", if mistake.is_empty() { "" } else { "\n3" })
    });
}
