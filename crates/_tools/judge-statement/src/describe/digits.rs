//! Bounds on numbers that `input.txt` must treat as words of digits.

use crate::constraint::Known;
use crate::names::{Names, Value};
use crate::notation::{Alphabet, Chain, Claim, Function, Property, Relation, Span, Term};

/// The notation's numbers have fewer digits than this.
const TOO_MANY_DIGITS: i128 = 36;

/// The claims that say the same of words, if this is such a bound. Those variables become words.
pub(super) fn as_words(claim: &Claim, names: &mut Names, known: &Known) -> Option<Vec<Claim>> {
    let Claim::Chain(Chain { sides, relations }) = claim else { return None };
    let ([low, subjects, high], &[above, below]) = (&sides[..], &relations[..]) else {
        return None;
    };
    let ([low], [high]) = (&low[..], &high[..]) else { return None };
    (above.rises() && below.rises() && subjects.iter().all(Term::is_general)).then_some(())?;
    let least = low.value()? + i128::from(above == Relation::Less);
    let each = |subject| match high.arguments(Function::Power) {
        Some([Term::Integer(10), digits]) => long_number(subject, least, below, digits, names),
        Some([Term::Integer(2), bits]) if below == Relation::Less => {
            binary(subject, least, bits, known)
        }
        _ => cell(subject, least, high.value()? - i128::from(below == Relation::Less), names),
    };
    let claims = subjects.iter().map(each).collect::<Option<Vec<_>>>()?.concat();
    for name in subjects.iter().filter_map(Term::name) {
        names.variables[name.id].value = Value::Word;
    }
    Some(claims)
}

/// `0 <= A_{i,j} <= 1`, where the digits of a row have no spaces between them.
fn cell(subject: &Term, least: i128, most: i128, names: &Names) -> Option<Vec<Claim>> {
    let row = names.of(subject).filter(|row| row.glued)?;
    let digit = |value: i128| char::from_digit(value.try_into().ok()?, 10);
    let digits = Alphabet::of(&[digit(least)?..=digit(most)?]);
    Some(vec![Claim::Is(names.every(row), Property::ConsistsOf(digits))])
}

/// `1 <= X < 2^4000`, where X is given in binary.
fn binary(subject: &Term, least: i128, bits: &Term, known: &Known) -> Option<Vec<Claim>> {
    let is_binary = |property: &Property| matches!(property, Property::ConsistsOf(digits) if digits.characters().eq(['0', '1']));
    (known.says(subject.name()?, is_binary) && (0..=1).contains(&least)).then_some(())?;
    let length = Claim::within(
        Function::Length.of([subject.clone()]),
        Span::new(Term::Integer(1), bits.clone()),
    );
    let ones = Function::Count.of([subject.clone(), Term::text("1")]);
    Some(
        [length]
            .into_iter()
            .chain((least == 1).then(|| Relation::AtLeast.between(ones, Term::Integer(1))))
            .collect(),
    )
}

/// `1 <= N < 10^100`
fn long_number(
    subject: &Term,
    least: i128,
    below: Relation,
    digits: &Term,
    names: &Names,
) -> Option<Vec<Claim>> {
    let word = names.of(subject).filter(|word| word.rank() < 2)?;
    (digits.value()? >= TOO_MANY_DIGITS && (0..=1).contains(&least)).then_some(())?;
    let (length, first) = (names.length(word), names.character(word, Term::Integer(1)));
    let [zero, one] = ["0", "1"].map(Term::text);
    let longest = digits.plus((below == Relation::AtMost).into());
    let is_zero = (least == 0).then(|| Claim::equal(length.clone(), Term::Integer(1)));
    let mut claims = vec![
        Claim::Is(names.every(word), Property::ConsistsOf(Alphabet::of(&[Alphabet::DIGITS]))),
        Claim::within(length.clone(), Span::new(Term::Integer(1), longest.clone())),
        Claim::any([Claim::differs(first.clone(), zero.clone())].into_iter().chain(is_zero)),
    ];
    if below == Relation::AtMost {
        // Only the bound itself has one digit more.
        let zeros = Claim::equal(Function::Count.of([names.every(word), zero]), digits.clone());
        claims.push(Claim::equal(first, one).and(zeros).when(Claim::equal(length, longest)));
    }
    Some(claims)
}
