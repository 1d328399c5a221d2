//! The grammar of a constraint's line.

use judge_lang::{pick, tr};

use super::chain::{compare, with_shortcuts};
use super::condition::{either, set};
use super::parser::Parser;
use super::regex;
use super::syntax::{Ast, Tag};
use super::tokens::{DOTS, MOST_PLACES, Parsed};
use crate::number::LIMIT;
use crate::pattern::Pattern;

pub enum Phrase {
    Holds(Ast),
    /// Each sum in it is taken over one row of a table.
    HoldsInEachRow(Ast),
    Appears(Appearances),
    /// Values for the search to try.
    Try(Vec<Ast>),
    /// What follows is said of each of these.
    About(Vec<Ast>, Property),
}

/// `each of 1..N appears exactly once in A_i`
pub struct Appearances {
    /// A name, or the two ends of a range.
    pub wanted: Vec<Ast>,
    pub times: [Ast; 2],
    pub among: Vec<Ast>,
}

pub enum Property {
    Word,
    Line,
    Alphabet(Vec<u8>),
    OneOf(Vec<Ast>),
    Matches(Pattern),
    Balanced,
    Width(usize),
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
    if let Some((subjects, pattern)) = line.split_once(" matches ").or(line.split_once(" match "))
        && let Some(subjects) = whole_list(subjects)
    {
        return Ok(Phrase::About(subjects, Property::Matches(regex::parse(pattern.trim())?)));
    }
    if let Some(values) = line.strip_prefix("try ").and_then(whole_list) {
        return Ok(Phrase::Try(values));
    }
    let mut parser = parser_of(line)?;
    if parser.eat("each of") {
        let phrase = appearances(&mut parser)?;
        return parser.finish().map(|()| phrase);
    }
    let subjects = parser.list()?;
    let phrase = match property(&mut parser)? {
        Some(Property::OneOf(_)) if !parser.is_done() => None,
        property => property.map(|property| Phrase::About(subjects, property)),
    };
    let phrase = match phrase {
        Some(phrase) => phrase,
        None => {
            parser = parser_of(line)?;
            let claim = either(&mut parser)?;
            if parser.eat("if") {
                Phrase::Holds(Tag::If.of(vec![either(&mut parser)?, with_shortcuts(claim)]))
            } else if parser.eat("in each row") {
                Phrase::HoldsInEachRow(claim)
            } else {
                Phrase::Holds(claim)
            }
        }
    };
    parser.finish().map(|()| phrase)
}

fn parser_of(line: &str) -> Parsed<Parser> {
    let mut parser = Parser::new(line)?;
    parser.condition = either;
    Ok(parser)
}

fn whole_list(text: &str) -> Option<Vec<Ast>> {
    let mut parser = Parser::new(text).ok()?;
    parser.list().ok().filter(|_| parser.is_done())
}

/// What follows `each of`.
fn appearances(parser: &mut Parser) -> Parsed<Phrase> {
    let mut wanted = vec![parser.formula()?];
    if parser.eat(DOTS) {
        wanted.push(parser.formula()?);
    }
    parser.expect("appears")?;
    let sign = [("exactly", "="), ("at least", ">="), ("at most", "<=")]
        .into_iter()
        .find(|(words, _)| parser.eat(words));
    let (_, sign) = sign.ok_or_else(|| {
        parser.expected(pick(
            "`exactly`, `at least` or `at most`",
            "`exactly`、`at least`、`at most` のどれか",
        ))
    })?;
    let count = match ["once", "twice"].iter().position(|word| parser.eat(word)) {
        Some(at) => Ast::number(at as i128 + 1),
        None => parser.formula().and_then(|count| parser.expect("times").map(|()| count))?,
    };
    parser.expect("in")?;
    let among = parser.list()?;
    if let ([Ast { tag: Tag::Text(letters), .. }], [word]) = (&wanted[..], &among[..]) {
        let counted =
            |letter: char| Tag::Count.of(vec![word.clone(), Tag::Text(letter.into()).alone()]);
        let claims = letters.chars().map(|letter| compare(&counted(letter), sign, &count));
        return Ok(Phrase::Holds(Tag::All.of(claims.collect())));
    }
    let times = match sign {
        "=" => [count.clone(), count],
        ">=" => [count, Ast::number(LIMIT - 1)],
        _ => [Ast::number(0), count],
    };
    Ok(Phrase::Appears(Appearances { wanted, times, among }))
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
    } else if parser.eat("balanced") {
        Property::Balanced
    } else if parser.eat("all distinct") {
        Property::AllDistinct
    } else if parser.eat("distinct") {
        Property::Distinct { each_row: parser.eat("in each row") }
    } else if parser.eat("permutation of") {
        Property::Permutation { of: span(parser)?, each_row: parser.eat("in each row") }
    } else if parser.eat("padded to") {
        let width = usize::try_from(parser.single()?.probe()).unwrap_or(0);
        if !(1..=36).contains(&width) || !parser.eat("digits") {
            return Err(tr!(
                "expected from 1 to 36 `digits`",
                "1 から 36 までの桁数と `digits` が必要です"
            ));
        }
        Property::Width(width)
    } else if parser.eat("decimal with") || parser.eat("decimals with") {
        let padded = parser.eat("exactly");
        if !padded {
            parser.expect("at most")?;
        }
        let places = u32::try_from(parser.single()?.probe()).unwrap_or(0);
        if !(1..=MOST_PLACES).contains(&places) || !(parser.eat("places") || parser.eat("place")) {
            return Err(tr!(
                "expected from 1 to {MOST_PLACES} `places`",
                "1 から {MOST_PLACES} までの桁数と `places` が必要です"
            ));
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
        return Err(parser.expected(pick("a range such as 1..N", "1..N のような範囲")));
    }
    Ok([first, parser.formula()?])
}

/// `a-z 0-9 '_?'`
fn alphabet(parser: &mut Parser) -> Parsed<Vec<u8>> {
    let how = pick(
        "write characters in quotes, as '.#', or as a range, as a-z",
        "文字は '.#' のように引用符で囲むか、a-z のような範囲で書いてください",
    );
    let mut alphabet = Vec::new();
    while alphabet.is_empty() || !parser.is_done() {
        let first = parser.single().map_err(|_| how)?;
        if let Tag::Text(text) = &first.tag {
            alphabet.extend(text.bytes());
        } else {
            parser.expect("-").map_err(|_| how)?;
            match (first.spelling().as_bytes(), parser.single()?.spelling().as_bytes()) {
                (&[low], &[high])
                    if low <= high && (low..=high).all(|c| c.is_ascii_alphanumeric()) =>
                {
                    alphabet.extend(low..=high)
                }
                _ => return Err(how.into()),
            }
        }
        parser.eat(",");
    }
    Ok(alphabet)
}
