//! The numbers and words that a program or a statement mentions. Chance would never pick them.

use std::hash::Hash;

use itertools::Itertools;
use judge_notation::model::Model;

/// A program's library may have any number of constants.
const MOST_CONSTANTS: usize = 200;
const LONGEST_WORD: usize = 100;

/// What is known about a problem, apart from its `input.txt`.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// The inputs of the samples.
    pub samples: Vec<String>,
    /// The programs' source, in any language.
    pub texts: Vec<String>,
}

/// Values to try, the most promising first.
#[derive(Default)]
pub struct Constants {
    pub numbers: Vec<i128>,
    pub words: Vec<Vec<u8>>,
}

impl Constants {
    pub fn gather(model: &Model, texts: &[String]) -> Constants {
        let of_programs: Vec<_> = texts.iter().map(|text| Constants::of_program(text)).collect();
        let mut numbers = rarest_first(of_programs.iter().map(|program| &program.numbers[..]));
        let mut words = rarest_first(of_programs.iter().map(|program| &program.words[..]));
        numbers.splice(..0, model.numbers_to_try.iter().copied());
        words.splice(..0, model.words_to_try.iter().map(|word| word.clone().into_bytes()));
        numbers.retain(|number| {
            (3..judge_notation::number::LIMIT as u128).contains(&number.unsigned_abs())
        });
        words.retain(|word| word.len() <= LONGEST_WORD);
        Constants { numbers: each_once(numbers), words: each_once(words) }
    }

    fn of_program(mut text: &str) -> Constants {
        let mut found = Constants::default();
        while let Some(first) = text.chars().next() {
            let mut rest = &text[first.len_utf8()..];
            if first.is_ascii_digit() {
                rest = found.take_number(text);
            } else if is_in_a_name(first) {
                rest = text.trim_start_matches(is_in_a_name);
            } else if matches!(first, '"' | '\'')
                && let Some(end) = rest.find([first, '\n'])
                && rest[end..].starts_with(first)
            {
                found.words.extend(rest[..end].split_whitespace().map(Vec::from));
                found.numbers.extend(rest[..end].parse::<i128>());
                rest = &rest[end + 1..];
            }
            text = rest;
        }
        Constants { numbers: each_once(found.numbers), words: each_once(found.words) }
    }

    /// Reads `3980`, `1_000`, `1e9`, `10**9` or `1<<60`, and gives the text after it.
    fn take_number<'t>(&mut self, text: &'t str) -> &'t str {
        let (base, rest) = digits(text);
        self.numbers.extend(base);
        let operator = rest.trim_start_matches(['L', 'l', ' ']);
        for sign in ["**", "<<", "e"] {
            if let Some((Some(exponent), rest)) =
                operator.strip_prefix(sign).map(|after| digits(after.trim_start()))
            {
                let power = |base: i128| base.checked_pow(exponent.try_into().ok()?);
                self.numbers.extend(base.and_then(|base| match sign {
                    "**" => power(base),
                    "<<" => power(2)?.checked_mul(base),
                    _ => power(10)?.checked_mul(base),
                }));
                return rest;
            }
        }
        rest
    }
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn digits(text: &str) -> (Option<i128>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
    (text[..text.len() - rest.len()].replace('_', "").parse().ok(), rest)
}

/// What only one of two programs has is the likeliest to be the mistake.
fn rarest_first<'a, T: Clone + PartialEq + 'a>(lists: impl Iterator<Item = &'a [T]>) -> Vec<T> {
    let lists: Vec<&[T]> = lists.collect();
    let mut all = lists.concat();
    all.sort_by_cached_key(|item| lists.iter().filter(|list| list.contains(item)).count());
    all
}

fn each_once<T: Clone + Eq + Hash>(items: Vec<T>) -> Vec<T> {
    items.into_iter().unique().take(MOST_CONSTANTS).collect()
}
