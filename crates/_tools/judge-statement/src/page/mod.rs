//! A page, as HTML or as copied text, taken apart into samples, limits and sections.

mod block;
mod copied;
mod html;
mod judging;
mod scripts;
mod tex;

use crate::pattern::pattern;
pub(crate) use block::DOUBT;
use block::{Block, Topic};
pub use judging::{Judging, Tolerance};

/// What a page says.
#[derive(Debug, Default)]
pub struct Page {
    /// Whether the judge is paiza rather than AtCoder.
    pub paiza: bool,
    /// The statement's address, if the page gives it.
    pub url: Option<String>,
    /// The limits, and how answers are compared.
    pub judging: Judging,
    /// The samples, in order.
    pub samples: Vec<Sample>,
    /// The Japanese statement and the English one, as far as the page has them.
    pub(crate) statements: Vec<Statement>,
}

/// An input and the output that is printed for it.
#[derive(Debug, PartialEq)]
pub struct Sample {
    /// The input. Every line ends with a line feed.
    pub input: String,
    /// The output, likewise.
    pub output: String,
    /// Whether its end could not be told from the text after it.
    pub unsure: bool,
}

/// The statement in one language, in plain text.
#[derive(Debug, Default)]
pub(crate) struct Statement {
    pub story: Vec<String>,
    pub constraints: Vec<String>,
    /// The preformatted blocks of the section on input.
    pub formats: Vec<String>,
    pub input_prose: Vec<String>,
    pub output_prose: Vec<String>,
}

impl Page {
    /// Takes apart HTML or copied text. What is not a statement gives a page with nothing on it.
    pub fn read(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let is_html = text.trim_start().starts_with('<') && text.contains("</");
        let paiza = !is_html
            && ["入力される値", "期待する出力"]
                .iter()
                .any(|h| text.lines().any(|line| line.trim() == *h));
        let (blocks, url) = if is_html {
            html::read(&text)
        } else {
            let url = text.lines().map(str::trim).find(|line| line.starts_with("https://"));
            (copied::read(&text, paiza), url.map(str::to_owned))
        };
        let task = pattern!(
            r"^https://(atcoder\.jp/contests/[\w-]+/tasks/[\w-]+|paiza\.jp/(works|challenges)/[\w/-]+)"
        );
        let url = url.and_then(|url| Some(task.find(&url)?.as_str().to_owned()));
        Self { paiza, url, ..Self::from_blocks(blocks) }
    }

    fn from_blocks(blocks: Vec<Block>) -> Self {
        let mut halves: [(Statement, Vec<Sample>); 2] = Default::default();
        let (mut top, mut topic, mut half) = (Vec::new(), None, 0);
        let mut input: Option<Sample> = None;
        for block in blocks {
            let (statement, samples) = &mut halves[half];
            match (block, topic) {
                (Block::Heading(heading), _) if heading.topic == Topic::Other => {
                    topic = topic.and(Some(Topic::Other));
                }
                (Block::Heading(heading), _) => {
                    // An example in the story is not a sample.
                    if heading.topic == Topic::Input && statement.formats.is_empty() {
                        samples.clear();
                    }
                    (topic, half) = (Some(heading.topic), usize::from(!heading.japanese));
                }
                (Block::Prose(text), None) => top.push(text),
                (Block::Prose(text), Some(Topic::Story)) => statement.story.push(text),
                (Block::Prose(text) | Block::Pre(text), Some(Topic::Constraints)) => {
                    statement.constraints.extend(text.lines().map(str::to_owned));
                }
                (Block::Prose(text), Some(Topic::Input)) => statement.input_prose.push(text),
                (Block::Prose(text), Some(Topic::Output)) => statement.output_prose.push(text),
                (Block::Pre(text), Some(Topic::Input)) => statement.formats.push(text),
                // Only the first block under such a heading is the sample.
                (Block::Pre(text), Some(Topic::SampleInput)) => {
                    input =
                        Some(Sample { input: lines(&text), output: String::new(), unsure: false });
                    topic = Some(Topic::Other);
                }
                (Block::Pre(text), Some(Topic::SampleOutput)) => {
                    samples
                        .extend(input.take().map(|half| Sample { output: lines(&text), ..half }));
                    topic = Some(Topic::Other);
                }
                (Block::Unsure, _) => {
                    input
                        .iter_mut()
                        .chain(samples.last_mut())
                        .take(1)
                        .for_each(|s| s.unsure = true);
                }
                _ => {}
            }
        }
        let [(mut japanese, samples), (english, english_samples)] = halves;
        // paiza's story has no heading, and a copy may start below AtCoder's.
        if japanese.story.is_empty() && english.story.is_empty() {
            japanese.story.clone_from(&top);
        }
        let story = [japanese.story.join("\n"), english.story.join("\n")].join("\n");
        let output = [japanese.output_prose.join("\n"), english.output_prose.join("\n")].join("\n");
        Self {
            judging: Judging::read(&top.join("\n"), &story, &output),
            samples: if english_samples.len() > samples.len() { english_samples } else { samples },
            statements: [japanese, english].into_iter().filter(|s| !s.formats.is_empty()).collect(),
            ..Self::default()
        }
    }
}

/// The lines of a sample, without the blank ones round them or spaces at their ends.
pub(crate) fn lines(text: &str) -> String {
    let lines = text.trim_end().lines().skip_while(|line| line.trim().is_empty());
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}
