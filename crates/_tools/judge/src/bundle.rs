//! `judge bundle`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use judge_lang::pick;
use judge_problem::{Wanted, files};

#[derive(clap::Args)]
pub struct BundleOptions {
    #[arg(long, value_parser = files::user_path, help = pick(
        "The file to write, or - to print [default: one in the cache folder]",
        "書き出すファイル。- なら標準出力 [省略すると、キャッシュ用のフォルダ]",
    ))]
    out: Option<PathBuf>,
    #[arg(long, help = pick("One of a Rust solver's algorithms", "Rust の解答のアルゴリズムの名前"))]
    variant: Option<String>,
    #[command(flatten)]
    wanted: Wanted,
}

pub fn run(options: &BundleOptions) -> Result<ExitCode> {
    let problem = &options.wanted.open()?;
    let bundle = judge_bundle::bundle(problem, options.variant.as_deref())?;
    bundle.deliver(problem, options.out.as_deref())?;
    Ok(ExitCode::SUCCESS)
}
