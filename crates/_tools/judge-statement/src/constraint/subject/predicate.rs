//! What a sentence says about its subject: "a string of length N consisting of `a` and `b`".

use super::quantity::Quantity;
use super::vocabulary::{PHRASES, Position, Says};
use crate::constraint::context::Context;
use crate::constraint::list::{self, Listed, Written};
use crate::constraint::members::Members;
use crate::constraint::relation::{self, number};
use crate::formula::{self, Level};
use crate::notation::{Claim, Function, Piece, Places, Property, Relation, Span, Term};

/// What a quantity in a sentence measures.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Value,
    Length,
}

#[derive(Default)]
pub(super) struct Predicate {
    pub value: Quantity,
    pub length: Quantity,
    /// How many digits a number has.
    pub digits: Option<Term>,
    pub members: Members,
    /// Characters, and how often each one appears.
    pub occurrences: Vec<(Term, Term)>,
    /// The row that it is an element of.
    pub row: Option<Term>,
    pub excluded: Vec<Term>,
    /// What it divides.
    pub multiples: Vec<Term>,
    /// The characters that the members and the excluded values are said of.
    pub position: Option<Position>,
    pub shape: Option<Vec<Piece>>,
    /// How each element compares with the next.
    pub neighbours: Option<Relation>,
    /// Whether the value is one of the members *or* within the bounds.
    pub either: bool,
    /// Whole claims that it makes beside all that.
    pub claims: Vec<Claim>,
    phrases: Vec<Says>,
}

impl Predicate {
    /// `subject` is what the quantities measure, unless the words say otherwise.
    pub fn read(marked: &str, subject: Measure, context: Context) -> Option<Self> {
        let mut measure = subject;
        let mut phrases = PHRASES.scan(marked)?.0;
        phrases.retain(|(says, _)| *says != Says::Nothing);
        let mut meanings: Vec<_> = phrases.iter().map(|(says, _)| *says).collect();
        // In 「相異なる英小文字からなる」, it is the letters that differ.
        let parts = meanings.iter().rposition(|says| *says == Says::MadeOf).unwrap_or(0);
        for says in meanings[..parts].iter_mut().filter(|says| **says == Says::Distinct) {
            *says = Says::DistinctParts;
        }
        let mut said = Self { phrases: meanings.clone(), ..Self::default() };
        for (at, (says, found)) in phrases.iter().enumerate() {
            let before = at.checked_sub(1).map(|before| meanings[before]);
            match says {
                Says::Or => said.or(before?, *meanings.get(at + 1)?)?,
                Says::Formula if found == &["+"] && matches!(before, Some(Says::Class(_))) => {}
                _ if found.last() == Some(&"文字") => {
                    said.add(*says, found, Measure::Length, context)?
                }
                _ => said.add(*says, found, measure, context)?,
            }
            let goes_on =
                matches!(says, Says::Each | Says::Bound(Relation::AtLeast | Relation::Greater))
                    || matches!(
                        meanings.get(at + 1),
                        Some(Says::Even | Says::Odd | Says::Multiple)
                    );
            if *says == Says::Length {
                measure = Measure::Length;
            } else if !goes_on {
                measure = subject;
            }
        }
        // Unless it says which signs, any visible character will do.
        if said.has(Says::Signs) && !said.members.has_words() {
            said.members = Members::default();
            said.note(Says::Text);
        }
        if said.has(Says::Positive) || said.has(Says::NotNegative) {
            said.value.at_least(said.has(Says::Positive).into());
        }
        if said.has(Says::NotEmpty) {
            said.length.at_least(1);
        }
        Some(said)
    }

    pub fn has(&self, says: Says) -> bool {
        self.phrases.contains(&says)
    }

    /// The subject is "each character of S", and not S itself.
    pub fn apply_to_characters(&mut self) {
        for says in self.phrases.iter_mut().filter(|says| **says == Says::Distinct) {
            *says = Says::DistinctParts;
        }
        self.members.split_into_characters();
        self.note(Says::MadeOf);
    }

    /// Notes something that follows from the subject.
    pub fn note(&mut self, says: Says) {
        self.phrases.push(says);
    }

    /// Whether it can only be said of a word.
    pub fn is_text(&self) -> bool {
        let of_text = [Says::Text, Says::Spaces, Says::Binary, Says::Brackets, Says::Balanced];
        of_text.iter().any(|says| self.has(*says))
            || self.position.is_some()
            || self.shape.is_some()
    }

    /// "Or" is understood only between members, or between members and bounds.
    fn or(&mut self, before: Says, after: Says) -> Option<()> {
        let is_member =
            |says| matches!(says, Says::Formula | Says::Class(_) | Says::Signs | Says::MadeOf);
        let is_bound = |says| matches!(says, Says::Bound(_) | Says::Between);
        let joins_bounds = is_bound(before) && after == Says::Formula && !self.value.is_empty()
            || is_member(before) && is_bound(after) && !self.members.is_empty();
        self.either |= joins_bounds;
        (joins_bounds || is_member(before) && is_member(after) && !self.members.is_empty())
            .then_some(())
    }

    fn add(
        &mut self,
        says: Says,
        found: &[&str],
        measure: Measure,
        context: Context,
    ) -> Option<()> {
        let number = |nth: usize| number(found[nth], context.names);
        let places = || number(0)?.value()?.try_into().ok();
        let quantity = if measure == Measure::Length { &mut self.length } else { &mut self.value };
        match says {
            Says::Letters => self.add(Says::Formula, found, Measure::Length, context)?,
            Says::MostDigits => {
                quantity
                    .bound(Relation::Less, Function::Power.of([Term::Integer(10), number(0)?]))?;
            }
            Says::Starts | Says::Ends => {
                let position = if says == Says::Starts { Position::First } else { Position::Last };
                self.add(Says::At(position), &[], measure, context)?;
                self.members.add(found[0])?;
            }
            Says::Element => {
                let row = context.names.find(found[0]).filter(|row| row.rank() > 0)?;
                self.row = Some(context.names.every(row));
            }
            Says::Divisor => self.multiples.push(number(0)?),
            Says::Occurrences => {
                self.occurrences.push((formula::term(found[1], context.names)?, number(0)?));
                self.members.add(found[1])?;
            }
            Says::Digits => self.digits = Some(number(0)?),
            Says::Bound(relation) => quantity.bound(relation, number(0)?)?,
            Says::Between
                if found[0].starts_with('`') || matches!(found, ["a", "z"] | ["A", "Z"]) =>
            {
                self.members.add_between(found[0], found[1])?
            }
            Says::Between => quantity.between(Span::new(number(0)?, number(1)?))?,
            Says::Formula if measure == Measure::Length => match found[0].split_once('~') {
                Some((first, last)) => self.add(Says::Between, &[first, last], measure, context)?,
                None => quantity.bound(Relation::Equal, number(0)?)?,
            },
            Says::Formula | Says::MadeOf => {
                found.iter().try_for_each(|list| self.add_list(list, context))?
            }
            Says::Class(ranges) => {
                ranges.iter().for_each(|range| self.members.add_range(range.clone()))
            }
            Says::At(position) => {
                let is_first = self.members.is_empty() && self.excluded.is_empty();
                (self.position.replace(position).is_none() && is_first).then_some(())?;
            }
            Says::Binary => self.members.add("0, 1")?,
            Says::Brackets if self.members.is_empty() => self.members.add("`(`, `)`")?,
            Says::Grid => self.length.bound(Relation::Equal, number(1)?)?,
            Says::NoZeroDigit => self.members.add_range('1'..='9'),
            Says::Date => self.shape = Some(vec![Piece::Date]),
            Says::Time => {
                self.shape = Some(vec![Piece::Hour, Piece::Text(":".into()), Piece::Minute])
            }
            Says::Even => quantity.properties.push(Property::Even),
            Says::Odd => quantity.properties.push(Property::Odd),
            Says::Prime => quantity.properties.push(Property::Prime),
            Says::Multiple => quantity.divisors.push((number(0)?, Relation::Equal)),
            Says::NotMultiple => {
                for nth in 0..found.len() {
                    quantity.divisors.push((number(nth)?, Relation::Differs));
                }
            }
            Says::Not if measure == Measure::Length => return None,
            Says::Not => self.excluded.extend(formula::list(found[0], context.names)?),
            Says::ExactPlaces => {
                self.value.properties.push(Property::Decimal(Places::Exactly(places()?)))
            }
            Says::MostPlaces => {
                self.value.properties.push(Property::Decimal(Places::AtMost(places()?)))
            }
            Says::Neighbours(relation) => self.neighbours = Some(relation),
            Says::Satisfies => {
                self.claims.extend(relation::claims(found[0], Level::Values, context)?)
            }
            _ => {}
        }
        Some(())
    }

    /// `1, ..., N`, `s_1, ..., s_n`, `1 ~ 100`, or members one by one.
    fn add_list(&mut self, text: &str, context: Context) -> Option<()> {
        let names = context.names;
        let terms = formula::list(text, names).unwrap_or_default();
        let terms = if let [only] = &terms[..] { only.members() } else { &terms };
        let counted = Span::counted(terms).filter(|span| span.first.letters().is_empty());
        let is_run = self.has(Says::Permutation) || terms.contains(&Term::Dots);
        let ends = text.split_once('~').filter(|_| !self.is_text() && !self.has(Says::MadeOf));
        let ends = ends.and_then(|(first, last)| {
            Some(Span::new(Term::Integer(first.trim().parse().ok()?), number(last, names)?))
        });
        if let Some([Listed { term, written: Written::InFull }]) =
            list::read(text, names).as_deref()
        {
            self.row = Some(term.clone());
            return (!self.has(Says::Permutation)).then_some(());
        }
        match counted.filter(|_| is_run).or(ends) {
            Some(span) => self.value.between(span),
            None => self.members.add(text),
        }
    }
}
