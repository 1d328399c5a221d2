//! What the difference between two answers says of its cause, where that is not plain to see.

use std::iter::zip;

use itertools::Itertools;
use judge_lang::tr;

/// The program's language and text, if they are known.
type SourceText<'a> = Option<(&'a str, &'a str)>;
/// Each right word that the program missed, with the word that it printed.
type Misses<'a> = [(&'a str, &'a str)];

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
    (right.len() == wrong.len()).then_some(())?;
    let misses = zip(right, wrong).filter(|(right, wrong)| right != wrong).collect_vec();
    wrapped(&misses, source).or_else(|| not_reduced(&misses)).or_else(|| float(&misses, source))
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
    let explains = |&(right, wrong): &(&str, &str)| {
        let (Ok(right), Ok(value)) = (right.parse::<i128>(), wrong.parse::<f64>()) else {
            return false;
        };
        let is_a_float = wrong.parse().map_or(true, |it: i128| has_floats && it == value as i128);
        right.abs() > EXACT_FLOATS && right as f64 == value && is_a_float
    };
    misses.iter().all(explains).then(|| tr!(
        "a float has lost digits: it holds only about 16. Keep to integers, as with // in Python.",
        "浮動小数点数は約 16 桁しか保持できないため、下の桁が失われています。整数のまま計算してください（Python なら //）。"
    ))
}
