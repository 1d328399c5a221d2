//! What the difference between two answers says of its cause.

use itertools::Itertools;
use judge_lang::tr;
use judge_runner::cut;

const USUAL_MODULI: [i128; 3] = [998_244_353, 1_000_000_007, 1_000_000_009];
/// A smaller number in a program divides a difference too often by chance.
const LEAST_MODULUS: i128 = 10_000;
/// From here on, a float cannot hold every whole number.
const EXACT_FLOATS: i128 = 1 << 53;
const SIGNS_OF_FLOATS: [&str; 11] =
    ["float", "double", "f64", "f32", "sqrt", "pow(", "ceil(", "floor(", "log", ".5", "1e"];

pub struct Evidence<'a> {
    pub input: &'a str,
    pub expected: &'a str,
    pub actual: &'a str,
    /// The program's text, if that is known.
    pub source: Option<&'a str>,
}

pub fn cause(evidence: &Evidence<'_>) -> Option<String> {
    let [right, wrong] =
        [evidence.expected, evidence.actual].map(|text| text.split_whitespace().collect_vec());
    if right == wrong || (right.concat() == wrong.concat() && right.len().min(wrong.len()) == 1) {
        return Some(tr!(
            "only the spaces or the line breaks differ.",
            "空白や改行の入れ方だけが違います。"
        ));
    }
    if right.len() != wrong.len() {
        return extra_lines(evidence);
    }
    let pairs = right
        .iter()
        .copied()
        .zip(wrong.iter().copied())
        .filter(|(right, wrong)| right != wrong)
        .collect_vec();
    if pairs.iter().all(|(right, wrong)| right.eq_ignore_ascii_case(wrong)) {
        return Some(tr!("only the letter case differs.", "大文字と小文字だけが違います。"));
    }
    // Among a few kinds of word, as in `Yes No` and `No Yes`, the same counts come by chance.
    if right.iter().sorted().eq(wrong.iter().sorted())
        && (right.iter().all_unique() || right.iter().unique().count() > 2)
    {
        let is_a_choice = right.iter().all(|word| ["yes", "no"].contains(&&*word.to_lowercase()));
        return (!is_a_choice).then(|| {
            tr!(
                "the values are right, and only their order differs.",
                "値は合っていて、順番だけが違います。"
            )
        });
    }
    whole_numbers(&pairs, evidence.source).or_else(|| floats(&pairs, evidence.source))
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

fn whole_numbers(pairs: &[(&str, &str)], source: Option<&str>) -> Option<String> {
    let parse =
        |&(right, wrong): &(&str, &str)| right.parse::<i128>().ok().zip(wrong.parse::<i128>().ok());
    if let Some(numbers) = pairs.iter().map(parse).collect::<Option<Vec<_>>>() {
        for bits in [32, 64] {
            let (unsigned, signed) =
                (|n: i128| n.rem_euclid(1 << bits), |n: i128| n << (128 - bits) >> (128 - bits));
            // -1 often means "none", and is no number that has wrapped.
            if numbers.iter().all(|&(right, wrong)| {
                wrong != -1 && right != -1 && [unsigned(right), signed(right)].contains(&wrong)
            }) {
                return Some(tr!(
                    "the answer is the right one wrapped to {bits} bits: an overflow. Use a wider type.",
                    "正しい答えが {bits} ビットでオーバーフローした値です。より大きい整数型を使ってください。"
                ));
            }
        }
    }
    // Python's answer may have any number of digits.
    let remainder = |number: &str, modulus: i128| {
        let (sign, digits) = number.strip_prefix('-').map_or((1, number), |digits| (-1, digits));
        let rest = digits.chars().try_fold(0, |rest, digit| {
            Some((rest * 10 + i128::from(digit.to_digit(10)?)) % modulus)
        })?;
        Some((sign * rest).rem_euclid(modulus))
    };
    let in_source =
        source.unwrap_or_default().split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u32>);
    let moduli = USUAL_MODULI.into_iter().chain(
        in_source.map(i128::from).filter(|&number| number >= LEAST_MODULUS && number % 2 == 1),
    );
    let is_reduced_by = |modulus: &i128| {
        pairs.iter().all(|(right, wrong)| {
            remainder(wrong, *modulus).is_some_and(|rest| right.parse() == Ok(rest))
                && !wrong.starts_with('0')
        })
    };
    let modulus = moduli.into_iter().find(is_reduced_by)?;
    Some(tr!(
        "the answer is right modulo {modulus}, but is not reduced to the range from 0 to {}.",
        "{modulus} で割った余りは合っていますが、0 以上 {} 以下に直していません。",
        modulus - 1
    ))
}

fn floats(pairs: &[(&str, &str)], source: Option<&str>) -> Option<String> {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let is_whole = |word: &str| word.parse::<i128>().is_ok();
    let all = |holds: &dyn Fn(&str, f64, &str, f64) -> bool| {
        pairs.iter().all(|&(right, wrong)| {
            number(right).zip(number(wrong)).is_some_and(|(a, b)| holds(right, a, wrong, b))
        })
    };
    let has_floats = source.is_none_or(|text| {
        SIGNS_OF_FLOATS.iter().any(|sign| text.contains(sign)) || divides_in_floats(text)
    });
    let is_large = |word: &str| word.parse::<i128>().is_ok_and(|right| right.abs() > EXACT_FLOATS);
    let is_a_float = |word: &str, value: f64| {
        if is_whole(word) { has_floats && word.parse() == Ok(value as i128) } else { true }
    };
    if all(&|right, a, wrong, b| is_large(right) && a == b && is_a_float(wrong, b)) {
        return Some(tr!(
            "a float has lost digits: it holds only about 16. Keep to integers, as with // in Python.",
            "浮動小数点数は約 16 桁しか保持できないため、下の桁が失われています。整数のまま計算してください（Python なら //）。"
        ));
    }
    if all(&|right, a, wrong, b| {
        is_whole(right)
            && wrong.contains(['.', 'e'])
            && (a - b).abs() <= a.abs() * if wrong.contains('e') { 5e-6 } else { 0.0 }
    }) {
        return Some(tr!(
            "a whole number is printed as a float.",
            "整数を浮動小数点数のまま出力しています。"
        ));
    }
    let is_rounded = |right: &str, a: f64, wrong: &str, b: f64| {
        let places = |word: &str| word.split_once('.').map_or(0, |(_, places)| places.len()) as i32;
        let (digits, exponent) = wrong
            .split_once(['e', 'E'])
            .map_or((wrong, 0), |(digits, power)| (digits, power.parse().unwrap_or(0)));
        let kept = places(digits) - exponent;
        digits.contains('.')
            && digits.len() > 3
            && kept < places(right)
            && a != b
            && (a - b).abs() <= 0.5001 * 10_f64.powi(-kept)
    };
    all(&is_rounded)
        .then(|| tr!("a float is printed with too few digits.", "小数の出力桁数が足りません。"))
}

/// Python's `/`. In a program with no semicolons, a lone slash is that.
fn divides_in_floats(text: &str) -> bool {
    !text.contains(';') && text.replace("//", "").contains('/')
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{Evidence, cause};

    fn cause_of(expected: &str, actual: &str, source: Option<&str>) -> Option<String> {
        judge_lang::speak(judge_lang::Language::English);
        cause(&Evidence { input: "7\n", expected, actual, source })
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
    fn a_program_with_no_floats_has_not_lost_digits_in_one() {
        let cause = |source| cause_of("1000000000000000001", "1000000000000000000", Some(source));
        assert_eq!(cause("print(n // 2)"), None);
        assert!(cause("print(int(n / 2))").is_some());
    }
}
