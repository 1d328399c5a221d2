//! The `territory` command.

mod explain;
mod generate;
mod hues;
mod picture;
mod replay;
mod workings;

use std::io::Write;
use std::process::ExitCode;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use solver_cli::{CommonArgs, Problem};
use territory::variants::{distance, layers, parity, tiles};
use territory::{Board, Score};

use crate::picture::Picture;

const PROBLEM: Problem<Board> = Problem {
    prompt: "Type `H W`, then the first player, then H rows of '.', '#' and the players A, B, ...",
    read: territory::read,
    generate: generate::board,
    beyond_the_judge: generate::beyond_the_judge,
};

/// Solves paiza's territory game: prints each player's cell count, then the winner or Draw
#[derive(Parser)]
#[command(version, after_help = PROBLEM.prompt)]
struct Args {
    /// The algorithm; all give the same answer
    #[arg(long, value_name = "NAME", default_value = "tiles")]
    variant: Variant,

    /// Replay the game turn by turn, with the workings of the chosen variant
    #[arg(long, conflicts_with = "validate")]
    explain: bool,

    /// Draw the final board in FILE.png, or animate the game in FILE.gif
    #[arg(long, value_name = "FILE", conflicts_with = "validate")]
    #[arg(value_parser = PathBufValueParser::new().try_map(Picture::at))]
    picture: Option<Picture>,

    #[command(flatten)]
    common: CommonArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Variant {
    /// A queue per player, of cells with their distance, and a turn count
    Distance,
    /// A queue per player, expanded one layer a turn
    Layers,
    /// One queue, whose labels' remainders name the owners
    Parity,
    /// Bit masks over 8 x 8 tiles: the fastest
    Tiles,
}

impl Variant {
    fn solve(self, board: Board) -> Score {
        match self {
            Variant::Distance => distance::solve(board),
            Variant::Layers => layers::solve(board),
            Variant::Parity => parity::solve(board),
            Variant::Tiles => tiles::solve(board),
        }
    }
}

fn main() -> ExitCode {
    let args = Args::parse();
    PROBLEM.run(&args.common, |board, out| {
        if let Some(picture) = &args.picture {
            picture.save(&board)?;
        }
        if args.explain {
            explain::print(out, &board, args.variant)?;
        }
        Ok(writeln!(out, "{}", args.variant.solve(board))?)
    })
}
