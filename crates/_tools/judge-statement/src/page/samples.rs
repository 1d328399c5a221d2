//! Pairs each sample's input with its output, and names what is left over.

use super::heading::{Heading, Topic};
use super::paste;

/// An input and the output that is printed for it.
#[derive(Debug, PartialEq)]
pub struct PageSample {
    /// The input. Every line ends with a line feed.
    pub input: String,
    /// The output, likewise.
    pub output: String,
    /// Whether its end could not be told from the text after it.
    pub unsure: bool,
}

impl PageSample {
    /// A sample that a tool has cut out already. All of it is data, even an empty last line.
    pub fn verbatim(input: &str, output: &str) -> Self {
        let lines = |text: &str| text.lines().flat_map(|line| [line, "\n"]).collect();
        PageSample { input: lines(input), output: lines(output), unsure: false }
    }
}

/// A heading that speaks of a sample, with the first block under it.
pub(super) struct Half {
    pub heading: Heading,
    pub text: Option<String>,
    pub unsure: bool,
}

#[derive(Default)]
pub(super) struct Samples {
    pub read: Vec<PageSample>,
    /// The headings of what was not read.
    pub unread: Vec<String>,
}

impl Samples {
    pub fn of(halves: &[Half]) -> Self {
        let mut samples = Samples::default();
        // The inputs that wait for an output.
        let mut inputs: Vec<(&Half, &str)> = Vec::new();
        let mut last_pair = None;
        for half in halves {
            let heading = &half.heading;
            match (heading.topic, half.text.as_deref()) {
                (Topic::SampleInput, Some(text)) => inputs.push((half, text)),
                (Topic::SampleOutput, Some(output)) if !inputs.is_empty() => {
                    // A page may list all inputs first, or misprint a number.
                    let is_its = |(input, _): &(&Half, _)| input.heading.number == heading.number;
                    let mut nearest = inputs.iter().rev().take(MOST_WAITING);
                    let back = nearest.position(is_its).unwrap_or(0);
                    let (first, input) = inputs.remove(inputs.len() - 1 - back);
                    let (input, output) = (lines(input), lines(output.trim_end()));
                    // A page with one set of sections may still have its samples in two languages.
                    let is_again = last_pair.is_some_and(|japanese| japanese != heading.japanese)
                        && samples.read.iter().take(MOST_WAITING).any(|known| known.input == input);
                    if !is_again {
                        last_pair = Some(heading.japanese);
                        let unsure = first.unsure || half.unsure;
                        samples.read.push(PageSample { input, output, unsure });
                    }
                }
                (Topic::LikeSample, None) => {}
                _ => samples.unread.push(heading.text.clone()),
            }
        }
        samples.unread.extend(inputs.iter().map(|(input, _)| input.heading.text.clone()));
        samples
    }
}

/// No page has more samples, and the work stays linear on one that does.
const MOST_WAITING: usize = 100;

/// The lines of a block, without the blank ones above them or spaces at their ends. An empty last
/// line stays, because it may be a row with no values.
fn lines(text: &str) -> String {
    // HTML may have spelt an odd space as an entity.
    let text = paste::clean(text);
    let lines =
        text.trim_end_matches([' ', '\t']).lines().skip_while(|line| line.trim().is_empty());
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}
