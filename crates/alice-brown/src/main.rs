//! The `alice-brown` command. The editorial is in `solution.rs`.

mod explain;
mod solution;
mod table;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use proconio::input;
use solver_cli::{InputTxt, SolverArgs, input_txt, with_output};

const INPUT: InputTxt = input_txt!().widened(&["X", "Y"], u64::MAX);

/// Solves AtCoder's Alice&Brown: prints the winner, Alice or Brown
#[derive(Parser)]
#[command(version, after_help = INPUT.help())]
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
    shared: SolverArgs,
}

fn main() -> ExitCode {
    let args = Args::parse();
    if let Some(side) = args.table {
        return with_output(|out| table::print(out, side.into(), args.grundy));
    }
    INPUT.start(&args.shared);
    if args.explain {
        input! { x: u64, y: u64 }
        return with_output(|out| {
            explain::print(out, [x, y])?;
            Ok(writeln!(out, "{}", solution::solve([x, y]))?)
        });
    }
    solution::main();
    ExitCode::SUCCESS
}
