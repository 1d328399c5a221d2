//! Text that was selected and copied from a page, as blocks.

use super::block::{Block, DOUBT, Heading, Topic};
use super::{scripts, tex};
use crate::pattern::{is_japanese, pattern};

const BULLETS: [char; 5] = ['・', '･', '*', '•', '※'];

pub(super) fn read(text: &str, paiza: bool) -> Vec<Block> {
    let mut sections = vec![(Heading::new(""), Vec::new())];
    for line in text.lines() {
        let (last, lines) = sections.last_mut().expect("there is a first section");
        // paiza closes the section on input with this sentence.
        let heading = Heading::new(if line.starts_with("入力値最終行の末尾") {
            "出力"
        } else {
            line
        });
        // A line of a sample may well be the word "input".
        let is_data = last.is_sample() && !heading.is_sample() && !heading.japanese;
        let is_other = matches!(line.trim(), "部分点" | "注記" | "Partial Score" | "Notes");
        if (heading.topic != Topic::Other || is_other) && !is_data {
            sections.push((heading, Vec::new()));
        } else {
            lines.push(line);
        }
    }
    let flat = !paiza && !scripts::are_kept(text);
    let mut blocks = Vec::new();
    for (heading, lines) in sections {
        blocks.push(Block::Heading(heading));
        match heading.topic {
            Topic::SampleInput | Topic::SampleOutput => {
                let explained = !paiza && heading.topic == Topic::SampleOutput;
                sample(&lines, paiza, explained, &mut blocks);
            }
            topic => {
                let lines = if paiza { unwrapped(&lines) } else { scripts::rejoin(&lines, flat) };
                prose_and_formats(&lines, topic, &mut blocks);
            }
        }
    }
    blocks
}

/// A sample ends at a blank line or, if it may be `explained`, where the prose begins.
fn sample(lines: &[&str], paiza: bool, explained: bool, blocks: &mut Vec<Block>) {
    let is_blank = |line: &str| line.trim().is_empty();
    let is_button = |line: &str| !paiza && (line.trim() == "Copy" || is_blank(line));
    let lines = &lines[lines.iter().take_while(|line| is_button(line)).count()..];
    let lines = &lines[lines.iter().take_while(|line| is_blank(line)).count()..];
    // A formula that goes on in the next line leaves a space at the end of this one.
    let is_prose = |line: &str| !line.is_ascii() || line.ends_with(' ') || is_english(line);
    let ends = |(at, line): (usize, &&str)| is_blank(line) || explained && at > 0 && is_prose(line);
    let (data, rest) =
        lines.split_at(lines.iter().enumerate().position(ends).unwrap_or(lines.len()));
    blocks.push(Block::Pre(data.join("\n")));

    let is_data = |line: &&str| line.is_ascii() && !is_english(line);
    let goes_on = rest.iter().find(|line| !is_blank(line)).is_some_and(is_data);
    let is_numbers = |line: &str| !line.contains(|c: char| !"0123456789.- ".contains(c));
    let changes_kind =
        matches!(data, [.., before, last] if is_numbers(before) && !is_numbers(last));
    if goes_on || explained && (changes_kind || !data.iter().all(is_data)) {
        blocks.push(Block::Unsure);
    }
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
        let is_dots = line.chars().all(|c| c == '・');
        let bare = line.strip_prefix(BULLETS).or(line.strip_prefix("- ")).unwrap_or(line);
        let mut text = tex::plain(if is_dots { &line[..0] } else { bare });
        if is_dots && !line.is_empty() {
            text = "...".to_owned();
        }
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
