//! `S matches [A-Z][a-z]*`, as a Glushkov automaton: a state for each letter of the expression.

use judge_lang::tr;

use crate::error::Parsed;

/// A bit for each state, or for each ASCII character.
pub type Set = u128;

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// For each state, the characters that it takes and the states that may come next.
    pub letters: Vec<Set>,
    pub next: Vec<Set>,
    pub whole: Fragment,
    pub line: usize,
}

/// The states that a part of the expression may start and end with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fragment {
    pub first: Set,
    pub last: Set,
    pub may_be_empty: bool,
}

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

pub fn union(sets: &[Set], among: Set) -> Set {
    members(among).fold(0, |all, at| all | sets[at])
}

/// The places in `sets` of those that share a member with `wanted`.
pub fn meeting(sets: &[Set], wanted: Set) -> Set {
    sets.iter().rev().fold(0, |found, set| found << 1 | Set::from(set & wanted != 0))
}

impl Pattern {
    /// Every character that some state takes.
    pub fn alphabet(&self) -> Vec<u8> {
        members(self.letters.iter().fold(0, |all, one| all | one)).map(|code| code as u8).collect()
    }

    pub fn matches(&self, word: &[u8]) -> bool {
        let (mut open, mut is_whole) = (self.whole.first, self.whole.may_be_empty);
        for &character in word {
            let states = open & meeting(&self.letters, 1 << (character & 127));
            (open, is_whole) = (union(&self.next, states), states & self.whole.last != 0);
        }
        is_whole
    }
}

const MOST_GROUPS: usize = 16;
const EMPTY: Fragment = Fragment { first: 0, last: 0, may_be_empty: true };
const VISIBLE: Set = between(b' ', b'~');

const fn between(low: u8, high: u8) -> Set {
    Set::MAX >> (127 - high) & Set::MAX << low
}

/// Reads what follows `matches`.
pub(crate) fn compile(text: &str) -> Parsed<Pattern> {
    let mut compiler = Compiler { rest: text.as_bytes(), pattern: Pattern::default(), depth: 0 };
    match compiler.either().filter(|whole| compiler.rest.is_empty() && whole.first != 0) {
        Some(whole) => Ok(Pattern { whole, ..compiler.pattern }),
        None if compiler.pattern.letters.len() == Set::BITS as usize => Err(tr!(
            "a pattern may have 128 letters at most, with {{n,m}} written out; bound |S| in its place",
            "パターンは {{n,m}} を展開して 128 文字までです。長さは |S| の制約で書いてください"
        )),
        None => Err(tr!(
            r"expected a pattern such as [A-Z][a-z]*, with \ before a sign that stands for itself",
            r"[A-Z][a-z]* のようなパターンが必要です。記号そのものを表すには前に \ を付けます"
        )),
    }
}

struct Compiler<'a> {
    rest: &'a [u8],
    pattern: Pattern,
    depth: usize,
}

impl Compiler<'_> {
    fn eat(&mut self, sign: u8) -> bool {
        self.rest.strip_prefix(&[sign]).map(|rest| self.rest = rest).is_some()
    }

    fn character(&mut self) -> Option<u8> {
        let is_escaped = self.eat(b'\\');
        let character = *self.rest.split_off_first()?;
        // `\d` and its like mean something else in other languages.
        (matches!(character, b' '..=b'~') && !(is_escaped && character.is_ascii_alphanumeric()))
            .then_some(character)
    }

    fn number(&mut self) -> Option<usize> {
        let len = self.rest.iter().take_while(|c| c.is_ascii_digit()).count();
        str::from_utf8(self.rest.split_off(..len)?).ok()?.parse().ok()
    }

    fn either(&mut self) -> Option<Fragment> {
        let (mut all, mut branch) = (Fragment::default(), EMPTY);
        loop {
            while !matches!(self.rest.first(), None | Some(b'|' | b')')) {
                let next = self.repeated()?;
                branch = self.then(branch, next);
            }
            (all.first, all.last) = (all.first | branch.first, all.last | branch.last);
            all.may_be_empty |= std::mem::replace(&mut branch, EMPTY).may_be_empty;
            if !self.eat(b'|') {
                return Some(all);
            }
        }
    }

    fn then(&mut self, a: Fragment, b: Fragment) -> Fragment {
        members(a.last).for_each(|state| self.pattern.next[state] |= b.first);
        Fragment {
            first: a.first | if a.may_be_empty { b.first } else { 0 },
            last: b.last | if b.may_be_empty { a.last } else { 0 },
            may_be_empty: a.may_be_empty && b.may_be_empty,
        }
    }

    fn repeated(&mut self) -> Option<Fragment> {
        let start = self.rest;
        let mut copy = self.atom()?;
        let (least, most) = match () {
            () if self.eat(b'?') => (0, Some(1)),
            () if self.eat(b'*') => (0, None),
            () if self.eat(b'+') => (1, None),
            () if self.eat(b'{') => {
                let least = self.number()?;
                let most = if self.eat(b',') { self.number() } else { Some(least) };
                (self.eat(b'}') && most.is_none_or(|most| most >= least.max(1)))
                    .then_some((least, most))?
            }
            () => return Some(copy),
        };
        let (end, mut all) = (self.rest, EMPTY);
        for made in 0..most.unwrap_or(least.max(1)) {
            if made > 0 {
                self.rest = start;
                copy = self.atom()?;
            }
            all = self
                .then(all, Fragment { may_be_empty: copy.may_be_empty || made >= least, ..copy });
        }
        if most.is_none() {
            self.then(copy, copy);
        }
        self.rest = end;
        Some(all)
    }

    fn atom(&mut self) -> Option<Fragment> {
        if self.eat(b'(') {
            self.depth += 1;
            let group = if self.depth <= MOST_GROUPS { self.either()? } else { return None };
            self.depth -= 1;
            return (self.eat(b')') && group.first != 0).then_some(group);
        }
        let letters = match () {
            () if self.eat(b'.') => VISIBLE,
            () if self.eat(b'[') => self.class()?,
            () if b"?*+{^$".contains(self.rest.first()?) => return None,
            () => 1 << self.character()?,
        };
        let state = Set::checked_shl(1, self.pattern.letters.len() as u32)?;
        self.pattern.letters.push(letters);
        self.pattern.next.push(0);
        Some(Fragment { first: state, last: state, may_be_empty: false })
    }

    fn class(&mut self) -> Option<Set> {
        let (is_negated, mut letters) = (self.eat(b'^'), 0);
        while !self.eat(b']') {
            let low = self.character()?;
            let is_range = !self.rest.starts_with(b"-]") && self.eat(b'-');
            letters |= between(
                low,
                if is_range { self.character().filter(|&high| high >= low)? } else { low },
            );
        }
        Some(if is_negated { VISIBLE & !letters } else { letters }).filter(|&letters| letters != 0)
    }
}
