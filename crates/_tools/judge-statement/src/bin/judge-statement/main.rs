//! The tools that read statements. Users reach them through the Makefile.

mod account;
mod advice;
mod fetch;
mod folder;
mod listen;
mod new;
mod rates;
mod solvers;
mod source;
mod tell;
mod text;

use crate::tell::tell;
use anyhow::Result;
use clap::Parser;
use judge_lang::tr;
use judge_runner::{Language, Workspace, finish, say};
use new::Maker;
use std::path::PathBuf;
use std::process::ExitCode;

/// Makes problems from their statements
#[derive(Parser)]
#[command(version)]
enum Tool {
    /// Add a problem from its statement, or add samples or a language to a problem that exists
    New {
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
    },
    /// Take problems from the Competitive Companion browser extension
    Listen {
        #[arg(long, default_value_t = 10043)]
        port: u16,
        /// rust, python or cpp
        #[arg(long)]
        with: Option<String>,
    },
    /// Measure how many of a folder's pages are understood
    Rates {
        #[arg(long, value_parser = judge_runner::user_path)]
        from: PathBuf,
        /// The language whose solvers are tried
        #[arg(long, default_value_t)]
        with: Language,
    },
}

fn main() -> ExitCode {
    finish(run(Tool::parse()).map(|()| ExitCode::SUCCESS))
}

fn run(tool: Tool) -> Result<()> {
    let workspace = &Workspace::find()?;
    match tool {
        Tool::New { name, from, with, judge } => {
            let maker = Maker {
                workspace,
                site: setting("JUDGE", judge)?,
                language: setting("WITH", with)?,
            };
            match from {
                Some(from) => maker.with_pages(&name, &source::pages(&from)?),
                None => maker.without_page(&name),
            }
        }
        Tool::Listen { port, with } => {
            listen(Maker { workspace, site: None, language: setting("WITH", with)? }, port)
        }
        Tool::Rates { from, with } => rates::run(workspace, &from, with),
    }
}

/// Parsed here, an error names the setting as the user typed it, and is in their language.
fn setting<T>(name: &'static str, value: Option<String>) -> Result<Option<T>>
where
    T: std::str::FromStr<Err = anyhow::Error>,
{
    value.map(|value| value.parse::<T>().map_err(|error| error.context(name))).transpose()
}

fn listen(maker: Maker, port: u16) -> Result<()> {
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
    Ok(())
}
