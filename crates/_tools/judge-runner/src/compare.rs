//! What counts as the same answer, and where two answers part.

use itertools::{EitherOrBoth, Itertools};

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

/// The lines that are compared.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end)
}

/// What a judge overlooks, besides the ends of lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
}

impl Comparison {
    pub fn is_same(self, expected: &str, actual: &str) -> bool {
        self.first_difference(expected, actual).is_none()
    }

    /// The first place at which the answers differ: in `expected`, and in `actual`.
    pub fn first_difference<'a>(self, expected: &'a str, actual: &'a str) -> Option<[Spot<'a>; 2]> {
        if expected == actual {
            return None;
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

    pub fn is_match(self, expected: &str, actual: &str) -> bool {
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

/// Each token with its first byte, and then an empty one for the end of the line.
fn tokens(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let start = |token: &str| token.as_ptr().addr() - line.as_ptr().addr();
    line.split_whitespace().map(move |token| (start(token), token)).chain([(line.len(), "")])
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Comparison;

    #[rstest]
    #[case("0.3333333333", "0.3333333333333333", true)]
    #[case("0.5", "0.500001", true)]
    #[case("0.5", "0.5000011", false)]
    #[case("2000000", "2000001.9", true)]
    #[case("2000000", "2000002.1", false)]
    #[case("0", "-1e-7", true)]
    #[case("Yes 1.0", "Yes  1", true)]
    #[case("Yes 1.0", "yes 1.0", false)]
    #[case("1.0", "NaN", false)]
    #[case("NaN", "1.0", false)]
    #[case("1e308", "inf", false)]
    #[case("1 2", "1\n2", false)]
    #[case("1 2", "1 2 3", false)]
    #[case("1\n2", "1", false)]
    fn with_a_tolerance(#[case] expected: &str, #[case] actual: &str, #[case] is_same: bool) {
        let comparison = Comparison { tolerance: Some(1e-6), ignore_case: false };
        assert_eq!(comparison.is_same(expected, actual), is_same);
    }

    #[rstest]
    #[case("YES\n1 a", "Yes\n1 A", true)]
    #[case("YES", "No", false)]
    #[case("YES 1", "yes  1", false)]
    fn with_case_ignored(#[case] expected: &str, #[case] actual: &str, #[case] is_same: bool) {
        let comparison = Comparison { tolerance: None, ignore_case: true };
        assert_eq!(comparison.is_same(expected, actual), is_same);
    }

    #[rstest]
    #[case("1 2 3", "1 2 4", [(0, 4, Some("3")), (0, 4, Some("4"))])]
    #[case("1 2", "1", [(0, 2, Some("2")), (0, 1, Some(""))])]
    #[case("1 2", "1  2", [(0, 2, Some("2")), (0, 3, Some("2"))])]
    #[case("1\n2", "1", [(1, 0, Some("2")), (1, 0, None)])]
    #[case("1.0", "1", [(0, 0, Some("1.0")), (0, 0, Some("1"))])]
    fn the_place_is_found(
        #[case] expected: &str,
        #[case] actual: &str,
        #[case] places: [(usize, usize, Option<&str>); 2],
    ) {
        let spots = Comparison::default().first_difference(expected, actual).unwrap();
        assert_eq!(spots.map(|spot| (spot.line, spot.start, spot.token)), places);
    }
}
