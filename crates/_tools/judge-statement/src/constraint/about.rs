//! The claims that a predicate makes about one subject.

use super::predicate::Predicate;
use super::relation::{like, number};
use super::vocabulary::{Position, Says};
use crate::names::{Names, Value, Variable};
use crate::notation::{
    Alphabet, Among, Claim, Function, Piece, Property, Relation, Span, Term, Values,
};

pub(super) fn about(subject: &Term, said: &Predicate, names: &Names) -> Option<Vec<Claim>> {
    let variable = names.of(subject);
    let is_word = |variable: &Variable| {
        let is_row_of_numbers = variable.rank() > 0 && said.length.is_empty();
        let spells_digits = said.has(Says::NoZeroDigit)
            || said.digits.iter().any(|digits| digits.value().is_none());
        variable.is_text()
            || said.is_text()
            || said.position.is_some()
            || spells_digits
            || said.has(Says::MadeOf) && !is_row_of_numbers
    };
    let mut claims = match variable.filter(|variable| is_word(variable)) {
        Some(variable) => Word { subject, variable, said, names }.claims()?,
        None => about_number(subject, said, names)?,
    };
    if let Some(row) = &said.row {
        let (values, within) = (Values::Elements(subject.clone()), vec![row.clone()]);
        claims.push(Claim::Appears {
            values,
            relation: Relation::AtLeast,
            times: Term::Integer(1),
            within,
        });
    }
    if let Some(relation) = said.neighbours {
        let (row, letter) = (
            variable.filter(|row| row.rank() == 1 || row.rank() == 0 && row.is_text())?,
            names.index(0),
        );
        claims.push(relation.between(row.at([letter.clone()]), row.at([letter.plus(1)])));
    }
    Some(claims)
}

fn one_of(subject: &Term, members: Vec<Term>) -> Claim {
    match <[Term; 1]>::try_from(members) {
        Ok([only]) => Relation::Equal.between(subject.clone(), only),
        Err(members) => Claim::Is(subject.clone(), Property::OneOf(members)),
    }
}

fn about_number(subject: &Term, said: &Predicate, names: &Names) -> Option<Vec<Claim>> {
    let is_about_text = said.is_text()
        || said.position.is_some()
        || said.shape.is_some()
        || said.has(Says::DistinctCharacters);
    let row = names.of(subject).and_then(|row| row.ranges.last());
    // The length of a row is in the format already.
    (!is_about_text && (said.length.is_empty() || row.is_some())).then_some(())?;
    let differs = |value: &Term| Relation::Differs.between(subject.clone(), value.clone());
    let mut claims: Vec<_> = said.excluded.iter().map(differs).collect();
    for multiple in &said.multiples {
        let remainder = Function::Remainder.of([multiple.clone(), subject.clone()]);
        claims.push(Relation::Equal.between(remainder, Term::Integer(0)));
    }
    if let Some(digits) = &said.digits {
        let digits = u32::try_from(digits.value()?).ok()?.checked_sub(1)?;
        let (least, most) = (10_i128.checked_pow(digits)?, 10_i128.checked_pow(digits + 1)? - 1);
        let least = if digits == 0 { 0 } else { least };
        claims.push(Claim::within(
            subject.clone(),
            Span::new(Term::Integer(least), Term::Integer(most)),
        ));
    }
    let bounds = said.value.claims(subject);
    if !said.members.is_empty() {
        let members = said
            .members
            .terms(|member| number(member, names).filter(|term| term.letters().is_empty()));
        let Some(members) = members else {
            let digits = said.members.alphabet()?;
            let ([range], "") = (&digits.ranges[..], &*digits.singles) else { return None };
            let [first, last] = [range.start(), range.end()]
                .map(|end| Some(Term::Integer(end.to_digit(10)?.into())));
            return Some(
                [claims, bounds, vec![Claim::within(subject.clone(), Span::new(first?, last?))]]
                    .concat(),
            );
        };
        claims.push(match Claim::all(bounds) {
            Some(bounds) if said.either => Claim::any([one_of(subject, members), bounds]),
            Some(_) => return None,
            None => one_of(subject, members),
        });
    } else if let Some(row) = row.filter(|_| said.has(Says::Permutation)) {
        let is_plain = subject.children().len() == 1;
        let span = said.value.span().or(is_plain.then(|| row.clone()))?;
        claims.push(Claim::Is(subject.clone(), Property::Permutation(span, Among::Elements)));
    } else {
        claims.extend(bounds);
    }
    Some(claims)
}

/// A subject that is a word, or a character of one.
struct Word<'a> {
    subject: &'a Term,
    variable: &'a Variable,
    said: &'a Predicate,
    names: &'a Names,
}

impl Word<'_> {
    fn claims(&self) -> Option<Vec<Claim>> {
        let (said, word) = (self.said, self.word());
        let length = Function::Length.of([word.clone()]);
        let is = |property| Claim::Is(word.clone(), property);
        let mut claims = match said.position {
            Some(Position::First) => self.at(Term::Integer(self.first_place()))?,
            Some(Position::Last) => self.at(self.last_place())?,
            Some(Position::BothEnds) => {
                [self.at(Term::Integer(self.first_place()))?, self.at(self.last_place())?].concat()
            }
            Some(Position::AfterFirst) if said.excluded.is_empty() => {
                vec![is(Property::Matches(vec![
                    Piece::AnyOne,
                    Piece::Several(said.members.alphabet()?),
                ]))]
            }
            Some(Position::AfterFirst) => return None,
            None => match self.place() {
                Some(place) if !self.subject.is_general() => self.at(place.clone())?,
                _ => self.throughout()?,
            },
        };
        claims.extend(said.shape.clone().map(|pieces| is(Property::Matches(pieces))));
        let is_balanced = said.has(Says::Brackets) || said.has(Says::Balanced);
        claims.extend(is_balanced.then(|| is(Property::Balanced)));
        claims.extend(said.has(Says::Spaces).then(|| is(Property::Line)));
        claims.extend(said.length.claims(&length));
        for (character, times) in said.occurrences.clone() {
            claims.push(
                Relation::Equal.between(Function::Count.of([word.clone(), character]), times),
            );
        }
        if let Some(digits) = &said.digits {
            claims.extend(
                said.members
                    .is_empty()
                    .then(|| is(Property::ConsistsOf(Alphabet::of(&[Alphabet::DIGITS])))),
            );
            claims.push(Relation::Equal.between(length, digits.clone()));
            if !said.is_text() && said.members.is_empty() {
                let first = self.names.character(self.variable, Term::Integer(1));
                claims.push(Relation::Differs.between(first, Term::Text("0".into())));
            }
        }
        claims.extend(said.has(Says::DistinctCharacters).then(|| self.distinct_characters()));
        // A word of digits with no zero is positive.
        let is_positive = said.has(Says::NoZeroDigit)
            && said.value.claims(self.subject)
                == [Relation::AtMost.between(Term::Integer(1), self.subject.clone())];
        ((said.value.is_empty() || is_positive) && !said.either && said.multiples.is_empty())
            .then_some(claims)
    }

    fn word(&self) -> Term {
        self.variable.at(self
            .subject
            .children()
            .iter()
            .take(self.variable.rank())
            .cloned()
            .collect::<Vec<_>>())
    }

    /// Which character the subject is, unless it is the whole word.
    fn place(&self) -> Option<&Term> {
        self.subject.children().get(self.variable.rank())
    }

    /// If the rows of a board start at 0, its columns do too.
    fn first_place(&self) -> i128 {
        self.variable.ranges.last().and_then(|range| range.first.value()).unwrap_or(1)
    }

    fn last_place(&self) -> Term {
        Function::Length.of([self.word()]).plus(self.first_place() - 1)
    }

    fn distinct_characters(&self) -> Claim {
        let rank = self.variable.rank();
        let character = self.names.character(self.variable, self.names.index(rank));
        Claim::Distinct(vec![character], if rank == 0 { Among::Elements } else { Among::EachRow })
    }

    fn exclusions(&self, subject: &Term) -> Vec<Claim> {
        let differs =
            |value| Relation::Differs.between(subject.clone(), like(subject, value, self.names));
        self.said.excluded.iter().map(differs).collect()
    }

    /// What is said of the character at one place, or of the text that starts or ends the word.
    fn at(&self, place: Term) -> Option<Vec<Claim>> {
        let (word, members) = (self.word(), &self.said.members);
        let character = self.variable.at([word.children(), std::slice::from_ref(&place)].concat());
        let mut claims = self.exclusions(&character);
        let piece = match (members.texts(), members.alphabet()) {
            _ if members.is_empty() => return Some(claims).filter(|claims| !claims.is_empty()),
            (Some(texts), Some(_)) => {
                return Some([claims, vec![one_of(&character, texts)]].concat());
            }
            (_, Some(alphabet)) => Piece::One(alphabet),
            (texts, None) => match &texts?[..] {
                [Term::Text(text)] => Piece::Text(text.clone()),
                _ => return None,
            },
        };
        let pieces = match place.value().map(|place| place.saturating_sub(self.first_place())) {
            Some(before @ 0..16) => {
                [vec![Piece::AnyOne; before as usize], vec![piece, Piece::Anything]].concat()
            }
            _ if place == self.last_place() => vec![Piece::Anything, piece],
            _ => return None,
        };
        claims.push(Claim::Is(word, Property::Matches(pieces)));
        Some(claims)
    }

    /// What is said of the whole word, or of every character of it.
    fn throughout(&self) -> Option<Vec<Claim>> {
        let (said, word) = (self.said, self.word());
        let (members, mut claims) = (&said.members, self.exclusions(self.subject));
        let length = Function::Length.of([word.clone()]);
        if members.is_empty() {
            claims.extend(said.is_text().then_some(Claim::Is(word, Property::Word)));
            return (!said.has(Says::Permutation)).then_some(claims);
        }
        let is_shuffled = said.has(Says::Permutation) && self.variable.value != Value::Letter;
        let spells = said.has(Says::MadeOf)
            || is_shuffled
            || self.place().is_some() && members.are_several()
            || (said.is_text() || said.digits.is_some()) && members.alphabet().is_some();
        if let Some(texts) = members.texts().filter(|_| !spells) {
            return Some([claims, vec![one_of(self.subject, texts)]].concat());
        }
        let alphabet = members.alphabet()?;
        claims.push(Claim::Is(word.clone(), Property::ConsistsOf(alphabet.clone())));
        if is_shuffled {
            let count = Term::Integer(alphabet.characters().count() as i128);
            claims.extend([Relation::Equal.between(length, count), self.distinct_characters()]);
        } else if !spells && self.variable.value == Value::Letter && said.length.is_empty() {
            claims.push(Relation::Equal.between(length, Term::Integer(1)));
        }
        Some(claims)
    }
}
