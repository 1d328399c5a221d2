//! What `FROM` names: a file, a paste, an address or a folder of samples.

use anyhow::{Context, Result, anyhow, bail, ensure};
use judge_runner::{foreign_samples, read_text};
use judge_statement::{Page, Sample};
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::{Command, Stdio};

/// The most bytes that a page or a request may have.
pub(crate) const MAX_BYTES: usize = 8 << 20;
const SECONDS_TO_FETCH: &str = "15";
const INSTEAD: &str =
    "Save the page in your browser and give that file as FROM, or paste it with FROM=-";

/// Reads the source. What has neither a sample nor a dialogue is not a statement.
pub(crate) fn page(from: &str) -> Result<Page> {
    let path = judge_runner::user_path(from)?;
    let is_url = from.starts_with("http://") || from.starts_with("https://");
    let mut page = match from {
        "-" => Page::read(&paste()?),
        _ if is_url => Page::read(&fetch(from)?),
        _ if path.is_dir() => return folder(&path),
        _ => Page::read(&file(&path)?),
    };
    if page.samples.is_empty() && !page.judging.interactive {
        ensure!(!is_url, "{from} has no statement: it may be a login page. {INSTEAD}");
        bail!(
            "found no sample in {}. Copy or save the whole statement, down to its last sample \
             (入力例 1 and 出力例 1, or Sample Input 1 and Sample Output 1)",
            if from == "-" { "the paste" } else { from }
        );
    }
    let is_plain =
        |url: &&str| url.bytes().all(|c| c.is_ascii_alphanumeric() || b":/._-".contains(&c));
    let asked = from.split(['?', '#']).next().filter(|_| is_url).filter(is_plain);
    page.url = page.url.or(asked.map(str::to_owned));
    Ok(page)
}

fn folder(path: &Path) -> Result<Page> {
    let mut page = Page::default();
    for (input, output) in foreign_samples(path) {
        page.samples.push(Sample {
            input: read_text(&input)?,
            output: read_text(&output)?,
            unsure: false,
        });
    }
    let expected = "expected sample-1.in, test/sample-1.in or in_1.txt";
    ensure!(!page.samples.is_empty(), "found no sample in {}: {expected}", path.display());
    Ok(page)
}

pub(crate) fn file(path: &Path) -> Result<String> {
    let read = || text(std::fs::File::open(path)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn paste() -> Result<String> {
    if io::stdin().is_terminal() {
        eprintln!("Paste the statement. Then press Enter and Ctrl-D.");
    }
    text(io::stdin()).context("cannot read the paste")
}

/// Asks for the page once, with no cookies, and follows no redirect.
fn fetch(url: &str) -> Result<String> {
    ensure!(
        !url.contains("://paiza.jp/"),
        "paiza's pages need a login. Paste the page with FROM=-"
    );
    request(url).map_err(|cause| anyhow!("cannot fetch {url}: {cause:#}. {INSTEAD}"))
}

fn request(url: &str) -> Result<String> {
    let mut curl = Command::new("curl")
        .args(["--disable", "--silent", "--show-error", "--globoff", "--proto", "=http,https"])
        .args([
            "--max-time",
            SECONDS_TO_FETCH,
            "--write-out",
            "%{stderr}%{http_code}",
            "--url",
            url,
        ])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("cannot run curl")?;
    // Once the pipe is closed, curl stops, however long the page is.
    let page = bytes(curl.stdout.take().context("curl has no output")?);
    let end = curl.wait_with_output()?;
    let page = page?;
    let said = String::from_utf8_lossy(&end.stderr);
    ensure!(end.status.success(), "{}", said.lines().next().unwrap_or("curl failed"));
    match said.trim() {
        "200" => utf8(page),
        code if code.starts_with('3') => bail!("the server sent us on, perhaps to log in ({code})"),
        code => bail!("the server refused ({code})"),
    }
}

fn text(reader: impl Read) -> Result<String> {
    utf8(bytes(reader)?)
}

fn bytes(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, "it is larger than {} MiB", MAX_BYTES >> 20);
    Ok(bytes)
}

fn utf8(bytes: Vec<u8>) -> Result<String> {
    String::from_utf8(bytes).map_err(|_| anyhow!("it is not UTF-8 text: save it as UTF-8"))
}
