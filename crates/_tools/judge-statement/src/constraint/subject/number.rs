//! The claims that a predicate makes about a number, or about each number of a row.

use super::predicate::Predicate;
use super::vocabulary::Says;
use crate::constraint::relation::number;
use crate::names::Names;
use crate::notation::{Among, Claim, Property, Span, Term};

pub(super) fn claims(subject: &Term, said: &Predicate, names: &Names) -> Option<Vec<Claim>> {
    if said.is_text() {
        return None;
    }
    let row = names.of(subject).and_then(|row| row.ranges.last());
    let mut claims = Vec::new();
    if !said.length.is_empty() {
        claims.extend(said.length.claims(&row?.count()?));
    }
    claims.extend(said.excluded.iter().map(|value| Claim::differs(subject.clone(), value.clone())));
    claims.extend(
        said.multiples.iter().map(|whole| Claim::is_multiple(whole.clone(), subject.clone())),
    );
    if let Some(digits) = &said.digits {
        claims.push(Claim::within(subject.clone(), with_digits(digits)?));
    }
    match row {
        _ if !said.members.is_empty() => claims.extend(membership(subject, said, names)?),
        Some(row) if said.has(Says::Permutation) => {
            let subscripts = (subject.children().len() == 1).then(|| row.clone());
            let permutation =
                Property::Permutation(said.value.span().or(subscripts)?, Among::Elements);
            claims.push(Claim::Is(subject.clone(), permutation));
        }
        _ => claims.extend(said.value.claims(subject)),
    }
    Some(claims)
}

/// The numbers that have this many digits.
fn with_digits(digits: &Term) -> Option<Span> {
    let above = 10_i128.checked_pow(digits.value()?.try_into().ok()?)?;
    let least = if above > 10 { above / 10 } else { 0 };
    Some(Span::new(Term::Integer(least), Term::Integer(above - 1)))
}

/// "1, 2 or 5", "-1 or between 1 and N", "a digit".
fn membership(subject: &Term, said: &Predicate, names: &Names) -> Option<Vec<Claim>> {
    let bounds = said.value.claims(subject);
    let member = |text: &str| number(text, names).filter(|term| term.letters().is_empty());
    let Some(members) = said.members.terms(member) else {
        let digit = |character: char| Some(Term::Integer(character.to_digit(10)?.into()));
        let digits: Vec<_> =
            said.members.alphabet()?.characters().map(digit).collect::<Option<_>>()?;
        let is_digit = Claim::within(subject.clone(), Span::counted(&digits)?);
        return (!said.either).then(|| [bounds, vec![is_digit]].concat());
    };
    let is_member = Claim::one_of(subject.clone(), members);
    match Claim::all(bounds) {
        None => Some(vec![is_member]),
        Some(bounds) => said.either.then(|| vec![Claim::any([is_member, bounds])]),
    }
}
