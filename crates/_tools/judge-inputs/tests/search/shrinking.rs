use std::ops::ControlFlow;

use crate::examples::forms::TIGHT_CASES;
use crate::examples::validators::{ALL, accepts};
use crate::examples::{lines, numbers};
use judge_inputs::generate;
use judge_inputs::shrink;
use judge_notation::Format;

use crate::{format, named};

/// The smallest input, and how many bytes were offered on the way.
fn shrunk(format: &Format, input: &str, fails: impl Fn(&str) -> bool) -> (String, usize) {
    assert!(fails(input), "{input}");
    let mut offered = 0;
    let smallest = shrink(format, input, |inputs| {
        offered += inputs.iter().map(String::len).sum::<usize>();
        ControlFlow::Continue(inputs.iter().position(|input| fails(input)))
    });
    (smallest.unwrap(), offered)
}

fn first_failing(format: &Format, size: u32, fails: impl Fn(&str) -> bool) -> String {
    (0..200).map(|seed| generate(format, seed, size).unwrap()).find(|input| fails(input)).unwrap()
}

#[test]
fn every_step_is_legal_and_the_last_still_fails() {
    for (name, validator) in ALL {
        let format = named(name);
        for seed in 0..12 {
            let input = generate(&format, seed, 16).unwrap();
            let checksum = |input: &str| input.bytes().map(usize::from).sum::<usize>() % 3;
            let fails = |candidate: &str| {
                assert!(accepts(validator, candidate), "{name}: {candidate}");
                checksum(candidate) == checksum(&input)
            };
            let (smallest, _) = shrunk(&format, &input, fails);
            assert_eq!(shrunk(&format, &smallest, fails).0, smallest, "{name}");
        }
    }
}

#[test]
fn when_everything_fails_the_least_input_is_left() {
    for (name, least) in [
        ("two-piles", "0 0;"),
        ("table", "1 1;0;"),
        ("sorted", "1 1;1;"),
        ("words", "1;aaa;"),
        ("tree", "1;1;"),
        ("cells", "1 1 0;"),
        ("cases", "1;1;1;"),
        ("ragged", "1;0;"),
        ("triangle", "2;1;"),
        ("symmetric", "1;0;"),
    ] {
        let format = named(name);
        for seed in 0..6 {
            let input = generate(&format, seed, 60).unwrap();
            assert_eq!(shrunk(&format, &input, |_| true).0, lines(least), "{name}, seed {seed}");
        }
    }
}

#[test]
fn numbers_that_fail_together_go_down_together() {
    let fails = |input: &str| matches!(numbers(input)[..], [x, y] if x - y == 1 && y >= 1 << 53);
    let (smallest, _) = shrunk(&named("two-piles"), "999999999999999999 999999999999999998", fails);
    assert_eq!(smallest, "9007199254740993 9007199254740992\n");
}

#[test]
fn counts_that_fail_together_go_down_together() {
    let format = format("N M;A_1 ... A_N;B_1 ... B_M;;1 <= N, M <= 99;1 <= A_i, B_i <= 9");
    let input = format!("50 50\n{0}\n{0}\n", ["7"; 50].join(" "));
    let fails = |input: &str| matches!(numbers(input)[..], [n, m, ..] if n == m);
    assert_eq!(shrunk(&format, &input, fails).0, lines("1 1;1;1;"));
}

#[test]
fn what_is_left_of_a_permutation_keeps_its_order() {
    let format = format("N;P_1 ... P_N;;1 <= N <= 99;P_i is a permutation of 1..N");
    let falling: Vec<_> = (1..=40).rev().map(|value: u32| value.to_string()).collect();
    let fails =
        |input: &str| numbers(input)[0] >= 6 && numbers(input)[1..].iter().rev().is_sorted();
    let (smallest, _) = shrunk(&format, &format!("40\n{}\n", falling.join(" ")), fails);
    assert_eq!(smallest, lines("6;6 5 4 3 2 1;"));
}

#[test]
fn a_graph_stays_connected() {
    let format = named("graph");
    let has_a_cycle = |input: &str| matches!(numbers(input)[..], [n, m, ..] if m >= n);
    let (smallest, _) = shrunk(&format, &first_failing(&format, 200, has_a_cycle), has_a_cycle);
    assert!(smallest.starts_with("3 3\n"), "{smallest}");
}

#[test]
fn a_board_loses_rows_and_columns_round_what_matters() {
    let format = named("board-with-players");
    let fails = |input: &str| input.contains("#.#");
    let (smallest, _) = shrunk(&format, &first_failing(&format, 1000, fails), fails);
    // The pattern and the two players need at most 3 rows and 5 columns.
    assert!(smallest.lines().skip(2).map(str::len).sum::<usize>() <= 15, "{smallest}");
}

#[test]
fn a_large_input_is_halved_first() {
    let format = format(
        "N Q;A_1 ... A_N;l_1 r_1;:;l_Q r_Q;;1 <= N, Q <= 20000;0 <= A_i <= 10^9;1 <= l_i <= r_i <= N",
    );
    let row: Vec<_> = (0..20_000).map(|at| (at * 7 % 20_000).to_string()).collect();
    let input = format!("20000 20000\n{}\n{}", row.join(" "), "3 19000\n".repeat(20_000));
    let fails = |input: &str| numbers(input.lines().nth(1).unwrap()).contains(&12_345);
    let (smallest, offered) = shrunk(&format, &input, fails);
    assert_eq!(smallest, lines("1 1;12345;1 1;"));
    assert!(offered < 8 * input.len(), "{offered}");
}

#[test]
fn a_failure_that_needs_its_length_is_cut_to_that_and_left() {
    let format = format("N;A_1 ... A_N;;1 <= N <= 200000;1 <= A_i <= 10^9");
    let input = format!("200000\n{}\n", ["999999999"; 200_000].join(" "));
    let (smallest, offered) = shrunk(&format, &input, |input| input.split(' ').count() >= 5000);
    assert_eq!(smallest, format!("5000\n{}\n", ["1"; 5000].join(" ")));
    assert!(offered < 3 * input.len(), "{offered}");
}

#[test]
fn words_keep_the_lengths_that_they_need() {
    let format = format("S;T;U;;S, T, U consist of a-z;|T| = 3;|T| <= |S|;|U| <= 5");
    assert_eq!(shrunk(&format, &lines("vwxyz;xyz;yz"), |_| true).0, lines("aaa;aaa;a;"));
}

#[test]
fn it_stops_when_told_and_refuses_an_illegal_input() {
    let format = named("two-piles");
    assert_eq!(shrink(&format, "5 7\n", |_| ControlFlow::Break(())).unwrap(), "5 7\n");
    assert!(shrink(&format, "-1 7\n", |_| unreachable!()).unwrap_err().breaks_a_bound());
}

#[test]
fn each_tight_form_shrinks_to_a_few_values() {
    for &(text, ..) in TIGHT_CASES {
        let format = format(text);
        for seed in [3, 6] {
            let (least, _) = shrunk(&format, &generate(&format, seed, 30).unwrap(), |_| true);
            assert!(format.check(&least).is_ok() && least.len() <= 24, "{text}: {least}");
        }
    }
}
