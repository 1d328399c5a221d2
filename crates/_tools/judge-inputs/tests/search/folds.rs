//! Each rule of `crate::examples::folds` against its brute force.

use std::ops::ControlFlow;

use crate::examples::folds::{EXAMPLES, Example};
use crate::examples::numbers;
use judge_inputs::{Clues, Explorer, generate, shrink};

use crate::format;

#[test]
fn checking_agrees_with_a_brute_force() {
    for example in EXAMPLES {
        let [plain, ruled] = example.formats(6).map(|text| format(&text));
        let samples = (0..4).map(|seed| generate(&ruled, seed, 4).unwrap()).collect();
        // These are near to legal inputs, but know nothing of the rules.
        let inputs = Explorer::new(&plain, &Clues { samples, texts: Vec::new() }).take(400);
        let mut verdicts = [0, 0];
        for input in inputs.map(|input| input.text) {
            let is_legal = example.accepts(&input);
            assert_eq!(ruled.check(&input).is_ok(), is_legal, "{}:\n{input}", example.rules);
            verdicts[usize::from(is_legal)] += 1;
        }
        assert!(!verdicts.contains(&0), "{}: {verdicts:?}", example.rules);
    }
}

#[test]
fn changed_and_shrunk_inputs_stay_legal() {
    for example in EXAMPLES {
        let (format, rules) = (format(&example.formats(40)[1]), example.rules);
        let samples: Vec<_> =
            (0..3).map(|seed| generate(&format, seed * 3, 1000).unwrap()).collect();
        let clues = Clues { samples: vec![generate(&format, 0, 6).unwrap()], texts: Vec::new() };
        let inputs: Vec<_> = Explorer::new(&format, &clues).take(150).collect();
        let changed = inputs.iter().filter(|input| input.name.contains("changed")).count();
        assert!(changed >= 15, "{rules}: {changed}");
        for input in inputs.iter().map(|input| &input.text).chain(&samples) {
            assert!(example.accepts(input), "{rules}:\n{input}");
        }
        for input in &samples {
            let least = shrink(&format, input, |inputs| {
                assert!(inputs.iter().all(|input| example.accepts(input)), "{rules}: {inputs:?}");
                ControlFlow::Continue(inputs.first().map(|_| 0))
            });
            let least = least.unwrap();
            assert!(least.split_whitespace().count() <= 9, "{rules}:\n{least}");
        }
    }
}

fn reaches(example: &Example, most: usize) {
    let explorer = Explorer::new(&format(&example.formats(most)[1]), &Clues::default());
    let mut full = 0;
    for input in (0..4).map(|index| explorer.large(index).expect(example.rules).text) {
        assert!(example.accepts(&input), "{}", example.rules);
        let counts =
            input.lines().take(if input.starts_with("1\n") { 2 } else { 1 }).flat_map(numbers);
        full += usize::from(counts.max() >= Some(most.min(example.reach) as i128));
    }
    assert!(full >= 2, "{}: {full}", example.rules);
}

#[test]
fn large_inputs_reach_the_limits() {
    EXAMPLES
        .iter()
        .filter(|example| example.reach > 0)
        .for_each(|example| reaches(example, example.reach / 20));
}

#[test]
#[ignore = "it makes 150 inputs of 200,000 values, so only CI runs it"]
fn large_inputs_reach_the_limits_of_a_contest() {
    EXAMPLES
        .iter()
        .filter(|example| example.reach > 0)
        .for_each(|example| reaches(example, example.reach));
}

#[test]
fn a_fold_over_pairs_has_a_limit_on_its_work() {
    let format =
        format("N;A_1 ... A_N;;1 <= N <= 10^5;1 <= A_i <= 9;all(A_i + A_j != 5 for i < j)");
    let error = format.check(&format!("100000\n{}", "1 ".repeat(100_000))).unwrap_err();
    assert!(error.to_string().contains("too large to check"), "{error}");
    assert!(generate(&format, 0, 1000).unwrap().starts_with("1000\n"));
}
