//! `judge new` and `judge listen`.
//!
//! ```text
//! pages, from a file or a click -> target: which problem and source -> addition -> report
//! ```

mod addition;
mod import;
mod pages;
mod report;
mod server;
mod target;

use std::process::ExitCode;

use anyhow::{Context, Result};
use judge_lang::{pick, tr};
use judge_problem::terminal::setting;
use judge_problem::{Site, say, tell, warn};
use judge_scaffold::Changes;
use judge_statement::Page;

use self::addition::Addition;
use self::target::NewTarget;

#[derive(clap::Args)]
pub struct NewOptions {
    #[arg(default_value = ".", help = pick(
        "A source file such as main.py, a folder, or in the workspace a problem's name",
        "main.py のようなファイル、フォルダ、またはワークスペースの問題名",
    ))]
    name: String,
    #[arg(long, help = pick(
        "A saved page, copied text, - for a paste, a URL, or a folder of samples",
        "保存したページ、コピーした文章、URL、サンプルのフォルダ。貼り付けるなら -",
    ))]
    from: Option<String>,
    #[command(flatten)]
    language: LanguageFlag,
    #[arg(long, help = pick(
        "atcoder, paiza or other, if the statement does not show it",
        "atcoder、paiza、other のどれか（問題文から分からないとき）",
    ))]
    judge: Option<String>,
}

#[derive(clap::Args)]
pub struct ListenOptions {
    #[arg(long, default_value_t = 10043, help = pick("The port to listen on", "待ち受けるポート"))]
    port: u16,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(clap::Args)]
struct LanguageFlag {
    #[arg(long, help = pick(
        "python, cpp, rust, javascript, java, ruby, or a language of your judge.toml",
        "python、cpp、rust、javascript、java、ruby、または judge.toml に追加した言語",
    ))]
    with: Option<String>,
}

pub fn run(NewOptions { name, from, language, judge }: &NewOptions) -> Result<ExitCode> {
    let site =
        judge.as_ref().map(|name| name.parse().with_context(|| setting("site"))).transpose()?;
    let with = language.with.as_deref();
    match from {
        Some(from) => add(target::for_each(name, with, &pages::read(from)?)?, site, None)?,
        None => add(vec![(NewTarget::without_page(name, with)?, &Page::default())], site, None)?,
    }
    Ok(ExitCode::SUCCESS)
}

pub fn listen(ListenOptions { port, language }: &ListenOptions) -> Result<ExitCode> {
    let with = language.with.as_deref();
    target::configured(&std::env::current_dir()?, with)?;
    let (port, arrivals) = server::start(*port)?;
    tell!(
        "Listening on localhost:{port}. Click Competitive Companion's button. Ctrl-C stops.",
        "localhost:{port} で待っています。Competitive Companion のボタンを押してください。Ctrl-C で終了します。"
    );
    for arrival in arrivals {
        let refused = || tr!("refused a request", "リクエストを受け付けませんでした");
        let taken = arrival.with_context(refused).and_then(|task| {
            add(vec![(NewTarget::for_task(&task, with)?, &task.page)], None, task.title.as_deref())
        });
        match taken {
            Ok(()) => say!(),
            Err(error) => warn!("{}: {error:#}", pick("error", "エラー")),
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Adds every page to its target or none of them, and then reports on each.
fn add(pages: Vec<(NewTarget, &Page)>, site: Option<Site>, title: Option<&str>) -> Result<()> {
    let mut changes = Changes::default();
    let make = |(target, page)| Addition::make(&mut changes, target, page, site, title);
    let additions: Vec<_> = pages.into_iter().map(make).collect::<Result<_>>()?;
    additions.iter().find(|it| it.is_new).map(|it| it.home.register()).transpose()?;
    changes.keep();
    for (nth, addition) in additions.iter().enumerate() {
        (nth > 0).then(|| say!());
        addition.report();
    }
    Ok(())
}
