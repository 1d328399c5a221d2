//! Text that was selected and copied from a page, as blocks.

use super::block::{Block, DOUBT};
use super::heading::{Heading, Topic};
use super::paste::is_blank;
use super::tasks::start_with_a_title;
use super::{scripts, tex};
use crate::pattern::{is_japanese, pattern};
use judge_problem::{Site, SiteFacts};

const BULLETS: [char; 5] = ['・', '･', '*', '•', '※'];

pub(super) fn read(text: &str, site: &SiteFacts) -> Vec<Block> {
    let mut sections = vec![(Heading::default(), Vec::new())];
    for line in text.lines() {
        let (last, lines) = sections.last_mut().expect("there is a first section");
        // paiza closes the section on input with this sentence.
        let closes_input = line.starts_with("入力値最終行の末尾");
        // A line of a sample or of a format may well be the word "input" or "note".
        let is_data = |heading: &Heading| match last.topic {
            _ if last.is_sample() && heading.topic == Topic::Notes => true,
            _ if heading.is_sample() || heading.japanese => false,
            Topic::SampleInput => true,
            Topic::SampleOutput => heading.topic != Topic::Story,
            _ => line.starts_with(char::is_lowercase) && last.japanese,
        };
        match Heading::unmarked(if closes_input { "出力" } else { line }) {
            Some(heading) if !is_data(&heading) => sections.push((heading, Vec::new())),
            _ => lines.push(line),
        }
    }
    let is_flat = scripts::is_flat(text);
    let mut blocks = Vec::new();
    for (heading, lines) in sections {
        let topic = heading.topic;
        blocks.push(Block::Heading(heading));
        let lines = if topic.is_about_a_sample() {
            sample(&lines, topic, site, &mut blocks)
        } else {
            &lines
        };
        let lines =
            if site.typesets_formulas { scripts::rejoin(lines, is_flat) } else { unwrapped(lines) };
        prose_and_formats(&lines, topic, &mut blocks);
    }
    blocks
}

/// A sample ends at a blank line or, if it may be explained, where the prose begins. Gives the
/// lines after it.
fn sample<'a>(
    lines: &'a [&'a str],
    side: Topic,
    site: &SiteFacts,
    blocks: &mut Vec<Block>,
) -> &'a [&'a str] {
    let explained = site.annotates_samples && side == Topic::SampleOutput;
    let is_button = |line: &str| site.annotates_samples && line.trim() == "Copy";
    let lines = &lines[lines.iter().take_while(|line| is_blank(line) || is_button(line)).count()..];
    // A formula that goes on in the next line leaves a space at the end of this one.
    let is_prose = |line: &str| !line.is_ascii() || line.ends_with(' ') || is_english(line);
    let ends = |&at: &usize| {
        is_blank(lines[at])
            || explained && at > 0 && is_prose(lines[at])
            || start_with_a_title(&lines[at..])
    };
    let (data, rest) = lines.split_at((0..lines.len()).find(ends).unwrap_or(lines.len()));
    blocks.push(Block::Pre(data.join("\n")));

    let is_data = |line: &&str| line.is_ascii() && !is_english(line);
    let next = &rest[rest.iter().take_while(|line| is_blank(line)).count()..];
    let goes_on = next.first().is_some_and(is_data) && !start_with_a_title(next);
    let is_numbers = |line: &str| !line.contains(|c: char| !"0123456789.- ".contains(c));
    let changes_kind =
        matches!(data, [.., before, last] if is_numbers(before) && !is_numbers(last));
    if data.is_empty() || goes_on || explained && (changes_kind || !data.iter().all(is_data)) {
        blocks.push(Block::Unsure);
    }
    rest
}

fn is_english(line: &str) -> bool {
    let common = pattern!(
        r"(?i)\b(the|is|are|an|of|to|in|we|you|can|for|and|this|there|it|if|be|note|here|each)\b",
        "|^(Language|Source Code)$"
    );
    common.is_match(line) && (line.trim().contains(' ') || line == "Language")
}

/// paiza breaks a long sentence over lines. This joins them again.
fn unwrapped(lines: &[&str]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for line in lines.iter().map(|line| line.trim()) {
        let is_rest = line.contains(is_japanese) && !line.starts_with(BULLETS);
        match joined.last_mut() {
            Some(last) if is_rest && last.ends_with(['、', ',', 'が', 'は', 'を', 'の', 'と']) =>
            {
                last.extend([" ", line]);
            }
            _ => joined.push(line.to_owned()),
        }
    }
    joined
}

fn prose_and_formats(lines: &[String], topic: Topic, blocks: &mut Vec<Block>) {
    let (mut in_format, mut under_a_lead) = (false, false);
    for line in lines {
        if line.starts_with("https://") && Site::of_url(line) != Site::Other {
            blocks.push(Block::Link(line.split(' ').next().unwrap_or(line).to_owned()));
            continue;
        }
        let is_dots = !line.is_empty() && line.chars().all(|c| c == '・');
        let bare = line.strip_prefix(BULLETS).or(line.strip_prefix("- ")).unwrap_or(line);
        let mut text = tex::plain(if is_dots { "..." } else { bare });
        let is_prose = text.contains(is_japanese) || text.contains('<') || is_english(&text);
        let is_format = topic == Topic::Input && !text.is_empty() && !is_prose;
        match blocks.last_mut() {
            _ if text.is_empty() => {}
            Some(Block::Pre(format)) if is_format && in_format => format.extend(["\n", &text]),
            _ if is_format => blocks.push(Block::Pre(text)),
            _ => {
                // Copying loses the indent, so any later item may belong under such a lead.
                let leads = topic == Topic::Constraints && text.ends_with(['、', ',', ':']);
                text.extend(under_a_lead.then_some(DOUBT));
                under_a_lead |= leads;
                blocks.push(Block::Prose(text));
            }
        }
        in_format = is_format;
    }
}
