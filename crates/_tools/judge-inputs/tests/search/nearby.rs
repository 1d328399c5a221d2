use format_examples::validators::{ALL, accepts};
use format_examples::{lines, numbers};
use judge_inputs::{Clues, Explorer, neighbours, scaled, transposed};

use crate::{format, named};

#[test]
fn neighbours_are_legal_and_change_one_value() {
    let format = format("N;A_1 ... A_N;S;;1 <= N <= 5;1 <= A_i <= 9;S consists of 'ox'");
    let found = neighbours(&format, &lines("2;1 5;ox;"));
    let shown: Vec<_> =
        found.iter().map(|one| format!("{} {} {}", one.name, one.from, one.to)).collect();
    assert_eq!(shown, ["S ox xx", "S ox oo", "A_1 1 2", "A_2 5 4", "A_2 5 6"]);
    assert_eq!(found[4].text, lines("2;1 6;ox;"));
}

#[test]
fn only_the_sides_of_a_board_are_swapped() {
    let swapped = Some((lines("3 1;A;A.B;"), ["H".to_owned(), "W".to_owned()]));
    assert_eq!(transposed(&named("board-with-players"), &lines("1 3;A;A.B;")), swapped);
    assert_eq!(transposed(&named("board-with-players"), &lines("2 2;A;A.;.B;")), None);
    assert_eq!(transposed(&named("sorted"), &lines("1 3;2;")), None);
}

#[test]
fn a_scaled_input_is_legal_and_about_that_much_smaller() {
    for (name, validator) in ALL {
        let format = named(name);
        let input = Explorer::new(&format, &Clues::default()).large(2).unwrap().text;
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
