//! What counts as the same answer, and where two answers part.

use itertools::{EitherOrBoth, Itertools};
use judge_problem::Spacing;

/// How an answer says that there is none, in lower case.
const REFUSALS: [&str; 6] = ["-1", "-1 -1", "no", "impossible", "no solution", "none"];

/// A place in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot<'a> {
    /// Counted from 0.
    pub line: usize,
    /// The byte of that line at which the token starts.
    pub start: usize,
    /// Empty at the end of a line, and `None` past the end of the answer.
    pub token: Option<&'a str>,
}

/// Ignores a BOM, CRLF, trailing spaces and trailing blank lines, but not where lines break.
pub fn same_answer(expected: &str, actual: &str) -> bool {
    Comparison::default().is_same(expected, actual)
}

/// An answer's lines, without the spaces and the blank lines at their ends.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    // A program may print a BOM, as C#'s writers do.
    text.trim_start_matches('\u{feff}').trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// What a judge overlooks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    /// The absolute or relative error within which numbers match.
    pub tolerance: Option<f64>,
    /// Whether `Yes` and `YES` match.
    pub ignore_case: bool,
    /// Which spaces count.
    pub spacing: Spacing,
}

impl Comparison {
    /// Whether the judge would take `actual`.
    pub fn is_same(self, expected: &str, actual: &str) -> bool {
        self.first_difference(expected, actual).is_none()
            && self.spare_end(expected, actual).is_none()
    }

    /// The first place at which the answers differ: in `expected`, and in `actual`.
    pub fn first_difference<'a>(self, expected: &'a str, actual: &'a str) -> Option<[Spot<'a>; 2]> {
        if expected == actual {
            return None;
        }
        if self.spacing == Spacing::Any {
            let is_match = |[a, b]: &[Spot<'_>; 2]| {
                a.token.zip(b.token).map_or(a.token == b.token, |(a, b)| self.is_match(a, b))
            };
            return spots(expected).zip(spots(actual)).map(Into::into).find(|pair| !is_match(pair));
        }
        lines(expected).zip_longest(lines(actual)).enumerate().find_map(|(line, pair)| {
            let spot = |(start, token)| Spot { line, start, token };
            let found = |token: (usize, &'a str)| spot((token.0, Some(token.1)));
            let first = |text| tokens(text).next().map_or(spot((0, None)), found);
            match pair {
                EitherOrBoth::Both(one, other) if self.is_same_text(one, other) => None,
                EitherOrBoth::Both(one, other) => {
                    let pairs = || tokens(one).zip(tokens(other));
                    let unlike = pairs().find(|(a, b)| !self.is_match(a.1, b.1));
                    // With the same tokens, only their spacing is left. A tolerance forgives it.
                    let moved = || pairs().find(|(a, b)| a.0 != b.0).or_else(|| pairs().next());
                    let (a, b) = unlike.or_else(|| moved().filter(|_| self.tolerance.is_none()))?;
                    Some([found(a), found(b)])
                }
                EitherOrBoth::Left(one) => Some([first(one), spot((0, None))]),
                EitherOrBoth::Right(other) => Some([spot((0, None)), first(other)]),
            }
        })
    }

    /// For a judge that minds: the first line of `actual` that has a spare space at its end, or is
    /// a spare blank line. What the expected answer has there too is not spare.
    pub fn spare_end<'a>(self, expected: &str, actual: &'a str) -> Option<(usize, &'a str)> {
        if self.spacing != Spacing::Exact {
            return None;
        }
        let end = |line: &str| line.len() - line.trim_end().len();
        // An empty answer may be printed as an empty line.
        let mut stored = expected.lines().pad_using(1, |_| "");
        actual
            .lines()
            .enumerate()
            .find(|(_, line)| stored.next().is_none_or(|it| end(line) > end(it)))
    }

    pub(crate) fn is_match(self, expected: &str, actual: &str) -> bool {
        // `nan` and `inf` parse, but here they are words.
        let number = |token: &str| token.parse::<f64>().ok().filter(|number| number.is_finite());
        let is_near = |error: f64| {
            let (expected, actual) = (number(expected)?, number(actual)?);
            // An error of exactly the tolerance must pass, though neither number is exact in binary.
            let allowed = (error + error.min(4.0 * f64::EPSILON)) * expected.abs().max(1.0);
            Some((expected - actual).abs() <= allowed)
        };
        self.is_same_text(expected, actual) || self.tolerance.and_then(is_near) == Some(true)
    }

    fn is_same_text(self, one: &str, other: &str) -> bool {
        one == other || (self.ignore_case && one.eq_ignore_ascii_case(other))
    }
}

/// Whether two different answers can both be right, where a problem has several. They cannot if
/// one says that there is no answer more often than the other.
pub fn can_both_be_right(one: &str, other: &str) -> bool {
    let is_refusal = |line: &&str| REFUSALS.iter().any(|word| line.eq_ignore_ascii_case(word));
    // Among other negative numbers, -1 may be a value like any other.
    let is_negative = |word: &str| word.starts_with('-') && word != "-1";
    let has_negatives = [one, other].iter().any(|text| text.split_whitespace().any(is_negative));
    let [in_one, in_other] = [one, other].map(|text| {
        // So may a line of -1 in a longer answer.
        let may_be_a_value = has_negatives || lines(text).count() > 1;
        lines(text).filter(is_refusal).filter(|it| !(may_be_a_value && it.starts_with('-'))).count()
    });
    let is_all_refusal = in_one == lines(one).count() || in_other == lines(other).count();
    in_one == in_other && !is_all_refusal
}

/// Each token of an answer, and then its end.
fn spots(text: &str) -> impl Iterator<Item = Spot<'_>> {
    let spots = lines(text).enumerate().flat_map(|(line, text)| {
        let words = tokens(text).filter(|(_, token)| !token.is_empty());
        words.map(move |(start, token)| Spot { line, start, token: Some(token) })
    });
    spots.chain(std::iter::once_with(|| Spot { line: lines(text).count(), start: 0, token: None }))
}

/// Each token with its first byte, and then an empty one for the end of the line.
fn tokens(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let start = |token: &str| token.as_ptr().addr() - line.as_ptr().addr();
    // To a judge, a full-width space is a letter.
    line.split_ascii_whitespace().map(move |token| (start(token), token)).chain([(line.len(), "")])
}
