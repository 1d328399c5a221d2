//! The variables of a format, and how a statement spells them.

use crate::brackets::{inside, split_commas, split_group};
use crate::pattern::pattern;
use crate::trees::{Interval, Tag, Tree, length};
use itertools::Itertools;

/// A name, perhaps with subscripts, as a regular expression.
pub(crate) const NAME: &str = r"[A-Za-z]+[0-9']*(?:_(?:\{[^{}]*\}|\w+))?";

/// One name of the format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variable {
    /// As `input.txt` spells it.
    pub name: String,
    /// As the statement spells it. A single value keeps its subscript: `x_1`.
    pub spelling: String,
    /// The values of each subscript.
    pub ranges: Vec<Interval>,
    /// Whether the last subscript counts the characters of a word.
    pub glued: bool,
    pub datatype: Datatype,
    /// The block and the line where it first stands.
    pub place: (usize, usize),
    /// Whether other values stand on its line.
    pub has_neighbours: bool,
    /// The first value of each kind of query that has it.
    pub kinds: Vec<Tree>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Datatype {
    #[default]
    Integer,
    /// With at most this many places.
    Decimal(u32),
    Letter,
    Word,
    /// A whole line, with spaces in it.
    Line,
}

impl Variable {
    pub fn is_text(&self) -> bool {
        matches!(self.datatype, Datatype::Letter | Datatype::Word | Datatype::Line)
    }

    /// How many subscripts pick one number or word.
    pub fn rank(&self) -> usize {
        self.ranges.len() - usize::from(self.glued)
    }

    /// Whether it is read again for each test case or query.
    pub fn is_repeated(&self) -> bool {
        self.place.0 > 0
    }

    pub fn at(&self, subscripts: impl Into<Vec<Tree>>) -> Tree {
        Tag::Name(self.name.clone()).of(subscripts)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NameTable {
    pub variables: Vec<Variable>,
    /// The name of the repeated part, such as `case` or `query`, and its subscripts.
    pub part: Option<(String, Interval)>,
    /// The first value of each kind of query, in the statement's order.
    pub kinds: Vec<Tree>,
    /// Names that are not in the input, and what the statement defines them as: `N = |S|`.
    pub definitions: Vec<(String, Tree)>,
}

impl NameTable {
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

    /// The variable that a term is an element or a character of. A query may use the name of a row
    /// again for a single value.
    pub fn of(&self, term: &Tree) -> Option<&Variable> {
        let twins = self.iter().filter(|variable| term.name() == Some(&variable.name));
        twins.min_by_key(|twin| twin.ranges.is_empty() != term.args.is_empty())
    }

    /// The variables that a tree mentions.
    pub fn within(&self, tree: &Tree) -> Vec<&Variable> {
        tree.nodes().into_iter().filter_map(|node| self.of(node)).collect()
    }

    /// The variable that passes the test, if exactly one does.
    pub fn only(&self, test: impl Fn(&Variable) -> bool) -> Option<&Variable> {
        self.iter().filter(|variable| test(variable)).exactly_one().ok()
    }

    pub fn is_text(&self, term: &Tree) -> bool {
        self.of(term).is_some_and(Variable::is_text)
    }

    /// Whether it is a letter that runs over subscripts.
    pub fn is_letter(&self, term: &Tree) -> bool {
        term.bare_name().is_some_and(|name| name.len() == 1) && self.of(term).is_none()
    }

    /// The running letters of a tree, each once.
    pub fn letters(&self, tree: &Tree) -> Vec<Tree> {
        let letters = tree.nodes().into_iter().filter(|it| self.is_letter(it));
        letters.sorted_by_key(|letter| letter.name()).dedup().cloned().collect()
    }

    /// The range of each subscript in the tree that is this letter.
    pub fn ranges_of(&self, letter: &Tree, tree: &Tree) -> Vec<&Interval> {
        let nodes = tree.nodes().into_iter();
        let ranges =
            nodes.filter_map(|it| Some(it.args.iter().zip(&self.of(it)?.ranges))).flatten();
        ranges.filter(|(subscript, _)| *subscript == letter).map(|(_, range)| range).collect()
    }

    /// Whether it is a variable whose subscripts, if any, are different letters: `N` or `A_{i,j}`.
    pub fn is_general(&self, term: &Tree) -> bool {
        self.of(term).is_some()
            && term.args.iter().all(|subscript| self.is_letter(subscript))
            && self.letters(term).len() == term.args.len()
    }

    /// The letter for a subscript: the `nth` of `i`, `j`, `k` and so on that is not a name.
    pub fn index(&self, nth: usize) -> Tree {
        let letters = ('i'..='z').chain('a'..'i').map(Tree::named);
        letters.filter(|letter| self.is_letter(letter)).nth(nth).unwrap_or(Tree::named('i'))
    }

    /// `N`, `A_i` or `A_{i,j}`: every number or word of the variable.
    pub fn every(&self, variable: &Variable) -> Tree {
        variable.at((0..variable.rank()).map(|nth| self.index(nth)).collect::<Vec<_>>())
    }

    /// `|S|` or `|S_i|`.
    pub fn length(&self, word: &Variable) -> Tree {
        length(&self.every(word))
    }

    /// The value as text, if it is compared with text: in a word of digits, 1 is `'1'`.
    pub fn like(&self, subject: &Tree, value: &Tree) -> Tree {
        let is_digits = self.is_text(subject) && matches!(value.tag, Tag::Number(_, 0));
        if is_digits { Tree::text(value.to_string()) } else { value.clone() }
    }

    /// What gives the kind of a query: the repeated part, or else a column such as `t_i`.
    pub fn kind_of_query(&self) -> Option<Tree> {
        if !self.kinds.is_empty() {
            return self.part.as_ref().map(|(part, _)| Tree::named(part));
        }
        let last_line = self.variables.last()?.place;
        let first = self.iter().find(|variable| variable.place == last_line)?;
        let is_named_so = ["t", "c", "type", "op"].contains(&&*first.spelling.to_lowercase());
        (is_named_so && first.has_neighbours).then(|| self.every(first))
    }

    /// The values that it may have, in the order in which a statement counts them.
    pub fn kinds_of_query(&self) -> Vec<Tree> {
        let digits = (1..10).chain([0]).map(Tree::number);
        if self.kinds.is_empty() { digits.collect() } else { self.kinds.clone() }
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
