//! The grammar of a constraint's line.

use super::chain::{chain, compare, with_shortcuts};
use super::parser::Parser;
use super::syntax::{Ast, Tag};
use super::tokens::{DOTS, MOST_PLACES, Parsed};
use crate::number::Op;

pub enum Phrase {
    Holds(Ast),
    /// What follows is said of each of these.
    About(Vec<Ast>, Property),
}

pub enum Property {
    Word,
    Line,
    Alphabet(Vec<u8>),
    OneOf(Vec<Ast>),
    Decimal { places: u32, padded: bool },
    Distinct { each_row: bool },
    AllDistinct,
    Permutation { of: [Ast; 2], each_row: bool },
    Graph { on: [Ast; 2], shape: Shape },
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub tree: bool,
    pub simple: bool,
    pub connected: bool,
    pub directed: bool,
}

pub fn parse(line: &str) -> Parsed<Phrase> {
    let mut parser = Parser::new(line)?;
    let subjects = parser.list()?;
    let phrase = match property(&mut parser)? {
        Some(Property::OneOf(_)) if !parser.is_done() => None,
        property => property.map(|property| Phrase::About(subjects, property)),
    };
    let phrase = match phrase {
        Some(phrase) => phrase,
        None => {
            parser = Parser::new(line)?;
            let claim = either(&mut parser)?;
            Phrase::Holds(match parser.eat("if") {
                true => Tag::If.of(vec![either(&mut parser)?, with_shortcuts(claim)]),
                false => claim,
            })
        }
    };
    if parser.is_done() { Ok(phrase) } else { Err(parser.expected("the end of the line")) }
}

fn property(parser: &mut Parser) -> Parsed<Option<Property>> {
    if parser.eat("consists of") || parser.eat("consist of") {
        return Ok(Some(Property::Alphabet(alphabet(parser)?)));
    }
    if parser.eat("in") {
        return Ok(Some(Property::OneOf(set(parser)?)));
    }
    if !parser.eat("is") && !parser.eat("are") {
        return Ok(None);
    }
    parser.eat("a");
    Ok(Some(if parser.eat("word") || parser.eat("words") {
        Property::Word
    } else if parser.eat("line") || parser.eat("lines") {
        Property::Line
    } else if parser.eat("all distinct") {
        Property::AllDistinct
    } else if parser.eat("distinct") {
        Property::Distinct { each_row: parser.eat("in each row") }
    } else if parser.eat("permutation of") {
        Property::Permutation { of: span(parser)?, each_row: parser.eat("in each row") }
    } else if parser.eat("decimal with") || parser.eat("decimals with") {
        let padded = parser.eat("exactly");
        if !padded {
            parser.expect("at most")?;
        }
        let places = u32::try_from(parser.single()?.probe()).unwrap_or(0);
        if !(1..=MOST_PLACES).contains(&places) || !(parser.eat("places") || parser.eat("place")) {
            return Err(format!("expected from 1 to {MOST_PLACES} `places`"));
        }
        Property::Decimal { places, padded }
    } else {
        return graph(parser);
    }))
}

fn graph(parser: &mut Parser) -> Parsed<Option<Property>> {
    let mut shape = Shape::default();
    loop {
        let words = ["simple", "connected", "directed", "tree", "graph"];
        match words.into_iter().find(|word| parser.eat(word)) {
            Some("simple") => shape.simple = true,
            Some("connected") => shape.connected = true,
            Some("directed") => shape.directed = true,
            Some("tree") => break (shape.tree, shape.connected) = (true, true),
            Some(_) => break,
            None => return Ok(None),
        }
    }
    parser.expect("on")?;
    Ok(Some(Property::Graph { on: span(parser)?, shape }))
}

/// `1..N`
fn span(parser: &mut Parser) -> Parsed<[Ast; 2]> {
    let first = parser.formula()?;
    if !parser.eat(DOTS) {
        return Err(parser.expected("a range such as 1..N"));
    }
    Ok([first, parser.formula()?])
}

fn set(parser: &mut Parser) -> Parsed<Vec<Ast>> {
    parser.expect("{")?;
    let members = parser.list()?;
    parser.expect("}")?;
    Ok(members)
}

/// `a-z 0-9 '_?'`
fn alphabet(parser: &mut Parser) -> Parsed<Vec<u8>> {
    const HOW: &str = "write characters in quotes, as '.#', or as a range, as a-z";
    let mut alphabet = Vec::new();
    while alphabet.is_empty() || !parser.is_done() {
        let first = parser.single().map_err(|_| HOW)?;
        if let Tag::Text(text) = &first.tag {
            alphabet.extend(text.bytes());
        } else {
            parser.expect("-").map_err(|_| HOW)?;
            match (first.spelling().as_bytes(), parser.single()?.spelling().as_bytes()) {
                (&[low], &[high])
                    if low <= high && (low..=high).all(|c| c.is_ascii_alphanumeric()) =>
                {
                    alphabet.extend(low..=high)
                }
                _ => return Err(HOW.into()),
            }
        }
        parser.eat(",");
    }
    Ok(alphabet)
}

fn joined(tag: Tag, mut parts: Vec<Ast>) -> Ast {
    if parts.len() == 1 { parts.remove(0) } else { tag.of(parts) }
}

fn either(parser: &mut Parser) -> Parsed<Ast> {
    let (mut branches, mut parts) = (Vec::new(), Vec::new());
    loop {
        parts.extend(relation(parser)?);
        if !parser.eat("and") {
            branches.push(joined(Tag::All, std::mem::take(&mut parts)));
            if !parser.eat("or") {
                return Ok(joined(Tag::Any, branches));
            }
        }
    }
}

pub fn one_of(subject: &Ast, members: &[Ast]) -> Ast {
    Tag::Any.of(members.iter().map(|member| compare(subject, "=", member)).collect())
}

/// Conditions that must all hold.
fn relation(parser: &mut Parser) -> Parsed<Vec<Ast>> {
    let subjects = parser.list()?;
    let each = |claim: &dyn Fn(&Ast) -> Ast| Ok(subjects.iter().map(claim).collect());
    let parity =
        |x: &Ast, rest| x.with(Op::Rem, &Ast::number(2)).with(Op::Equal, &Ast::number(rest));
    if parser.eat("in") {
        let members = set(parser)?;
        each(&|subject| one_of(subject, &members))
    } else if !parser.eat("is") && !parser.eat("are") {
        chain(parser, subjects)
    } else if parser.eat("even") {
        each(&|subject| parity(subject, 0))
    } else if parser.eat("odd") {
        each(&|subject| parity(subject, 1))
    } else if parser.eat("prime") {
        each(&|subject| Tag::Prime.of(vec![subject.clone()]))
    } else {
        Err(parser.expected(
            "even, odd, prime, distinct, a word, a decimal, a permutation, a tree or a graph",
        ))
    }
}
