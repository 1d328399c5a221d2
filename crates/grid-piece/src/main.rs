//! The `grid-piece` command.

mod explain;
mod generate;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use grid_bfs::BitGrid;
use solver_cli::{CommonArgs, Problem};

const PROBLEM: Problem<BitGrid> = Problem {
    prompt: "Type `H W`, then H rows of '.' and '#'",
    read: grid_piece::read,
    generate: generate::board,
    beyond_the_judge: generate::beyond_the_judge,
};

/// Solves AtCoder's ARC038 B, a piece on a grid: prints the winner, First or Second
#[derive(Parser)]
#[command(version, after_help = PROBLEM.prompt)]
struct Args {
    /// Mark each cell as won or lost, and give a winning first move
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    common: CommonArgs,
}

fn main() -> ExitCode {
    let args = Args::parse();
    PROBLEM.run(&args.common, |free, out| {
        if args.explain {
            explain::print(out, &free)?;
        }
        Ok(writeln!(out, "{}", grid_piece::solve(free))?)
    })
}
