//! `judge`: finds the input that breaks a solution, wherever that solution lies.

mod bundle;
mod check;
mod generate;
mod new;
mod run;
mod watch;
mod why;

use std::process::ExitCode;

use clap::Parser;
use judge_lang::pick;

#[derive(Parser)]
#[command(version, about = pick(
    "Finds the smallest input that breaks your solution",
    "解答が間違える最小の入力を探します",
))]
enum Tool {
    #[command(about = pick("Make a problem from its statement", "問題文から問題を作ります"))]
    New(new::NewOptions),
    #[command(about = pick("Take problems from Competitive Companion", "Competitive Companion から問題を受け取ります"))]
    Listen(new::ListenOptions),
    #[command(about = pick("Run one input, and show its time and memory", "入力を 1 つ実行し、実行時間とメモリを表示します"))]
    Run(run::Options),
    #[command(about = pick("Run the samples, then search for a failing input", "サンプルを実行してから、間違える入力を探します"))]
    Check {
        #[command(flatten)]
        options: check::CheckOptions,
        #[arg(long, help = pick("Run the samples again at each save", "保存するたびにサンプルを実行します"))]
        watch: bool,
    },
    #[command(about = pick("Write one file to submit", "提出用ファイルを作ります"))]
    Bundle(bundle::BundleOptions),
    #[command(about = pick("Print a legal input", "制約を満たす入力を 1 つ出力します"))]
    Generate(generate::Options),
}

fn main() -> ExitCode {
    judge_runner::finish(match Tool::parse() {
        Tool::New(options) => new::run(&options),
        Tool::Listen(options) => new::listen(&options),
        Tool::Run(options) => run::run(&options),
        Tool::Check { options, watch: false } => check::run(&options),
        Tool::Check { options, watch: true } => watch::run(options),
        Tool::Bundle(options) => bundle::run(&options),
        Tool::Generate(options) => generate::run(&options),
    })
}
