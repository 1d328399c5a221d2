//! Bounds on numbers that `input.txt` must treat as words of digits.

use crate::alphabet::Alphabet;
use crate::known::Known;
use crate::names::{Datatype, NameTable, Variable};
use crate::trees::{
    Interval, Op, Relation, Tag, Tree, TreeExt, all, any, differs, equal, occurrences,
};

/// The notation's numbers have fewer digits than this.
const TOO_MANY_DIGITS: i128 = 36;

/// The claims that say the same of words, if this is such a bound. Those variables become words.
pub(super) fn as_words(claim: &Tree, names: &mut NameTable, known: &Known) -> Option<Vec<Tree>> {
    let (Tag::Chain(relations), [low, subjects, high]) = (&claim.tag, &claim.args[..]) else {
        return None;
    };
    let is_bound = relations.iter().all(|it| it.rises())
        && subjects.items().iter().all(|it| names.is_general(it));
    let [above, below] = [0, 1].map(|nth| i128::from(relations[nth] == Relation::Less));
    let least = low.value().filter(|_| is_bound)? + above;
    let bits = Alphabet { singles: "01".to_owned(), ..Alphabet::default() };
    let is_binary = |word| known.0.contains(&bits.making(names.every(word)));
    let each = |subject| {
        let word = names.of(subject)?;
        match high.args_of(&Tag::Op(Op::Pow)).map(|power| (power[0].value(), &power[1])) {
            Some((Some(10), digits)) => long_number(word, least, below == 0, digits, names),
            Some((Some(2), bits)) if below == 1 && is_binary(word) => {
                let length = Interval::new(Tree::number(1), bits.clone());
                let ones = occurrences(names.every(word), Tree::text("1"));
                let is_positive = Relation::AtLeast.between(ones, Tree::number(1));
                let claims = [length.holding(names.length(word)), is_positive];
                Some(claims.get(..=least.try_into().ok()?)?.to_vec())
            }
            _ => cell(word, least, high.value()? - below, names),
        }
    };
    let claims = subjects.items().iter().map(each).collect::<Option<Vec<_>>>()?.concat();
    let words = names.variables.iter_mut().filter(|variable| subjects.mentions(&variable.name));
    words.for_each(|word| word.datatype = Datatype::Word);
    Some(claims)
}

/// `0 <= A_{i,j} <= 1`, where the digits of a row have no spaces between them.
fn cell(row: &Variable, least: i128, most: i128, names: &NameTable) -> Option<Vec<Tree>> {
    let digit = |value: i128| char::from_digit(value.try_into().ok().filter(|_| row.glued)?, 10);
    Some(vec![Alphabet::of(&[digit(least)?..=digit(most)?]).making(names.every(row))])
}

/// `1 <= N < 10^100`
fn long_number(
    word: &Variable,
    least: i128,
    is_reached: bool,
    digits: &Tree,
    names: &NameTable,
) -> Option<Vec<Tree>> {
    (word.rank() < 2 && digits.value()? >= TOO_MANY_DIGITS && (0..=1).contains(&least))
        .then_some(())?;
    let (every, length) = (names.every(word), names.length(word));
    let first = word.at([every.args.clone(), vec![Tree::number(1)]].concat());
    let [zero, one] = ["0", "1"].map(Tree::text);
    let longest = digits.plus(is_reached.into());
    let is_zero = (least == 0).then(|| equal(length.clone(), Tree::number(1)));
    let mut claims = vec![
        Alphabet::of(&[Alphabet::DIGITS]).making(every.clone()),
        Interval::new(Tree::number(1), longest.clone()).holding(length.clone()),
        any([differs(first.clone(), zero.clone())].into_iter().chain(is_zero)),
    ];
    // Only the bound itself has one digit more.
    let is_the_bound = all([equal(first, one), equal(occurrences(every, zero), digits.clone())]);
    claims.extend(is_reached.then(|| is_the_bound.when(equal(length, longest))));
    Some(claims)
}
