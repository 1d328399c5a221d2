//! The patterns of `matches`, and how `input.txt` spells them.

use super::alphabet::Alphabet;
use std::fmt::{Display, Formatter, Result};

/// A part of the pattern that a word matches.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Text(String),
    One(Alphabet),
    /// One character that is not among these.
    Except(Alphabet),
    /// One of these texts.
    Either(Vec<String>),
    Repeated(Box<Piece>, Times),
    AnyOne,
    Anything,
    /// A day of the year as `MM/DD`.
    Date,
    /// From `00` to `23`.
    Hour,
    /// From `00` to `59`.
    Minute,
}

/// How often a piece is repeated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Times {
    pub least: u32,
    pub most: Option<u32>,
}

impl Display for Piece {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let escaped = |text: &str| -> String {
            let escape = |c| r"\.^$-?*+|()[]{}".contains(c).then_some('\\');
            text.chars().flat_map(|c| escape(c).into_iter().chain([c])).collect()
        };
        let class = |Alphabet { ranges, singles }: &Alphabet| {
            let ranges = Alphabet::of(ranges).to_string().replace(' ', "");
            format!("{ranges}{}", escaped(singles))
        };
        match self {
            Self::Text(text) => out.write_str(&escaped(text)),
            Self::One(alphabet) => write!(out, "[{}]", class(alphabet)),
            Self::Except(alphabet) => write!(out, "[^{}]", class(alphabet)),
            Self::Either(texts) => {
                let texts: Vec<_> = texts.iter().map(|text| escaped(text)).collect();
                write!(out, "({})", texts.join("|"))
            }
            Self::Repeated(piece, times) => match &**piece {
                Self::Text(text) if text.len() > 1 => write!(out, "({piece}){times}"),
                _ => write!(out, "{piece}{times}"),
            },
            Self::AnyOne => out.write_str("."),
            Self::Anything => out.write_str(".*"),
            Self::Date => out.write_str(
                "(0[1-9]|1[0-2])/(0[1-9]|[12][0-9])|(0[13-9]|1[0-2])/30|(0[13578]|1[02])/31",
            ),
            Self::Hour => out.write_str("([01][0-9]|2[0-3])"),
            Self::Minute => out.write_str("[0-5][0-9]"),
        }
    }
}

impl Display for Times {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match (self.least, self.most) {
            (0, None) => out.write_str("*"),
            (1, None) => out.write_str("+"),
            (0, Some(1)) => out.write_str("?"),
            (least, None) => write!(out, "{{{least},}}"),
            (least, Some(most)) if least == most => write!(out, "{{{least}}}"),
            (least, Some(most)) => write!(out, "{{{least},{most}}}"),
        }
    }
}
