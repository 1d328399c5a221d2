//! The tools that read statements. Users reach them through the Makefile.

mod account;
mod listen;
mod new;
mod rates;
mod solvers;
mod source;

use anyhow::Result;
use clap::Parser;
use judge_runner::{Language, Site};
use judge_runner::{Workspace, say};
use std::path::PathBuf;
use std::process::ExitCode;

/// Makes problems from their statements
#[derive(Parser)]
#[command(version)]
enum Tool {
    /// Add a problem from its statement, or add samples to a problem that exists
    New {
        name: String,
        /// A saved page, copied text, `-` for a paste, a URL, or a folder of samples
        #[arg(long)]
        from: Option<String>,
        /// rust, python or cpp
        #[arg(long, default_value_t)]
        with: Language,
        /// atcoder or paiza, if the statement does not show it
        #[arg(long)]
        judge: Option<Site>,
    },
    /// Take problems from the Competitive Companion browser extension
    Listen {
        #[arg(long, default_value_t = 10043)]
        port: u16,
        /// rust, python or cpp
        #[arg(long, default_value_t)]
        with: Language,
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
    judge_runner::finish(run(Tool::parse()).map(|()| ExitCode::SUCCESS))
}

fn run(tool: Tool) -> Result<()> {
    let workspace = Workspace::find()?;
    match tool {
        Tool::New { name, from, with, judge } => {
            let page = from.map(|from| source::page(&from)).transpose()?;
            new::run(&workspace, &name, &page.unwrap_or_default(), judge, with)
        }
        Tool::Rates { from, with } => rates::run(&workspace, &from, with),
        Tool::Listen { port, with } => {
            let (port, arrivals) = listen::start(port)?;
            say!(
                "Listening on localhost:{port}. Click Competitive Companion's button. Ctrl-C stops."
            );
            for arrival in arrivals {
                match arrival.map(|(name, page)| new::run(&workspace, &name, &page, None, with)) {
                    Ok(Ok(())) => say!(),
                    Ok(Err(error)) => eprintln!("error: {error:#}"),
                    Err(error) => eprintln!("Refused a request: {error:#}"),
                }
            }
            Ok(())
        }
    }
}
