//! The headings of a statement, however they are spelt.

use crate::pattern::{is_japanese, pattern};
use judge_text::to_half_width;

/// No heading is longer, and patterns are slow on long text.
const MOST_CHARACTERS: usize = 80;

#[derive(Clone, Default)]
pub(super) struct Heading {
    pub topic: Topic,
    pub japanese: bool,
    /// A sample's number.
    pub number: Option<u32>,
    /// As the page has it.
    pub text: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Topic {
    Story,
    Notes,
    Constraints,
    Input,
    Output,
    SampleInput,
    SampleOutput,
    /// It speaks of a sample, but is neither its input nor its output.
    LikeSample,
    #[default]
    Other,
}

impl Topic {
    pub fn is_about_a_sample(self) -> bool {
        matches!(self, Topic::SampleInput | Topic::SampleOutput | Topic::LikeSample)
    }
}

impl Heading {
    /// Text that the page marks as a heading.
    pub fn marked(text: &str) -> Self {
        let name = squeezed(text);
        let like_sample = pattern!(
            "[入出]力例|サンプル|sample|example",
            r"|^(例|[入出]力|テスト(ケース)?|(in|out)put|test(case)?)#?\d"
        );
        let topic = match sample_side(&name) {
            Some((_, rest)) if pattern!("説明|解説|について|explan").is_match(rest) => {
                Topic::Other
            }
            Some((side, _)) => side,
            None if like_sample.is_match(&name) => Topic::LikeSample,
            None => section(&name).unwrap_or_default(),
        };
        Self::new(text, &name, topic)
    }

    /// A line or a paragraph, if it is nothing but a heading. Prose may start as a heading does.
    pub fn unmarked(text: &str) -> Option<Self> {
        // Most lines are prose or data, and this spares them the patterns.
        if !(4..4 * MOST_CHARACTERS).contains(&text.trim().len())
            || !text.contains(char::is_alphabetic)
        {
            return None;
        }
        let name = squeezed(text);
        let is_remark = |rest| pattern!(r"^(\(.*|\[.*|[^ぁ-ん。、.,]{0,6})$").is_match(rest);
        let topic = match sample_side(&name) {
            Some((side, rest)) if is_remark(rest) && !rest.contains(['。', '説']) => side,
            Some((_, rest)) if pattern!("^[^ぁ-ん。.説]{0,20}$").is_match(rest) => {
                Topic::LikeSample
            }
            _ if pattern!(r"^(入出力例\d*|サンプル\d+|(samples?|examples?)#?\d*)$")
                .is_match(&name) =>
            {
                Topic::LikeSample
            }
            _ => section(&name)?,
        };
        Some(Self::new(text, &name, topic))
    }

    fn new(text: &str, name: &str, topic: Topic) -> Self {
        let number = pattern!(r"\d+").find(name).and_then(|digits| digits.as_str().parse().ok());
        let text = text.trim().chars().take(MOST_CHARACTERS).collect();
        Self { topic, japanese: name.contains(is_japanese), number, text }
    }

    pub fn is_sample(&self) -> bool {
        matches!(self.topic, Topic::SampleInput | Topic::SampleOutput)
    }
}

/// In lower case, with no spaces, and without the signs that decorate a heading.
fn squeezed(text: &str) -> String {
    let signs = text.chars().filter(|c| !c.is_whitespace()).map(to_half_width);
    let name = signs.take(MOST_CHARACTERS).collect::<String>().to_lowercase();
    let name = name.trim_start_matches(['#', '*', '[', '【', '■', '□', '◆', '●']);
    name.trim_end_matches("copy").trim_end_matches(['*', ']', '】', ':']).to_owned()
}

fn section(name: &str) -> Option<Topic> {
    Some(match name {
        "問題文" | "問題" | "problemstatement" => Topic::Story,
        "注記" | "注釈" | "注意" | "注意点" | "ノート" | "補足" | "note" | "notes" | "notice" => {
            Topic::Notes
        }
        "制約" | "制約条件" | "条件" | "入力制約" | "constraints" | "constraint" | "constrains" => {
            Topic::Constraints
        }
        "入力" | "入力形式" | "入力される値" | "入出力" | "入出力形式" | "input" | "inputs"
        | "inputformat" | "inputandoutput" | "input/output" | "interaction" => Topic::Input,
        "出力" | "出力形式" | "期待する出力" | "出力される値" | "output" | "outputs"
        | "outputformat" => Topic::Output,
        "部分点" | "partialscore" => Topic::Other,
        _ => return None,
    })
}

/// Which half of a sample the name starts by naming, and what follows the sample's number.
fn sample_side(name: &str) -> Option<(Topic, &str)> {
    let start = pattern!(
        r"^(?:入力例\d*(?:に対する|の)出力|outputfor(?:the)?sampleinput|[入出]力(?:の?例|サンプル)",
        r"|(?:サンプル|sample|example)#?\d*[:の-]?(?:[入出]力|(?:in|out)put)|(?:in|out)put(?:ex|s)ample)",
        r"(?:#|no\.|その)?\d*"
    );
    let (start, rest) = name.split_at(start.find(name)?.end());
    let is_output = start.contains('出') || start.contains("out");
    // One heading for both halves does not say which block is which.
    let is_both = !is_output && (rest.contains("出力") || rest.contains("output"));
    (!is_both).then_some((if is_output { Topic::SampleOutput } else { Topic::SampleInput }, rest))
}
