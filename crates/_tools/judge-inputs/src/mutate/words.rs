//! Changes to words and boards.

use judge_notation::expr::{Head, VarId};
use judge_notation::model::Word;
use judge_notation::range::Range;

use super::rows::rearrange;
use super::{Mutator, promising, special, spot, stretch};
use crate::global::balanced::balance;

impl Mutator<'_> {
    pub(super) fn change_words(&mut self, var: VarId) -> Option<()> {
        let (kind, len) = (self.model.vars[var].word()?, self.input.len(var));
        if !kind.choices.is_empty() {
            let choice = self.rng.choice(&kind.choices)?;
            let places =
                if self.rng.bool() { vec![spot(self.rng, len)] } else { self.some_of(len) };
            places.into_iter().for_each(|at| self.input.words[var][at] = choice.clone().into());
            return Some(());
        }
        match self.rng.u8(..10) {
            0 | 1 if len > 1 => self.change_alike(var, kind),
            _ => {
                let at = spot(self.rng, len);
                let mut word = self.input.words[var][at].clone();
                match self.rng.u8(..10) {
                    0..3 => self.borrow(var, kind, &mut word),
                    3..6 => self
                        .mention(var, at, kind, &mut word)
                        .or_else(|| self.edit(kind, &mut word)),
                    _ => self.edit(kind, &mut word),
                };
                self.set_word(var, at, kind, word)
            }
        }
    }

    /// A length that is read just for this word follows it.
    fn set_word(&mut self, var: VarId, at: usize, kind: &Word, word: Vec<u8>) -> Option<()> {
        word.iter().all(|c| kind.alphabet.contains(c) || kind.spaced && *c == b' ').then_some(())?;
        if let Some(Head::Value(count)) = kind.length.as_ref().map(|length| length.head)
            && self.model.vars[count].home == self.model.vars[var].home
        {
            *self.input.numbers[count].get_mut(at)? = word.len() as i128;
        }
        self.input.words[var][at] = word;
        Some(())
    }

    /// A character of `word` or of the programs, one at an end of a range such as a-z, or any.
    fn letter(&mut self, kind: &Word, word: &[u8]) -> u8 {
        let ends = b"azAZ09".iter().filter(|end| kind.alphabet.contains(end)).collect::<Vec<_>>();
        let mentioned = self.constants.words.iter().flatten().filter(|c| kind.alphabet.contains(c));
        let letter = match self.rng.u8(..6) {
            2 | 3 => promising(self.rng, &mentioned.collect::<Vec<_>>()).copied(),
            0 if kind.alphabet.len() > 4 => self.rng.choice(word),
            1 => self.rng.choice(ends),
            _ => None,
        };
        *letter.unwrap_or(&kind.alphabet[self.rng.usize(..kind.alphabet.len())])
    }

    fn edit(&mut self, kind: &Word, word: &mut Vec<u8>) -> Option<()> {
        let (letter, gap) = (self.letter(kind, word), spot(self.rng, word.len() + 1));
        if word.is_empty() {
            word.push(letter);
        }
        let (at, part) = (spot(self.rng, word.len()), stretch(self.rng, word.len()));
        match self.rng.u8(..16) {
            0..3 => word[at] = letter,
            3 => word.insert(gap, letter),
            4 => drop(word.remove(at)),
            5 => drop(word.drain(part)),
            6 => word[part].fill(letter),
            7 => drop(word.splice(gap..gap, vec![letter; self.rng.usize(2..12)])),
            8 => drop(word.splice(part.end..part.end, word[part].repeat(self.rng.usize(1..4)))),
            9 => {
                let mirror = word.iter().rev().skip(self.rng.usize(..2)).copied();
                word.extend(mirror.collect::<Vec<_>>())
            }
            10 if kind.alphabet.contains(&(word[at] ^ 0x20)) => {
                word[part].iter_mut().filter(|c| c.is_ascii_alphabetic()).for_each(|c| *c ^= 0x20)
            }
            10 | 11 => {
                let old = word[at];
                word.iter_mut().filter(|c| **c == old).for_each(|c| *c = letter)
            }
            12 if kind.alphabet.contains(&b'(') => balance(word, self.rng),
            _ => rearrange(self.rng, word),
        }
        Some(())
    }

    /// Puts in a word of the programs or the statement: whole, in part, or several in a row.
    fn mention(&mut self, var: VarId, at: usize, kind: &Word, word: &mut Vec<u8>) -> Option<()> {
        let mut piece = self.mentioned_word(kind)?;
        match self.rng.u8(..8) {
            0 => self.edit(kind, &mut piece)?,
            1 | 2 => {
                for _ in 0..self.rng.usize(1..6) {
                    let next = self.mentioned_word(kind)?;
                    let part = if self.rng.u8(..3) == 0 {
                        stretch(self.rng, next.len())
                    } else {
                        0..next.len()
                    };
                    piece.extend(&next[part]);
                }
            }
            _ => {}
        }
        let fits = self.input.allowed[var][at].high >= (word.len() + piece.len()) as i128;
        let start = spot(self.rng, word.len().saturating_sub(piece.len()) + 1);
        let replaced = match self.rng.u8(..4) {
            0 => 0..word.len(),
            1 | 2 if fits => {
                let gap = spot(self.rng, word.len() + 1);
                gap..gap
            }
            _ => start..word.len().min(start + piece.len()),
        };
        word.splice(replaced, piece);
        Some(())
    }

    /// In whichever case the alphabet has. A word of digits gets numbers too.
    fn mentioned_word(&mut self, kind: &Word) -> Option<Vec<u8>> {
        let (constants, rng) = (self.constants, &mut *self.rng);
        if kind.alphabet.contains(&b'9') && rng.bool() {
            let number = promising(rng, &constants.numbers).copied().filter(|_| rng.bool());
            let number =
                number.unwrap_or_else(|| special::number(rng, Range::new(0, 10_i128.pow(20))));
            return Some(number.abs().to_string().into());
        }
        let spelled = |letter: &u8| {
            let cases = [*letter, letter.to_ascii_lowercase(), letter.to_ascii_uppercase()];
            cases.into_iter().find(|case| kind.alphabet.contains(case))
        };
        let fitting = constants.words.iter().filter_map(|word| word.iter().map(spelled).collect());
        promising(rng, &fitting.collect::<Vec<Vec<u8>>>()).cloned()
    }

    /// Makes `word` from another: the same, a part, a subsequence, a longer one or an anagram.
    fn borrow(&mut self, var: VarId, kind: &Word, word: &mut Vec<u8>) -> Option<()> {
        let is_own = self.input.len(var) > 1 && self.rng.bool();
        let other = if is_own { var } else { self.partner(var) };
        let mut source =
            self.rng.choice(&self.input.words[other]).filter(|word| !word.is_empty())?.clone();
        match self.rng.u8(..8) {
            0 => {}
            1 | 2 => source = source[stretch(self.rng, source.len())].to_vec(),
            3 => source.retain(|_| self.rng.u8(..3) > 0),
            4 => {
                let gap = spot(self.rng, word.len() + 1);
                source = [&word[..gap], &source, &word[gap..]].concat()
            }
            5 => rearrange(self.rng, &mut source),
            _ => self.edit(kind, &mut source)?,
        }
        *word = source;
        Some(())
    }

    /// The same change to several rows, which on a board fills a rectangle or moves columns.
    fn change_alike(&mut self, var: VarId, kind: &Word) -> Option<()> {
        let (rows, same_change) = (self.some_of(self.input.len(var)), self.rng.fork());
        let letter = Some(self.letter(kind, &[])).filter(|_| self.rng.bool());
        for row in rows {
            let (word, rng) = (&mut self.input.words[var][row], &mut same_change.clone());
            match (letter, word.len()) {
                (Some(letter), len @ 1..) => word[stretch(rng, len)].fill(letter),
                _ => rearrange(rng, word),
            }
        }
        Some(())
    }
}
