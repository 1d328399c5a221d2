//! From bytes to UTF-8 in which every line ends in LF.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use judge_lang::pick;

/// A stream of UTF-8 with no BOM and no CR.
pub type Decoded<'a> = BufReader<LineFeeds<'a>>;

/// What is typed has no BOM, and to look for one would wait for three bytes.
pub fn decoded<'a>(bytes: impl Read + 'a, is_typed: bool) -> Decoded<'a> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    let text: Box<dyn Read> =
        if is_typed { Box::new(bytes) } else { Box::new(decoder.build(bytes)) };
    BufReader::with_capacity(1 << 16, LineFeeds { text, is_after_cr: false })
}

/// The decoder marks broken UTF-16 with U+FFFD. UTF-16 with no BOM is full of NULs.
pub fn is_undecodable(line: &str) -> bool {
    line.contains('\0') || (!line.is_ascii() && line.contains(char::REPLACEMENT_CHARACTER))
}

/// What to say of bytes that are no text.
pub fn undecodable() -> &'static str {
    pick(
        "found undecodable bytes: save the file as UTF-8",
        "文字として読めないバイト列があります。ファイルを UTF-8 で保存してください",
    )
}

/// Turns CRLF and a bare CR into LF.
pub struct LineFeeds<'a> {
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
