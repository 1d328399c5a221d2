//! What `--from` names: a file, a paste, an address or a folder of samples.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::net::IpAddr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail, ensure};
use judge_lang::{pick, tr};
use judge_problem::files::{cannot_read, user_path};
use judge_problem::terminal::{is_under_make, setting, setting_to};
use judge_problem::{Site, caution, host_of};
use judge_statement::Page;

use super::import;
use super::report::quoted;

/// The most bytes that a page or a request may have.
pub const MAX_BYTES: usize = 8 << 20;
/// No contest has more.
const MOST_TASKS: usize = 200;
const SECONDS_TO_FETCH: &str = "15";

/// The other things that a browser may save a page as, and how such files start.
const ARCHIVES: [(&str, &[&str]); 3] = [
    (
        "MHTML (.mhtml)",
        &["From: <Saved by", "From: \"Saved by", "MIME-Version:", "Content-Type: multipart/"],
    ),
    ("Web Archive (.webarchive)", &["bplist00"]),
    ("PDF", &["%PDF-"]),
];

/// A page for each task. What has neither a sample nor a dialogue is refused.
pub fn read(from: &str) -> Result<Vec<Page>> {
    let path = user_path(from)?;
    let pages = match from {
        "-" => Page::read_all(&paste()?),
        _ if is_url(from) => fetched(from)?,
        _ if path.is_dir() || import::is_list(&path) => import::pages(&path)?,
        _ => {
            let text = File::open(&path).map_err(Into::into).and_then(text);
            Page::read_all(&text.with_context(|| cannot_read(&path))?)
        }
    };
    if pages.iter().all(|page| page.samples.is_empty() && !page.judging.interactive) {
        bail!(why_no_sample(from, &pages[0]));
    }
    let count = pages.len();
    ensure!(
        count <= MOST_TASKS,
        tr!(
            "found {count} tasks, and at most {MOST_TASKS} are taken at once",
            "問題が {count} 問あります。一度に取り込めるのは {MOST_TASKS} 問までです"
        )
    );
    Ok(pages)
}

pub fn too_large() -> String {
    tr!("it is larger than {} MiB", "{} MiB を超えています", MAX_BYTES >> 20)
}

fn text(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, too_large());
    // An MHTML file starts as an e-mail does, with its headers in any order.
    let head = || bytes.split(|&byte| byte == b'\n').take(10);
    let has_mark = |mark: &&str| head().any(|line| line.starts_with(mark.as_bytes()));
    if let Some((kind, _)) = ARCHIVES.iter().find(|(_, marks)| marks.iter().any(has_mark)) {
        let paste = setting_to("from", "-");
        bail!(tr!(
            "the page was saved as {kind}, which is not read. Save it as \"Webpage, HTML Only\", \
             or paste it with {paste}",
            "{kind} 形式で保存されたページは読めません。「ウェブページ、HTML のみ」で保存するか、\
             {paste} にして貼り付けてください"
        ));
    }
    judge_text::decode(&bytes[..])
}

fn is_url(from: &str) -> bool {
    from.starts_with("http://") || from.starts_with("https://")
}

fn paste() -> Result<String> {
    if io::stdin().is_terminal() {
        caution!(
            "Paste the statement. Then press Enter and Ctrl-D.",
            "問題文を貼り付けて、Enter と Ctrl-D を押してください。",
        );
    }
    text(io::stdin()).with_context(|| tr!("cannot read the paste", "貼り付けた内容を読めません"))
}

fn fetched(url: &str) -> Result<Vec<Page>> {
    let text = fetch(url).map_err(|cause| {
        anyhow!(tr!(
            "cannot fetch {url}: {cause:#}. {}",
            "{url} を取得できません: {cause:#}。{}",
            instead()
        ))
    })?;
    let mut pages = Page::read_all(&text);
    let is_single = pages.len() == 1;
    // A copy that the user serves says nothing of the judge.
    let is_a_copy = host_of(url) == "localhost" || host_of(url).parse::<IpAddr>().is_ok();
    for page in pages.iter_mut().filter(|page| page.url.is_none()) {
        let shown = (page.site, page.other_judge.clone());
        page.place_at(url);
        page.url = page.url.take().filter(|_| is_single);
        if is_a_copy {
            (page.site, page.other_judge) = shown;
        }
    }
    Ok(pages)
}

/// Asks curl for the page once, with no cookies, and follows no redirect.
fn fetch(url: &str) -> Result<String> {
    let site = Site::of_url(url).facts();
    ensure!(
        !site.needs_login,
        tr!("{}'s pages need a login", "{} のページはログインが必要です", site.name)
    );
    let cannot_run = || tr!("cannot run curl", "curl を実行できません");
    let mut curl = Command::new("curl")
        .args(["--disable", "--silent", "--show-error", "--globoff", "--proto", "=http,https"])
        .args(["--max-time", SECONDS_TO_FETCH, "--write-out", "%{stderr}%{http_code}"])
        .args(["--url", url])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(cannot_run)?;
    // Once the pipe is closed, curl stops, however long the page is.
    let page = text(curl.stdout.take().with_context(cannot_run)?);
    let end = curl.wait_with_output()?;
    let (page, said) = (page?, String::from_utf8_lossy(&end.stderr));
    ensure!(end.status.success(), said.lines().next().map_or_else(cannot_run, str::to_owned));
    match said.trim() {
        "200" => Ok(page),
        code if code.starts_with('3') => bail!(tr!(
            "the server sent us on, perhaps to log in ({code})",
            "別のページに転送されました（{code}）。ログインが必要かもしれません"
        )),
        code => bail!(tr!("the server refused ({code})", "サーバーに拒否されました（{code}）")),
    }
}

fn instead() -> String {
    let (flag, paste) = (setting("from"), setting_to("from", "-"));
    tr!(
        "Save the page in your browser and give that file as {flag}, or paste it with {paste}",
        "ページをブラウザで保存してそのファイルを {flag} に指定するか、{paste} にして貼り付けてください"
    )
}

fn why_no_sample(from: &str, page: &Page) -> String {
    let source = if from == "-" { pick("the paste", "貼り付けた内容") } else { from };
    let (program, flag) = (if is_under_make() { "make" } else { "judge" }, setting("from"));
    let listen = tr!(
        "use {program} listen with the Competitive Companion extension, or give a folder of samples as {flag}",
        "{program} listen と拡張機能 Competitive Companion を使うか、サンプルのフォルダを {flag} に指定してください"
    );
    if let Some(judge) = &page.other_judge {
        tr!(
            "{source} seems to be from another judge, {judge}. Only AtCoder's and paiza's pages \
             are read. For this one, {listen}",
            "{source} は別のジャッジ（{judge}）のページのようです。読めるのは AtCoder と paiza の\
             ページだけです。{listen}"
        )
    } else if let Some(unread) = quoted(&page.unread_samples) {
        tr!(
            "found no sample in {source} with both its input and its output. Not read: {unread}",
            "{source} には、入力と出力のそろったサンプルがありません。読めなかったもの: {unread}"
        )
    } else if is_url(from) {
        tr!(
            "{from} has no statement: it may be a login page. {}",
            "{from} には問題文がありません。ログインページかもしれません。{}",
            instead()
        )
    } else {
        tr!(
            "found no sample in {source}. Copy or save the whole statement, down to its last \
             sample (入力例 1 and 出力例 1, or Sample Input 1 and Sample Output 1). For a judge \
             other than AtCoder and paiza, {listen}",
            "{source} にサンプルが見つかりません。最後のサンプル（入力例と出力例）まで、問題文の全体を\
             コピーするか保存してください。AtCoder と paiza 以外のジャッジでは、{listen}"
        )
    }
}
