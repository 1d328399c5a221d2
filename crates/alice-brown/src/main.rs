//! The `alice-brown` command. The editorial is in `solution.rs`.

mod explain;
mod solution;
mod table;

use std::io::Write;
use std::process::ExitCode;

use clap_builder::{Arg, ArgAction, Command};
use judge_lang::pick;
use proconio::input;
use solver_cli::{InputTxt, SolverArgs, input_txt, whole_number, with_output};

use crate::table::TableValues;

const INPUT: InputTxt = input_txt!().widened(&["X", "Y"], u64::MAX);

fn main() -> ExitCode {
    let (shared, flags) = SolverArgs::parse_with(command());
    if let Some(&side) = flags.get_one::<u64>("table") {
        let values = if flags.get_flag("grundy") { TableValues::Grundy } else { TableValues::Wins };
        return with_output(|out| table::print(out, side as usize, values));
    }
    INPUT.start(&shared);
    if flags.get_flag("explain") {
        input! { x: u64, y: u64 }
        let (reason, winner) = (explain::reason([x, y]), solution::solve([x, y]));
        return with_output(|out| Ok(writeln!(out, "{reason}\n{winner}")?));
    }
    solution::main();
    ExitCode::SUCCESS
}

fn command() -> Command {
    let about = pick(
        "Solves AtCoder's Alice&Brown: prints the winner, Alice or Brown",
        "AtCoder の Alice&Brown を解きます。勝者（Alice か Brown）を出力します",
    );
    let explain = Arg::new("explain").long("explain").action(ArgAction::SetTrue).help(pick(
        "Say why the position is won or lost, and give a winning move",
        "勝ち負けの理由を説明し、勝てる手を示します",
    ));
    let reads_nothing =
        |name| Arg::new(name).long(name).conflicts_with_all(["explain", "file", "validate"]);
    let table = reads_nothing("table").value_name("N").value_parser(whole_number(1..=500)).help(pick(
        "Read nothing, and print for piles below N (1 to 500) who wins: 1 for the player to move",
        "入力を読まず、石が N 個未満（N は 1 から 500）の局面の勝敗表を出力します。1 は手番の勝ちです",
    ));
    let grundy = reads_nothing("grundy").action(ArgAction::SetTrue).requires("table").help(pick(
        "With --table, print Grundy values",
        "--table で、勝敗の代わりに Grundy 数を出力します",
    ));
    let command = Command::new(env!("CARGO_PKG_NAME")).version(env!("CARGO_PKG_VERSION"));
    command.about(about).args([explain, table, grundy]).after_help(INPUT.help())
}
