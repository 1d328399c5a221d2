//! The `grid-piece` command. The editorial is in `solution.rs`.

mod explain;
mod solution;

use std::process::ExitCode;

use clap::Parser;
use proconio::input;
use proconio::marker::Bytes;
use solver_cli::{InputTxt, SolverArgs, input_txt, with_output};

const INPUT: InputTxt = input_txt!().widened(&["H", "W"], grid_piece::MAX_SIDE as u64);

/// Solves AtCoder's ARC038 B, a piece on a grid: prints the winner, First or Second
#[derive(Parser)]
#[command(version, after_help = INPUT.help())]
struct Args {
    /// Mark each cell as won or lost, and give a winning first move
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    shared: SolverArgs,
}

fn main() -> ExitCode {
    let args = Args::parse();
    INPUT.start(&args.shared);
    if args.explain {
        input! { height: usize, _width: usize, rows: [Bytes; height] }
        return with_output(|out| Ok(explain::print(out, &rows)?));
    }
    solution::main();
    ExitCode::SUCCESS
}
