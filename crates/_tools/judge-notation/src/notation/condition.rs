//! The grammar of a condition: comparisons, with `and` and `or` between them.

use judge_lang::pick;

use super::chain::{chain, compare};
use super::parser::Parser;
use super::syntax::{Ast, Tag};
use super::tokens::Parsed;
use crate::number::Op;

fn joined(tag: Tag, mut parts: Vec<Ast>) -> Ast {
    if parts.len() == 1 { parts.remove(0) } else { tag.of(parts) }
}

pub fn either(parser: &mut Parser) -> Parsed<Ast> {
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
            pick("even, odd, prime, distinct, a word, a decimal, a permutation, a tree or a graph", "even、odd、prime、distinct、a word、a decimal、a permutation、a tree、a graph のどれか"),
        ))
    }
}

pub fn set(parser: &mut Parser) -> Parsed<Vec<Ast>> {
    parser.expect("{")?;
    let members = parser.list()?;
    parser.expect("}")?;
    Ok(members)
}
