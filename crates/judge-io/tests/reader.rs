use std::io::{BufReader, repeat};

use judge_io::{Error, Reader};
use judge_lang::{Language, speak};
use rstest::rstest;

fn read(mut input: Reader<'_>) -> Result<(u8, Vec<u8>), Error> {
    let [width] = input.numbers(["W"], 1..=9)?;
    let letter = input.letter("the name")?;
    let row = input.row(width, "a dot", |cell| cell == b'.')?.to_vec();
    input.end()?;
    Ok((letter, row))
}

#[test]
fn blank_lines_and_outer_spaces_are_passed_over() {
    let input = Reader::new(&b"\n 2 \r\nQ\n\n\t..\r\n\n"[..]);
    assert_eq!(read(input), Ok((b'Q', b"..".to_vec())));
}

#[rstest]
#[case::empty(b"", "line 1: expected W, found the end of the input")]
#[case::range(b"\n10", "line 2: expected W, a whole number from 1 to 9, found \"10\"")]
#[case::extra_field(b"2 2", "line 1: expected the end of the line, found \"2\"")]
#[case::two_letters(b"2\nQR", "line 2: expected the name, one letter, found \"QR\"")]
#[case::short(b"2\nQ\n.", "line 3: expected a row of width 2, found one of width 1")]
#[case::cell("2\nQ\n.あ".as_bytes(), "line 3, column 2: expected a dot, found 'あ'")]
#[case::bytes(
    b"2\nQ\n.\xff",
    "line 3: expected a row of width 2, found undecodable bytes: save the file as UTF-8"
)]
#[case::escape(b"2\nQ\n..\n\x1b", "line 4: expected the end of the input, found \"\\u{1b}\"")]
fn an_error_names_the_line_and_the_cause(#[case] input: &[u8], #[case] message: &str) {
    speak(Language::English);
    assert_eq!(read(Reader::new(input)).unwrap_err().to_string(), message);
}

#[rstest]
#[case::empty("", "1 行目: W のはずですが、入力の終わりでした")]
#[case::range("10", "1 行目: W（1 以上 9 以下の整数）のはずですが、\"10\" でした")]
#[case::short("2\nQ\n.", "3 行目: 幅 2 の行のはずですが、幅 1 の行でした")]
#[case::cell("2\nQ\n.?", "3 行目 2 文字目: a dot のはずですが、'?' でした")]
fn an_error_may_be_in_japanese(#[case] input: &str, #[case] message: &str) {
    speak(Language::Japanese);
    assert_eq!(read(Reader::new(input.as_bytes())).unwrap_err().to_string(), message);
}

#[test]
fn an_endless_line_is_refused() {
    speak(Language::English);
    let error = read(Reader::new(BufReader::new(repeat(b'1')))).unwrap_err();
    assert_eq!(error.to_string(), "line 1: expected W, found a line of 1 MiB or more");
}
