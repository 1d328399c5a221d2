//! Parts a page into its tasks, as on a contest's printable page.

use super::block::Block;
use super::heading::{Heading, Topic};
use super::limits::starts_with_a_limit;
use crate::pattern::pattern;
use std::collections::HashSet;

/// The blocks of each task. There is always at least one.
pub(super) fn split(mut blocks: Vec<Block>) -> Vec<Vec<Block>> {
    let (mut starts, mut seen) = (Vec::new(), HashSet::new());
    let mut after_heading = 0;
    for (at, block) in blocks.iter().enumerate() {
        let Block::Heading(heading) = block else { continue };
        if matches!(heading.topic, Topic::Notes | Topic::Other) {
            continue;
        }
        let above = &blocks[after_heading..at];
        if ends_a_task(heading, above, &seen) {
            starts.push(after_heading + start_in(above));
            seen.clear();
        }
        seen.insert((heading.topic, heading.japanese));
        after_heading = at + 1;
    }
    let mut tasks: Vec<_> = starts.iter().rev().map(|&start| blocks.split_off(start)).collect();
    tasks.push(blocks);
    tasks.reverse();
    tasks
}

/// A task ends where a section comes again after the samples, or where the limits do. `seen` has
/// its topics so far, each with whether it was in Japanese.
fn ends_a_task(heading: &Heading, above: &[Block], seen: &HashSet<(Topic, bool)>) -> bool {
    let has_in_its_language = |topic| seen.contains(&(topic, heading.japanese));
    let has = |topic| seen.iter().any(|(known, _)| *known == topic);
    let is_repeated =
        has_in_its_language(heading.topic) && has_in_its_language(Topic::SampleOutput);
    let has_limits = || above.iter().any(|block| is_prose(block, starts_with_a_limit));
    match heading.topic {
        Topic::Story => is_repeated || has(Topic::Input) && has_limits(),
        Topic::Constraints | Topic::Input => {
            is_repeated && has_in_its_language(Topic::Input)
                || has(Topic::SampleOutput) && has_limits()
        }
        _ => false,
    }
}

/// Where a task starts, among the blocks above its first heading.
fn start_in(above: &[Block]) -> usize {
    let is_title = |line: &str| label_of(line).is_some() || has_a_rank(line);
    let marks = [
        above.iter().rposition(|block| is_prose(block, is_title)),
        above.iter().rposition(|block| matches!(block, Block::Link(_))),
        above.iter().position(|block| is_prose(block, starts_with_a_limit)),
    ];
    marks.into_iter().flatten().min().unwrap_or(above.len())
}

fn is_prose(block: &Block, test: fn(&str) -> bool) -> bool {
    matches!(block, Block::Prose(text) if test(text))
}

/// Whether a task starts with these lines of copied text.
pub(super) fn start_with_a_title(lines: &[&str]) -> bool {
    let mut lines = lines.iter().map(|line| line.trim());
    let Some(first) = lines.next().filter(|line| line.contains([':', '：', '-', '.', ')'])) else {
        return false;
    };
    let mut has_limits = || lines.find(|line| !line.is_empty()).is_some_and(starts_with_a_limit);
    has_a_rank(first) || starts_with_a_limit(first) || label_of(first).is_some() && has_limits()
}

fn has_a_rank(line: &str) -> bool {
    line.contains("paizaランク") && line.trim_end().ends_with("相当)")
}

/// `A` from `A - Parcels` or `A. Parcels`. `Ex`, `C2`, `A01` and `001` are labels too.
pub fn label_of(title: &str) -> Option<String> {
    let start: String = title.chars().take(10).collect();
    let label = pattern!(r"^([A-Z]{1,2}\d{0,2}|Ex|\d{3})(?: -|[.:)]) \S").captures(&start)?;
    Some(label[1].to_owned())
}
