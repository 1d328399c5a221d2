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

/// The arguments of a [`Problem`](crate::Problem). Their ids are `file` and `validate`.
#[derive(Debug, Default)]
pub struct CommonArgs {
    file: Option<PathBuf>,
    pub(crate) validate: bool,
}

/// The arguments that every solver takes: the [`CommonArgs`], and `unchecked`.
#[derive(Debug, Default)]
pub struct SolverArgs {
    pub(crate) unchecked: bool,
    pub(crate) common: CommonArgs,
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
}

/// Parses a flag's value as a `u64` within `range`, and refuses others in the user's language.
pub fn whole_number(range: RangeInclusive<u64>) -> ValueParser {
    match language() {
        Language::English => value_parser!(u64).range(range).into(),
        Language::Japanese => japanese::whole_number(range),
    }
}

/// The practice tools start a solver as its judge does, with no flags to read and clean input.
pub(crate) fn is_bare_run() -> bool {
    env::var_os(judge_io::BARE_RUN).is_some()
}

impl CommonArgs {
    pub(crate) fn file(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    /// The input, and whether it is being typed.
    pub(crate) fn open(&self) -> Result<(Box<dyn Read>, bool)> {
        let Some(path) = self.file() else {
            return Ok((Box::new(io::stdin()), io::stdin().is_terminal()));
        };
        let file = File::open(path)
            .with_context(|| tr!("cannot open {}", "{} を開けません", path.display()))?;
        let is_typed = file.is_terminal();
        Ok((Box::new(file), is_typed))
    }
}

impl Args for CommonArgs {
    fn group_id() -> Option<Id> {
        Some("CommonArgs".into())
    }

    fn augment_args(command: Command) -> Command {
        let for_testing =
            |name| Arg::new(name).long(name).help_heading(pick("For testing", "テスト用"));
        let file =
            Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf)).help(pick(
                "Read this file, and not standard input",
                "標準入力の代わりに、このファイルを読みます",
            ));
        let validate = for_testing("validate").action(ArgAction::SetTrue).help(pick(
            "Print no answer: exit 0 if the input is legal on the judge, 3 if it is out of bounds, \
             1 if it is malformed",
            "答えを出さずに入力を検査します。終了コードは、正しければ 0、制約違反なら 3、形式違いなら 1 です",
        ));
        let group = ArgGroup::new("CommonArgs").multiple(true).args(["file", "validate"]);
        command.args([file, validate]).group(group)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for CommonArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut args = Self::default();
        args.update_from_arg_matches(matches).map(|()| args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        self.file = matches.get_one("file").cloned().or(self.file.take());
        self.validate = matches.get_flag("validate");
        Ok(())
    }
}

impl Args for SolverArgs {
    fn group_id() -> Option<Id> {
        Some("SolverArgs".into())
    }

    fn augment_args(command: Command) -> Command {
        let unchecked = Arg::new("unchecked")
            .long("unchecked")
            .action(ArgAction::SetTrue)
            .conflicts_with("validate")
            .help(pick(
                "Run on the input even if it breaks a constraint",
                "入力が制約を満たさなくても実行します",
            ));
        CommonArgs::augment_args(
            command.arg(unchecked).group(ArgGroup::new("SolverArgs").multiple(true)),
        )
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
        self.unchecked = matches.get_flag("unchecked");
        self.common.update_from_arg_matches(matches)
    }
}
