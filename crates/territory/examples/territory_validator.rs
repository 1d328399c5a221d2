//! The validator, for the one rule of the judge's that `input.txt` cannot check: no game is a draw.

use std::process::ExitCode;

use judge_lang::pick;
use territory::variants::tiles;

fn main() -> ExitCode {
    solver_cli::with_output(|_| {
        let board = territory::read(std::io::stdin().lock())?;
        let rule = pick("no game is a draw", "引き分けになる入力は出題されません");
        anyhow::ensure!(tiles::solve(board).winner().is_some(), rule);
        Ok(())
    })
}
