//! Sorts the blocks of one task by their headings.

use super::block::Block;
use super::heading::{Heading, Topic};
use super::samples::{Half, Samples};

/// The statement in one language, in plain text.
#[derive(Debug, Default)]
pub(crate) struct Statement {
    /// With the notes after it.
    pub story: Vec<String>,
    pub constraints: Vec<String>,
    /// The preformatted blocks of the section on input.
    pub formats: Vec<String>,
    pub input_prose: Vec<String>,
    pub output_prose: Vec<String>,
}

impl Statement {
    pub fn prose(&self) -> impl Iterator<Item = &String> {
        [&self.output_prose, &self.story, &self.constraints, &self.input_prose]
            .into_iter()
            .flatten()
    }
}

#[derive(Default)]
pub(super) struct Sections {
    /// What stands above the first heading: the title and the limits, and paiza's story.
    pub top: Vec<String>,
    pub link: Option<String>,
    /// What stands under the samples.
    pub explanations: Vec<String>,
    /// In Japanese and in English.
    versions: [Version; 2],
}

#[derive(Default)]
struct Version {
    statement: Statement,
    notes: Vec<String>,
    halves: Vec<Half>,
    has_sections: bool,
}

impl Sections {
    pub fn of(blocks: Vec<Block>) -> Self {
        let mut sections = Sections::default();
        let (mut topic, mut language) = (None, 0);
        for block in blocks {
            match (block, topic) {
                (Block::Heading(Heading { topic: Topic::Other, .. }), _) => {
                    topic = topic.and(Some(Topic::Other));
                }
                (Block::Heading(heading), _) => {
                    // A Japanese statement may have an English heading over a sample.
                    if !heading.topic.is_about_a_sample()
                        || !sections.versions[language].has_sections
                    {
                        language = usize::from(!heading.japanese);
                    }
                    topic = Some(heading.topic);
                    sections.versions[language].open(heading);
                }
                (Block::Link(url), None) => _ = sections.link.get_or_insert(url),
                (Block::Prose(text), None) => sections.top.push(text),
                (Block::Prose(text), Some(topic)) if topic.is_about_a_sample() => {
                    sections.explanations.push(text);
                }
                (block, Some(topic)) => sections.versions[language].add(block, topic),
                (_, None) => {}
            }
        }
        // paiza's story has no heading, and a copy may start below AtCoder's.
        if sections.statements().all(|statement| statement.story.is_empty()) {
            sections.versions[0].statement.story.clone_from(&sections.top);
        }
        for version in &mut sections.versions {
            version.statement.story.append(&mut version.notes);
        }
        sections
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.versions.iter().map(|version| &version.statement)
    }

    /// Every paragraph of the statements.
    pub fn prose(&self) -> impl Iterator<Item = &String> {
        self.statements().flat_map(Statement::prose)
    }

    /// The statements that have a format, and the samples of the language that has more.
    pub fn into_statements_and_samples(self) -> (Vec<Statement>, Samples) {
        let [japanese, english] =
            self.versions.each_ref().map(|version| Samples::of(&version.halves));
        let size = |samples: &Samples| (samples.read.len(), samples.unread.len());
        let samples = if size(&english) > size(&japanese) { english } else { japanese };
        let statements = self.versions.into_iter().map(|version| version.statement);
        (statements.filter(|statement| !statement.formats.is_empty()).collect(), samples)
    }
}

impl Version {
    fn open(&mut self, heading: Heading) {
        if heading.topic.is_about_a_sample() {
            return self.halves.push(Half { heading, text: None, unsure: false });
        }
        // An example in the story is not a sample.
        if heading.topic == Topic::Input && self.statement.formats.is_empty() {
            self.halves.clear();
        }
        self.has_sections = true;
    }

    fn add(&mut self, block: Block, topic: Topic) {
        let statement = &mut self.statement;
        match (block, topic, self.halves.last_mut()) {
            (Block::Prose(text) | Block::Pre(text), Topic::Story, _) => statement.story.push(text),
            (Block::Prose(text), Topic::Notes, _) => self.notes.push(text),
            (Block::Prose(text) | Block::Pre(text), Topic::Constraints, _) => {
                statement.constraints.extend(text.lines().map(str::to_owned));
            }
            (Block::Prose(text), Topic::Input, _) => statement.input_prose.push(text),
            (Block::Pre(text), Topic::Input, _) => statement.formats.push(text),
            (Block::Prose(text), Topic::Output, _) => statement.output_prose.push(text),
            // Only the first block under such a heading is the sample.
            (Block::Pre(text), _, Some(half)) if topic.is_about_a_sample() => {
                half.text.get_or_insert(text);
            }
            (Block::Unsure, _, Some(half)) => half.unsure = true,
            _ => {}
        }
    }
}
