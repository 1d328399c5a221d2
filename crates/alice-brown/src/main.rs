//! The `alice-brown` command.

mod explain;
mod generate;
mod table;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use solver_cli::{CommonArgs, Problem, with_output};

const PROBLEM: Problem<[u64; 2]> = Problem {
    prompt: "Type the sizes of the two piles, `X Y`",
    read: alice_brown::read,
    generate: generate::piles,
    beyond_the_judge: generate::beyond_the_judge,
};

/// Solves AtCoder's Alice&Brown: prints the winner, Alice or Brown
#[derive(Parser)]
#[command(version, after_help = PROBLEM.prompt)]
struct Args {
    /// Say why the position is won or lost, and give a winning move
    #[arg(long)]
    explain: bool,

    /// Read nothing, and print for piles below N (1 to 500) who wins: 1 for the player to move
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=500))]
    #[arg(conflicts_with_all = ["explain", "file", "validate"])]
    table: Option<u16>,

    /// With --table, print Grundy values
    #[arg(long, requires = "table", conflicts_with_all = ["explain", "file", "validate"])]
    grundy: bool,

    #[command(flatten)]
    common: CommonArgs,
}

fn main() -> ExitCode {
    let args = Args::parse();
    if let Some(side) = args.table {
        return with_output(|out| table::print(out, side.into(), args.grundy));
    }
    PROBLEM.run(&args.common, |piles, out| {
        if args.explain {
            explain::print(out, piles)?;
        }
        Ok(writeln!(out, "{}", alice_brown::solve(piles))?)
    })
}
