use std::ops::ControlFlow;

use fastrand::Rng;
use judge_format::Format;
use judge_format::view::{Formula, Kind, Part};

use crate::validators::ALL;
use crate::{format, lines, named, source};

/// A description, an input that it accepts, and one that it refuses.
#[rustfmt::skip]
const CASES: [(&str, &str, &str); 33] = [
    ("N;A_1 A_2 A_3 ... A_{N-1} A_N", "2;5 6", "2;5"),
    ("N;A_0 … A_(2^N-1)", "2;1 2 3 4", "2;1 2 3"),
    ("n;a_1 b_1;a_2 b_2;...;a_i b_i;...;a_n b_n", "1;1 2", "2;1 2"),
    ("N;x_1 y_1 ... x_N y_N;0 'END'", "2;1 2 3 4;0 END", "2;1 2 3 4;0 end"),
    ("N;A_1;.;.;.;A_{2N}", "1;1;2", "1;1 2"),
    ("N;A_{1,1};A_{2,1} A_{2,2};:;A_{N,1} ... A_{N,N}", "3;1;1 2;1 2 3", "2;1 2;1 2"),
    ("N;A_{1,1} ... A_{1,N-1};:;A_{N-1,1}", "3;1 2;1", "3;1;1 2"),
    ("N M;A_{1,1} ... A_{N,1};:;A_{1,M} ... A_{N,M};;A_{2,1} = 7", "2 1;0 7", "2 1;7 0"),
    ("N;K_1;x_{1,1};:;x_{1,K_1};:;K_N;x_{N,1};:;x_{N,K_N}", "2;0;2;5;6", "2;1;5;2;6"),
    ("N;X_{1,1} X_{1,2};:;X_{N,1} X_{N,2};;0 <= X_{i,j} <= 1", "1;0 1", "1;0 2"),
    ("c_{1,1}c_{1,2};c_{2,1}c_{2,2};;c_{i,j} in {0, 1};count(c, '1') = 3", "01;11", "01;10"),
    ("S;A_1 ... A_{|S|};;S is a word", "a?;1 2", "a?;1"),
    ("L L' sx;;L < L' <= 2sx", "1 2 1", "1 3 1"),
    ("H W;;HW ≦ 2×10^{1};H ≠ W", "4 5", "3 7"),
    ("A_1 A_2 A_3;;A_i < A_{i+1};sum(A_i) = 6", "1 2 3", "1 3 2"),
    ("A B C;;A, B, C is a permutation of 1..3", "3 1 2", "3 1 1"),
    ("N;A_1 ... A_N;;1 <= A <= 5", "2;1 5", "2;1 6"),
    ("N;A_1 ... A_N;B_1 ... B_N;;A_i < B_i", "2;1 5;2 6", "2;1 5;2 5"),
    ("N;A_1 ... A_N;K;;A_i <= K", "2;5 1;5", "2;5 1;4"),
    ("N;P_1 ... P_N;;1 <= P_i <= N;P_{P_i} = i", "3;3 2 1", "3;2 3 1"),
    ("N;A_1 ... A_N;;9 >= A_1 > ... > A_N = 1", "3;9 4 1", "3;9 4 2"),
    ("N;u_1 v_1;:;u_N v_N;;{u_i, v_i} are distinct", "2;1 2;1 3", "2;1 2;2 1"),
    ("N;u_1 v_1;:;u_N v_N;;(u_i, v_i) is a simple directed graph on 0..N-1", "2;0 1;1 0", "2;0 1;1 1"),
    ("N;u_1 v_1;:;u_N v_N;;(u_i, v_i) is a connected graph on 1..N", "2;1 1;2 1", "2;1 1;2 2"),
    ("x t u;;x = 0 if t = 1 and u = 2", "5 1 3", "5 1 2"),
    ("A;;A = -1 or 1 <= A <= 9 and A is odd", "-1", "4"),
    ("T;;T in {'Yes', 'No'}", "No", "Nes"),
    ("S;T;;S, T consist of a-z;0 <= |S| <= 2", ";abc", "abc;abc"),
    ("X;;X is a decimal with exactly 2 places;-1 <= X < 0.5", "-0.50", "0.4"),
    ("S;y x;;S consists of '.#';S_y = '#'", ".#;2 1", ".#;1 2"),
    ("Q;q_1;:;q_Q;;q: 'add' x;q: 'del' x;q: 'top';;1 <= x <= 3", "3;add 1;top;del 3", "1;del 4"),
    ("Q;q_1;:;q_Q;;q: 1 x;q: 2 k;;x are distinct;sum(k) <= 3", "3;1 1;2 3;1 2", "3;1 1;2 3;1 1"),
    ("T;c_1;:;c_T;;c:;N;A_1 ... A_N;;sum(A_i) <= 3;total(A_i) <= 5", "2;1;3;1;2", "2;1;4;1;1"),
];

#[test]
fn each_form_means_what_it_says() {
    for (text, legal, illegal) in CASES {
        assert_eq!(format(text).check(&lines(legal)), Ok(()), "{text}");
        assert!(format(text).check(&lines(illegal)).is_err(), "{text}");
    }
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    for (text, start) in [
        ("", "line 1: expected the format"),
        ("N;1 <= N <= 5", "line 2: put the format first, then a blank line"),
        ("N;A_1 ... B_N", "line 2: the parts before and after the dots"),
        ("N;A_N ... A_1", "line 2: the parts before and after the dots"),
        ("N;A_1;:", "line 3: the parts before and after the dots"),
        ("A_1 ... A_N;N", "line 1: a length must be read before its row"),
        ("N N", "line 1: N is in the format twice"),
        ("N;;query: 1 x", "line 3: the format above does not use `query`"),
        ("q;;q: 1 x;q: 1 y", "line 4: each kind must start with its own"),
        ("N;;1 <= M <= 5", "line 3: M is not in the format"),
        ("N;;N is square", "line 3: expected even, odd, prime"),
        ("N;;N divides 6", "line 3: expected a comparison"),
        ("N;;5 <= N;N <= 3", "line 4: the lower bound of N is above"),
        ("N;;N <= 10^100", "line 3: numbers must stay below 10^36"),
        ("N M;;1 <= N <= 5, 1 <= M <= 5", "line 3: write one constraint a line"),
        ("S;;S consists of #", "line 3: '#' has no meaning here"),
        ("S;;S = 'a'", "line 3: a word can only be compared"),
        ("N;A_1 ... A_N;;A_i != A_j", "line 4: one name must have all the subscript letters"),
        (&format!("N;;N <= {}1{}", "(".repeat(99), ")".repeat(99)), "line 3: a formula may nest"),
        (&format!("N;;N <= 1{}", "+1".repeat(999)), "line 3: a line may have 400"),
        (&";".repeat(70_000), "the file is larger than 64 KiB"),
    ] {
        let error = Format::parse(&lines(text)).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text:.99}: {error}");
    }
}

#[test]
fn a_file_may_be_saved_in_any_usual_way() {
    let format = format("\u{feff}# Piles\r;\r;Ｘ　Ｙ \r;\r;０ ≦ Ｘ，Ｙ ＜ ５\r;? They differ.\r;");
    assert_eq!(
        (format.layout(), format.unenforced()),
        ("Ｘ　Ｙ", &["They differ.".to_owned()][..])
    );
    assert!(format.check("4 4").is_ok() && format.check("5 4").is_err());
    assert!(source("queries").starts_with(named("queries").layout()));
}

#[test]
fn the_view_has_counts_and_ranges() {
    let parts = format("N;A_0 ... A_{N-1};;1 <= N <= 9;-N <= A_i < N").parts();
    let [_, Part::Line(row)] = &parts[..] else { panic!("{parts:?}") };
    let [Part::Repeat { first, count, body }] = &row[..] else { panic!("{row:?}") };
    let [Part::Value(a)] = &body[..] else { panic!("{body:?}") };
    assert_eq!((first, count), (&Formula::Number(0), &Formula::Value(0, Vec::new())));
    assert_eq!((&*a.name, &a.kind), ("A", &Kind::Integer(-9..=8)));
}

#[test]
fn the_examples_in_the_manual_generate() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/input.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let examples: Vec<_> =
        manual.split("```text").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let format = Format::parse(example).unwrap();
        assert_eq!(format.check(&format.generate(0, 20).unwrap()), Ok(()));
    }
}

#[test]
fn no_text_causes_a_panic() {
    let texts = ALL.iter().map(|(name, _)| source(name)).chain(CASES.map(|case| lines(case.0)));
    let split = |text: String| {
        text.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from).collect()
    };
    let texts: Vec<Vec<String>> = texts.map(split).collect();
    let (pieces, mut rng, mut parsed) = (texts.concat(), Rng::with_seed(9), 0);
    for seed in 0..2000 {
        let mut text = rng.choice(&texts).unwrap().clone();
        for _ in 0..rng.usize(1..3) {
            let (at, own) = (rng.usize(..text.len()), rng.choice(&text).unwrap().clone());
            text[at] = match rng.u8(..5) {
                0 => String::new(),
                1 => own,
                2 => own + &text[at],
                _ => rng.choice(&pieces).unwrap().clone(),
            };
        }
        let Ok(format) = Format::parse(&text.concat()) else { continue };
        parsed += 1;
        let _ = (format.parts(), format.check("2 2\n1 2\n1 2\n"));
        if let Ok(input) = format.generate(seed, 3)
            && input.len() < 2000
        {
            assert_eq!(format.check(&input), Ok(()), "{}", text.concat());
            let mut rounds = 0..50;
            let first = |inputs: &[String]| match rounds.next() {
                Some(_) => ControlFlow::Continue(inputs.first().map(|_| 0)),
                None => ControlFlow::Break(()),
            };
            assert_eq!(format.check(&format.shrink(&input, first).unwrap()), Ok(()));
        }
    }
    assert!(parsed > 100, "{parsed}");
}
