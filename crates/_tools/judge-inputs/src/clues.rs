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
pub struct Constants {
    pub numbers: Vec<i128>,
    pub words: Vec<Vec<u8>>,
}

impl Constants {
    pub fn gather(model: &Model, texts: &[String]) -> Constants {
        let words = model.words_to_try.iter().map(|word| word.clone().into_bytes()).collect();
        let mut found = Constants { numbers: model.numbers_to_try.clone(), words };
        texts.iter().for_each(|text| found.take_program(text));
        let Constants { mut numbers, mut words } = found;
        numbers.retain(|number| {
            (3..judge_notation::number::LIMIT as u128).contains(&number.unsigned_abs())
        });
        words.retain(|word| word.len() <= LONGEST_WORD);
        Constants { numbers: each_once(numbers), words: each_once(words) }
    }

    fn take_program(&mut self, mut text: &str) {
        while let Some(first) = text.chars().next() {
            let mut rest = &text[first.len_utf8()..];
            if first.is_ascii_digit() {
                rest = self.take_number(text);
            } else if is_in_a_name(first) {
                rest = text.trim_start_matches(is_in_a_name);
            } else if matches!(first, '"' | '\'')
                && let Some(end) = rest.find([first, '\n'])
                && rest[end..].starts_with(first)
            {
                self.words.extend(rest[..end].split_whitespace().map(Vec::from));
                self.numbers.extend(rest[..end].parse::<i128>());
                rest = &rest[end + 1..];
            }
            text = rest;
        }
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

fn each_once<T: Clone + Eq + Hash>(items: Vec<T>) -> Vec<T> {
    items.into_iter().unique().take(MOST_CONSTANTS).collect()
}
