//! The `territory` command. The editorial is in `solution.rs`.

mod explain;
mod fates;
mod generate;
mod hues;
mod picture;
#[expect(dead_code, reason = "its main is for the judge, where there are no flags")]
#[path = "solution.rs"]
mod solution;
mod stream;
mod watch;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PathBufValueParser, TypedValueParser};
use solver_cli::{Problem, SolverArgs, input_txt};

use crate::picture::Picture;
use crate::solution::{Board, Score};
use crate::watch::Variant;

const PROBLEM: Problem<Board> = Problem {
    prompt: "Type `H W`, then the first player, then H rows of '.', '#' and the players A, B, ...",
    read: stream::read,
    generate: generate::board,
    beyond_the_judge: generate::beyond_the_judge,
};

/// Solves paiza's territory game: prints each player's cell count, then the winner or Draw
#[derive(Parser)]
#[command(version, after_help = PROBLEM.prompt)]
struct Args {
    /// The algorithm; all give the same answer
    #[arg(long, value_name = "NAME", default_value = Variant::usual())]
    variant: Variant,

    /// Replay the game turn by turn, with the workings of the chosen variant
    #[arg(long, conflicts_with = "validate")]
    explain: bool,

    /// Draw the final board in FILE.png, or animate the game in FILE.gif
    #[arg(long, value_name = "FILE", conflicts_with = "validate")]
    #[arg(value_parser = PathBufValueParser::new().try_map(Picture::at))]
    picture: Option<Picture>,

    #[command(flatten)]
    shared: SolverArgs,
}

fn main() -> ExitCode {
    let args = Args::parse();
    input_txt!().stream(&args.shared, &PROBLEM, solution::read_board, |board, out| {
        if let Some(picture) = &args.picture {
            picture.save(&board)?;
        }
        if args.explain {
            explain::print(out, &board, args.variant)?;
        }
        Ok(writeln!(out, "{}", args.variant.solve(board))?)
    })
}
