//! From bytes to lines of text.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use judge_lang::{pick, tr};

/// So that an endless file cannot fill the memory.
const MAX_LINE_MIB: u64 = 64;
const MAX_TEXT_MIB: usize = 1024;
const BUFFER_BYTES: usize = 1 << 16;

/// UTF-8 with no BOM, and LF after every line.
pub fn decode(bytes: impl Read) -> Result<String> {
    Lines::new(bytes, false).into_text()
}

/// The lines of a file, one at a time and without their line ends. An error names its line.
pub struct Lines<'a> {
    text: BufReader<Box<dyn Read + 'a>>,
    lines_read: usize,
    bytes_read: usize,
}

impl<'a> Lines<'a> {
    /// Takes UTF-8, or UTF-16 with a BOM, and any kind of line end.
    pub fn new(bytes: impl Read + 'a, is_typed: bool) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        // What is typed has no BOM, and to look for one would wait for three bytes.
        let text: Box<dyn Read> =
            if is_typed { Box::new(bytes) } else { Box::new(decoder.build(bytes)) };
        Lines::exact(LineFeeds { text, is_after_cr: false })
    }

    /// Takes only UTF-8, and keeps a BOM or a CR, as a solution on the judge would see it.
    pub fn exact(bytes: impl Read + 'a) -> Self {
        let text = BufReader::with_capacity(BUFFER_BYTES, Box::new(bytes) as _);
        Lines { text, lines_read: 0, bytes_read: 0 }
    }

    /// All the lines, with LF after each.
    pub fn into_text(self) -> Result<String> {
        self.map(|line| Ok(line? + "\n")).collect()
    }

    // So that it is compiled with its caller, which is optimised.
    #[inline]
    fn next_line(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        let length = (&mut self.text).take(MAX_LINE_MIB << 20).read_until(b'\n', &mut bytes)?;
        ensure!(
            (length as u64) < MAX_LINE_MIB << 20,
            tr!(
                "found a line of {MAX_LINE_MIB} MiB or more",
                "1 行が {MAX_LINE_MIB} MiB 以上あります"
            )
        );
        // UTF-16 with no BOM is full of NULs, so its start is enough to tell.
        let has_nul = self.bytes_read < BUFFER_BYTES && bytes.contains(&0);
        self.bytes_read += length;
        ensure!(
            self.bytes_read <= MAX_TEXT_MIB << 20,
            tr!(
                "found more than {MAX_TEXT_MIB} MiB of text",
                "テキストが {MAX_TEXT_MIB} MiB を超えています"
            )
        );
        bytes.pop_if(|last| *last == b'\n');
        // The decoder marks broken UTF-16 with U+FFFD.
        let is_whole = |line: &str| line.is_ascii() || !line.contains(char::REPLACEMENT_CHARACTER);
        match String::from_utf8(bytes) {
            Ok(line) if !has_nul && is_whole(&line) => Ok((length > 0).then_some(line)),
            _ => bail!(pick(
                "found undecodable bytes: save the file as UTF-8",
                "文字として読めないバイト列があります。ファイルを UTF-8 で保存してください",
            )),
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.lines_read += 1;
        let number = self.lines_read;
        self.next_line().with_context(|| tr!("line {number}", "{number} 行目")).transpose()
    }
}

/// Turns CRLF and a bare CR into LF.
struct LineFeeds<'a> {
    text: Box<dyn Read + 'a>,
    is_after_cr: bool,
}

impl Read for LineFeeds<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.text.read(buffer)?;
            let has_cr = buffer[..length].contains(&b'\r');
            if length == 0 || !(has_cr || self.is_after_cr) {
                return Ok(length);
            }
            let mut kept = 0;
            for index in 0..length {
                let byte = buffer[index];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.is_after_cr && byte == b'\n'));
                self.is_after_cr = byte == b'\r';
            }
            if kept > 0 {
                return Ok(kept);
            }
        }
    }
}
