//! The time limit and the memory limit.

use crate::pattern::pattern;
use regex_lite::Regex;

const TIME: &str = "実行(?:時間制限|制限時間)は?|時間制限|制限時間 ?:|(?:cpu )?time limit";
const MEMORY: &str = "メモリー?(?:使用量)?制限は?|制限メモリ|memory limit";
/// What follows a limit's name. In a story, "the time limit is T seconds" is not the judge's.
const AMOUNT: &str = r"(?: per test)? ?[:\d][^/]{0,30}";

/// The limits that a judge could mean.
#[derive(Debug, Default, PartialEq)]
pub struct StatedLimits {
    /// The time limit in seconds.
    pub timeout: Option<f64>,
    /// The memory limit in MiB.
    pub memory: Option<u64>,
    /// What looks like a limit, and could not be read as one.
    pub unread: Vec<String>,
}

impl StatedLimits {
    /// Takes the time limit from text such as `Time Limit: 2 sec`.
    pub fn set_time(&mut self, text: &str) {
        let in_seconds = |(size, unit): (f64, String)| match &*unit {
            "ms" | "msec" | "msecs" | "millisecond" | "milliseconds" | "ミリ秒" => {
                Some(size / 1000.0)
            }
            "s" | "sec" | "secs" | "second" | "seconds" | "秒" => Some(size),
            "min" | "minute" | "minutes" | "分" => Some(size * 60.0),
            _ => None,
        };
        let seconds = quantity(text).and_then(in_seconds);
        self.timeout = seconds.filter(|seconds| (0.001..=3600.0).contains(seconds));
        self.unread.extend(self.timeout.is_none().then(|| text.to_owned()));
    }

    /// Takes the memory limit from text such as `Memory Limit: 65536 KB`. Judges write MB for MiB.
    pub fn set_memory(&mut self, text: &str) {
        let in_mebibytes = |(size, unit): (f64, String)| match unit.trim_end_matches('s') {
            "b" | "byte" | "バイト" => Some(size / 1024.0 / 1024.0),
            "kb" | "kib" | "kilobyte" | "kibibyte" | "キロバイト" => Some(size / 1024.0),
            "mb" | "mib" | "megabyte" | "mebibyte" | "メガバイト" => Some(size),
            "gb" | "gib" | "gigabyte" | "gibibyte" | "ギガバイト" => Some(size * 1024.0),
            _ => None,
        };
        let mebibytes = quantity(text).and_then(in_mebibytes);
        let mebibytes = mebibytes.filter(|size| (1.0..=f64::from(1 << 20)).contains(size));
        self.memory = mebibytes.map(|size| size.ceil() as u64);
        self.unread.extend(self.memory.is_none().then(|| text.to_owned()));
    }

    /// Looks above the statement, and then at the paragraphs of it that start with a limit.
    pub(super) fn read<'a>(top: &[String], prose: impl Iterator<Item = &'a String>) -> Self {
        let is_digit = |c: char| c.is_ascii_digit();
        let mut lines = Vec::new();
        for (at, line) in top.iter().enumerate().filter(|(_, line)| may_name_a_limit(line)) {
            // A name and its size may be in two elements.
            let next = top
                .get(at + 1)
                .filter(|next| !line.contains(is_digit) && next.starts_with(is_digit));
            lines.push(next.map_or(line.clone(), |next| format!("{line} {next}")));
        }
        lines.extend(prose.filter(|line| starts_with_a_limit(line)).cloned());
        let first = |limit: &Regex| lines.iter().find_map(|line| limit.find(line));
        let mut limits = StatedLimits::default();
        if let Some(found) = first(pattern!("(?i)(?:", TIME, ")", AMOUNT)) {
            limits.set_time(found.as_str().trim());
        }
        if let Some(found) = first(pattern!("(?i)(?:", MEMORY, ")", AMOUNT)) {
            limits.set_memory(found.as_str().trim());
        }
        limits
    }
}

/// Whether the line is like `Time Limit: 2 sec`.
pub(super) fn starts_with_a_limit(line: &str) -> bool {
    let start: String = line.trim_start().chars().take(20).collect();
    may_name_a_limit(&start) && pattern!("(?i)^(?:", TIME, "|", MEMORY, ") ?[:：]").is_match(&start)
}

fn may_name_a_limit(line: &str) -> bool {
    ["制限", "imit", "IMIT"].iter().any(|word| line.contains(word))
}

/// The first number after the limit's name, and the unit after it in lower case.
fn quantity(text: &str) -> Option<(f64, String)> {
    let quantity = pattern!(
        r"^[^\d.*^-]*(?:1 ?ケース ?)?(\d+(?:,\d{3})*(?:\.\d+)?) ?([A-Za-z]+|ミリ秒|秒|分|[ァ-ン]*バイト)"
    );
    // A full-width point has become a full stop by now.
    let text = text.replace('。', ".");
    let found = quantity.captures(&text)?;
    Some((found[1].replace(',', "").parse().ok()?, found[2].to_lowercase()))
}
