//! A table of a TOML file, as keys with their values and their lines.

use anyhow::{Context, Result, anyhow};
use judge_lang::tr;
use toml::de::{DeTable, DeValue};

/// One key of a table.
pub struct TomlEntry<'a> {
    pub key: String,
    /// The line on which its value starts.
    pub line: usize,
    value: DeValue<'a>,
    file: &'a str,
}

pub fn parse(file: &str) -> Result<Vec<TomlEntry<'_>>> {
    Ok(entries(DeTable::parse(file)?.get_ref(), file))
}

/// The table under this key. It is empty if there is none.
pub fn below<'a>(table: &[TomlEntry<'a>], key: &str) -> Vec<TomlEntry<'a>> {
    table.iter().find(|entry| entry.key == key).and_then(TomlEntry::table).unwrap_or_default()
}

fn entries<'a>(table: &DeTable<'a>, file: &'a str) -> Vec<TomlEntry<'a>> {
    let mut entries = Vec::new();
    for (key, value) in table {
        let start = value.span().start;
        // TOML drops a line break that follows the opening quotes.
        let first = if file[start..].starts_with("'''\n") { 2 } else { 1 };
        let line = file[..start].matches('\n').count() + first;
        let (key, value) = (key.get_ref().to_string(), value.get_ref().clone());
        entries.push(TomlEntry { key, line, value, file });
    }
    entries
}

impl<'a> TomlEntry<'a> {
    /// Its own keys, if it is a table.
    pub fn table(&self) -> Option<Vec<TomlEntry<'a>>> {
        self.value.as_table().map(|table| entries(table, self.file))
    }

    /// Gives `take` its value: `timeout = 2` and `timeout = "2"` mean the same. An error names the
    /// line and the key.
    pub fn read<T>(&self, take: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let TomlEntry { key, line, value, .. } = self;
        let read = match value {
            DeValue::String(text) => take(text),
            DeValue::Integer(number) => take(&number.to_string()),
            DeValue::Boolean(truth) => take(&truth.to_string()),
            DeValue::Float(number) => take(&number.to_string()),
            other => Err(anyhow!(tr!(
                "expected a number or a string, found {}",
                "数か文字列を指定してください（指定された型: {}）",
                other.type_str()
            ))),
        };
        read.with_context(|| tr!("line {line}: {key}", "{line} 行目: {key}"))
    }
}
