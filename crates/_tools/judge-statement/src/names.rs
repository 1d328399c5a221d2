//! The variables of a format, and how a statement spells them.

use crate::brackets::{inside, split_commas, split_group};
use crate::notation::{Function, Name, Span, Term};
use crate::pattern::pattern;

/// One name of the format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variable {
    pub name: Name,
    /// As the statement spells it. A single value keeps its subscript: `x_1`.
    pub spelling: String,
    /// The values of each subscript.
    pub ranges: Vec<Span>,
    /// Whether the last subscript counts the characters of a word.
    pub glued: bool,
    pub value: Value,
    /// The block and the line where it first stands.
    pub place: (usize, usize),
    pub company: Company,
    /// The first value of each kind of query that has it.
    pub kinds: Vec<Term>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    Integer,
    /// An integer with zeros in front, up to this many digits.
    Padded(u32),
    /// With at most this many places.
    Decimal(u32),
    Letter,
    Word,
    /// A whole line, with spaces in it.
    Line,
}

/// What else stands on a variable's line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Company {
    #[default]
    Alone,
    Spaced,
    /// A sign joins it to a neighbour, as in `m/d`.
    Joined,
}

impl Variable {
    pub fn is_text(&self) -> bool {
        matches!(self.value, Value::Letter | Value::Word | Value::Line)
    }

    /// How many subscripts pick one number or word.
    pub fn rank(&self) -> usize {
        self.ranges.len() - usize::from(self.glued)
    }

    /// Whether it is read again for each test case or query.
    pub fn is_repeated(&self) -> bool {
        self.place.0 > 0
    }

    pub fn at(&self, subscripts: impl Into<Vec<Term>>) -> Term {
        Term::Name(self.name.clone(), subscripts.into())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    pub variables: Vec<Variable>,
    /// The name of the repeated part, such as `case` or `query`.
    pub part: Option<String>,
    /// The first value of each kind of query, in the statement's order.
    pub kinds: Vec<Term>,
    /// Names that are not in the input, and what the statement defines them as: `N = |S|`.
    pub definitions: Vec<(String, Term)>,
}

impl Names {
    pub fn iter(&self) -> std::slice::Iter<'_, Variable> {
        self.variables.iter()
    }

    /// The variable with this spelling, or with it in the other case.
    pub fn find(&self, spelling: &str) -> Option<&Variable> {
        let loosely = |variable: &&Variable| variable.spelling.eq_ignore_ascii_case(spelling);
        self.exactly(spelling).or_else(|| self.iter().find(loosely))
    }

    pub fn exactly(&self, spelling: &str) -> Option<&Variable> {
        self.iter().find(|variable| variable.spelling == spelling)
    }

    /// The variable that a term is an element or a character of.
    pub fn of(&self, term: &Term) -> Option<&Variable> {
        self.variables.get(term.name()?.id)
    }

    /// The variables that a term mentions.
    pub fn within(&self, term: &Term) -> Vec<&Variable> {
        term.parts().into_iter().filter_map(|part| self.of(part)).collect()
    }

    /// The variable that passes the test, if exactly one does.
    pub fn only(&self, test: impl Fn(&Variable) -> bool) -> Option<&Variable> {
        let mut passing = self.iter().filter(|variable| test(variable));
        passing.next().filter(|_| passing.next().is_none())
    }

    /// The letter for a subscript: the `nth` of `i`, `j`, `k` and so on that is not a name.
    pub fn index(&self, nth: usize) -> Term {
        let free = |letter: &char| self.iter().all(|known| !known.name.text.chars().eq([*letter]));
        Term::Index(('i'..='z').chain('a'..'i').filter(free).nth(nth).unwrap_or('i'))
    }

    /// `N`, `A_i` or `A_{i,j}`: every number or word of the variable.
    pub fn every(&self, variable: &Variable) -> Term {
        variable.at((0..variable.rank()).map(|nth| self.index(nth)).collect::<Vec<_>>())
    }

    /// `|S|` or `|S_i|`.
    pub fn length(&self, word: &Variable) -> Term {
        Function::Length.of([self.every(word)])
    }

    /// One character of every word of the variable: `S_1` or `S_{i,1}`.
    pub fn character(&self, word: &Variable, place: Term) -> Term {
        word.at([self.every(word).children(), &[place]].concat())
    }

    /// What gives the kind of a query: the repeated part, or else a column such as `t_i`.
    pub fn kind_of_query(&self) -> Option<Term> {
        if !self.kinds.is_empty() {
            return self.part.clone().map(Term::Part);
        }
        let last_place = self.variables.last()?.place;
        let first = self.iter().find(|variable| variable.place == last_place)?;
        let is_named_so = ["t", "c", "type", "op"].contains(&&*first.spelling.to_lowercase());
        (is_named_so && first.company == Company::Spaced).then(|| self.every(first))
    }
}

/// Reads a name with its subscripts, such as `A_{i,j}`, `A_i_j`, `S_(H-1)`, `C[i][j]`, `c(i,j)` or `P'_1`.
pub(crate) fn split_name(text: &str) -> Option<(&str, Vec<String>, &str)> {
    let run = |text: &str, test: fn(&u8) -> bool| text.bytes().take_while(test).count();
    let mut end = run(text, u8::is_ascii_alphabetic);
    if end == 0 {
        return None;
    }
    end += run(&text[end..], u8::is_ascii_digit);
    end += run(&text[end..], |c| *c == b'\'');
    let (name, mut rest) = text.split_at(end);
    let mut subscripts = Vec::new();
    // With a comma, `c(i,j)` is no product.
    let is_bracketed = |rest: &str| {
        rest.starts_with('[') || end == 1 && pattern!(r"^\([\w+-]+, ?[\w+-]+\)").is_match(rest)
    };
    while let Some(script) = rest.strip_prefix('_').or(is_bracketed(rest).then_some(rest)) {
        let list;
        (list, rest) = if script.starts_with(['{', '(', '[']) {
            split_group(script)?
        } else {
            let letters = run(script, u8::is_ascii_alphabetic);
            // In `c_ic_j`, the second `c` starts the next name.
            let letters = letters - usize::from(letters > 1 && script[letters..].starts_with('_'));
            script.split_at(letters.max(run(script, u8::is_ascii_digit)))
        };
        let list = inside(list, '(').unwrap_or(list);
        subscripts.extend(split_commas(list).iter().map(|subscript| subscript.replace(' ', "")));
    }
    subscripts.iter().all(|subscript| !subscript.is_empty()).then_some((name, subscripts, rest))
}
