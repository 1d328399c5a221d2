//! What a sentence says about its subject: "a string of length N consisting of `a` and `b`".

use super::quantity::Quantity;
use super::vocabulary::{Position, Says};
use crate::context::Context;
use crate::formula::list::{ListForm, Listed};
use crate::formula::{self, Level};
use crate::names::NameTable;
use crate::rules::members::Members;
use crate::trees::{Interval, Property, Relation, Tag, Tree, TreeExt, all, any, differs, one_of};

/// What a quantity in a sentence measures.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::rules) enum Measure {
    Value,
    Length,
}

#[derive(Default)]
pub(in crate::rules) struct Predicate {
    pub(super) value: Quantity,
    pub(super) length: Quantity,
    /// How many digits a number has.
    pub digits: Option<Tree>,
    pub members: Members,
    /// Characters, and how often each one appears.
    pub occurrences: Vec<(Tree, Tree)>,
    /// The row that it is an element of.
    pub row: Option<Tree>,
    pub excluded: Vec<Tree>,
    /// Whether the value is one of the members *or* within the bounds.
    pub is_either: bool,
    /// The characters that the members and the excluded values are said of.
    pub position: Option<Position>,
    /// The numbers that the position is given with.
    pub places: Vec<Tree>,
    /// How each element compares with the next.
    pub neighbours: Option<Relation>,
    /// Whole claims that it makes beside all that.
    pub claims: Vec<Tree>,
    pub phrases: Vec<Says>,
}

impl Predicate {
    /// `subject` is what the quantities measure, unless the words say otherwise.
    pub fn of(
        mut phrases: Vec<(Says, Vec<&str>)>,
        subject: Measure,
        context: Context,
    ) -> Option<Self> {
        let mut measure = subject;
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
        // In "a word of letters that starts with `a`", the two would be mixed up.
        let is_one_place = matches!(said.position, Some(Position::First | Position::Last));
        (!(is_one_place && said.has(Says::MadeOf))).then_some(())?;
        // Unless it says which signs, any visible character will do.
        if said.has(Says::Signs) && said.members.words.is_empty() {
            said.members = Members::default();
            said.phrases.push(Says::Text);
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
        self.phrases.push(Says::MadeOf);
    }

    /// Whether it can only be said of a word.
    pub fn is_text(&self) -> bool {
        use Says::{Balanced, Binary, Brackets, Date, Spaces, Text};
        let of_text = [Text, Spaces, Binary, Brackets, Balanced, Date];
        of_text.iter().any(|says| self.has(*says)) || self.position.is_some()
    }

    /// The claims that it makes about a number, or about each number of a row.
    pub fn of_number(&self, subject: &Tree, names: &NameTable) -> Option<Vec<Tree>> {
        (!self.is_text() && self.occurrences.is_empty()).then_some(())?;
        let row = names.of(subject).and_then(|row| row.ranges.last());
        let mut claims = Vec::new();
        if !self.length.is_empty() {
            claims.extend(self.length.claims(&row?.count()?));
        }
        claims.extend(self.excluded.iter().map(|value| differs(subject.clone(), value.clone())));
        if let Some(digits) = &self.digits {
            let above = 10_i128.checked_pow(digits.value()?.try_into().ok()?)?;
            let least = if above > 10 { above / 10 } else { 0 };
            claims.push(
                Interval::new(Tree::number(least), Tree::number(above - 1))
                    .holding(subject.clone()),
            );
        }
        match row {
            _ if !self.members.is_empty() => claims.push(self.membership(subject, names)?),
            Some(row) if self.has(Says::Permutation) => {
                let values =
                    self.value.interval().or((subject.args.len() == 1).then(|| row.clone()))?;
                claims.push(Tag::Is(Property::Permutation).of([subject.clone(), values.span()]));
            }
            _ => claims.extend(self.value.claims(subject)),
        }
        Some(claims)
    }

    /// "1, 2 or 5", "-1 or between 1 and N".
    fn membership(&self, subject: &Tree, names: &NameTable) -> Option<Tree> {
        let member =
            |text: &str| formula::number(text, names).filter(|it| names.letters(it).is_empty());
        let is_member = one_of(subject.clone(), self.members.terms(member)?);
        if self.is_either {
            return Some(any([is_member, all(self.value.claims(subject))]));
        }
        self.value.is_empty().then_some(is_member)
    }

    /// "Or" is understood only between members, or between members and bounds.
    fn or(&mut self, before: Says, after: Says) -> Option<()> {
        let is_member =
            |says| matches!(says, Says::Formula | Says::Class(_) | Says::Signs | Says::MadeOf);
        let is_bound = |says| matches!(says, Says::Bound(_) | Says::Between);
        let follows_members = is_member(before) && !self.members.is_empty();
        let joins_bounds = follows_members && is_bound(after)
            || is_bound(before) && after == Says::Formula && !self.value.is_empty();
        self.is_either |= joins_bounds;
        (joins_bounds || follows_members && is_member(after)).then_some(())
    }

    fn add(
        &mut self,
        says: Says,
        found: &[&str],
        measure: Measure,
        context: Context,
    ) -> Option<()> {
        let number = |nth: usize| context.number(found[nth]);
        let quantity = if measure == Measure::Length { &mut self.length } else { &mut self.value };
        match says {
            Says::Letters => self.add(Says::Formula, found, Measure::Length, context)?,
            Says::Element => {
                let row = context.names.find(found[0]).filter(|row| row.rank() > 0)?;
                self.row = Some(context.names.every(row));
            }
            Says::Occurrences => {
                let at = usize::from(!found[0].starts_with('`'));
                self.occurrences.push((formula::term(found[at], context.names)?, number(1 - at)?));
                self.members.add(found[at])?;
            }
            Says::Digits => self.digits = Some(number(0)?),
            Says::Bound(relation) => quantity.bound(relation, number(0)?)?,
            Says::Between
                if found[0].starts_with('`') || matches!(found, ["a", "z"] | ["A", "Z"]) =>
            {
                self.members.add_between(found[0], found[1])?
            }
            Says::Between => quantity.between(Interval::new(number(0)?, number(1)?))?,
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
                for text in found {
                    self.places.extend(formula::terms(text, context.names)?);
                }
            }
            Says::Binary => self.members.add("0, 1")?,
            Says::Brackets if self.members.is_empty() => self.members.add("`(`, `)`")?,
            Says::NoZeroDigit => self.members.add_range('1'..='9'),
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
            Says::Not => {
                for text in found {
                    self.excluded.extend(context.list(text)?.into_iter().map(|item| item.term));
                }
            }
            Says::ExactPlaces | Says::MostPlaces => {
                let places = number(0)?.value()?.try_into().ok()?;
                self.value
                    .properties
                    .push(Property::Decimal { places, exactly: says == Says::ExactPlaces });
            }
            Says::Neighbours(relation) => self.neighbours = Some(relation),
            Says::Satisfies => self.claims.extend(context.comparisons(found[0], Level::Values)?),
            _ => {}
        }
        Some(())
    }

    /// `1, ..., N`,  or members one by one.
    fn add_list(&mut self, text: &str, context: Context) -> Option<()> {
        let names = context.names;
        let terms = formula::terms(text, names).unwrap_or_default();
        let terms = if let [only] = &terms[..] { only.members() } else { &terms };
        let counted = Interval::counted(terms).filter(|span| names.letters(&span.first).is_empty());
        let is_run = self.has(Says::Permutation) || terms.iter().any(Tree::is_dots);
        let ends = text.split_once('~').filter(|_| !self.is_text() && !self.has(Says::MadeOf));
        let ends = ends.and_then(|(first, last)| {
            Some(Interval::new(Tree::number(first.trim().parse().ok()?), context.number(last)?))
        });
        if let Some([Listed { term, written: ListForm::InFull }]) = context.list(text).as_deref() {
            self.row = Some(term.clone());
            return (!self.has(Says::Permutation)).then_some(());
        }
        match counted.filter(|_| is_run).or(ends) {
            Some(span) => self.value.between(span),
            None if self.has(Says::Permutation) && names.exactly(text).is_some() => None,
            None => self.members.add(text),
        }
    }
}
