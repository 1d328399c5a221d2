//! The claims that a predicate makes about a word, or about a character of one.

use super::predicate::Predicate;
use super::vocabulary::{Position, Says};
use crate::alphabet::Alphabet;
use crate::context::Context;
use crate::names::{Datatype, Variable};
use crate::trees::{
    Property, Relation, Tag, Tree, TreeExt, differs, equal, length, occurrences, one_of,
};

/// A day of the year as `MM/DD`.
const DATE: &str = "(0[1-9]|1[0-2])/(0[1-9]|[12][0-9])|(0[13-9]|1[0-2])/30|(0[13578]|1[02])/31";
/// A pattern spells out each character before the one that is meant.
const MOST_SKIPPED: i128 = 32;

pub(super) struct WordClaims<'a> {
    subject: &'a Tree,
    /// The subject without the subscript that picks a character.
    word: Tree,
    variable: &'a Variable,
    said: &'a Predicate,
    context: Context<'a>,
}

impl<'a> WordClaims<'a> {
    /// `None` unless the samples or the predicate show that the subject is a word.
    pub fn new(subject: &'a Tree, said: &'a Predicate, context: Context<'a>) -> Option<Self> {
        let variable = context.names.of(subject)?;
        let is_row_of_numbers =
            variable.rank() > 0 && (said.length.is_empty() || !said.value.is_empty());
        let has_free_digits = said.digits.iter().any(|digits| digits.value().is_none());
        let is_word = variable.is_text()
            || said.is_text()
            || said.has(Says::MadeOf) && !is_row_of_numbers
            || said.has(Says::NoZeroDigit)
            || has_free_digits;
        let word = variable.at(&subject.args[..variable.rank().min(subject.args.len())]);
        is_word.then_some(Self { subject, word, variable, said, context })
    }

    pub fn all(&self) -> Option<Vec<Tree>> {
        let (said, word) = (self.said, &self.word);
        // A word of digits that does not start with zero is positive.
        let bars_zero =
            said.position == Some(Position::First) && said.excluded == [Tree::number(0)];
        let is_number =
            said.digits.is_some() && said.members.is_empty() && (bars_zero || !said.is_text());
        let positive = [Relation::AtMost.between(Tree::number(1), self.subject.clone())];
        let is_positive = (is_number || said.has(Says::NoZeroDigit))
            && said.value.claims(self.subject) == positive;
        if !said.value.is_empty() && !is_positive || said.is_either {
            return None;
        }
        let mut claims = self.characters()?;
        let properties = [
            said.has(Says::Date).then(|| Property::Matches(DATE.to_owned())),
            (said.has(Says::Brackets) || said.has(Says::Balanced)).then_some(Property::Balanced),
            said.has(Says::Spaces).then_some(Property::Line),
        ];
        claims.extend(properties.into_iter().flatten().map(|property| word.is(property)));
        claims.extend(said.length.claims(&length(word)));
        for (character, times) in said.occurrences.clone() {
            claims.push(equal(occurrences(word.clone(), character), times));
        }
        claims.extend(said.digits.iter().flat_map(|digits| self.with_digits(digits)));
        if self.variable.datatype != Datatype::Letter {
            claims.extend(said.has(Says::DistinctParts).then(|| self.distinct_characters()));
            let letter = self.context.names.index(self.variable.rank());
            let [this, next] = [0, 1].map(|step| self.character(letter.plus(step)));
            claims.extend(said.neighbours.map(|relation| relation.between(this, next)));
        }
        Some(claims)
    }

    fn character(&self, place: Tree) -> Tree {
        self.variable.at([self.word.args.clone(), vec![place]].concat())
    }

    /// If the rows of a board start at 0, its columns do too.
    fn first_place(&self) -> i128 {
        self.variable.ranges.last().and_then(|range| range.first.value()).unwrap_or(1)
    }

    fn last_place(&self) -> Tree {
        length(&self.word).plus(self.first_place() - 1)
    }

    fn distinct_characters(&self) -> Tree {
        let rank = self.variable.rank();
        let distinct = self.character(self.context.names.index(rank)).is(Property::Distinct);
        if rank == 0 { distinct } else { Tag::InEachRow.of([distinct]) }
    }

    fn with_digits(&self, digits: &Tree) -> Vec<Tree> {
        let mut claims = vec![equal(length(&self.word), digits.clone())];
        if self.said.members.is_empty() {
            claims.push(Alphabet::of(&[Alphabet::DIGITS]).making(self.word.clone()));
            let first = self.character(Tree::number(self.first_place()));
            claims.extend((!self.said.is_text()).then(|| differs(first, Tree::text("0"))));
        }
        claims
    }

    fn exclusions(&self, subject: &Tree) -> Vec<Tree> {
        let excluded = self.said.excluded.iter();
        excluded
            .map(|value| differs(subject.clone(), self.context.names.like(subject, value)))
            .collect()
    }

    /// What the members and the excluded values say, wherever in the word they apply.
    fn characters(&self) -> Option<Vec<Tree>> {
        let (members, first) = (&self.said.members, self.first_place());
        let ends = [Tree::number(first), self.last_place()];
        match (self.said.position, self.subject.args.get(self.variable.rank())) {
            (Some(Position::First), _) => self.at(&ends[..1]),
            (Some(Position::Last), _) => self.at(&ends[1..]),
            (Some(Position::BothEnds), _) => self.at(&ends),
            // Words count characters from 1, whatever the subscripts are.
            (Some(Position::Listed), _) => {
                self.at(&Vec::from_iter(self.said.places.iter().map(|place| place.plus(first - 1))))
            }
            (Some(Position::AfterFirst), _) => {
                let class = members.alphabet().filter(|_| self.said.excluded.is_empty())?.class();
                Some(vec![self.word.is(Property::Matches(format!(".{class}*")))])
            }
            (None, Some(place)) if !self.context.names.is_general(self.subject) => {
                self.at(std::slice::from_ref(place))
            }
            (None, _) => self.throughout(),
        }
    }

    /// What is said of the characters at some places.
    fn at(&self, places: &[Tree]) -> Option<Vec<Tree>> {
        let (members, mut claims) = (&self.said.members, Vec::new());
        for (nth, place) in places.iter().enumerate() {
            let character = self.character(place.clone());
            claims.extend(self.exclusions(&character));
            claims.push(match (members.texts(), members.alphabet()) {
                _ if members.is_empty() => continue,
                // "The first and second are `a` and `b`" may give each its own, or a choice of two.
                (Some(texts), Some(_)) if places.len() > 1 && texts.len() == places.len() => {
                    self.said.has(Says::Each).then(|| equal(character, texts[nth].clone()))?
                }
                (Some(texts), Some(_)) => one_of(character, texts),
                (_, alphabet) => self.pattern(&alphabet?.class(), place)?,
            });
        }
        Some(claims).filter(|claims| !claims.is_empty())
    }

    fn pattern(&self, class: &str, place: &Tree) -> Option<Tree> {
        let pattern = match place.value().map(|place| place.saturating_sub(self.first_place())) {
            Some(skipped @ 0..MOST_SKIPPED) => format!("{}{class}.*", ".".repeat(skipped as usize)),
            _ => (*place == self.last_place()).then(|| format!(".*{class}"))?,
        };
        Some(self.word.is(Property::Matches(pattern)))
    }

    /// What is said of the whole word, or of every character of it.
    fn throughout(&self) -> Option<Vec<Tree>> {
        let (said, is_letter) = (self.said, self.variable.datatype == Datatype::Letter);
        let (members, mut claims) = (&said.members, self.exclusions(self.subject));
        // In "consists of letters other than `a`", it is no word that is excluded.
        if said.has(Says::MadeOf) && !claims.is_empty() {
            return None;
        }
        if members.is_empty() {
            let is_news = said.is_text() && !self.variable.is_text();
            claims.extend(is_news.then(|| self.word.is(Property::Word)));
            return (!said.has(Says::Permutation)).then_some(claims);
        }
        let is_shuffled = said.has(Says::Permutation) && !is_letter;
        let are_characters = said.has(Says::MadeOf)
            || is_shuffled
            || *self.subject != self.word && members.are_several()
            || (said.is_text() || said.digits.is_some()) && members.alphabet().is_some();
        if let Some(texts) = members.texts().filter(|_| !are_characters) {
            claims.push(one_of(self.subject.clone(), texts));
            return Some(claims);
        }
        let is_so_long = |size: usize| equal(length(&self.word), Tree::number(size as i128));
        let alphabet = members.alphabet()?;
        claims.push(alphabet.making(self.word.clone()));
        if is_shuffled {
            claims.extend([is_so_long(alphabet.characters().count()), self.distinct_characters()]);
        } else if is_letter && !are_characters && said.length.is_empty() {
            claims.push(is_so_long(1));
        }
        Some(claims)
    }
}
