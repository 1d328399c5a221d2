//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use itertools::Itertools;
use proconio::input;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["capitals-differ", "words-may-be-used-again", "cycle-with-a-way-out"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    let text = if mistake == "capitals-differ" { text.to_lowercase() } else { text.to_string() };
    input! { from OnceSource::from(&*text), n: usize, words: [String; n] }
    let winner =
        |first| ["Aoki", "Draw", "Takahashi"][(result(&words, &[first], mistake) + 1) as usize];
    (0..n).map(winner).join("\n")
}

/// For the player who said the last of `said`: 1 is a win, 0 a draw and -1 a loss.
fn result(words: &[String], said: &[usize], mistake: &str) -> i32 {
    let last = &words[said[said.len() - 1]];
    let replies = (0..words.len()).filter(|&next| last.ends_with(&words[next][..3]));
    let worth = |next| match mistake {
        _ if !said.contains(&next) => Some(-result(words, &[said, &[next]].concat(), mistake)),
        "words-may-be-used-again" => None,
        _ => Some(0),
    };
    let results = replies.filter_map(worth).collect_vec();
    if mistake == "cycle-with-a-way-out" && results.contains(&0) {
        return 0;
    }
    results.into_iter().min().unwrap_or(1)
}
