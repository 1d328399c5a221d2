//! One program, built on the real proconio and on the stand-in, must read the same values.

use std::process::Command;

use test_kit::Run;

use crate::scratch::Scratch;

const PROGRAM: &str = r#"
use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::source::once::OnceSource;
use proconio::{input, input_interactive, is_stdin_empty, marker, read_value};

fn main() {
    input! { n: usize, big: i128, real: f64, letter: char, word: String, mut total: u64, }
    total += 1;
    println!("{:?}", (n, big, real, letter, word, total));
    input! {
        (a, mut b): (Usize1, Isize1),
        pairs: [(marker::Usize1, std::primitive::i8); n],
        table: [[u8; n + 1]; n],
        jagged: [[marker::Usize1]; n],
        nested: (Chars, [(Bytes,); 1], (u8, (u8, [u8]))),
        none: [String; 0],
        _: u8
    }
    b -= 1;
    println!("{:?}", (a, b, pairs, table, jagged, nested, none));
    for _ in 0..n {
        input! { mut rows: [Chars; 1] }
        rows[0].reverse();
        println!("{:?}", rows);
    }
    let mut source = OnceSource::from("1 x");
    input! { from &mut source, one: u8 }
    println!("{:?}", (one, read_value!(from &mut source, char), is_stdin_empty()));
    input_interactive! { last: u8 }
    println!("{:?}", (last, read_value!([u8; 2]), is_stdin_empty()));
}
"#;

const INPUT: &str = "2 -170141183460469231731687303715884105728 1e-3 あ word +7
1 0
3 -4 5 6
1 2 3 4 5 6
0 2 8 9
#.あ xy 1 2 1 3
0
ab cd
7 8 9
";

#[test]
fn the_stand_in_reads_as_proconio_does() {
    let scratch = Scratch::with("reader");
    scratch.write("crates/reader/src/main.rs", PROGRAM);
    scratch.judge(&["bundle", "reader", "--judge=paiza", "--out=main.rs"]).success();
    Run::of(&mut scratch.command("rustc", &["main.rs"]), "").success();
    let both = |input: &str| {
        let real = &mut scratch.command(env!("CARGO"), &["run", "-qp", "reader"]);
        let runs = [real, &mut Command::new(scratch.path("main"))].map(|it| Run::of(it, input));
        let [real, ours] = runs.map(|run| (run.status, run.stdout));
        assert_eq!(real, ours, "on {input:?}");
        real.0
    };

    for (old, new) in [("\n", "\n"), ("\n", "\r\n"), ("\n", " "), (" ", "\t\n\n "), ("9\n", "9 ")] {
        assert_eq!(both(&INPUT.replace(old, new)), Some(0));
    }
    assert_eq!(both(INPUT.trim_end()), Some(0));
    for (old, new) in
        [("word +7", "word -7"), ("\n1 0", "\n0 0"), ("あ word", "ab word"), ("7 8 9", "7")]
    {
        assert_eq!(both(&INPUT.replace(old, new)), Some(101));
    }
}
