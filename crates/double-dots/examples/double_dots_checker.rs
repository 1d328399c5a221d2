//! A checker in testlib's style. Its arguments are the input, the answer to judge, and a right one.

use std::collections::HashSet;
use std::process::ExitCode;
use std::{env, fs};

use itertools::Itertools;
use proconio::input;
use proconio::source::once::OnceSource;

fn main() -> ExitCode {
    let read = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let (input, answer) = env::args().skip(1).map(read).next_tuple().unwrap();
    let Err(fault) = check(&input, &answer) else { return ExitCode::SUCCESS };
    eprintln!("{fault}");
    ExitCode::FAILURE
}

fn check(input: &str, answer: &str) -> Result<(), String> {
    input! { from OnceSource::from(input), n: usize, m: usize, passages: [(usize, usize); m] }
    let words = answer.split_whitespace().collect_vec();
    if words.first() != Some(&"Yes") || words.len() != n {
        return Err(format!("expected Yes, and then {} signs", n - 1));
    }
    let both_ways = || passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    let is_passage: HashSet<_> = both_ways().collect();
    let mut pointing_to = vec![Vec::new(); n + 1];
    for (room, word) in (1..).zip(words).skip(1) {
        let sign = word.parse().ok().filter(|&sign| is_passage.contains(&(room, sign)));
        pointing_to[sign.ok_or(format!("no passage leads from room {room} to {word}"))?].push(room);
    }

    // The number of signs to follow from each room. A room that never arrives keeps `n + 1`.
    let (mut steps, mut stack) = (vec![n + 1; n + 1], vec![(1, 0)]);
    while let Some((room, count)) = stack.pop() {
        steps[room] = count;
        stack.extend(pointing_to[room].iter().map(|&next| (next, count + 1)));
    }
    // The routes are all shortest exactly when no passage is a short cut.
    match both_ways().find(|&(from, to)| steps[to] + 1 < steps[from]) {
        Some((from, to)) => Err(format!("from room {from}, the way through room {to} is shorter")),
        None => Ok(()),
    }
}
