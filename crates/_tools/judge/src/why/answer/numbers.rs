//! What happened to numbers that are nearly right. Each pair is a right token and a wrong one.

use judge_lang::tr;

/// Python's and Ruby's own integers never wrap.
const SIGNS_OF_WRAPPING: [&str; 10] =
    ["numpy", "numba", "ctypes", "31", "32", "63", "64", "0x", "4294967", "1844674"];
const USUAL_MODULI: [i128; 3] = [998_244_353, 1_000_000_007, 1_000_000_009];
/// A smaller number in a program divides a difference too often by chance.
const LEAST_MODULUS: i128 = 10_000;
/// From here on, a float cannot hold every whole number.
const EXACT_FLOATS: i128 = 1 << 53;
/// From here on, a float's error can reach the ones.
const LONG: f64 = 1e13;
const SIGNS_OF_FLOATS: [&str; 11] =
    ["float", "double", "f64", "f32", "sqrt", "pow(", "ceil(", "floor(", "log", ".5", "1e"];

pub fn whole_numbers(pairs: &[(&str, &str)], source: Option<(&str, &str)>) -> Option<String> {
    let parse =
        |&(right, wrong): &(&str, &str)| right.parse::<i128>().ok().zip(wrong.parse::<i128>().ok());
    let can_wrap = source.is_none_or(|(language, text)| {
        !["python", "ruby"].contains(&language)
            || SIGNS_OF_WRAPPING.iter().any(|sign| text.contains(sign))
    });
    if let Some(numbers) = pairs.iter().map(parse).collect::<Option<Vec<_>>>().filter(|_| can_wrap)
    {
        for bits in [32, 64] {
            let (unsigned, signed) =
                (|n: i128| n.rem_euclid(1 << bits), |n: i128| n << (128 - bits) >> (128 - bits));
            // -1 often means "none", and is no number that has wrapped.
            if numbers.iter().all(|&(right, wrong)| {
                wrong != -1 && right != -1 && [unsigned(right), signed(right)].contains(&wrong)
            }) {
                return Some(tr!(
                    "the answer is the right one wrapped to {bits} bits: an overflow. Use a wider type.",
                    "解答の計算が {bits} ビットに収まらず、オーバーフローしています。より大きい整数型を使ってください。"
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
    let in_source = source
        .map_or("", |(_, text)| text)
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse::<u32>);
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

pub fn floats(pairs: &[(&str, &str)], source: Option<(&str, &str)>) -> Option<String> {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let is_whole = |word: &str| word.parse::<i128>().is_ok();
    let all = |holds: &dyn Fn(&str, f64, &str, f64) -> bool| {
        pairs.iter().all(|&(right, wrong)| {
            number(right).zip(number(wrong)).is_some_and(|(a, b)| holds(right, a, wrong, b))
        })
    };
    let has_floats = source.is_none_or(|(language, text)| {
        SIGNS_OF_FLOATS.iter().any(|sign| text.contains(sign))
            || (["python", "javascript"].contains(&language)
                && text.replace("//", "").contains('/'))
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
    let is_barely_off = |right: &str, a: f64, wrong: &str, b: f64| {
        is_whole(right)
            && is_whole(wrong)
            && a.abs() >= LONG
            && (a - b).abs() <= (a.abs() * 1e-15).max(1.0)
    };
    if source.is_some() && has_floats && all(&is_barely_off) {
        return Some(tr!(
            "a long number is off only at its end, as when a float loses digits. Keep to integers.",
            "桁数の多い答えの末尾だけがずれています。浮動小数点数の誤差でよく起きます。整数のまま計算してください。"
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
