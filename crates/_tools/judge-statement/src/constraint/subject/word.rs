//! The claims that a predicate makes about a word, or about a character of one.

use super::predicate::Predicate;
use super::vocabulary::{Position, Says};
use crate::constraint::relation::like;
use crate::names::{Names, Value, Variable};
use crate::notation::{Alphabet, Among, Claim, Function, Piece, Property, Relation, Term, Times};

/// A pattern spells out each character before the one that is meant.
const MOST_SKIPPED: i128 = 16;

pub(super) struct Word<'a> {
    subject: &'a Term,
    /// The subject without the subscript that picks a character.
    word: Term,
    variable: &'a Variable,
    said: &'a Predicate,
    names: &'a Names,
}

impl<'a> Word<'a> {
    /// `None` unless the samples or the predicate show that the subject is a word.
    pub fn new(subject: &'a Term, said: &'a Predicate, names: &'a Names) -> Option<Self> {
        let variable = names.of(subject)?;
        let is_row_of_numbers =
            variable.rank() > 0 && (said.length.is_empty() || !said.value.is_empty());
        let has_free_digits = said.digits.iter().any(|digits| digits.value().is_none());
        let is_word = variable.is_text()
            || said.is_text()
            || said.has(Says::MadeOf) && !is_row_of_numbers
            || said.has(Says::NoZeroDigit)
            || has_free_digits;
        let subscripts = subject.children().iter().take(variable.rank()).cloned().collect();
        is_word.then(|| Self {
            subject,
            word: subject.with_children(subscripts),
            variable,
            said,
            names,
        })
    }

    pub fn claims(&self) -> Option<Vec<Claim>> {
        let said = self.said;
        // A word of digits that does not start with zero is positive.
        let bars_zero =
            said.position == Some(Position::First) && said.excluded == [Term::Integer(0)];
        let is_number =
            said.digits.is_some() && said.members.is_empty() && (bars_zero || !said.is_text());
        let positive = [Relation::AtMost.between(Term::Integer(1), self.subject.clone())];
        let is_positive = (is_number || said.has(Says::NoZeroDigit))
            && said.value.claims(self.subject) == positive;
        if !said.value.is_empty() && !is_positive || said.either || !said.multiples.is_empty() {
            return None;
        }
        let mut claims = self.characters()?;
        let is_balanced = said.has(Says::Brackets) || said.has(Says::Balanced);
        let properties = [
            said.shape.clone().map(Property::Matches),
            is_balanced.then_some(Property::Balanced),
            said.has(Says::Spaces).then_some(Property::Line),
        ];
        claims.extend(properties.into_iter().flatten().map(|property| self.is(property)));
        claims.extend(said.length.claims(&self.length()));
        for (character, times) in said.occurrences.clone() {
            claims.push(Claim::equal(Function::Count.of([self.word.clone(), character]), times));
        }
        claims.extend(said.digits.iter().flat_map(|digits| self.with_digits(digits)));
        if self.variable.value != Value::Letter {
            claims.extend(said.has(Says::DistinctParts).then(|| self.distinct_characters()));
            claims.extend(said.neighbours.map(|relation| {
                let letter = self.names.index(self.variable.rank());
                relation.between(self.character(&letter), self.character(&letter.plus(1)))
            }));
        }
        Some(claims)
    }

    fn is(&self, property: Property) -> Claim {
        Claim::Is(self.word.clone(), property)
    }

    fn length(&self) -> Term {
        Function::Length.of([self.word.clone()])
    }

    fn character(&self, place: &Term) -> Term {
        self.variable.at([self.word.children(), std::slice::from_ref(place)].concat())
    }

    /// If the rows of a board start at 0, its columns do too.
    fn first_place(&self) -> i128 {
        self.variable.ranges.last().and_then(|range| range.first.value()).unwrap_or(1)
    }

    fn last_place(&self) -> Term {
        self.length().plus(self.first_place() - 1)
    }

    fn distinct_characters(&self) -> Claim {
        let rank = self.variable.rank();
        let among = if rank == 0 { Among::Elements } else { Among::EachRow };
        Claim::Distinct(vec![self.character(&self.names.index(rank))], among)
    }

    fn with_digits(&self, digits: &Term) -> Vec<Claim> {
        let mut claims = vec![Claim::equal(self.length(), digits.clone())];
        if self.said.members.is_empty() {
            claims.push(self.is(Property::ConsistsOf(Alphabet::of(&[Alphabet::DIGITS]))));
            let first = self.character(&Term::Integer(self.first_place()));
            claims.extend((!self.said.is_text()).then(|| Claim::differs(first, Term::text("0"))));
        }
        claims
    }

    fn exclusions(&self, subject: &Term) -> Vec<Claim> {
        let differs = |value| Claim::differs(subject.clone(), like(subject, value, self.names));
        self.said.excluded.iter().map(differs).collect()
    }

    /// What the members and the excluded values say, wherever in the word they apply.
    fn characters(&self) -> Option<Vec<Claim>> {
        let first = || self.at(&Term::Integer(self.first_place()));
        let last = || self.at(&self.last_place());
        match (self.said.position, self.subject.children().get(self.variable.rank())) {
            (Some(Position::First), _) => first(),
            (Some(Position::Last), _) => last(),
            (Some(Position::BothEnds), _) => Some([first()?, last()?].concat()),
            (Some(Position::AfterFirst), _) => {
                let rest =
                    self.said.members.alphabet().filter(|_| self.said.excluded.is_empty())?;
                let rest =
                    Piece::Repeated(Box::new(Piece::One(rest)), Times { least: 0, most: None });
                Some(vec![self.is(Property::Matches(vec![Piece::AnyOne, rest]))])
            }
            (None, Some(place)) if !self.subject.is_general() => self.at(place),
            (None, _) => self.throughout(),
        }
    }

    /// What is said of the character at one place, or of the text that starts or ends the word.
    fn at(&self, place: &Term) -> Option<Vec<Claim>> {
        let (members, character) = (&self.said.members, self.character(place));
        let mut claims = self.exclusions(&character);
        claims.extend(match (members.texts(), members.alphabet()) {
            _ if members.is_empty() => None,
            (Some(texts), Some(_)) => Some(Claim::one_of(character, texts)),
            (None, alphabet) => Some(self.pattern(Piece::One(alphabet?), place)?),
            (Some(texts), None) => {
                let [Term::Text(text)] = &texts[..] else { return None };
                Some(self.pattern(Piece::Text(text.clone()), place)?)
            }
        });
        Some(claims).filter(|claims| !claims.is_empty())
    }

    fn pattern(&self, piece: Piece, place: &Term) -> Option<Claim> {
        let pieces = match place.value().map(|place| place.saturating_sub(self.first_place())) {
            Some(skipped @ 0..MOST_SKIPPED) => {
                [vec![Piece::AnyOne; skipped as usize], vec![piece, Piece::Anything]].concat()
            }
            _ if *place == self.last_place() => vec![Piece::Anything, piece],
            _ => return None,
        };
        Some(self.is(Property::Matches(pieces)))
    }

    /// What is said of the whole word, or of every character of it.
    fn throughout(&self) -> Option<Vec<Claim>> {
        let (said, is_letter) = (self.said, self.variable.value == Value::Letter);
        let (members, mut claims) = (&said.members, self.exclusions(self.subject));
        // In "consists of letters other than `a`", it is no word that is excluded.
        if said.has(Says::MadeOf) && !claims.is_empty() {
            return None;
        }
        if members.is_empty() {
            claims.extend(said.is_text().then(|| self.is(Property::Word)));
            return (!said.has(Says::Permutation)).then_some(claims);
        }
        let is_shuffled = said.has(Says::Permutation) && !is_letter;
        let are_characters = said.has(Says::MadeOf)
            || is_shuffled
            || *self.subject != self.word && members.are_several()
            || (said.is_text() || said.digits.is_some()) && members.alphabet().is_some();
        if let Some(texts) = members.texts().filter(|_| !are_characters) {
            claims.push(Claim::one_of(self.subject.clone(), texts));
            return Some(claims);
        }
        let alphabet = members.alphabet()?;
        let size = Term::Integer(alphabet.characters().count() as i128);
        claims.push(self.is(Property::ConsistsOf(alphabet)));
        if is_shuffled {
            claims.extend([Claim::equal(self.length(), size), self.distinct_characters()]);
        } else if is_letter && !are_characters && said.length.is_empty() {
            claims.push(Claim::equal(self.length(), Term::Integer(1)));
        }
        Some(claims)
    }
}
