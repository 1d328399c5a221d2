//! The arguments that every solver takes.
//!
//! They implement `clap::Args` by hand. Its derive would add a tenth to a solver's first build, and
//! could give help in only one language.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap_builder::builder::ValueParser;
use clap_builder::{
    Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, Error, FromArgMatches, Id, value_parser,
};
use judge_lang::{Language, language, pick, tr};

use crate::japanese;

/// The arguments that every solver takes. Their ids are `file`, `unchecked` and `validate`.
#[derive(Debug, Default)]
pub struct SolverArgs {
    /// `None` stands for standard input.
    pub(crate) file: Option<PathBuf>,
    /// Whether to run an input that breaks a constraint.
    pub unchecked: bool,
    /// Whether to check the input, and print no answer.
    pub validate: bool,
}

impl SolverArgs {
    /// Reads the command line: these arguments, and the solver's own, which `command` lists. Help
    /// and usage errors are in the user's language, and end the program.
    pub fn parse_with(command: Command) -> (Self, ArgMatches) {
        let command = Self::augment_args(command);
        let matches = match language() {
            Language::English => command.get_matches(),
            Language::Japanese => japanese::matches(command),
        };
        (Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()), matches)
    }

    /// The input, and whether it is being typed.
    pub fn open(&self) -> Result<(Box<dyn Read>, bool)> {
        let Some(path) = &self.file else {
            return Ok((Box::new(io::stdin()), io::stdin().is_terminal()));
        };
        let file = File::open(path)
            .with_context(|| tr!("cannot open {}", "{} を開けません", path.display()))?;
        let is_typed = file.is_terminal();
        Ok((Box::new(file), is_typed))
    }
}

/// Parses a flag's value as a `u64` within `range`, and refuses others in the user's language.
pub fn whole_number(range: RangeInclusive<u64>) -> ValueParser {
    match language() {
        Language::English => value_parser!(u64).range(range).into(),
        Language::Japanese => japanese::whole_number(range),
    }
}

/// Whether the tools started this solver as its judge would, with a clean input.
pub fn is_bare_run() -> bool {
    env::var_os(judge_io::BARE_RUN).is_some()
}

impl Args for SolverArgs {
    fn group_id() -> Option<Id> {
        Some("SolverArgs".into())
    }

    fn augment_args(command: Command) -> Command {
        let flag = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
        let file =
            Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf)).help(pick(
                "Read this file, and not standard input",
                "標準入力の代わりに、このファイルを読みます",
            ));
        let unchecked = flag("unchecked").conflicts_with("validate").help(pick(
            "Run on the input even if it breaks a constraint",
            "入力が制約を満たさなくても実行します",
        ));
        let validate = flag("validate").help(pick(
            "Print no answer: exit 0 if the input is legal on the judge, 3 if it is out of bounds, \
             1 if it is malformed",
            "答えを出さずに入力を検査します。終了コードは、正しければ 0、制約違反なら 3、形式違いなら 1 です",
        ));
        let group =
            ArgGroup::new("SolverArgs").multiple(true).args(["file", "unchecked", "validate"]);
        command.args([file, unchecked, validate]).group(group)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SolverArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut args = Self::default();
        args.update_from_arg_matches(matches).map(|()| args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        if let Some(path) = matches.get_one::<PathBuf>("file") {
            self.file = (path.as_os_str() != "-").then(|| path.clone());
        }
        self.unchecked = matches.get_flag("unchecked");
        self.validate = matches.get_flag("validate");
        Ok(())
    }
}
