//! A user's solver may derive its flags, and flatten the shared ones into them.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use solver_cli::SolverArgs;

#[derive(Debug, Parser)]
struct Flags {
    #[arg(long, conflicts_with_all = ["file", "validate"])]
    table: bool,
    #[command(flatten)]
    shared: SolverArgs,
}

fn parse(line: &str) -> Result<Flags, ErrorKind> {
    Flags::try_parse_from(line.split(' ')).map_err(|error| error.kind())
}

#[test]
fn the_shared_arguments_keep_their_ids_and_their_rules() {
    Flags::command().debug_assert();
    let flags = parse("solver --table --unchecked").unwrap();
    assert!(flags.table && flags.shared.unchecked);

    for line in ["solver --table a.in", "solver --unchecked --validate"] {
        assert_eq!(parse(line).unwrap_err(), ErrorKind::ArgumentConflict, "{line}");
    }
}
