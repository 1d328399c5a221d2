//! Sample files, and what counts as the same answer.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// `NAME.in` and `NAME.out`.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The path of `NAME.in`.
    pub path: PathBuf,
    /// The bytes of `NAME.in`.
    pub input: Vec<u8>,
    /// The text of `NAME.out`.
    pub expected: String,
}

impl Sample {
    /// Reads the `.in` file at `path` and the `.out` file beside it. An error names its file.
    pub fn read(path: &Path) -> io::Result<Self> {
        let answer = path.with_extension("out");
        let input = fs::read(path).map_err(|error| naming(path, &error))?;
        let expected = fs::read(&answer).map_err(|error| naming(&answer, &error))?;
        Ok(Sample { path: path.to_owned(), input, expected: decode(&expected) })
    }

    /// Reads every sample in `folder`, in order of name.
    pub fn read_all(folder: &Path) -> io::Result<Vec<Self>> {
        let entries = fs::read_dir(folder).map_err(|error| naming(folder, &error))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        // rstest passes over hidden files too, such as the `._NAME.in` that macOS leaves.
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.ends_with(".in") && !name.starts_with('.')
        });
        paths.sort();
        paths.iter().map(|path| Sample::read(path)).collect()
    }

    /// The input as a judge would send it: UTF-8 with no BOM, and a bare LF after every line.
    pub fn plain_input(&self) -> String {
        decode(&self.input).lines().flat_map(|line| [line, "\n"]).collect()
    }
}

/// Ignores a BOM, CRLF, trailing spaces and trailing blank lines, but not where lines break.
///
/// ```
/// use test_kit::same_answer;
///
/// assert!(same_answer("6 3\nA\n", "\u{feff}6 3 \r\nA\r\n\r\n"));
/// assert!(!same_answer("6 3\nA\n", "6 3 A\n"));
/// assert!(!same_answer("6 3\nA\n", "6 3\n\nA\n"));
/// ```
pub fn same_answer(expected: &str, actual: &str) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end)
    }
    lines(expected).eq(lines(actual))
}

/// UTF-8, or the UTF-16 that PowerShell's `>` writes.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_string(),
    };
    let units: Vec<u16> = bytes[2..].as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
}
