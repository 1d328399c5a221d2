//! A table of a TOML file, as keys with their values and their lines.

use anyhow::{Context, Result, bail};
use judge_lang::tr;
use toml::de::{DeTable, DeValue};

/// One key of a table.
pub struct TomlEntry {
    pub key: String,
    /// The line on which its value starts.
    pub line: usize,
    pub value: TomlValue,
}

pub enum TomlValue {
    /// `timeout = 2` and `timeout = "2"` mean the same.
    Text(String),
    Table(Vec<TomlEntry>),
    Other(&'static str),
}

pub fn parse(text: &str) -> Result<Vec<TomlEntry>> {
    Ok(entries(DeTable::parse(text)?.get_ref(), text))
}

/// The table that these keys lead to. It is empty if there is none.
pub fn below<'a>(table: &'a [TomlEntry], keys: &[&str]) -> &'a [TomlEntry] {
    keys.iter().fold(table, |table, key| match table.iter().find(|entry| entry.key == *key) {
        Some(TomlEntry { value: TomlValue::Table(inner), .. }) => inner,
        _ => &[],
    })
}

fn entries(table: &DeTable<'_>, text: &str) -> Vec<TomlEntry> {
    let mut entries = Vec::new();
    for (key, value) in table {
        let start = value.span().start;
        // TOML drops a line break that follows the opening quotes.
        let first = if text[start..].starts_with("'''\n") { 2 } else { 1 };
        let line = text[..start].matches('\n').count() + first;
        let value = match value.get_ref() {
            DeValue::String(text) => TomlValue::Text(text.to_string()),
            DeValue::Integer(number) => TomlValue::Text(number.to_string()),
            DeValue::Boolean(truth) => TomlValue::Text(truth.to_string()),
            DeValue::Float(number) => TomlValue::Text(number.to_string()),
            DeValue::Table(inner) => TomlValue::Table(self::entries(inner, text)),
            other => TomlValue::Other(other.type_str()),
        };
        entries.push(TomlEntry { key: key.get_ref().to_string(), line, value });
    }
    entries
}

impl TomlEntry {
    /// Gives `take` its value. An error names the line and the key.
    pub fn read<T>(&self, take: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let TomlEntry { key, line, value } = self;
        let read = || {
            let found = match value {
                TomlValue::Text(text) => return take(text),
                TomlValue::Table(_) => "table",
                TomlValue::Other(kind) => kind,
            };
            bail!(tr!(
                "expected a number or a string, found {found}",
                "数か文字列を指定してください（指定された型: {found}）"
            ))
        };
        read().with_context(|| tr!("line {line}: {key}", "{line} 行目: {key}"))
    }
}
