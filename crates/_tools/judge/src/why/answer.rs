//! What the difference between two answers says of its cause, where that is not plain to see.

use std::iter::zip;

use itertools::Itertools;
use judge_lang::tr;
use judge_runner::cut;

/// The program's language and text, if they are known.
type SourceText<'a> = Option<(&'a str, &'a str)>;
/// Each right word that the program missed, with the word that it printed.
type Misses<'a> = [(&'a str, &'a str)];

/// What lists, tuples and labelled values are printed with.
const SIGNS_OF_DEBUGGING: [char; 5] = ['[', '(', '{', '=', ':'];
/// Python's and Ruby's own integers never wrap.
const SIGNS_OF_WRAPPING: [&str; 10] =
    ["numpy", "numba", "ctypes", "31", "32", "63", "64", "0x", "4294967", "1844674"];
const SIGNS_OF_FLOATS: [&str; 11] =
    ["float", "double", "f64", "f32", "sqrt", "pow(", "ceil(", "floor(", "log", ".5", "1e"];
const USUAL_MODULI: [i128; 3] = [998_244_353, 1_000_000_007, 1_000_000_009];
/// From here on, a float cannot hold every whole number.
const EXACT_FLOATS: i128 = 1 << 53;

pub fn cause([expected, actual]: [&str; 2], source: SourceText<'_>) -> Option<String> {
    let [right, wrong] = [expected, actual].map(|text| text.split_whitespace().collect_vec());
    if right == wrong && actual.contains('\u{3000}') {
        return Some(tr!("a space is full-width.", "全角の空白を出力しています。"));
    }
    if right == wrong || (right.concat() == wrong.concat() && right.len().min(wrong.len()) == 1) {
        return Some(tr!(
            "only the spaces or the line breaks differ.",
            "空白や改行の入れ方だけが違います。"
        ));
    }
    if right.join(" ").eq_ignore_ascii_case(&wrong.join(" ")) {
        return Some(tr!("only the letter case differs.", "大文字と小文字だけが違います。"));
    }
    if right.len() != wrong.len() {
        return debugging_line(expected, actual);
    }
    let misses = zip(right, wrong).filter(|(right, wrong)| right != wrong).collect_vec();
    wrapped(&misses, source).or_else(|| not_reduced(&misses)).or_else(|| float(&misses, source))
}

fn debugging_line(expected: &str, actual: &str) -> Option<String> {
    let is_stray = |line: &&str| {
        SIGNS_OF_DEBUGGING.iter().any(|&it| line.contains(it) && !expected.contains(it))
    };
    let rest = actual.lines().filter(|line| !is_stray(line)).flat_map(str::split_whitespace);
    let (index, line) = actual.lines().find_position(is_stray)?;
    let (number, line) = (index + 1, cut(line, 0, 40));
    rest.eq(expected.split_whitespace()).then(|| tr!(
        "the answer is right, but there is more. Line {number} of the output, \"{line}\", looks like a debugging line: print it to stderr.",
        "答えは合っていますが、余分な出力があります。{number} 行目の「{line}」はデバッグ出力のようです。標準エラー出力に出してください。"
    ))
}

fn wrapped(misses: &Misses<'_>, source: SourceText<'_>) -> Option<String> {
    let can_wrap = source.is_none_or(|(language, text)| {
        !["python", "ruby"].contains(&language)
            || SIGNS_OF_WRAPPING.iter().any(|sign| text.contains(sign))
    });
    let explains = |bits: &u32| {
        let cuts = |n: i128| [n.rem_euclid(1 << bits), n << (128 - bits) >> (128 - bits)];
        // -1 often means "none", and is no number that has wrapped.
        let number = |word: &str| word.parse::<i128>().ok().filter(|&number| number != -1);
        let mut pairs = misses.iter().map(|(right, wrong)| number(right).zip(number(wrong)));
        pairs.all(|pair| pair.is_some_and(|(right, wrong)| cuts(right).contains(&wrong)))
    };
    let bits = [32, 64].into_iter().find(explains).filter(|_| can_wrap)?;
    Some(tr!(
        "a number in your program does not fit in {bits} bits, and overflows. Use a wider type.",
        "解答の計算が {bits} ビットに収まらず、オーバーフローしています。より大きい整数型を使ってください。"
    ))
}

fn not_reduced(misses: &Misses<'_>) -> Option<String> {
    // Python's answer may have any number of digits.
    let remainder = |number: &str, modulus: i128| {
        let (sign, digits) = number.strip_prefix('-').map_or((1, number), |digits| (-1, digits));
        let rest = digits.chars().try_fold(0, |rest, digit| {
            Some((rest * 10 + i128::from(digit.to_digit(10)?)) % modulus)
        })?;
        Some((sign * rest).rem_euclid(modulus))
    };
    let explains = |modulus: &i128| {
        misses.iter().all(|(right, wrong)| {
            remainder(wrong, *modulus).is_some_and(|rest| right.parse() == Ok(rest))
                && !wrong.starts_with('0')
        })
    };
    let modulus = USUAL_MODULI.into_iter().find(explains)?;
    Some(tr!(
        "the answer is right modulo {modulus}, but is not reduced to the range from 0 to {}.",
        "{modulus} で割った余りは合っていますが、0 以上 {} 以下に直していません。",
        modulus - 1
    ))
}

/// A whole number has been through a float.
fn float(misses: &Misses<'_>, source: SourceText<'_>) -> Option<String> {
    let has_floats = source.is_none_or(|(language, text)| {
        SIGNS_OF_FLOATS.iter().any(|sign| text.contains(sign))
            || ["python", "javascript"].contains(&language) && text.replace("//", "").contains('/')
    });
    let all = |holds: &dyn Fn(i128, &str, f64) -> bool| {
        misses.iter().all(|&(right, wrong)| {
            right.parse().ok().zip(wrong.parse().ok()).is_some_and(|(a, b)| holds(a, wrong, b))
        })
    };
    if all(&|right, wrong, value| {
        let is_a_float = wrong.parse().map_or(true, |it: i128| has_floats && it == value as i128);
        right.abs() > EXACT_FLOATS && right as f64 == value && is_a_float
    }) {
        return Some(tr!(
            "a float has lost digits: it holds only about 16. Keep to integers, as with // in Python.",
            "浮動小数点数は約 16 桁しか保持できないため、下の桁が失われています。整数のまま計算してください（Python なら //）。"
        ));
    }
    all(&|right, wrong, value| {
        let error = if wrong.contains('e') { 5e-6 * value.abs() } else { 0.0 };
        wrong.contains(['.', 'e']) && (right as f64 - value).abs() <= error
    })
    .then(|| {
        tr!("a whole number is printed as a float.", "整数を浮動小数点数のまま出力しています。")
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    fn cause_of(expected: &str, actual: &str, python: Option<&str>) -> Option<String> {
        judge_lang::speak(judge_lang::Language::English);
        super::cause([expected, actual], python.map(|text| ("python", text)))
    }

    #[rstest]
    #[case("Yes", "YES", "letter case")]
    #[case("1 2 3", "1\n2\n3", "spaces or the line breaks")]
    #[case("abc", "a b c", "spaces or the line breaks")]
    #[case("a b", "a\u{3000}b", "full-width")]
    #[case("5", "[1, 2]\n5", "Line 1 of the output, \"[1, 2]\"")]
    #[case("5\n6", "5\ndp = 3\n6", "Line 2 of the output")]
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
    #[case("5", "[1, 2]\n6")]
    #[case("()", "()\n(())")]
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
}
