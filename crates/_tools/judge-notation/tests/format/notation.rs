use crate::examples::{forms, lines, source};
use judge_inputs::generate;
use judge_lang::{Language, speak};
use judge_notation::Format;

use crate::{format, named};

#[test]
fn each_form_means_what_it_says() {
    for (text, legal, illegal) in forms::all() {
        assert_eq!(format(text).check(&lines(legal)), Ok(()), "{text}");
        assert!(format(text).check(&lines(illegal)).is_err(), "{text}");
    }
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    speak(Language::English);
    for (text, start) in [
        ("", "line 1: expected the format"),
        ("N;1 <= N <= 5", "line 2: put the format first, then a blank line"),
        ("N;A_1 ... B_N", "line 2: the parts before and after the dots"),
        ("N;S_N...S_1", "line 2: write it as in `S_{1,1}...S_{1,W}`"),
        ("N;A_{N,1} ... A_{N,N};:;A_{1,1}", "line 2: lines that count down must all have"),
        ("N;;N <= 1,00,000", "line 3: `1,00,000` could be one number or several"),
        ("N;;N <= min(N, 1,500)", "line 3: `1,500` could be one number or several"),
        ("N;;N in {500,100,000}", "line 3: `500,100,000` could be one number or several"),
        ("N;;try N", "line 3: write it as in `try 3980, 'melon'`"),
        ("S;;S matches [a-z", "line 3: expected a pattern"),
        ("S;;S matches \\d+", "line 3: expected a pattern"),
        ("S;;S matches (a{99}){99}", "line 3: a pattern may have 128 letters"),
        ("N;;each of 1..N appears often in N", "line 3: write it as in `each of 1..N"),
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
        ("N;A_1 ... A_N;;A_i != A_j", "line 4: write it as in `all(A_i != A_j for i < j)`"),
        ("N;A_1 ... A_N;;A_{2i} = 0", "line 4: write it as in `all(A_{2j} > 0 for j in 1..N)`"),
        ("T;c_1;:;c_T;;c: N;;2N <= sum(N)", "line 8: a value of one test case or query cannot be"),
        (
            "Q;q_1;:;q_Q;;q: 1;q: 2;;any(q_i = 2 for i in 1..Q)",
            "line 9: write it as in `any(query = 2)`",
        ),
        ("Q;q_1;:;q_Q;;q: 1 x;q: 2;;x = 0 if q_1 = 2", "line 9: `q_1` cannot be on one line"),
        ("Q;q_1;:;q_Q;;q: 1;q: 2 k;;q = 1 or z = 0", "line 9: z is not in the format"),
        (
            &format!("N;;N <= {}1{}", "(".repeat(99), ")".repeat(99)),
            "line 3: too many levels of nesting: the limit is 32",
        ),
        (
            &format!("N;;N <= 1{}", "+1".repeat(999)),
            "line 3: too many names, numbers and signs: the limit is 400",
        ),
        (&";".repeat(70_000), "too many bytes in the format: the limit is 65536"),
    ] {
        let error = Format::parse(&lines(text)).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text:.99}: {error}");
    }
}

#[test]
fn a_file_may_be_saved_in_any_usual_way() {
    let file = lines("\u{feff}# Piles\r;\r;Ｘ　Ｙ \r;\r;０ ≦ Ｘ，Ｙ ＜ ５\r;? They differ.\r;");
    let format = judge_notation::text::description(file.as_bytes()).unwrap().unwrap();
    assert_eq!(
        (format.layout(), format.unenforced()),
        ("Ｘ　Ｙ", &["They differ.".to_owned()][..])
    );
    assert!(format.check("4 4").is_ok() && format.check("5 4").is_err());
    assert!(source("queries").starts_with(named("queries").layout()));
}

#[test]
fn a_range_follows_from_the_ranges_of_its_bounds() {
    let ranges = judge_inputs::ranges(&format("N;A_0 ... A_{N-1};;1 <= N <= 9;-N <= A_i < N"));
    assert_eq!((ranges[1].low, ranges[1].high), (-9, 8));
}

#[test]
fn the_examples_in_the_manual_generate() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs");
    for page in ["input.md", "input.ja.md"] {
        let manual = std::fs::read_to_string(format!("{docs}/{page}")).unwrap();
        let examples: Vec<_> =
            manual.split("```text").skip(1).filter_map(|rest| rest.split("```").next()).collect();
        assert!(examples.len() >= 5);
        for example in examples {
            generate(&Format::parse(example).unwrap(), 0, 20).unwrap();
        }
    }
}
