use crate::examples::lines;
use crate::examples::validators::{ALL, accepts};
use fastrand::Rng;
use judge_inputs::generate;
use judge_notation::{Error, Format, Reading};

use crate::{format, named};

fn tidy(format: &Format, input: &str) -> Result<String, Error> {
    format.tidy(input.split(';'), Reading::default())
}

#[test]
fn check_agrees_with_the_validators_on_damaged_inputs() {
    let mut rng = Rng::with_seed(1);
    for (name, validator) in ALL {
        let (format, mut refused) = (named(name), 0);
        for seed in 0..600 {
            let mut bytes = generate(&format, seed, 4).unwrap().into_bytes();
            let at = rng.usize(..bytes.len());
            if !bytes[at].is_ascii_whitespace() {
                bytes[at] = *rng
                    .choice(if bytes[at].is_ascii_digit() { b"012345-x" } else { b"..##ABab" })
                    .unwrap();
            }
            let input = String::from_utf8(bytes).unwrap();
            let is_legal = accepts(validator, &input);
            assert_eq!(format.check(&input).is_ok(), is_legal, "{name}: {input}");
            refused += usize::from(!is_legal);
        }
        assert!(refused > 20, "{name}");
    }
}

#[test]
fn a_line_may_have_spaces_inside_it() {
    let format =
        Format::parse("N\nS\n\n1 <= N <= 9\nS is a line\nS consists of a-z\n|S| = N").unwrap();
    assert_eq!(tidy(&format, "6; ab  cd ").unwrap(), "6\nab  cd\n");
    assert!(format.check("5\nab  cd\n").is_err() && format.check("3\na 1\n").is_err());
    let inputs: Vec<_> = (0..30).map(|seed| generate(&format, seed, 1000).unwrap()).collect();
    assert!(inputs.iter().any(|input| input.contains(' ')));
    assert!(inputs.iter().all(|input| format.check(input).is_ok()));
    let error = Format::parse("S N\n\nS is a line").unwrap_err();
    assert_eq!(error.to_string(), "line 3: S is not alone on its line of the format");
}

#[test]
fn a_broken_constraint_names_the_line_the_value_and_the_rule() {
    for (name, input, message) in [
        ("sorted", "999999999999 5", "line 1: N = 999999999999 breaks `1 <= N <= 100`"),
        (
            "sorted",
            "3 9;;1 4 4",
            "line 3: a_2 = 4 and a_3 = 4 break `1 <= a_1 < a_2 < ... < a_N <= K`",
        ),
        ("table", "2 2;0 0;0 101", "line 3: t_{1,1} = 101 breaks `-100 <= t_{i,j} <= 100`"),
        ("words", "1;ab", "line 2: |s_1| = 2 breaks `3 <= |s_i| <= 8`"),
        ("words", "3;abc;abd;abc", "line 4: s_1 = 'abc' and s_3 = 'abc' break `s_i are distinct`"),
        (
            "board-with-players",
            "1 3;A;A?B",
            "line 3, column 2: '?' in S_0 breaks `S_i consists of '.#AB'`",
        ),
        (
            "board-with-players",
            "3 2;A;AB;A.;..",
            "line 4: S with 2 of 'A' breaks `count(S, 'A') = 1`",
        ),
        (
            "tree",
            "4;1 1 1 1;1 2;1 2;3 4",
            "line 4: the edge 1 2, which closes a cycle, breaks `(u_i, v_i) is a tree on 1..N`",
        ),
        ("parents", "2 5;1;2 2", "line 3: K = 5 and a sum of 4 break `sum(B_i) = K`"),
    ] {
        let error = named(name).check(&lines(input)).unwrap_err();
        assert_eq!((&*error.to_string(), error.breaks_a_bound()), (message, true));
        assert_eq!(tidy(&named(name), input), Err(error));
    }
}

#[test]
fn a_malformed_input_is_refused_even_when_unchecked() {
    for (name, input, message) in [
        ("two-piles", "+5 1", "line 1: expected the integer X, found '+5'"),
        ("two-piles", "1;1,000", "line 2: expected the integer Y, found '1,000'"),
        ("two-piles", "1e5 1", "line 1: expected the integer X, found '1e5'"),
        ("two-piles", "1.0 1", "line 1: expected the integer X, found '1.0'"),
        ("two-piles", "1", "line 2: expected the integer Y, found the end of the input"),
        ("two-piles", "1 2;;3", "line 3: expected the end of the input, found '3'"),
        ("sorted", "-1 5", "line 1: a cannot have -1 elements"),
        (
            "sorted",
            "99999999999999 5;1",
            "line 3: expected the integer a_2, found the end of the input",
        ),
        ("queries", "1 1;a;3 1 1", "line 3: expected one of 1, 2, found '3'"),
        ("table", "99999999999999 0", "line 1: there are too many empty rows"),
        ("board-with-players", "2 3;A;A.;.B..", "line 3: expected 3 characters in S_0, found 2"),
        ("board-with-players", "2 2;A;A . . B", "line 3: expected 2 characters in S_0, found more"),
        (
            "board-with-players",
            "1 3;A;A■B",
            "line 3, column 2: '■' in S_0 is not an ASCII character",
        ),
    ] {
        let unchecked = Reading { unchecked: true, ..Reading::default() };
        let error = named(name).tidy(input.split(';'), unchecked).unwrap_err();
        assert_eq!((&*error.to_string(), error.breaks_a_bound()), (message, false));
    }
}

#[test]
fn tidy_mends_what_check_refuses() {
    for (name, messy, clean) in [
        ("two-piles", "4;8", "4 8;"),
        ("two-piles", "007 -0", "7 0;"),
        ("sorted", "2 5 1;;\t3 ", "2 5;1 3;"),
        ("board-with-players", "2 2;b;a .;# b", "2 2;B;A.;#B;"),
        ("board-with-players", "2 2 A A. #B", "2 2;A;A.;#B;"),
    ] {
        assert!(named(name).check(&lines(messy)).is_err(), "{messy}");
        assert_eq!(tidy(&named(name), messy), Ok(lines(clean)));
    }
    assert_eq!(named("sorted").check("2 5 \r\n\r\n1 3"), Ok(()));
    let short_then_a_number = format("S X;;|S| = 3;S consists of 0-9");
    assert!(tidy(&short_then_a_number, "12 3;4").is_err());
}

#[test]
fn a_terminal_is_not_asked_for_a_line_too_many() {
    let typed = ["2 2", "A", "A.", ".B"].into_iter().chain(std::iter::from_fn(|| unreachable!()));
    let tidied = named("board-with-players").tidy(typed, Reading { typed: true, unchecked: false });
    assert_eq!(tidied, Ok(lines("2 2;A;A.;.B;")));
}

#[test]
fn bounds_can_be_widened_or_skipped() {
    let (judge, most) = (named("two-piles"), u64::MAX.into());
    let wide = judge.clone().with_upper_bound(&["X", "Y"], most);
    let input = format!("{most} 0\n");
    assert!(judge.check(&input).unwrap_err().breaks_a_bound());
    assert_eq!(wide.check(&input), Ok(()));
    assert_eq!(judge.tidy(input.lines(), Reading { typed: false, unchecked: true }), Ok(input));
    for y in [-1, most + 1] {
        let message = format!("line 1: Y = {y} breaks `0 <= Y <= {most}`");
        assert_eq!(wide.check(&format!("0 {y}")).unwrap_err().to_string(), message);
    }
}
