//! The grammar of a constraint's line.

use super::syntax::{Ast, Parser, Tag};
use super::tokens::{DOTS, MOST_PLACES, Parsed};
use crate::number::Op;

pub enum Phrase {
    Holds(Ast),
    /// What follows is said of each of these.
    About(Vec<Ast>, Property),
}

pub enum Property {
    Word,
    Alphabet(Vec<u8>),
    OneOf(Vec<Ast>),
    Decimal { places: u32, padded: bool },
    Distinct { each_row: bool },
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
            let guard = if parser.eat("if") { Some(either(&mut parser)?) } else { None };
            Phrase::Holds(
                guard.into_iter().fold(claim, |claim, guard| Tag::If.of(vec![guard, claim])),
            )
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

/// `1 <= L_i, R_i <= N`
fn chain(parser: &mut Parser, first: Vec<Ast>) -> Parsed<Vec<Ast>> {
    let (mut links, mut signs, mut claims) = (vec![first], Vec::new(), Vec::new());
    while let Some(sign) = ["<=", "<", ">=", ">", "=", "!="].into_iter().find(|s| parser.eat(s)) {
        signs.push(sign);
        links.push(if parser.eat(DOTS) { Vec::new() } else { parser.list()? });
    }
    if signs.is_empty() {
        return Err(parser.expected("a comparison, `in`, `is` or `consists of`"));
    }
    let is_number = |item: &Ast| matches!(item.tag, Tag::Number(..));
    if links[1..signs.len()].iter().any(|link| link.len() > 1 && link.iter().any(is_number)) {
        return Err("write one constraint a line".into());
    }
    if let Some(dots) = links.iter().position(Vec::is_empty) {
        claims = sorted(&mut links, &mut signs, dots)
            .ok_or("write a sorted row as A_1 < ... < A_N, or as A_i < A_{i+1}")?;
    }
    for (pair, sign) in links.windows(2).zip(signs) {
        claims.extend(pair[0].iter().flat_map(|a| pair[1].iter().map(|b| compare(a, sign, b))));
    }
    Ok(claims)
}

/// Takes `A_1 < A_2 < ... < A_N` out of a chain, and leaves `A_i` in its place.
fn sorted(links: &mut Vec<Vec<Ast>>, signs: &mut Vec<&str>, dots: usize) -> Option<Vec<Ast>> {
    let ([before], [after]) = (&links[dots - 1][..], &links.get(dots + 1)?[..]) else {
        return None;
    };
    let place = before.args.iter().zip(&after.args).position(|(a, b)| a != b)?;
    let (sign, letter) = (signs[dots], Tag::Name("#".into()).alone());
    let (mut each, mut next) = (before.clone(), before.clone());
    next.args[place] = letter.with(Op::Add, &Ast::number(1));
    each.args[place] = letter;
    let in_row = |link: &Vec<Ast>| link.iter().all(|item| item.tag == each.tag);
    let (start, end) = (links.iter().position(in_row)?, links.iter().rposition(in_row)?);
    let mut claims = vec![compare(&each, sign, &next)];
    // In `0 = A_1 < ...`, only A_1 is 0, and the others are above it.
    let loose = if sign.starts_with('<') { "<=" } else { ">=" };
    for (at, outer, inner) in
        [(start.wrapping_sub(1), start.wrapping_sub(1), start), (end, end + 1, end)]
    {
        if signs.get(at) == Some(&"=") {
            claims.push(compare(links[outer].first()?, "=", links[inner].first()?));
            signs[at] = loose;
        }
    }
    let is_steady = links[start..=end].iter().all(in_row)
        && signs.drain(start..end).all(|other| other == sign)
        && signs.iter().chain([&sign]).all(|other| other[..1] == loose[..1]);
    links.splice(start..=end, [vec![each]]);
    is_steady.then_some(claims)
}

pub fn compare(a: &Ast, sign: &str, b: &Ast) -> Ast {
    if (&a.tag, &b.tag, a.args.len()) == (&Tag::Tuple, &Tag::Tuple, b.args.len())
        && let Some(tag) = [("=", Tag::All), ("!=", Tag::Any)].into_iter().find(|one| one.0 == sign)
    {
        return tag.1.of(a.args.iter().zip(&b.args).map(|(a, b)| compare(a, sign, b)).collect());
    }
    match sign {
        "<" => a.with(Op::Less, b),
        "<=" => a.with(Op::AtMost, b),
        ">" => b.with(Op::Less, a),
        ">=" => b.with(Op::AtMost, a),
        "=" => a.with(Op::Equal, b),
        _ => a.with(Op::Differs, b),
    }
}
