use crate::examples::validators::{ALL, accepts};
use crate::examples::{lines, numbers};
use judge_inputs::{Clues, Explorer, likeness, scaled};

use crate::{format, named};

#[test]
fn a_scaled_input_is_legal_and_about_that_much_smaller() {
    for (name, validator) in ALL {
        let format = named(name);
        let input = Explorer::new(&format, &Clues::default()).large(4).unwrap().text;
        let Some(whole) = scaled(&format, &input, 1.0) else {
            assert!(input.len() < 1000, "{name}");
            continue;
        };
        let half = scaled(&format, &input, 0.5).unwrap_or_else(|| panic!("{name}"));
        assert!(accepts(validator, &half.text) && whole.text == input, "{name}");
        assert!((2 * half.value - whole.value).abs() <= 2 + whole.value / 10, "{name}");
        assert_eq!((half.name, half.limit), (whole.name, whole.limit));
    }
}

#[test]
fn a_scaled_input_keeps_its_shape() {
    let tree = format("N;u_1 v_1;:;u_{N-1} v_{N-1};;2 <= N <= 99;(u_i, v_i) is a tree on 1..N");
    let star: String = (1..40).map(|leaf| format!("{leaf} 40\n")).collect();
    let ends = numbers(&scaled(&tree, &format!("40\n{star}"), 0.25).unwrap().text);
    assert!(ends[0] == 10 && ends[1..].chunks(2).all(|edge| edge[1] == ends[2]), "{ends:?}");

    let row = format("N;P_1 ... P_N;;1 <= N <= 99;P_i is a permutation of 1..N");
    let falling: Vec<_> = (1..=40).rev().map(|value: u32| value.to_string()).collect();
    let tenth = scaled(&row, &format!("40\n{}\n", falling.join(" ")), 0.1).unwrap();
    assert_eq!(tenth.text, lines("4;4 3 2 1;"));

    let lone = scaled(&format("N K;;1 <= N <= 10^12;1 <= K <= 99"), "8000000 50", 0.125).unwrap();
    assert_eq!((&*lone.text, &*lone.name, lone.limit), ("1000000 50\n", "N", 10_i128.pow(12)));
}

#[test]
fn an_input_is_like_a_sample_if_its_queries_come_in_the_same_order() {
    let format =
        format("Q;q_1;:;q_Q;;q: 1 x;q: 2 k;;1 <= Q <= 9;1 <= x, k <= 9;? It is never empty.");
    let samples = [lines("2;1 5;2 1;")];
    let steps = |input| likeness(&format, &samples, &lines(input)).map(|like| like.steps_back);
    assert_eq!(
        steps("2;1 7;2 2;"),
        Some(vec![Some(lines("2;1 5;2 2;")), Some(lines("2;1 7;2 1;"))])
    );
    assert_eq!([steps("2;2 1;1 5;"), steps("1;1 5;")], [None, None]);

    let clues = Clues { samples: samples.to_vec(), texts: Vec::new() };
    let mut explorer = Explorer::new(&format, &clues);
    for _ in 0..20 {
        let values = numbers(&explorer.like_a_sample(&samples).unwrap().text);
        assert!(matches!(values[..], [2, 1, x, 2, k] if (x, k) != (5, 1)), "{values:?}");
    }
}

#[test]
fn only_a_formula_over_a_samples_values_is_surely_kept() {
    let is_legal = |rule: &str, input| {
        let format = format(&format!("A B C;;1 <= A, B, C <= 9;? {rule}"));
        likeness(&format, &[lines("1 2 3;")], &lines(input)).unwrap().is_legal
    };
    assert!(is_legal("A! < B!", "1 2 9;") && is_legal("A can reach B.", "1 2 3;"));
    assert!(!is_legal("A! < B!", "1 1 3;") && !is_legal("A can reach B.", "1 2 9;"));
}
