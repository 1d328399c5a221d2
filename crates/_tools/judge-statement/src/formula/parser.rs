//! The grammar of a formula, as statements write it: `N(N-1)/2`, `Σ_{i=1}^N |S_i|`, `HW`.

use super::resolve::{Level, resolve};
use super::syntax::{Formula, Limit, Link};
use crate::brackets::split_group;
use crate::names::{Names, Variable, split_name};
use crate::notation::{Function, Relation, Term};
use crate::pattern::pattern;

const MOST_BYTES: usize = 600;
const MOST_DEPTH: usize = 24;

const LINKS: [(&str, Link); 9] = [
    ("<=", Link::Is(Relation::AtMost)),
    (">=", Link::Is(Relation::AtLeast)),
    ("!=", Link::Is(Relation::Differs)),
    ("==", Link::Is(Relation::Equal)),
    ("<", Link::Is(Relation::Less)),
    (">", Link::Is(Relation::Greater)),
    ("=", Link::Is(Relation::Equal)),
    ("∈", Link::In),
    ("!∈", Link::NotIn),
];
const SUMS: [(&str, Function); 2] = [("+", Function::Add), ("-", Function::Subtract)];
const PRODUCTS: [(&str, Function); 4] = [
    ("*", Function::Multiply),
    ("/", Function::Divide),
    ("%", Function::Remainder),
    ("mod ", Function::Remainder),
];
const CALLS: [(&str, Function); 3] =
    [("min", Function::Min), ("max", Function::Max), ("gcd", Function::Gcd)];
const OVER_ROWS: [(&str, Function); 2] = [("Σ", Function::Sum), ("Π", Function::Product)];

#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    rest: &'a str,
    names: &'a Names,
    level: Level,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, names: &'a Names, level: Level) -> Self {
        Self { rest: text.trim(), names, level, depth: 0 }
    }

    /// What `rule` reads, if that is all of the text.
    pub fn whole<T>(mut self, rule: fn(&mut Self) -> Option<T>) -> Option<T> {
        (self.rest.len() <= MOST_BYTES).then_some(())?;
        rule(&mut self).filter(|_| self.rest.is_empty())
    }

    fn eat(&mut self, sign: &str) -> bool {
        let rest = self.rest.strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest).trim_start();
        rest.is_some()
    }

    fn eat_any<T: Copy>(&mut self, signs: &[(&str, T)]) -> Option<T> {
        signs.iter().find(|(sign, _)| self.eat(sign)).map(|&(_, meaning)| meaning)
    }

    pub fn formula(&mut self) -> Option<Formula> {
        let (mut sides, mut links) = (vec![self.list()?], Vec::new());
        while let Some(link) = self.eat_any(&LINKS) {
            links.push(link);
            sides.push(self.list()?);
        }
        Some(Formula { sides, links })
    }

    pub fn list(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![self.term()?];
        while self.eat(",") {
            terms.push(self.term()?);
        }
        Some(terms)
    }

    pub fn term(&mut self) -> Option<Term> {
        let mut sum = self.product()?;
        while let Some(function) = self.eat_any(&SUMS) {
            sum = match (function, self.product()?) {
                (Function::Add, Term::Integer(added)) => sum.plus(added),
                (_, Term::Integer(taken)) => sum.plus(-taken),
                (_, term) => function.of([sum, term]),
            };
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.power()?;
        loop {
            let starts_factor = |c: char| c.is_ascii_alphabetic() || "(⌊⌈".contains(c);
            let implied = self.rest.starts_with(starts_factor).then_some(Function::Multiply);
            let Some(function) = self.eat_any(&PRODUCTS).or(implied) else { return Some(product) };
            product = function.of([product, self.power()?]);
        }
    }

    fn power(&mut self) -> Option<Term> {
        self.depth = Some(self.depth + 1).filter(|&depth| depth <= MOST_DEPTH)?;
        let mut power = if self.eat("-") {
            match self.power()? {
                Term::Integer(value) => Term::Integer(-value),
                term => Function::Negate.of([term]),
            }
        } else {
            self.atom()?
        };
        if self.eat("^") {
            let exponent = self.power()?;
            let [exponent] = exponent.members() else { return None };
            power = Function::Power.of([power, exponent.clone()]);
        }
        self.depth -= 1;
        Some(power)
    }

    fn closed_by(&mut self, close: &str) -> Option<Vec<Term>> {
        self.list().filter(|_| self.eat(close))
    }

    fn atom(&mut self) -> Option<Term> {
        if let Some(literal) = self.literal() {
            Some(literal)
        } else if self.eat("(") {
            let members = self.closed_by(")")?;
            Some(
                <[Term; 1]>::try_from(members)
                    .map_or_else(|all| Function::Tuple.of(all), |[one]| one),
            )
        } else if self.eat("{") {
            Some(Function::Set.of(self.closed_by("}")?))
        } else if self.eat("⌊") {
            Some(Function::Floor.of(self.closed_by("⌋")?))
        } else if self.eat("⌈") {
            Some(Function::Ceiling.of(self.closed_by("⌉")?))
        } else if self.rest.starts_with(['|', '‖']) {
            self.bars()
        } else if let Some(function) = self.eat_any(&OVER_ROWS) {
            self.over_rows(function)
        } else if pattern!(r"^(?:min|max|gcd) *[({]").is_match(self.rest) {
            Some(self.eat_any(&CALLS)?.of(self.power()?.members()))
        } else {
            self.name()
        }
    }

    fn literal(&mut self) -> Option<Term> {
        // Copied text loses the quotes round `#` and `.`.
        let literal = pattern!(r"^(?:`'([^`])'`|`([^`]+)`|([#.])$|(\d+\.\d+)|(\d+)|\.\.\.)");
        let found = literal.captures(self.rest)?;
        let text = |group| found.get(group).map(|text| text.as_str().to_owned());
        let term = match (text(1).or(text(2)).or(text(3)), text(4), text(5)) {
            (Some(quoted), ..) => Term::Text(quoted),
            (_, Some(decimal), _) => Term::Decimal(decimal),
            (.., Some(digits)) => Term::Integer(digits.parse().ok()?),
            _ => Term::Dots,
        };
        self.eat(&found[0]);
        Some(term)
    }

    /// `|x|` is a length or an absolute value. `‖x‖` is how we write "the length of x".
    fn bars(&mut self) -> Option<Term> {
        let bar = if self.eat("‖") { "‖" } else { self.eat("|").then_some("|")? };
        let is_bare = pattern!(r"^[A-Za-z]+ ?[|‖]").is_match(self.rest);
        let inner = self.term().filter(|_| self.eat(bar))?;
        // In 「S の長さ N」, N is no factor.
        (bar == "|" || !self.rest.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(())?;
        let variable = self.names.of(&inner);
        match variable.filter(|row| is_bare && row.rank() > 0 && !row.is_text()) {
            Some(row) if bar == "‖" && row.rank() == 1 => row.ranges[0].count(),
            // It could be the length of the row, or the size of each element.
            Some(_) => None,
            None if bar == "‖" || variable.is_some_and(Variable::is_text) => {
                Some(Function::Length.of([inner]))
            }
            None => Some(Function::Absolute.of([inner])),
        }
    }

    /// After `Σ` or `Π`.
    fn over_rows(&mut self, function: Function) -> Option<Term> {
        let mut limits = Vec::new();
        loop {
            limits.extend(self.limit()?);
            if function != Function::Sum || !self.eat("Σ") {
                break;
            }
        }
        let term = self.product()?;
        Limit::take_all(&limits, &term, self.names).then(|| function.of([term]))
    }

    /// `_{i=1}^N`, in either order. There may be no limit.
    fn limit(&mut self) -> Option<Option<Limit>> {
        let (mut below, mut above) = (None, None);
        while let Some(is_below) = self.eat_any(&[("_", true), ("^", false)]) {
            let (script, rest) = split_group(self.rest).or(self.rest.split_at_checked(1))?;
            let script = Self { rest: script, level: Level::Subscripts, ..*self };
            *(if is_below { &mut below } else { &mut above }) = Some(script.whole(Self::formula)?);
            self.rest = rest.trim_start();
        }
        below.map_or(Some(None), |below| Limit::new(&below, above.as_ref()).map(Some))
    }

    fn name(&mut self) -> Option<Term> {
        let (name, subscripts, after) = split_name(self.rest)?;
        let outer = *self;
        let subscript = |text: &str| {
            let inner = Parser { rest: text, level: Level::Subscripts, ..outer };
            inner.whole(Parser::term)
        };
        if let Some(term) = resolve(name, &subscripts, self.names, self.level, subscript) {
            self.rest = after.trim_start();
            return Some(term);
        }
        // `HW` is a product: take its first factor.
        let is_product = name.len() > 1
            && name.split_inclusive(|_| true).all(|letter| self.names.exactly(letter).is_some());
        let factor =
            self.names.exactly(&name[..1]).filter(|first| is_product && first.rank() == 0)?;
        self.rest = &self.rest[1..];
        Some(factor.at([]))
    }
}
