//! The claims that a predicate makes about a word, or about a character of one.

use super::predicate::Predicate;
use super::vocabulary::{Position, Says};
use crate::alphabet::{Alphabet, escaped};
use crate::context::Context;
use crate::names::{Datatype, Variable};
use crate::pattern::pattern;
use crate::trees::{
    Property, Relation, Tag, Tree, TreeExt, differs, equal, length, occurrences, one_of,
};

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
        if !said.value.is_empty() && !is_positive || said.either || !said.multiples.is_empty() {
            return None;
        }
        let mut claims = self.characters()?;
        let properties = [
            said.shape.map(|pattern| Property::Matches(pattern.to_owned())),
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
        let (first, given) = (self.first_place(), &self.said.places[..]);
        let run = |from: Tree, count: i128| {
            let is_short = (1..MOST_SKIPPED).contains(&count);
            self.at(&is_short.then(|| (0..count).map(|nth| from.plus(nth)).collect::<Vec<_>>())?)
        };
        // Characters are counted from 1 in words, whatever their subscripts are.
        let place = |nth: usize| given[nth].plus(first - 1);
        let ends = [Tree::number(first), self.last_place()];
        let Some(position) = self.said.position else {
            return match self.subject.args.get(self.variable.rank()) {
                Some(place) if !self.context.names.is_general(self.subject) => {
                    self.at(std::slice::from_ref(place))
                }
                _ => self.throughout(),
            };
        };
        match (position, given) {
            (Position::First, _) => self.at(&ends[..1]),
            (Position::Last, _) => self.at(&ends[1..]),
            (Position::BothEnds, _) => Some([self.at(&ends[..1])?, self.at(&ends[1..])?].concat()),
            (Position::Leading, [count]) => run(ends[0].clone(), count.value()?),
            (Position::Trailing, [count]) => run(ends[1].plus(1 - count.value()?), count.value()?),
            (Position::Listed, _) if !given.iter().any(Tree::is_dots) => {
                self.at(&(0..given.len()).map(place).collect::<Vec<_>>())
            }
            (Position::Listed | Position::Between, [from, .., to]) => {
                run(place(0), to.value()?.checked_sub(from.value()?)? + 1)
            }
            (Position::Onwards, []) => self.all_but(&[first]),
            (Position::Onwards, [from]) => self
                .all_but(&Vec::from_iter(first..first + from.value()?.min(MOST_SKIPPED + 1) - 1)),
            (Position::Others, _) => self.all_but(&self.fixed_places()),
            _ => None,
        }
    }

    /// The places of the characters that earlier claims give.
    fn fixed_places(&self) -> Vec<i128> {
        let fixed = self.context.known.0.iter().filter_map(|claim| {
            if let Tag::Is(Property::Matches(start)) = &claim.tag {
                let is_first = pattern!(r"^\[[^\]]+\]\.\*$").is_match(start);
                return (is_first && claim.args[0] == self.word).then(|| self.first_place());
            }
            let (character, Relation::Equal, _) = claim.comparison()? else { return None };
            character.args.last().filter(|&it| *character == self.character(it.clone()))?.value()
        });
        fixed.collect()
    }

    /// The members make the word, except at these places.
    fn all_but(&self, places: &[i128]) -> Option<Vec<Tree>> {
        let class = self.said.members.alphabet().filter(|_| self.said.excluded.is_empty())?.class();
        let start = self.start(places, ".", &class)?;
        Some(vec![self.word.is(Property::Matches(format!("{start}{class}*")))])
    }

    /// The pattern for the word's start, up to the last of the places.
    fn start(&self, places: &[i128], there: &str, elsewhere: &str) -> Option<String> {
        let last = places.iter().max().filter(|last| **last < MOST_SKIPPED)?;
        let piece = |place| if places.contains(&place) { there } else { elsewhere };
        Some((self.first_place()..=*last).map(piece).collect())
    }

    /// What is said of the characters at some places, or of the text that starts or ends the word.
    fn at(&self, places: &[Tree]) -> Option<Vec<Tree>> {
        let members = &self.said.members;
        let characters: Vec<_> = places.iter().map(|place| self.character(place.clone())).collect();
        let mut claims: Vec<_> = characters.iter().flat_map(|it| self.exclusions(it)).collect();
        match (members.texts(), members.alphabet()) {
            _ if members.is_empty() => {}
            // "The first and the second are `a` and `b`" may give each its own, or a choice of two.
            (Some(texts), Some(_)) if places.len() > 1 && texts.len() == places.len() => {
                self.said.has(Says::Each).then_some(())?;
                claims.extend(characters.into_iter().zip(texts).map(|(it, text)| equal(it, text)));
            }
            (Some(texts), Some(_)) => {
                claims.extend(characters.into_iter().map(|it| one_of(it, texts.clone())));
            }
            (None, alphabet) => claims.push(self.pattern(&alphabet?.class(), places)?),
            (Some(texts), None) => {
                let [text] = &texts[..] else { return None };
                let text = text.as_text().filter(|it| [1, it.len()].contains(&places.len()))?;
                let end = places.iter().find(|place| **place == self.last_place());
                claims.push(self.pattern(&escaped(text), &[end.unwrap_or(&places[0]).clone()])?);
            }
        }
        Some(claims).filter(|claims| !claims.is_empty())
    }

    /// The piece stands at each of the places. They are all numbers, or else the word's last.
    fn pattern(&self, piece: &str, places: &[Tree]) -> Option<Tree> {
        let count = places.len() as i128;
        let are_last = (1 - count..=0).map(|back| self.last_place().plus(back)).eq(places.to_vec());
        let pattern = match places.iter().map(Tree::value).collect::<Option<Vec<_>>>() {
            Some(places) => self.start(&places, piece, ".")? + ".*",
            None => are_last.then(|| format!(".*{}", piece.repeat(places.len())))?,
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
        let letters: Vec<_> = members.characters().collect();
        let times = |letter: char| letters.iter().filter(|it| **it == letter).count() as i128;
        let alphabet = members.alphabet().or(is_shuffled.then(|| Alphabet::with(&letters)))?;
        claims.push(alphabet.making(self.word.clone()));
        if is_shuffled && alphabet.characters().count() == letters.len() {
            claims.extend([is_so_long(letters.len()), self.distinct_characters()]);
        } else if is_shuffled {
            let count = |letter| occurrences(self.word.clone(), Tree::text(letter));
            claims.push(is_so_long(letters.len()));
            claims
                .extend(alphabet.characters().map(|it| equal(count(it), Tree::number(times(it)))));
        } else if is_letter && !are_characters && said.length.is_empty() {
            claims.push(is_so_long(1));
        }
        Some(claims)
    }
}
