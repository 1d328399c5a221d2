//! The bytes of a page, up to a limit, and their text.

use anyhow::{Result, anyhow, bail, ensure};
use judge_lang::tr;
use std::io::Read;

/// The most bytes that a page or a request may have.
pub(crate) const MAX_BYTES: usize = 8 << 20;

/// The other things that a browser may save a page as, and how such files start.
const ARCHIVES: [(&str, &[&str]); 3] = [
    (
        "MHTML (.mhtml)",
        &["From: <Saved by", "From: \"Saved by", "MIME-Version:", "Content-Type: multipart/"],
    ),
    ("Web Archive (.webarchive)", &["bplist00"]),
    ("PDF", &["%PDF-"]),
];

pub(crate) fn bytes(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, too_large());
    Ok(bytes)
}

pub(crate) fn too_large() -> String {
    tr!("it is larger than {} MiB", "{} MiB を超えています", MAX_BYTES >> 20)
}

pub(crate) fn decoded(bytes: &[u8]) -> Result<String> {
    // An MHTML file starts as an e-mail does, with its headers in any order.
    let head = || bytes.split(|&byte| byte == b'\n').take(10);
    let has_mark = |mark: &&str| head().any(|line| line.starts_with(mark.as_bytes()));
    if let Some((kind, _)) = ARCHIVES.iter().find(|(_, marks)| marks.iter().any(has_mark)) {
        bail!(tr!(
            "the page was saved as {kind}, which is not read. Save it as \"Webpage, HTML Only\", \
             or paste it with FROM=-",
            "{kind} 形式で保存されたページは読めません。「ウェブページ、HTML のみ」で保存するか、\
             FROM=- にして貼り付けてください"
        ));
    }
    judge_text::decode(bytes).map_err(|_| {
        anyhow!(tr!(
            "it is not UTF-8 text: save it as UTF-8",
            "UTF-8 のテキストではありません。UTF-8 で保存してください"
        ))
    })
}
