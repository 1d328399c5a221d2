//! What the difference between two answers says of its cause.

mod numbers;

use std::iter::zip;

use itertools::Itertools;
use judge_lang::tr;
use judge_runner::cut;

use self::numbers::{floats, whole_numbers};

pub struct Evidence<'a> {
    pub input: &'a str,
    pub expected: &'a str,
    pub actual: &'a str,
    /// The two answers before the input was shrunk.
    pub before_shrinking: Option<[&'a str; 2]>,
    /// The program's language and text, if they are known.
    pub source: Option<(&'a str, &'a str)>,
}

pub fn cause(evidence: &Evidence<'_>) -> Option<String> {
    let answers = [evidence.expected, evidence.actual];
    if let Some(cause) = form(answers) {
        // In a tiny answer, a real mistake can look like one of form.
        return evidence
            .before_shrinking
            .is_none_or(|before| form(before).is_some_and(|same| same == cause))
            .then_some(cause);
    }
    let [right, wrong] = answers.map(|text| text.split_whitespace().collect_vec());
    if right.len() != wrong.len() {
        return extra_lines(evidence);
    }
    let pairs = zip(right, wrong).filter(|(right, wrong)| right != wrong).collect_vec();
    whole_numbers(&pairs, evidence.source).or_else(|| floats(&pairs, evidence.source))
}

/// The values are right, but not how they are printed.
fn form(answers: [&str; 2]) -> Option<String> {
    let [right, wrong] = answers.map(|text| text.split_whitespace().collect_vec());
    if right == wrong || (right.concat() == wrong.concat() && right.len().min(wrong.len()) == 1) {
        return Some(tr!(
            "only the spaces or the line breaks differ.",
            "空白や改行の入れ方だけが違います。"
        ));
    }
    if right.join(" ").eq_ignore_ascii_case(&wrong.join(" ")) {
        return Some(tr!("only the letter case differs.", "大文字と小文字だけが違います。"));
    }
    // Among a few kinds of word, as in `Yes No` and `No Yes`, the same counts come by chance.
    let is_varied = right.iter().all_unique() || right.iter().unique().count() > 2;
    let is_a_choice = right.iter().all(|word| ["yes", "no"].contains(&&*word.to_lowercase()));
    // Every ranking has the same values, however wrong it is.
    let places = right.iter().flat_map(|word| word.parse::<usize>()).collect_vec();
    let is_a_ranking = places.iter().copied().sorted().eq(1..=right.len())
        && !places.is_sorted()
        && !right.iter().rev().eq(&wrong);
    let is_reordered = right.iter().sorted().eq(wrong.iter().sorted());
    (is_reordered && is_varied && !is_a_choice && !is_a_ranking).then(|| {
        tr!(
            "the values are right, and only their order differs.",
            "値は合っていて、順番だけが違います。"
        )
    })
}

/// The output is right but for lines that do not look like answers.
fn extra_lines(&Evidence { input, expected, actual, .. }: &Evidence<'_>) -> Option<String> {
    let lines = |text| str::lines(text).map(str::trim_end).filter(|line| !line.is_empty());
    // From the end, as a debugging line most often comes before the answer.
    let mut wanted = lines(expected).rev().peekable();
    let numbered = actual
        .lines()
        .map(str::trim_end)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty())
        .collect_vec();
    let extra =
        numbered.iter().rev().filter(|(line, _)| wanted.next_if_eq(line).is_none()).collect_vec();
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let is_like_an_answer = |line: &str| {
        let is_plain = line
            .split_whitespace()
            .all(|word| is_number(word) || word.chars().all(char::is_alphabetic));
        let shape = |line: &str| line.split_whitespace().map(is_number).collect_vec();
        let may_be_a_refusal = ["-1", "no", "impossible"].contains(&&*line.to_lowercase());
        may_be_a_refusal
            || lines(expected).any(|answer| {
                shape(answer) == shape(line) && (is_plain || answer.len() == line.len())
            })
    };
    let is_an_echo = |line: &str, number: usize| {
        number == 1 && lines(input).next() == Some(line) && line != expected.trim()
    };
    let is_stray =
        |&&(line, number): &&(&str, usize)| is_an_echo(line, number) || !is_like_an_answer(line);
    let &&(line, number) = extra.last().filter(|_| {
        wanted.peek().is_none() && !expected.trim().is_empty() && extra.iter().all(is_stray)
    })?;
    let line = cut(line, 0, 40);
    Some(tr!(
        "the answer is right, but there is more. Line {number} of the output, \"{line}\", looks like a debugging line: print it to stderr.",
        "答えは合っていますが、余分な出力があります。{number} 行目の「{line}」はデバッグ出力のようです。標準エラー出力に出してください。"
    ))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{Evidence, cause};

    fn cause_of(expected: &str, actual: &str, python: Option<&str>) -> Option<String> {
        judge_lang::speak(judge_lang::Language::English);
        cause(&Evidence {
            input: "7\n",
            expected,
            actual,
            before_shrinking: None,
            source: python.map(|text| ("python", text)),
        })
    }

    #[rstest]
    #[case("Yes", "YES", "letter case")]
    #[case("1 2 3", "1\n2\n3", "spaces or the line breaks")]
    #[case("abc", "a b c", "spaces or the line breaks")]
    #[case("1 2 3", "3 2 1", "order")]
    #[case("5", "[1, 2]\n5", "Line 1 of the output, \"[1, 2]\"")]
    #[case("5\n6", "5\ndp = 3\n6", "Line 2 of the output")]
    #[case("5", "7\n5", "debugging")]
    #[case("2147483648", "-2147483648", "32 bits")]
    #[case("1 10000000000", "1 1410065408", "32 bits")]
    #[case("10000000000000000000", "-8446744073709551616", "64 bits")]
    #[case("1", "998244354", "modulo 998244353")]
    #[case("1000000005", "-2", "modulo 1000000007")]
    #[case("1", "9982443530000000000000000000000000000000000000000001", "modulo 998244353")]
    #[case("9007199254740993", "9007199254740992", "lost digits")]
    #[case("1000000000000000001", "1e+18", "lost digits")]
    #[case("3", "3.0", "printed as a float")]
    #[case("1234567", "1.23457e+06", "printed as a float")]
    #[case("0.3333333333", "0.333", "too few digits")]
    fn a_cause_is_named(#[case] expected: &str, #[case] actual: &str, #[case] words: &str) {
        let said = cause_of(expected, actual, None);
        assert!(said.as_ref().is_some_and(|said| said.contains(words)), "{said:?}");
    }

    #[rstest]
    #[case("Yes", "No")]
    #[case("Yes 1", "YES 2")]
    #[case("1 23", "12 3")]
    #[case("Yes\nNo", "No\nYes")]
    #[case("0 1 1", "1 0 1")]
    #[case("1 2 2", "1 1 2")]
    #[case("2 3 1", "3 1 2")]
    #[case("Yes", "Yes\nNo")]
    #[case("5", "4\n5")]
    #[case("1 2", "1 2\n-1")]
    #[case("5", "[1, 2]\n6")]
    #[case("2147483648", "2147483647")]
    #[case("4294967295", "-1")]
    #[case("2147483648 1", "-2147483648 2")]
    #[case("1", "998244355")]
    #[case("998244354", "1")]
    #[case("9007199254740992", "9007199254740993")]
    #[case("1001", "1000")]
    #[case("3", "3.5")]
    #[case("0.3333333333", "0.334")]
    fn a_near_miss_gets_no_cause(#[case] expected: &str, #[case] actual: &str) {
        assert_eq!(cause_of(expected, actual, None), None);
    }

    #[test]
    fn a_fault_of_form_must_have_shown_before_the_input_was_shrunk() {
        let cause = |before| {
            cause(&Evidence {
                input: "",
                expected: "1\n2",
                actual: "1 2",
                before_shrinking: Some(before),
                source: None,
            })
        };
        assert!(cause(["1 3\n2 4", "1 3 2 4"]).is_some());
        assert_eq!(cause(["1 3\n2 4", "1 2\n3 4"]), None);
    }

    #[test]
    fn a_long_number_may_be_off_in_its_last_digit() {
        let (floats, integers) = (Some("print(int(a * float(b)))"), Some("print(a * b // 100)"));
        assert!(cause_of("70368744177679", "70368744177678", floats).is_some());
        assert_eq!(cause_of("70368744177679", "70368744177678", integers), None);
        assert_eq!(cause_of("70368744177679", "70368744177669", floats), None);
        assert_eq!(cause_of("7036874", "7036873", floats), None);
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
}
