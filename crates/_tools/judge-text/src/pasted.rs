//! What is forgiven in an input that was pasted or typed: a sample's title, and full-width signs.

use anyhow::Result;
use judge_lang::tr;

use crate::decoding::Lines;
use crate::width::to_half_width;

/// The lines of an input whose format is known, in half-width characters.
///
/// A title becomes a blank line, so errors keep the user's line numbers, and `note` is told of it.
/// If the input `starts_with_a_number`, any first line of words is a title.
pub fn forgiven(
    lines: Lines<'_>,
    starts_with_a_number: bool,
    note: impl FnMut(String),
) -> impl Iterator<Item = Result<String>> {
    let narrow = |line: String| if line.is_ascii() { line } else { half_width(&line) };
    blank_titles(lines, starts_with_a_number, note).map(move |line| line.map(narrow))
}

/// With no format to go by, words and spaces may be data, so only what is certain is mended.
pub fn clean_undescribed(lines: Lines<'_>, mut note: impl FnMut(String)) -> Result<String> {
    let mut has_title = false;
    let lines = blank_titles(lines, false, |skipped| {
        has_title = true;
        note(skipped);
    });
    let mut text = lines.map(|line| Ok(line? + "\n")).collect::<Result<String>>()?;
    if has_title {
        text = text.split_inclusive('\n').skip_while(|line| line.trim().is_empty()).collect();
    }
    let is_typing = |c: char| c.is_ascii() || "0123456789 -.#".contains(to_half_width(c));
    if !text.is_ascii() && text.chars().all(is_typing) {
        note(tr!(
            "note: read full-width characters as ASCII",
            "注: 全角文字を半角として読みました"
        ));
        text = half_width(&text);
    }
    Ok(text)
}

fn half_width(text: &str) -> String {
    text.chars().map(to_half_width).collect()
}

/// Blanks what was copied along with a sample: its title, and the label of its Copy button.
fn blank_titles(
    lines: Lines<'_>,
    starts_with_a_number: bool,
    mut note: impl FnMut(String),
) -> impl Iterator<Item = Result<String>> {
    let (mut has_title, mut has_begun) = (false, false);
    lines.zip(1_usize..).map(move |(line, number)| {
        let line = line?;
        if has_begun || line.trim().is_empty() {
            return Ok(line);
        }
        let words = half_width(line.trim());
        let start: String = words.chars().take(60).collect();
        if has_title && words == "Copy" {
            note(tr!(
                "note: skipped line {number} as a button's label: {start:?}",
                "注: {number} 行目はボタンのラベルとみなして読み飛ばしました: {start:?}"
            ));
        } else if !has_title
            && (is_sample_title(&words) || starts_with_a_number && is_words(&words))
        {
            has_title = true;
            note(tr!(
                "note: skipped line {number} as a title: {start:?}",
                "注: {number} 行目は見出しとみなして読み飛ばしました: {start:?}"
            ));
        } else {
            has_begun = true;
            return Ok(line);
        }
        Ok(String::new())
    })
}

fn is_sample_title(line: &str) -> bool {
    let rest = ["入力例", "Sample Input"].iter().find_map(|title| line.strip_prefix(title));
    rest.is_some_and(|rest| rest.trim_end_matches("Copy").trim().chars().all(char::is_numeric))
}

/// `-1 5`, `1e5 3`, `x 3` and `A..B` are faults to report, and no titles.
fn is_words(line: &str) -> bool {
    let is_number =
        line.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit());
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    has_word && !is_number
}
