//! Reads the regular expression after `matches`.

use judge_lang::tr;

use super::tokens::Parsed;
use crate::pattern::{Fragment, Pattern, Set, members};

const MOST_GROUPS: usize = 16;
const EMPTY: Fragment = Fragment { first: 0, last: 0, may_be_empty: true };
const VISIBLE: Set = between(b' ', b'~');

const fn between(low: u8, high: u8) -> Set {
    Set::MAX >> (127 - high) & Set::MAX << low
}

pub fn parse(text: &str) -> Parsed<Pattern> {
    let mut reader = Reader { rest: text.as_bytes(), pattern: Pattern::default(), depth: 0 };
    match reader.either().filter(|whole| reader.rest.is_empty() && whole.first != 0) {
        Some(whole) => Ok(Pattern { whole, ..reader.pattern }),
        None if reader.pattern.letters.len() == Set::BITS as usize => Err(tr!(
            "a pattern may have 128 letters at most, with {{n,m}} written out; bound |S| in its place",
            "パターンは {{n,m}} を展開して 128 文字までです。長さは |S| の制約で書いてください"
        )),
        None => Err(tr!(
            r"expected a pattern such as [A-Z][a-z]*, with \ before a sign that stands for itself",
            r"[A-Z][a-z]* のようなパターンが必要です。記号そのものを表すには前に \ を付けます"
        )),
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    pattern: Pattern,
    depth: usize,
}

impl Reader<'_> {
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
