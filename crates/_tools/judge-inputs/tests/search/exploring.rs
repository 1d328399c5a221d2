use std::collections::HashSet;

use crate::examples::validators::{ALL, accepts};
use crate::examples::{lines, numbers};
use expect_test::expect;
use judge_inputs::generate;
use judge_inputs::{Clues, Coverage, Explorer};
use judge_lang::{Language, speak};

use crate::{format, named};

fn explorer(description: &str, sample: &str, program: &str) -> Explorer {
    let clues = Clues { samples: vec![lines(sample)], texts: vec![program.into()] };
    Explorer::new(&format(description), &clues)
}

fn finds(explorer: Explorer, is_wanted: impl Fn(&str) -> bool) -> bool {
    explorer.take(300).any(|input| is_wanted(input.text.trim()))
}

#[test]
fn inputs_are_legal_distinct_short_and_in_a_fixed_order() {
    for (name, validator) in ALL {
        let format = named(name);
        let samples = vec![generate(&format, 1, 6).unwrap(), "not legal".into()];
        let clues = Clues { samples, texts: vec!["print('ab' * 77)".into()] };
        let inputs: Vec<_> = Explorer::new(&format, &clues).take(500).collect();
        for input in &inputs {
            assert!(accepts(validator, &input.text), "{name}, {}: {}", input.name, input.text);
            assert!(
                input.text.len() < if input.size <= 10 { 700 } else { 40_000 },
                "{name}: {input:?}"
            );
        }
        assert_eq!(inputs.iter().map(|input| &input.text).collect::<HashSet<_>>().len(), 500);
        let small = inputs.iter().filter(|input| input.size <= 10).count();
        assert!(small > 100 || name == "singles", "{name}: {small}");
        assert!(Explorer::new(&format, &clues).take(60).eq(inputs.into_iter().take(60)));
    }
}

#[test]
fn a_word_of_the_program_is_tried_at_the_start() {
    let program = r#"print("Yes" if input().find("melon") > 0 else "No")"#;
    let explorer = explorer("S;;S consists of a-z;1 <= |S| <= 100", "mymelons", program);
    assert!(finds(explorer, |word| word.starts_with("melon")));
}

#[test]
fn a_number_of_the_program_is_tried() {
    for (program, wanted) in [
        ("print(n if n > 3980 else n + 550)", "3980"),
        ("if (n >= 7e5) return;", "700000"),
        ("limit = 3**11", "177147"),
        ("let most = 12_345;", "12346"),
    ] {
        let explorer = explorer("N;;1 <= N <= 10^9", "5000", program);
        assert!(finds(explorer, |number| number == wanted), "{program}");
    }
}

#[test]
fn the_square_of_a_prime_is_tried() {
    let is_prime = |n: i128| (2..=n.isqrt()).all(|factor| n % factor != 0);
    let is_wanted = |n: i128| n.isqrt().pow(2) == n && is_prime(n.isqrt());
    let explorer = explorer("N;;10^6 <= N <= 10^10", "1000003", "");
    assert!(finds(explorer, |number| is_wanted(number.parse().unwrap())));
}

#[test]
fn large_values_add_up_to_each_other() {
    let explorer = explorer("A B C;;10^6 <= A, B, C <= 10^9", "1000000 3000000 9000000", "");
    let is_wanted = |all: &[i128]| all.iter().any(|one| 2 * one == all.iter().sum());
    assert!(finds(explorer, |input| is_wanted(&numbers(input))));
}

#[test]
fn a_few_inputs_are_all_given() {
    for (description, count) in [
        ("A B;;1 <= A < B <= 30", 30 * 29 / 2),
        ("N;;-40 <= N <= 100;N is prime", 25),
        ("N;P_1 ... P_N;;1 <= N <= 4;P_i is a permutation of 1..N", 1 + 2 + 6 + 24),
        ("S;;S consists of 'ox';1 <= |S| <= 6", 126),
        ("S;;S consists of '.#G';|S| = 4;count(S, 'G') = 1", 4 * 8),
        ("T X;;T in {'Yes', 'No'};X is a decimal with at most 1 place;0 <= X <= 1", 22),
        ("Q;q_1;:;q_Q;;q: 1 x;q: 2;;1 <= Q <= 3;1 <= x <= 2", 3 + 9 + 27),
    ] {
        let mut explorer = explorer(description, "", "");
        assert_eq!(explorer.coverage(), Coverage::Partial);
        assert_eq!(explorer.by_ref().count(), count, "{description}");
        assert_eq!(explorer.coverage(), Coverage::All { count });
    }
}

#[test]
fn the_small_inputs_are_all_given() {
    let mut explorer = explorer("A B;;1 <= A, B <= 10^9", "", "");
    let given: HashSet<_> = explorer.by_ref().take(600).map(|input| input.text).collect();
    let most = 10;
    assert!((1..=most).all(|a| (1..=most).all(|b| given.contains(&format!("{a} {b}\n")))));
}

#[test]
fn an_assumed_bound_is_not_the_end_of_the_legal_inputs() {
    let mut explorer = explorer("N;;1 <= N", "500", "");
    assert_eq!(explorer.assumed_bounds(), ["N <= 1000"]);
    let largest = explorer.by_ref().map(|input| numbers(&input.text)[0]).max();
    assert_eq!(largest, Some(1000));
    assert_eq!(explorer.coverage(), Coverage::Partial);
}

#[test]
fn a_huge_count_ends_the_stream() {
    let mut explorer = explorer("N;A_1 ... A_N;;10^12 <= N <= 10^18;A_i = 0", "", "");
    assert_eq!((explorer.next(), explorer.large(0)), (None, None));
    assert_eq!(explorer.coverage(), Coverage::Partial);
}

#[test]
fn large_inputs_start_with_the_extremes() {
    let row = explorer("N;A_1 ... A_N;;1 <= N <= 500;0 <= A_i <= 10^9", "", "");
    let rows: Vec<_> = (0..10).map(|index| numbers(&row.large(index).unwrap().text)).collect();
    let full = || rows.iter().filter(|row| row[0] == 500).map(|row| &row[1..]);
    assert!(full().any(|row| row == [1_000_000_000; 500]));
    assert!(full().any(|row| row.is_sorted_by(|a, b| a < b)));
    assert!(full().any(|row| row.is_sorted_by(|a, b| a > b)));

    let description = "N;u_1 v_1;:;u_{N-1} v_{N-1};;2 <= N <= 50;(u_i, v_i) is a tree on 1..N";
    let top_degree = |index| {
        let ends = numbers(&explorer(description, "", "").large(index).unwrap().text);
        (1..=50).map(|vertex| ends[1..].iter().filter(|&&end| end == vertex).count()).max()
    };
    assert_eq!([0, 2].map(top_degree), [Some(49), Some(2)]);
}

fn large(description: &str) -> Vec<String> {
    let explorer = explorer(description, "", "");
    (0..24).filter_map(|index| Some(explorer.large(index)?.text)).collect()
}

#[test]
fn the_first_large_inputs_are_one_case_at_the_limits() {
    let cases = "T;case_1;:;case_T;;case:;N K;A_1 ... A_N;;1 <= T <= 50;1 <= K <= N <= 50;\
                 3 <= A_i <= 9;sum(N) <= 50";
    let [highest, lowest] = [0, 1].map(|index| numbers(&large(cases)[index]));
    assert_eq!(highest, [&[1, 50, 50][..], &[9; 50]].concat());
    assert_eq!(lowest, [&[1, 50, 1][..], &[3; 50]].concat());
}

#[test]
fn what_stands_out_is_tried_in_the_middle_and_at_the_end() {
    let rows = large("A_1 ... A_5;;0 <= A_i <= 9");
    for wanted in ["0 0 9 0 0\n", "0 0 0 0 9\n", "9 9 0 9 9\n", "9 9 9 9 0\n"] {
        assert!(rows.contains(&wanted.into()), "{wanted}");
    }
    let boards =
        large("H W;S_1;:;S_H;;1 <= H, W <= 99;|S_i| = W;S_i consists of '.#G';count(S, 'G') = 1");
    let mut open = boards.iter().filter(|board| board.starts_with("99 99") && !board.contains('#'));
    let place = |board: &String| board.find('G').map(|at| ((at - 6) / 100, (at - 6) % 100));
    assert!(open.clone().any(|board| place(board) == Some((49, 49))));
    assert!(open.any(|board| place(board) == Some((98, 98))));
}

#[test]
fn a_long_run_of_the_first_query_is_followed_by_each_other_kind() {
    let inputs = large("Q;q_1;:;q_Q;;q: 1 x;q: 2;q: 3 k;;1 <= Q <= 90;1 <= x, k <= 9");
    for rest in ["2\n".repeat(29) + "3 9\n", "3 9\n".repeat(30)] {
        assert!(inputs.contains(&format!("90\n{}{rest}", "1 9\n".repeat(60))), "{rest}");
    }
}

#[test]
#[ignore = "it makes ten million values, so only CI runs it"]
fn a_row_that_may_be_longer_goes_up_to_the_cap() {
    let input = explorer("N;A_1 ... A_N;;1 <= N <= 10^7;0 <= A_i <= 1", "", "").large(0).unwrap();
    assert!(input.text.lines().next().unwrap() == "10000000");
}

#[test]
fn the_values_of_a_try_line_are_tried() {
    let description = "N S;;1 <= N <= 10^9;S consists of A-Z;|S| <= 9;try 4*10^5+17, 'melon'";
    assert!(finds(explorer(description, "", ""), |input| input.starts_with("400017 ")));
    assert!(finds(explorer(description, "", ""), |input| input.ends_with(" MELON")));
}

#[test]
fn names_are_in_both_languages() {
    let mut report = String::new();
    for language in [Language::English, Language::Japanese] {
        let mut explorer = explorer("N S;;1 <= N <= 999;S consists of a-z;|S| <= 9", "50 abc", "");
        speak(language);
        let inputs: Vec<_> = explorer.by_ref().take(200).collect();
        for input in inputs[..3].iter().chain(&explorer.large(0)) {
            report += &format!("{}\n", input.name);
        }
    }
    expect![[r#"
        small input 1
        random input 2
        sample 1, changed
        large input 1
        小さな入力 1
        ランダムな入力 2
        サンプル 1 を変えた入力
        大きな入力 1
    "#]]
    .assert_eq(&report);
}

#[test]
fn a_half_is_tried_for_a_decimal() {
    let explorer = explorer("X;;X is a decimal with at most 4 places;0 <= X < 1000", "3.1416", "");
    assert!(finds(explorer, |number| number.ends_with(".5")));
}

#[test]
fn each_name_goes_to_its_own_limit() {
    let description = "N;A_1 B_1;:;A_N B_N;;9 <= N <= 99;100 <= A_i, B_i <= 10^9";
    let is_corner = |input: &str| input.lines().skip(1).all(|row| row == "1000000000 100");
    assert!(finds(explorer(description, "", ""), is_corner));
}
