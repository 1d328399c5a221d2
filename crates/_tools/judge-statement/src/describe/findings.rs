//! Everything that a page says about its input, sentence by sentence.

use crate::constraint::{Finding, Reader};
use crate::names::{Names, Value, Variable};
use crate::page::Statement;
use crate::pattern::pattern;

/// Reads the constraints twice. The first reading shows which variables are words of digits, and
/// which are the edges of a graph.
pub(super) fn read(
    statement: &Statement,
    translation: Option<&Statement>,
    names: &mut Names,
) -> Vec<Finding> {
    let story = [statement.story.join("\n"), statement.input_prose.join("\n")].join("\n");
    let first = Reader::new(names, &[], &story);
    let mut findings = constraints(&first, statement, None);
    findings.extend(statement.input_prose.iter().flat_map(|text| first.input_prose(text, "")));
    let known = lines(&findings);
    let every: Vec<_> = names.0.iter().map(|variable| names.every(variable)).collect();
    for (variable, every) in
        names.0.iter_mut().zip(&every).filter(|(it, _)| it.value == Value::Integer)
    {
        let mut called = pattern!(r"(?:文字列|string) ?([A-Za-z]+)").captures_iter(&story);
        let is_measured = known.iter().any(|line| line.contains(&format!("|{every}|")));
        if known
            .iter()
            .any(|line| is_about(line, variable, &[" consists of ", " is a word", " in {'"]))
            || is_measured && called.any(|it| it[1] == variable.spelling)
        {
            variable.value = Value::Word;
        }
    }

    let mut words = names.clone();
    let reader = Reader::new(names, &known, &story);
    let mut findings = constraints(&reader, statement, translation);
    for paragraph in &statement.story {
        findings.extend(reader.story(paragraph, &summary(&findings)));
    }
    for paragraph in &statement.input_prose {
        findings.extend(reader.input_prose(paragraph, &summary(&findings)));
    }
    findings.iter_mut().for_each(|finding| super::digits::as_words(finding, &mut words));
    let known = lines(&findings);
    let takes_signs = statement.constraints.iter().any(|item| item.contains("記号"));
    for word in names.0.iter().filter(|it| it.is_text()) {
        let has =
            |lines: &[String], phrases| lines.iter().any(|line| is_about(line, word, phrases));
        let is_measured =
            word.glued || known.iter().any(|line| line.contains(&format!("|{}", word.name)));
        if has(&known, &[" in {", " = '"]) || has(&known, &[" consists of "]) && is_measured {
            continue;
        }
        findings.extend(reader.introduction(&story, &word.spelling));
        if has(&lines(&findings), &[" consists of "]) {
            continue;
        }
        let is_free = takes_signs || !pattern!("[小大英]文字|数字|`|ercase|digit").is_match(&story);
        let unknown = || {
            Finding::new(&format!("The statement may limit the characters of {}.", word.name), None)
        };
        let is_unread =
            findings.iter().any(|it| it.lines.is_none() && it.sentence.contains(&word.spelling));
        findings.extend((!is_free && !is_unread).then(unknown));
    }
    *names = words;
    findings
}

fn constraints(
    reader: &Reader,
    statement: &Statement,
    translation: Option<&Statement>,
) -> Vec<Finding> {
    let mut items: Vec<_> =
        statement.constraints.iter().map(|item| reader.paragraph(item)).collect();
    let is_read = |item: &[Finding]| item.iter().all(|finding| finding.lines.is_some());
    // An item that we cannot read may be easier in the other language.
    if let Some(translation) = translation.filter(|it| it.constraints.len() == items.len()) {
        for (at, text) in translation.constraints.iter().enumerate() {
            if is_read(&items[at]) {
                continue;
            }
            let other = reader.paragraph(text);
            // If the two lists are in different orders, this is an item that we have already.
            let elsewhere =
                items.iter().enumerate().filter(|it| it.0 != at).flat_map(|it| lines(it.1));
            let elsewhere: Vec<_> = elsewhere.collect();
            let has_integers_elsewhere =
                items.iter().any(|item| is_read(item) && lines(item).is_empty());
            let new = lines(&other);
            if is_read(&other)
                && (new.iter().any(|line| !elsewhere.contains(line))
                    || new.is_empty() && !has_integers_elsewhere)
            {
                items[at] = other;
            }
        }
    }
    items.into_iter().flatten().collect()
}

/// All that is known so far, understood or not.
fn summary(findings: &[Finding]) -> String {
    let unread = findings.iter().filter(|it| it.lines.is_none()).map(|it| it.sentence.clone());
    lines(findings).into_iter().chain(unread).collect::<Vec<_>>().join("\n")
}

pub(super) fn lines(findings: &[Finding]) -> Vec<String> {
    findings.iter().flat_map(|finding| finding.lines.iter().flatten().cloned()).collect()
}

/// Whether a line starts with the variable, and goes on with one of these phrases.
pub(super) fn is_about(line: &str, variable: &Variable, phrases: &[&str]) -> bool {
    let rest = line
        .strip_prefix(&variable.name)
        .map(|rest| pattern!(r"^_(\{[a-z,]*\}|[a-z])").replace(rest, ""));
    rest.is_some_and(|rest| phrases.iter().any(|phrase| rest.starts_with(phrase)))
}
