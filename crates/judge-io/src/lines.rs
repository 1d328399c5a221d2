use std::io::{BufRead, Read};

use judge_lang::{pick, tr};

/// A longer line is refused, so that an endless one cannot fill the memory.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// Where a [`Reader`](crate::Reader) gets its text. Any `BufRead` will do.
pub trait Lines {
    /// Replaces `line` with the next line, or with nothing at the end of the input.
    ///
    /// # Errors
    ///
    /// Says what was found instead of a line of text.
    fn next_line(&mut self, line: &mut String) -> Result<(), String>;

    /// A chance to mend a line of cells or letters before it is refused.
    fn mend_cells(&self, _line: &mut String) {}

    /// Whether a line of numbers that ends early may go on in the next line.
    fn allows_split_numbers(&self) -> bool {
        false
    }
}

impl<R: BufRead> Lines for R {
    fn next_line(&mut self, line: &mut String) -> Result<(), String> {
        let mut bytes = std::mem::take(line).into_bytes();
        bytes.clear();
        match self.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes) {
            Err(error) => return Err(tr!("a failed read ({error})", "読み込みエラー（{error}）")),
            Ok(length) if length as u64 == MAX_LINE_BYTES => {
                return Err(tr!("a line of 1 MiB or more", "1 MiB 以上の行"));
            }
            Ok(_) => {}
        }
        *line = String::from_utf8(bytes).map_err(|_| undecodable_bytes())?;
        Ok(())
    }
}

/// What was found in a line that is no text.
#[doc(hidden)]
pub fn undecodable_bytes() -> &'static str {
    pick(
        "undecodable bytes: save the file as UTF-8",
        "文字として読めないバイト列（ファイルを UTF-8 で保存してください）",
    )
}
