//! Sentences about how often something appears: "`S` appears exactly once in the board",
//! "each of 1, ..., N appears in A", "there is an i such that C_i = A + B".

mod tally;

use super::context::Context;
use super::relation::like;
use super::scope::{self, Scope};
use crate::names::{Names, Value};
use crate::notation::{Claim, Frequency, Function, Piece, Property, Relation, Span, Term, Values};
use crate::pattern::pattern;
use tally::{Counted, Tally};

/// `given` is a condition that the caller has taken out of the sentence.
pub(super) fn claims(
    marked: &str,
    given: Option<Claim>,
    scope: &Scope,
    context: Context,
) -> Option<Vec<Claim>> {
    let (tally, frequency) = Tally::read(marked, given, context)?;
    let count = Count { tally: &tally, frequency, scope, names: context.names };
    let claim = match (&tally.counted[..], &tally.letters[..]) {
        ([Counted::Condition(_), ..], _) => count.of_conditions(),
        ([Counted::Value(_), ..], []) => {
            return tally.counted.iter().map(|value| count.of_value(value)).collect();
        }
        // With no "each", it may be about any one value of the span.
        ([Counted::Span(span)], []) | ([], [(_, Some(span))]) if tally.says_each => {
            count.of_span(span.clone())
        }
        ([], [(letter, None)]) if tally.says_each || scope.is_quantified => {
            count.of_span(scope.span_of(*letter)?)
        }
        ([], []) => count.of_elements(),
        ([test], []) => count.passing(test),
        _ => None,
    };
    Some(vec![claim?])
}

/// 「S, T には `a` が含まれる」 is said of each. An upper bound might be on the two together.
pub(super) fn in_each(marked: &str, scope: &Scope, context: Context) -> Option<Vec<Claim>> {
    let listed = pattern!(r"^‹([A-Za-z])(?:, ?|›と‹)([A-Za-z])›(に?は.*)");
    let (_, [one, other, rest]) = listed.captures(marked)?.extract();
    (!pattern!("高々|最大|以下|いずれか|どこか").is_match(rest)).then_some(())?;
    let [one, other] =
        [one, other].map(|place| claims(&format!("‹{place}›{rest}"), None, scope, context));
    Some([one?, other?].concat())
}

struct Count<'a> {
    tally: &'a Tally,
    frequency: Frequency,
    scope: &'a Scope,
    names: &'a Names,
}

impl Count<'_> {
    fn in_place(&self, place: &Term, value: &Term) -> Claim {
        let count = Function::Count.of([place.clone(), like(place, value, self.names)]);
        self.frequency.relation.between(count, self.frequency.times.clone())
    }

    fn each_of(&self, values: Values, place: &Term) -> Option<Claim> {
        let every = self.names.every(self.names.of(place)?);
        Some(Claim::Appears(values, self.frequency.clone(), vec![every]))
    }

    fn where_it_holds(&self, condition: Claim) -> Claim {
        Claim::Counted(Box::new(condition), self.frequency.clone())
    }

    /// A pattern can only say that one word has the piece somewhere.
    fn containing(&self, word: Term, piece: Piece) -> Option<Claim> {
        let is_one_word = self.names.of(&word)?.rank() == word.children().len();
        let pattern = Property::Matches(vec![Piece::Anything, piece, Piece::Anything]);
        (is_one_word && self.frequency == Frequency::AT_LEAST_ONCE)
            .then_some(Claim::Is(word, pattern))
    }

    /// "`#` appears in S", "K appears in A".
    fn of_value(&self, counted: &Counted) -> Option<Claim> {
        let Counted::Value(value) = counted else { return None };
        let kind = if value.is_text() { Value::Word } else { Value::Integer };
        let place = self.tally.place(kind, self.names)?;
        let variable = self.names.of(&place)?;
        match value {
            _ if !variable.is_text() => Some(self.in_place(&variable.at([]), value)),
            Term::Text(text) if text.len() > 1 && variable.rank() == place.children().len() => {
                self.containing(place, Piece::Text(text.clone()))
            }
            _ => Some(self.in_place(&place, value)),
        }
    }

    /// "Each of 1, ..., N appears in A." In `A_{i,j}`, that could be about each row.
    fn of_span(&self, span: Span) -> Option<Claim> {
        let place = self.tally.place(Value::Integer, self.names)?;
        self.each_of(Values::Numbers(span), &place).filter(|_| place.children().len() < 2)
    }

    /// "p_i appears in s."
    fn of_elements(&self) -> Option<Claim> {
        let [one, other] = &self.tally.places[..] else { return None };
        let (element, row) = match (one.children(), other.children()) {
            ([_, ..], []) => (one, other),
            ([], [_, ..]) => (other, one),
            _ => return None,
        };
        self.each_of(Values::Elements(element.clone()), row)
    }

    /// "A has a multiple of K."
    fn passing(&self, test: &Counted) -> Option<Claim> {
        let row =
            self.tally.place(Value::Integer, self.names).filter(|_| !self.scope.is_quantified);
        let element = || Some(self.names.every(self.names.of(row.as_ref()?)?));
        Some(self.where_it_holds(match test {
            Counted::Compared(relation, bound) => relation.between(element()?, bound.clone()),
            Counted::Multiples(divisor) => Claim::is_multiple(element()?, divisor.clone()),
            Counted::Even => Claim::Is(element()?, Property::Even),
            Counted::Odd => Claim::Is(element()?, Property::Odd),
            Counted::Class(class) => {
                let word = self.tally.place(Value::Word, self.names)?;
                return self.containing(word, Piece::One(class.clone()));
            }
            Counted::Condition(_) | Counted::Value(_) | Counted::Span(_) => return None,
        }))
    }

    /// "There is exactly one i such that C_i = A + B."
    fn of_conditions(&self) -> Option<Claim> {
        let condition = self.condition()?;
        if self.frequency == Frequency::NEVER {
            return condition.negated();
        }
        // A letter that is not counted stands for "each", as the i of "some j has B_j = i".
        let letters = &self.tally.letters;
        let mut free = condition.letters();
        free.retain(|free| letters.iter().all(|(counted, _)| counted != free));
        if letters.is_empty() && !self.scope.is_quantified {
            free.clear();
        }
        match (element_and_value(&condition), &free[..]) {
            (Some((element, value)), []) if value.letters().is_empty() => {
                Some(self.in_place(&element.with_children(Vec::new()), value))
            }
            (_, []) => Some(self.where_it_holds(condition)),
            (Some((element, Term::Index(letter))), [only])
                if letter == only && !element.letters().contains(only) =>
            {
                self.each_of(Values::Numbers(self.scope.span_of(*only)?), element)
            }
            _ => None,
        }
    }

    /// All the conditions as one, with the limits on any letter that leaves some elements out.
    fn condition(&self) -> Option<Claim> {
        let Tally { counted, letters, places, says_each } = self.tally;
        let condition = |counted: &Counted| match counted {
            Counted::Condition(claim) if places.is_empty() && !says_each => Some(claim.clone()),
            _ => None,
        };
        let conditions = counted.iter().map(condition).collect::<Option<Vec<_>>>()?;
        let used: Vec<_> = conditions.iter().flat_map(Claim::terms).cloned().collect();
        let limits = letters.iter().filter_map(|(letter, span)| {
            let span =
                span.clone().filter(|span| !scope::covers(*letter, span, &used, self.names))?;
            Some(Claim::within(Term::Index(*letter), span))
        });
        Claim::all(conditions.into_iter().chain(limits))
    }
}

/// The two sides of `C_i = A + B`, whichever way round it is written.
fn element_and_value(condition: &Claim) -> Option<(&Term, &Term)> {
    let (left, Relation::Equal, right) = condition.comparison()? else { return None };
    [(left, right), (right, left)].into_iter().find(|(element, _)| element.is_every_element())
}
