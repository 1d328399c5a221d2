//! What HTML and copied text both come down to: headings, prose and preformatted blocks.

use super::tex::half_width;
use crate::pattern::{is_japanese, pattern};

/// Stands in a text where copying may have lost something, so that no rule understands it.
pub(crate) const DOUBT: char = '\u{fffd}';

pub(super) enum Block {
    Heading(Heading),
    /// A paragraph or an item of a list, in plain text.
    Prose(String),
    /// A format in plain text, or a sample exactly as it is printed.
    Pre(String),
    /// The block before this one may have gained or lost lines.
    Unsure,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Heading {
    pub topic: Topic,
    pub japanese: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Story,
    Constraints,
    Input,
    Output,
    SampleInput,
    SampleOutput,
    Other,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let squeezed = text.chars().filter(|c| !c.is_whitespace()).map(half_width);
        let name = squeezed.take(40).collect::<String>().to_lowercase();
        let name = name.trim_end_matches("copy");
        let sample = pattern!(r"^(?:([入出])力例|sample(in|out)put|(in|out)putexample)#?\d*$");
        let topic = match name {
            "問題文" | "問題" | "problemstatement" => Topic::Story,
            "制約" | "制約条件" | "条件" | "入力制約" | "constraints" | "constraint"
            | "constrains" => Topic::Constraints,
            "入力" | "入力形式" | "入力される値" | "input" | "inputs" | "inputformat" => {
                Topic::Input
            }
            "出力" | "出力形式" | "期待する出力" | "出力される値" | "output" | "outputs"
            | "outputformat" => Topic::Output,
            _ if name.len() > 40 || !sample.is_match(name) => Topic::Other,
            _ if name.contains('出') || name.contains("out") => Topic::SampleOutput,
            _ => Topic::SampleInput,
        };
        Self { topic, japanese: name.contains(is_japanese) }
    }

    pub fn is_sample(self) -> bool {
        matches!(self.topic, Topic::SampleInput | Topic::SampleOutput)
    }
}
