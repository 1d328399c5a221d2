//! Which problem a command line means.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use clap_builder::{Arg, ArgMatches, Args, Command, Error, FromArgMatches};
use judge_lang::{pick, tr};

use crate::files::{shown, user_path};
use crate::folder::{absolute, edited_last};
use crate::problem::Problem;
use crate::settings::{self, Given};
use crate::terminal::is_under_make;
use crate::warn;
use crate::workspace::Workspace;

/// The arguments that name a problem and change its settings.
#[derive(Clone, Debug, Default)]
pub struct Wanted {
    /// A source file, a folder, or one of the workspace's problems.
    pub name: Option<String>,
    /// The settings that were given.
    pub given: Given,
}

impl Wanted {
    /// Finds the problem, and shows its warnings.
    pub fn open(&self) -> Result<Problem> {
        let problem = self.find()?;
        problem.warnings.iter().for_each(|warning| warn!("{warning}"));
        Ok(problem)
    }

    /// Finds the problem.
    pub fn find(&self) -> Result<Problem> {
        let (name, here) =
            (self.name.as_deref().filter(|name| !name.is_empty()), env::current_dir()?);
        if is_under_make() {
            return Workspace::find()?.problem(name, &self.given);
        }
        let path = name.map_or(Ok(here.clone()), |name| absolute(&user_path(name)?))?;
        if let Some(workspace) = Workspace::around(&path) {
            if let Some(name) = workspace.holding(&path).filter(|_| path.exists()) {
                return self.in_crate(&workspace, &name, &path);
            }
            if path == workspace.root || (!path.exists() && path.extension().is_none()) {
                return workspace.problem(name.filter(|_| !path.exists()), &self.given);
            }
        }
        if !path.is_dir() {
            return Problem::of_source(&path, &self.given);
        }
        let source = edited_last(&path, &self.given)?.with_context(|| {
            tr!(
                "there is no source file in {}: name one, as in judge check main.py",
                "{} にソースファイルがありません。judge check main.py のように指定してください",
                shown(&path)
            )
        })?;
        let (name, mut problem) = (shown(&source), Problem::of_source(&source, &self.given)?);
        let news =
            tr!("Taking {name}, which was edited last.", "最後に編集した {name} を使います。");
        problem.warnings.insert(0, news);
        Ok(problem)
    }

    /// A file in a problem's crate is its program.
    fn in_crate(&self, workspace: &Workspace, name: &str, path: &Path) -> Result<Problem> {
        let here = env::current_dir()?;
        let problem = workspace.open(name, &self.given, &here)?;
        if path.is_dir() || (problem.is_solved_in_rust() && path == problem.solution_path()) {
            return Ok(problem);
        }
        let program = ("cmd".to_string(), path.to_string_lossy().into_owned());
        workspace.open(name, &[&[program], &self.given[..]].concat(), &here)
    }
}

impl Args for Wanted {
    fn augment_args(command: Command) -> Command {
        let help = pick(
            "Your source file, or a problem of the workspace [default: the one edited last]",
            "解答のファイルか、ワークスペースの問題名 [省略すると、最後に編集したもの]",
        );
        command.arg(Arg::new("source").help(help)).args(settings::flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Wanted {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(Wanted { name: matches.get_one("source").cloned(), given: settings::given(matches) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|wanted| *self = wanted)
    }
}
