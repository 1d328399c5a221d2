//! Reads an input that has lines of text. proconio would cut those at their spaces.

use super::Writer;
use judge_format::view::{Kind, Part, Value};

/// The value, if this part is one whole line of text.
fn text(part: &Part) -> Option<&Value> {
    let Part::Line(items) = part else { return None };
    match &items[..] {
        [Part::Value(value @ Value { kind: Kind::Word { alphabet, .. }, .. })]
            if alphabet.contains(&b' ') =>
        {
            Some(value)
        }
        _ => None,
    }
}

pub(super) fn has_text(parts: &[Part]) -> bool {
    parts.iter().any(|part| match part {
        Part::Repeat { body, .. } => has_text(body),
        Part::Block { kinds, .. } => kinds.iter().any(|kind| has_text(kind)),
        _ => text(part).is_some(),
    })
}

impl Writer<'_> {
    /// Takes the input a line at a time. Only lines of text may repeat.
    pub(super) fn line_by_line(&mut self) -> Option<()> {
        let lines = self.variable("lines");
        self.line(&format!("let mut {lines} = std::io::stdin().lines().map(Result::unwrap);"));
        for part in self.all {
            match (part, text(part)) {
                (_, Some(value)) => {
                    let name = self.variable(&value.name);
                    self.line(&format!("let {name} = {lines}.next().unwrap();"));
                }
                (Part::Repeat { count, body, .. }, _) => {
                    let [only] = &body[..] else { return None };
                    let (name, count) =
                        (self.variable(&text(only)?.name), self.places.expression(count)?);
                    self.line(&format!(
                        "let {name}: Vec<String> = {lines}.by_ref().take({count}).collect();"
                    ));
                }
                (Part::Line(items), _) => {
                    let line = self.variable("line");
                    self.line(&format!("let {line} = {lines}.next().unwrap();"));
                    self.fields.push(format!("from OnceSource::from({line}.as_str())"));
                    self.parts(items, "")?;
                }
                _ => return None,
            }
        }
        Some(())
    }
}
