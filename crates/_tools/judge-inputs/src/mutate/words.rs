//! Changes to words and boards.

use judge_notation::expr::{Head, VarId};
use judge_notation::model::Word;

use super::rows::rearrange;
use super::{Mutator, promising, spot, stretch};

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
        let at = spot(self.rng, len);
        let mut word = self.input.words[var][at].clone();
        if self.rng.u8(..5) > 1 || self.mention(var, kind, &mut word).is_none() {
            self.edit(kind, &mut word);
        }
        word.iter().all(|c| kind.alphabet.contains(c) || kind.spaced && *c == b' ').then_some(())?;
        // A length that is read just for this word follows it.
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

    fn edit(&mut self, kind: &Word, word: &mut Vec<u8>) {
        let (letter, gap) = (self.letter(kind, word), spot(self.rng, word.len() + 1));
        if word.is_empty() {
            word.push(letter);
        }
        let (at, part) = (spot(self.rng, word.len()), stretch(self.rng, word.len()));
        match self.rng.u8(..14) {
            0..3 => word[at] = letter,
            3 => word.insert(gap, letter),
            4 => drop(word.remove(at)),
            5 => drop(word.drain(part)),
            6 => word[part].fill(letter),
            7 => drop(word.splice(gap..gap, vec![letter; self.rng.usize(2..12)])),
            8 => drop(word.splice(part.end..part.end, word[part].repeat(self.rng.usize(1..4)))),
            9 | 10 => {
                let old = word[at];
                word.iter_mut().filter(|c| **c == old).for_each(|c| *c = letter)
            }
            _ => rearrange(self.rng, word),
        }
    }

    /// Puts in a word of the input, the programs or the statement: for the whole word, between two
    /// of its characters, or over some of them. It may be a subsequence or an anagram of that word.
    fn mention(&mut self, var: VarId, kind: &Word, word: &mut Vec<u8>) -> Option<()> {
        let other = if self.rng.bool() { var } else { self.partner(var) };
        let given = self.rng.choice(&self.input.words[other]).filter(|it| *it != word).cloned();
        let mut piece = given.filter(|_| self.rng.bool()).or_else(|| self.mentioned_word(kind))?;
        match self.rng.u8(..8) {
            0 => piece.retain(|_| self.rng.u8(..3) > 0),
            1 => rearrange(self.rng, &mut piece),
            _ => {}
        }
        let gap = spot(self.rng, word.len() + 1);
        let start = spot(self.rng, word.len().saturating_sub(piece.len()) + 1);
        let replaced = match self.rng.u8(..3) {
            0 => 0..word.len(),
            1 => gap..gap,
            _ => start..word.len().min(start + piece.len()),
        };
        word.splice(replaced, piece);
        Some(())
    }

    /// In whichever case the alphabet has.
    fn mentioned_word(&mut self, kind: &Word) -> Option<Vec<u8>> {
        let spelled = |letter: &u8| {
            let cases = [*letter, letter.to_ascii_lowercase(), letter.to_ascii_uppercase()];
            cases.into_iter().find(|case| kind.alphabet.contains(case))
        };
        let words = self.constants.words.iter();
        let fitting: Vec<Vec<u8>> =
            words.filter_map(|it| it.iter().map(spelled).collect()).collect();
        promising(self.rng, &fitting).cloned()
    }
}
