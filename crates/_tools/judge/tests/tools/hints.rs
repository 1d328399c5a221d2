//! The hints that are worked out from two answers.

#[path = "../../src/why/answer.rs"]
mod answer;

use rstest::rstest;

fn cause_of(expected: &str, actual: &str, python: Option<&str>) -> Option<String> {
    judge_lang::speak(judge_lang::Language::English);
    answer::cause([expected, actual], python.map(|text| ("python", text)))
}

#[rstest]
#[case("Yes", "YES", "letter case")]
#[case("1 2 3", "1\n2\n3", "spaces or the line breaks")]
#[case("abc", "a b c", "spaces or the line breaks")]
#[case("a b", "a\u{3000}b", "full-width")]
#[case("2147483648", "-2147483648", "32 bits")]
#[case("1 10000000000", "1 1410065408", "32 bits")]
#[case("10000000000000000000", "-8446744073709551616", "64 bits")]
#[case("1", "998244354", "modulo 998244353")]
#[case("1000000005", "-2", "modulo 1000000007")]
#[case("1", "9982443530000000000000000000000000000000000000000001", "modulo 998244353")]
#[case("9007199254740993", "9007199254740992", "lost digits")]
#[case("1000000000000000001", "1e+18", "lost digits")]
fn a_cause_is_named(#[case] expected: &str, #[case] actual: &str, #[case] words: &str) {
    let said = cause_of(expected, actual, None);
    assert!(said.as_ref().is_some_and(|said| said.contains(words)), "{said:?}");
}

#[rstest]
#[case("Yes", "No")]
#[case("Yes 1", "YES 2")]
#[case("1 23", "12 3")]
#[case("Yes", "Yes\nNo")]
#[case("5", "4\n5")]
#[case("1 2", "1 2\n-1")]
#[case("2147483648", "2147483647")]
#[case("4294967295", "-1")]
#[case("2147483648 1", "-2147483648 2")]
#[case("1", "998244355")]
#[case("998244354", "1")]
#[case("9007199254740992", "9007199254740993")]
#[case("1001", "1000")]
#[case("3", "3.5")]
fn a_near_miss_gets_no_cause(#[case] expected: &str, #[case] actual: &str) {
    assert_eq!(cause_of(expected, actual, None), None);
}

#[test]
fn pythons_own_integers_do_not_wrap() {
    let cause = |source| cause_of("4294967296", "0", Some(source));
    assert_eq!(cause("print(n if n < limit else 0)"), None);
    assert!(cause("print(numpy.uint32(n))").is_some());
}

#[test]
fn a_program_with_no_floats_has_not_lost_digits_in_one() {
    let cause = |source| cause_of("1000000000000000001", "1000000000000000000", Some(source));
    assert_eq!(cause("print(n // 2)"), None);
    assert!(cause("print(int(n / 2))").is_some());
}
