//! `judge new` and `judge listen`.

mod account;
mod advice;
mod fetch;
mod folder;
mod listen;
mod maker;
mod source;
mod tell;
mod text;

use self::tell::tell;
use anyhow::Result;
use judge_lang::tr;
use judge_runner::{Workspace, finish, say};
use maker::Maker;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Options {
    name: String,
    /// A saved page, copied text, `-` for a paste, a URL, or a folder of samples
    #[arg(long)]
    from: Option<String>,
    /// rust, python or cpp
    #[arg(long)]
    with: Option<String>,
    /// atcoder, paiza or other, if the statement does not show it
    #[arg(long)]
    judge: Option<String>,
}

#[derive(clap::Args)]
pub struct ListenOptions {
    #[arg(long, default_value_t = 10043)]
    port: u16,
    /// rust, python or cpp
    #[arg(long)]
    with: Option<String>,
}

pub fn run(
    workspace: &Workspace,
    Options { name, from, with, judge }: Options,
) -> Result<ExitCode> {
    let maker =
        Maker { workspace, site: setting("JUDGE", judge)?, language: setting("WITH", with)? };
    match from {
        Some(from) => maker.with_pages(&name, &source::pages(&from)?)?,
        None => maker.without_page(&name)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Parsed here, an error names the setting as the user typed it, and is in their language.
fn setting<T>(name: &'static str, value: Option<String>) -> Result<Option<T>>
where
    T: std::str::FromStr<Err = anyhow::Error>,
{
    value.map(|value| value.parse::<T>().map_err(|error| error.context(name))).transpose()
}

pub fn listen(
    workspace: &Workspace,
    ListenOptions { port, with }: ListenOptions,
) -> Result<ExitCode> {
    let maker = Maker { workspace, site: None, language: setting("WITH", with)? };
    let (port, arrivals) = listen::start(port)?;
    tell!(
        "Listening on localhost:{port}. Click Competitive Companion's button. Ctrl-C stops.",
        "localhost:{port} で待っています。Competitive Companion のボタンを押してください。Ctrl-C で終了します。"
    );
    for arrival in arrivals {
        match arrival.map(|task| maker.with_task(&task)) {
            Ok(Ok(())) => say!(),
            Ok(Err(error)) => _ = finish(Err(error)),
            Err(error) => eprintln!(
                "{}",
                tr!("Refused a request: {error:#}", "リクエストを受け付けませんでした: {error:#}")
            ),
        }
    }
    Ok(ExitCode::SUCCESS)
}
