//! The programs of a problem, built and ready to run.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Result, ensure};
use judge_io::JUDGE_STACK;
use judge_lang::{pick, tr};

use crate::cargo::build::Target;
use crate::judge::{Interactor, Judge};
use crate::problem::Problem;
use crate::process::Program;
use crate::provider::Provider;
use crate::settings::Role;
use crate::sources::{Source, python};

impl Problem {
    /// Runs the `build` setting, if there is one. Its output goes to the user.
    pub fn run_build(&self) -> Result<()> {
        let Some(build) = self.settings.commands.get(&Role::Build) else { return Ok(()) };
        // Another check's build would overwrite the program while we run it, so that check waits.
        if self.build_turn.get().is_none() {
            let turn = File::open(&build.folder)?;
            if turn.try_lock().is_err() {
                eprintln!(
                    "{}",
                    pick(
                        "Waiting for another check, which uses the same BUILD.",
                        "同じ BUILD を使う別のチェックが終わるのを待っています。"
                    )
                );
                turn.lock()?;
            }
            self.build_turn.get_or_init(|| turn);
        }
        let mut command = Program::shell(&build.text, &build.folder).command(JUDGE_STACK);
        let status = command.stdin(Stdio::null()).stdout(std::io::stderr()).status()?;
        ensure!(
            status.success(),
            tr!("BUILD ended with {status}", "BUILD が異常終了しました（{status}）")
        );
        Ok(())
    }

    /// The program to judge: the `cmd` setting, or `main.py` or `main.cpp`, or the Rust solver.
    pub fn subject(&self) -> Result<Program> {
        self.helper(Role::Cmd)?.map_or_else(|| Ok(self.rust_solver()?.bare()), Ok)
    }

    /// Whether the program to judge is the crate's own binary.
    pub fn is_solved_in_rust(&self) -> bool {
        !self.has(Role::Cmd)
    }

    /// The program to judge, if that is a source file which the tools build and run themselves.
    pub fn source(&self) -> Option<Source> {
        match self.provider(Role::Cmd) {
            Ok(Some(Provider::File(source, _))) => Some(source),
            _ => None,
        }
    }

    /// The source file behind `role`, as far as it is known. It may be one of a command's words.
    pub fn source_of(&self, role: Role) -> Option<Source> {
        match self.provider(role).ok()? {
            None if role == Role::Cmd => Source::at(self.solution_path()),
            provider => provider?.source(),
        }
    }

    /// The file or the command that has `role`, as a report names it.
    pub fn name_of(&self, role: Role) -> Option<String> {
        match self.provider(role).ok()? {
            None if role == Role::Cmd => Some(self.shown(&self.solution_path())),
            provider => Some(self.describe(&provider?)),
        }
    }

    /// Whether a setting or a file provides `role`.
    pub fn has(&self, role: Role) -> bool {
        !matches!(self.provider(role), Ok(None))
    }

    /// Builds the crate's binary. Unless it is made [`Program::bare`], it takes its usual flags.
    pub fn rust_solver(&self) -> Result<Program> {
        if let Some(solver) = self.solver.get() {
            return Ok(solver.clone());
        }
        let path = self.build(format!("--bin={}", self.name))?;
        Ok(self.solver.get_or_init(|| Program::at(path)).clone())
    }

    /// The problem's limits, with its checker and its interactor built.
    pub fn judge(&self) -> Result<Judge> {
        let checker = match &self.twin {
            Some(twin) if !self.has(Role::Checker) => twin.helper(Role::Checker)?,
            _ => self.helper(Role::Checker)?,
        };
        let has_answer = |input: &PathBuf| {
            fs::read(input.with_extension("out")).is_ok_and(|text| !text.trim_ascii().is_empty())
        };
        let interactor = self.helper(Role::Interactor)?.map(|program| Interactor {
            program,
            goes_by_answers: self.sample_paths().iter().any(has_answer),
        });
        Ok(Judge::new(&self.settings, checker, interactor))
    }

    /// What provides `role`, built.
    pub(crate) fn helper(&self, role: Role) -> Result<Option<Program>> {
        self.provider(role)?.map(|provider| self.ready(provider)).transpose()
    }

    pub(crate) fn ready(&self, provider: Provider) -> Result<Program> {
        Ok(match provider {
            Provider::Command(typed) => Program::shell(&typed.text, &typed.folder),
            Provider::PythonCommand { interpreter, file, typed } => {
                python(interpreter.as_ref(), &file, &typed.folder).within(&typed.folder)
            }
            Provider::File(source, folder) => source.program(&self.root)?.within(&folder),
            Provider::Target { flag, .. } => Program::at(self.build_helper(flag)?),
        })
    }

    /// Two problems' `gen.rs` are built to one path, so each takes its own link to the result.
    fn build_helper(&self, flag: String) -> Result<PathBuf> {
        let turn = File::open(self.root.join("Cargo.toml"))?;
        turn.lock()?;
        let built = self.build(flag)?;
        let [own, new] =
            ["of", "new"].map(|word| built.with_extension(format!("{word}-{}", self.name)));
        let _ = fs::remove_file(&new);
        fs::hard_link(&built, &new)?;
        fs::rename(&new, &own)?;
        Ok(own)
    }

    fn build(&self, flag: String) -> Result<PathBuf> {
        let target = Target { root: &self.root, folder: &self.folder, package: &self.name, flag };
        target.build_for(self.settings.site)
    }
}
