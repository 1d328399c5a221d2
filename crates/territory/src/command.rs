//! The `territory` command.

use std::io::Write;
use std::process::ExitCode;

use clap_builder::builder::{PathBufValueParser, TypedValueParser};
use clap_builder::{Arg, ArgAction, Command, value_parser};
use judge_lang::pick;
use solver_cli::{SolverArgs, is_bare_run, tell, with_output};

use crate::picture::Picture;
use crate::watch::Variant;
use crate::{explain, input, solution};

/// Does what the command line asks for.
pub fn main() -> ExitCode {
    let prompt = pick(
        "Type `H W`, then the first player, then H rows of '.', '#' and the players A, B, ...",
        "`H W`、先攻のプレイヤー、盤面 H 行（'.'、'#'、プレイヤー A, B, ...）の順に入力してください。",
    );
    let (shared, flags) = SolverArgs::parse_with(command().after_help(prompt));
    let variant: Variant = *flags.get_one("variant").expect("a default");
    with_output(|out| {
        let board = if is_bare_run() {
            // The tools time what the judge times.
            solution::read_board()
        } else {
            let (bytes, is_typed) = shared.open()?;
            if is_typed {
                tell(prompt);
            }
            if shared.validate {
                return input::validate(bytes, is_typed);
            }
            input::read_as_asked(bytes, is_typed, shared.unchecked)?
        };
        if let Some(picture) = flags.get_one::<Picture>("picture") {
            picture.save(&board)?;
        }
        if flags.get_flag("explain") {
            explain::print(out, &board, variant)?;
        }
        Ok(writeln!(out, "{}", variant.solve(board))?)
    })
}

fn command() -> Command {
    let about = pick(
        "Solves paiza's territory game: prints each player's cell count, then the winner or Draw",
        "paiza の陣取りゲームを解きます。各プレイヤーのマス数と、勝者（引き分けなら Draw）を出力します",
    );
    let variant = Arg::new("variant")
        .long("variant")
        .value_name("NAME")
        .value_parser(value_parser!(Variant))
        .default_value(Variant::usual())
        .help(pick(
            "The algorithm; all give the same answer",
            "解法を選びます。答えはどれも同じです",
        ));
    let explain = Arg::new("explain")
        .long("explain")
        .action(ArgAction::SetTrue)
        .conflicts_with("validate")
        .help(pick(
            "Replay the game turn by turn, with the workings of the chosen variant",
            "ゲームを 1 ターンずつ再現し、選んだ解法の内部の値も表示します",
        ));
    let picture = Arg::new("picture")
        .long("picture")
        .value_name("FILE")
        .value_parser(PathBufValueParser::new().try_map(Picture::at))
        .conflicts_with("validate")
        .help(pick(
            "Draw the final board in FILE.png, or animate the game in FILE.gif",
            "FILE.png なら最終盤面を描き、FILE.gif ならゲームをアニメーションにします",
        ));
    let command = Command::new(env!("CARGO_PKG_NAME")).version(env!("CARGO_PKG_VERSION"));
    command.about(about).args([variant, explain, picture])
}
