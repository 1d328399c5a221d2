//! How `input.txt` spells terms and claims.

use super::alphabet::Alphabet;
use super::chain::{Chain, Relation};
use super::claim::{Claim, Frequency, Values};
use super::property::{Among, Places, Property, Shape};
use super::term::{Function, Span, Term};
use std::fmt::{Display, Formatter, Result};

fn joined(items: &[impl Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

fn quoted(text: &str) -> String {
    if text.contains('\'') { format!("\"{text}\"") } else { format!("'{text}'") }
}

/// How tightly a term holds together, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

fn binding(term: &Term) -> Binding {
    match term {
        Term::Apply(Function::Add | Function::Subtract, _) => Binding::Sum,
        Term::Apply(Function::Multiply | Function::Divide | Function::Remainder, _) => {
            Binding::Product
        }
        Term::Apply(Function::Negate, _) | Term::Integer(..0) => Binding::Sign,
        Term::Apply(Function::Power, _) => Binding::Power,
        _ => Binding::Atom,
    }
}

/// The term, in brackets unless it binds at least this tightly.
fn operand(term: &Term, least: Binding) -> String {
    if binding(term) < least { format!("({term})") } else { term.to_string() }
}

fn applied(function: Function, arguments: &[Term]) -> String {
    let infix = |left, sign, right| {
        format!("{}{sign}{}", operand(&arguments[0], left), operand(&arguments[1], right))
    };
    let around = |open, close| format!("{open}{}{close}", joined(arguments, ", "));
    match function {
        Function::Add => infix(Binding::Sum, "+", Binding::Product),
        Function::Subtract => infix(Binding::Sum, "-", Binding::Product),
        Function::Multiply => infix(Binding::Product, "*", Binding::Power),
        Function::Divide => infix(Binding::Product, "/", Binding::Power),
        Function::Remainder => infix(Binding::Product, " % ", Binding::Power),
        Function::Power => infix(Binding::Atom, "^", Binding::Atom),
        Function::Negate => format!("-{}", operand(&arguments[0], Binding::Product)),
        Function::Absolute | Function::Length => around("|", "|"),
        Function::Floor => around("⌊", "⌋"),
        Function::Ceiling => around("⌈", "⌉"),
        Function::Min => around("min(", ")"),
        Function::Max => around("max(", ")"),
        Function::Gcd => around("gcd(", ")"),
        Function::Sum | Function::RowSum => around("sum(", ")"),
        Function::Total => around("total(", ")"),
        Function::Product => around("product(", ")"),
        Function::Count => around("count(", ")"),
        Function::Tuple => around("(", ")"),
        Function::Set => around("{", "}"),
    }
}

impl Display for Term {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Integer(value) => write!(out, "{value}"),
            Self::Decimal(text) | Self::Part(text) | Self::Unread(text) => out.write_str(text),
            Self::Text(text) => out.write_str(&quoted(text)),
            Self::Index(letter) => write!(out, "{letter}"),
            Self::Dots => out.write_str("..."),
            Self::Apply(function, arguments) => out.write_str(&applied(*function, arguments)),
            Self::Name(name, subscripts) => match (&subscripts[..], joined(subscripts, ",")) {
                ([], _) => out.write_str(&name.text),
                ([only], text) if text.len() == 1 || matches!(only, Self::Integer(0..)) => {
                    write!(out, "{}_{text}", name.text)
                }
                (_, text) => write!(out, "{}_{{{text}}}", name.text),
            },
        }
    }
}

impl Display for Span {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "{}..{}", self.first, self.last)
    }
}

impl Display for Alphabet {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let ranges = self.ranges.iter().map(|range| format!("{}-{}", range.start(), range.end()));
        let singles = (!self.singles.is_empty()).then(|| quoted(&self.singles));
        out.write_str(&ranges.chain(singles).collect::<Vec<_>>().join(" "))
    }
}

impl Display for Relation {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::Differs => "!=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        })
    }
}

impl Display for Chain {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&joined(&self.sides[0], ", "))?;
        let mut links = self.relations.iter().zip(&self.sides[1..]);
        links.try_for_each(|(relation, side)| write!(out, " {relation} {}", joined(side, ", ")))?;
        let is_by_row = |term: &Term| term.arguments(Function::RowSum).is_some();
        let mut parts = self.sides.iter().flatten().flat_map(Term::parts);
        out.write_str(if parts.any(is_by_row) { each_row(Among::EachRow) } else { "" })
    }
}

impl Display for Shape {
    fn fmt(&self, out: &mut Formatter) -> Result {
        if self.tree {
            return out.write_str("tree");
        }
        let words =
            [(self.simple, "simple"), (self.connected, "connected"), (self.directed, "directed")];
        words
            .iter()
            .filter(|(holds, _)| *holds)
            .try_for_each(|(_, word)| write!(out, "{word} "))?;
        out.write_str("graph")
    }
}

fn each_row(among: Among) -> &'static str {
    if among == Among::EachRow { " in each row" } else { "" }
}

impl Display for Property {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Even => write!(out, "is even"),
            Self::Odd => write!(out, "is odd"),
            Self::Prime => write!(out, "is prime"),
            Self::OneOf(members) => write!(out, "in {{{}}}", joined(members, ", ")),
            Self::ConsistsOf(alphabet) => write!(out, "consists of {alphabet}"),
            Self::Word => write!(out, "is a word"),
            Self::Balanced => write!(out, "is balanced"),
            Self::Line => write!(out, "is a line"),
            Self::Matches(pieces) => write!(out, "matches {}", joined(pieces, "")),
            Self::Decimal(Places::Exactly(places)) => {
                write!(out, "is a decimal with exactly {places} places")
            }
            Self::Decimal(Places::AtMost(places)) => {
                write!(out, "is a decimal with at most {places} places")
            }
            Self::Padded(digits) => write!(out, "is padded to {digits} digits"),
            Self::Permutation(span, among) => {
                write!(out, "is a permutation of {span}{}", each_row(*among))
            }
            Self::Graph(shape, vertices) => write!(out, "is a {shape} on {vertices}"),
        }
    }
}

impl Display for Values {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Numbers(span) => span.fmt(out),
            Self::Elements(term) => term.fmt(out),
        }
    }
}

impl Display for Claim {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Chain(chain) => chain.fmt(out),
            Self::Is(term, property) => write!(out, "{term} {property}"),
            Self::Distinct(terms, among) => {
                let all = if *among == Among::AllRows { "all " } else { "" };
                write!(out, "{} are {all}distinct{}", joined(terms, ", "), each_row(*among))
            }
            Self::Appears(values, Frequency { relation, times }, within) => {
                let how = match relation {
                    Relation::AtLeast => "at least",
                    Relation::AtMost => "at most",
                    _ => "exactly",
                };
                let once = *times == Term::Integer(1);
                let times = if once { "once".to_owned() } else { format!("{times} times") };
                write!(out, "each of {values} appears {how} {times} in {}", joined(within, ", "))
            }
            Self::Counted(condition, Frequency { relation, times }) => {
                write!(out, "count({condition}) {relation} {times}")
            }
            Self::All(parts) => out.write_str(&joined(parts, " and ")),
            Self::Any(branches) => out.write_str(&joined(branches, " or ")),
            Self::If { claim, condition } => write!(out, "{claim} if {condition}"),
        }
    }
}
