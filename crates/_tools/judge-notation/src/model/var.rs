//! A name of the format: its kind, and what is known about its values.

use crate::expr::{Expr, LoopId, VarId};
use crate::number;
use crate::pattern::Pattern;
use crate::range::Range;

/// A name of the format, with all its elements: one for each round of its `home`.
#[derive(Clone, Debug)]
pub struct Var {
    pub name: String,
    pub subscripts: Vec<Subscript>,
    pub home: LoopId,
    /// Its line in `input.txt`.
    pub line: usize,
    pub kind: Kind,
    /// The sign that joins it to the next value, as in `m/d`.
    pub joint: Option<u8>,
    /// An integer with fewer digits than this is written with leading zeros.
    pub width: usize,
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subscript {
    /// The index of the loop at this place in `dims`.
    Index(usize),
    /// Part of the name, as in `x_1 y_1` or `C_h C_w`.
    Fixed(String),
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// An integer has no places.
    Number {
        places: u32,
        padded: bool,
    },
    Word(Box<Word>),
}

#[derive(Clone, Debug, Default)]
pub struct Word {
    pub alphabet: Vec<u8>,
    /// Whether it is the rest of its line, and so may have spaces inside it.
    pub spaced: bool,
    /// If there are any, the word is one of these.
    pub choices: Vec<String>,
    /// The line of `input.txt` that gives the alphabet or the choices.
    pub line: Option<usize>,
    pub patterns: Vec<Pattern>,
    /// The line that says that its round brackets match.
    pub balanced: Option<usize>,
    /// The line that says that no character appears twice.
    pub unique: Option<usize>,
    /// Its length, if what comes before it tells that. Letters are as in a loop's `dims`.
    pub length: Option<Expr>,
    /// The number of its first character.
    pub first: i128,
}

/// What follows from the rules about one variable. For a word, the ranges are those of its length.
#[derive(Clone, Debug)]
pub struct Facts {
    /// What the rules that compare it with a constant allow.
    pub stated: Range,
    /// What all the rules allow.
    pub range: Range,
    /// `range`, with a modest bound at each end that has none.
    pub assumed: Range,
    /// The rules to look at when an element is read, apart from those in `stated`.
    pub watches: Vec<Watch>,
    /// Whether the input grows with it, or it says how far an index may go.
    pub is_count: bool,
    /// The counts that it is an index into.
    pub indexes: Vec<VarId>,
    /// Characters that may appear only a limited number of times.
    pub rare: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Watch {
    pub rule: usize,
    /// The reference to the variable, in the rule or in the term of `sum`.
    pub at: Expr,
    pub sum: Option<usize>,
    /// The variable is a single value, and the rule is about every element of an earlier one.
    pub sweeps: bool,
    /// The rule needs a value that comes later in the same row, so it cannot be judged yet.
    pub is_early: bool,
}

impl Default for Facts {
    fn default() -> Facts {
        let (watches, indexes, rare) = Default::default();
        let [stated, range, assumed] = [Range::ALL; 3];
        Facts { stated, range, assumed, watches, is_count: false, indexes, rare }
    }
}

impl Word {
    /// A word of any visible characters.
    pub fn any(first: i128) -> Word {
        let letters = (b'a'..=b'z').chain((b'!'..=b'~').filter(|c| !c.is_ascii_lowercase()));
        Word { alphabet: letters.collect(), first, ..Word::default() }
    }

    /// The characters that it may have any number of.
    pub fn common(&self, rare: &[u8]) -> Vec<u8> {
        let common: Vec<u8> = self.alphabet.iter().copied().filter(|c| !rare.contains(c)).collect();
        if common.is_empty() { self.alphabet.clone() } else { common }
    }

    /// The plainest of those: `.`, or else the first.
    pub fn plainest(&self, rare: &[u8]) -> u8 {
        let is_common = |c: &&u8| self.alphabet.contains(c) && !rare.contains(c);
        *b".".iter().chain(&self.alphabet).find(is_common).unwrap_or(&self.alphabet[0])
    }
}

impl Var {
    pub fn word(&self) -> Option<&Word> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn places(&self) -> u32 {
        if let Kind::Number { places, .. } = self.kind { places } else { 0 }
    }

    /// Appends a number with all its places, and its leading zeros.
    pub fn print(&self, value: i128, out: &mut Vec<u8>) {
        let start = out.len() + usize::from(value < 0);
        number::print(value, self.places(), out);
        while out.len() - start < self.width {
            out.insert(start, b'0');
        }
    }

    /// `A_i` for a number, and `|S_i|` for a word.
    pub fn measure_label(&self) -> String {
        if self.word().is_some() { format!("|{}|", self.label(&[])) } else { self.label(&[]) }
    }

    /// Its name with these loop indexes. Any that are missing are shown as letters.
    pub fn label(&self, indexes: &[i128]) -> String {
        let show = |subscript: &Subscript| match *subscript {
            Subscript::Fixed(ref text) => text.clone(),
            Subscript::Index(at) => indexes.get(at).map_or("ijk"[at..=at].into(), i128::to_string),
        };
        match &self.subscripts.iter().map(show).collect::<Vec<_>>()[..] {
            [] => self.name.clone(),
            [only] => format!("{}_{only}", self.name),
            several => format!("{}_{{{}}}", self.name, several.join(",")),
        }
    }
}
