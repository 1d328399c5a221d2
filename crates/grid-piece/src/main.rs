//! The `grid-piece` command. The editorial is in `solution.rs`.

mod explain;
mod solution;

use std::process::ExitCode;

use clap_builder::{Arg, ArgAction, Command};
use judge_lang::pick;
use proconio::input;
use proconio::marker::Bytes;
use solver_cli::{InputTxt, SolverArgs, input_txt, with_output};

const INPUT: InputTxt = input_txt!().widened(&["H", "W"], 20_000);

fn main() -> ExitCode {
    let (shared, flags) = SolverArgs::parse_with(command());
    INPUT.start(&shared);
    if flags.get_flag("explain") {
        input! { height: usize, _width: usize, rows: [Bytes; height] }
        return with_output(|out| Ok(explain::print(out, &rows)?));
    }
    solution::main();
    ExitCode::SUCCESS
}

fn command() -> Command {
    let about = pick(
        "Solves AtCoder's ARC038 B, a piece on a grid: prints the winner, First or Second",
        "AtCoder の ARC038 B「マス目と駒」を解きます。勝者（First か Second）を出力します",
    );
    let explain = Arg::new("explain").long("explain").action(ArgAction::SetTrue).help(pick(
        "Mark each cell as won or lost, and give a winning first move",
        "各マスの勝ち負けと、勝てる初手を示します",
    ));
    let command = Command::new(env!("CARGO_PKG_NAME")).version(env!("CARGO_PKG_VERSION"));
    command.about(about).arg(explain).after_help(INPUT.help())
}
