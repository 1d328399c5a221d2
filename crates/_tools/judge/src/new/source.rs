//! What `FROM` names: a file, a paste, an address or a folder of samples.

use super::tell::quoted;
use super::{fetch, folder, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use judge_lang::{pick, tr};
use judge_runner::{Site, host_of, user_path};
use judge_statement::Page;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::net::IpAddr;
use std::path::Path;

/// No contest has more.
const MOST_TASKS: usize = 200;

/// A page for each task of the source. What has neither a sample nor a dialogue is refused.
pub(crate) fn pages(from: &str) -> Result<Vec<Page>> {
    let path = user_path(from)?;
    let pages = match from {
        "-" => Page::read_all(&paste()?),
        _ if is_url(from) => fetched(from)?,
        _ if path.is_dir() => folder::pages(&path)?,
        _ if folder::is_suite(&path) => vec![folder::suite(&path, &file(&path)?)?],
        _ => Page::read_all(&file(&path)?),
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

pub(crate) fn file(path: &Path) -> Result<String> {
    let read = || text::decoded(&text::bytes(File::open(path)?)?);
    read().with_context(|| tr!("cannot read {}", "{} を読めません", path.display()))
}

fn is_url(from: &str) -> bool {
    from.starts_with("http://") || from.starts_with("https://")
}

fn paste() -> Result<String> {
    if io::stdin().is_terminal() {
        eprintln!(
            "{}",
            pick(
                "Paste the statement. Then press Enter and Ctrl-D.",
                "問題文を貼り付けて、Enter と Ctrl-D を押してください。"
            )
        );
    }
    let read = || text::decoded(&text::bytes(io::stdin())?);
    read().with_context(|| tr!("cannot read the paste", "貼り付けた内容を読めません"))
}

fn fetched(url: &str) -> Result<Vec<Page>> {
    let site = Site::of_url(url).habits();
    ensure!(
        !site.needs_login,
        tr!(
            "{}'s pages need a login. Paste the page with FROM=-",
            "{} のページはログインが必要です。FROM=- にして、ページを貼り付けてください",
            site.name
        )
    );
    let text = fetch::page(url).map_err(|cause| {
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

fn instead() -> &'static str {
    pick(
        "Save the page in your browser and give that file as FROM, or paste it with FROM=-",
        "ページをブラウザで保存してそのファイルを FROM に指定するか、FROM=- にして貼り付けてください",
    )
}

fn why_no_sample(from: &str, page: &Page) -> String {
    let source = if from == "-" { pick("the paste", "貼り付けた内容") } else { from };
    let listen = pick(
        "use make listen with the Competitive Companion extension, or give a folder of samples as FROM",
        "make listen と拡張機能 Competitive Companion を使うか、サンプルのフォルダを FROM に指定してください",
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
