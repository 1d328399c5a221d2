//! A table of a TOML file, as keys with their values and their lines.

use anyhow::{Context, Result, bail};
use judge_lang::tr;
use toml::de::{DeTable, DeValue};

/// One key of a table.
pub struct Entry {
    pub key: String,
    /// The line on which its value starts.
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    /// `timeout = 2` and `timeout = "2"` mean the same.
    Text(String),
    Table(Vec<Entry>),
    Other(&'static str),
}

pub fn parse(text: &str) -> Result<Vec<Entry>> {
    Ok(entries(DeTable::parse(text)?.get_ref(), text))
}

/// The table that these keys lead to. It is empty if there is none.
pub fn below<'a>(table: &'a [Entry], keys: &[&str]) -> &'a [Entry] {
    keys.iter().fold(table, |table, key| match table.iter().find(|entry| entry.key == *key) {
        Some(Entry { value: Value::Table(inner), .. }) => inner,
        _ => &[],
    })
}

fn entries(table: &DeTable<'_>, text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (key, value) in table {
        let start = value.span().start;
        // TOML drops a line break that follows the opening quotes.
        let first = if text[start..].starts_with("'''\n") { 2 } else { 1 };
        let line = text[..start].matches('\n').count() + first;
        let value = match value.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => Value::Text(number.to_string()),
            DeValue::Boolean(truth) => Value::Text(truth.to_string()),
            DeValue::Float(number) => Value::Text(number.to_string()),
            DeValue::Table(inner) => Value::Table(self::entries(inner, text)),
            other => Value::Other(other.type_str()),
        };
        entries.push(Entry { key: key.get_ref().to_string(), line, value });
    }
    entries
}

impl Entry {
    /// Gives `take` its value. An error names the line and the key.
    pub fn read<T>(&self, take: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let Entry { key, line, value } = self;
        let read = || {
            let found = match value {
                Value::Text(text) => return take(text),
                Value::Table(_) => "table",
                Value::Other(kind) => kind,
            };
            bail!(tr!(
                "expected a number or a string, found {found}",
                "数か文字列を指定してください（指定された型: {found}）"
            ))
        };
        read().with_context(|| tr!("line {line}: {key}", "{line} 行目: {key}"))
    }
}
