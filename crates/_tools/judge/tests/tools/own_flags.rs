//! A user's solver may derive its flags, and flatten the shared ones into them.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use solver_cli::{CommonArgs, SolverArgs};

#[derive(Debug, Parser)]
struct Flags<Shared: clap::Args> {
    #[arg(long, conflicts_with_all = ["file", "validate"])]
    table: bool,
    #[command(flatten)]
    shared: Shared,
}

fn parse<Shared: clap::Args>(line: &str) -> Result<Flags<Shared>, ErrorKind> {
    Flags::try_parse_from(line.split(' ')).map_err(|error| error.kind())
}

#[test]
fn the_shared_arguments_keep_their_ids_and_their_rules() {
    Flags::<CommonArgs>::command().debug_assert();
    Flags::<SolverArgs>::command().debug_assert();
    assert!(parse::<SolverArgs>("solver --table --unchecked").unwrap().table);

    for line in ["solver --table a.in", "solver --unchecked --validate"] {
        assert_eq!(parse::<SolverArgs>(line).unwrap_err(), ErrorKind::ArgumentConflict, "{line}");
    }
    assert_eq!(parse::<CommonArgs>("solver --unchecked").unwrap_err(), ErrorKind::UnknownArgument);
}
