use crate::examples::{lines, numbers};
use judge_inputs::{Clues, Explorer, likeness};

use crate::format;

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
