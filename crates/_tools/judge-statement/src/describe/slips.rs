//! What a constraint may have meant, when the page's own samples break it.

use crate::notation::{Claim, Piece, Property, Relation, Span, Term};

/// The claim without a common slip, if it could have one.
pub(super) fn mended(claim: &Claim) -> Option<Claim> {
    match claim {
        Claim::Is(word, Property::OneOf(members)) => {
            let capital = |member: &Term| match member {
                Term::Text(text) => Some(Term::text(text.to_uppercase())),
                _ => None,
            };
            Some(Claim::one_of(word.clone(), members.iter().map(capital).collect::<Option<_>>()?))
        }
        Claim::Is(word, Property::Matches(pieces)) => {
            Some(Claim::Is(word.clone(), Property::Matches(with_lost_spaces(pieces))))
        }
        _ => renumbered(claim),
    }
}

/// Copied text does not show a space at the end of a quoted word.
fn with_lost_spaces(pieces: &[Piece]) -> Vec<Piece> {
    let mut pieces = pieces.to_vec();
    for at in 1..pieces.len() {
        if let [Piece::Text(text), Piece::One(_) | Piece::Repeated(..)] = &mut pieces[at - 1..=at]
            && text.len() > 1
        {
            text.push(' ');
        }
    }
    pieces
}

/// `1 <= x_i <= N` for `0 <= x_i < N`, and the other way round.
fn renumbered(claim: &Claim) -> Option<Claim> {
    let Claim::Chain(chain) = claim else { return None };
    let [(low, Relation::AtMost, row), (_, below, high)] = chain.pairs()[..] else { return None };
    let first = low.value().filter(|first| (0..=1).contains(first))?;
    (below.rises() && row.is_every_element()).then_some(())?;
    let count = high.plus(1 - first - i128::from(below == Relation::Less));
    count.name()?;
    Some(Claim::within(row.clone(), Span::new(Term::Integer(1 - first), count.plus(-first))))
}
