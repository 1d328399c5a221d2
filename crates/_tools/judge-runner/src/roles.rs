//! The programs of a problem: its solver, and the helpers that settings or Rust files provide.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Result, bail, ensure};
use itertools::{Itertools, iproduct};
use judge_io::JUDGE_STACK;

use crate::cargo::build::Target;
use crate::judge::Judge;
use crate::problem::Problem;
use crate::program::Program;
use crate::settings::Role;

/// Where cargo finds more programs in a crate, and its flag for building one.
const PLACES: [(&str, &str); 2] = [("examples", "--example"), ("src/bin", "--bin")];

/// The last word of a Rust helper's name, as in `gen.rs` or `abc007_c_brute.rs`.
fn names(role: Role) -> &'static [&'static str] {
    match role {
        Role::Gen => &["gen", "generator"],
        Role::Ref => &["ref", "reference", "brute"],
        Role::Checker => &["checker"],
        Role::Interactor => &["interactor"],
        Role::Validator => &["validator"],
        Role::Cmd | Role::Build => &[],
    }
}

impl Problem {
    /// Runs the `build` setting, if there is one. Its output goes to the user.
    pub fn run_build(&self) -> Result<()> {
        let Some(build) = self.settings.commands.get(&Role::Build) else { return Ok(()) };
        let mut command = build.command(JUDGE_STACK);
        let status = command.stdin(Stdio::null()).stdout(std::io::stderr()).status()?;
        ensure!(status.success(), "BUILD ended with {status}");
        Ok(())
    }

    /// The program to judge: the `cmd` setting, or else the Rust solver.
    pub fn subject(&self) -> Result<Program> {
        self.command().map_or_else(|| Ok(self.rust_solver()?.bare()), Ok)
    }

    /// The `cmd` setting.
    pub fn command(&self) -> Option<Program> {
        self.settings.commands.get(&Role::Cmd).cloned()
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
        Ok(Judge::new(&self.settings, self.helper(Role::Checker)?, self.helper(Role::Interactor)?))
    }

    /// The command that is set for `role`, or else the Rust file that is named for it, built.
    pub(crate) fn helper(&self, role: Role) -> Result<Option<Program>> {
        if let Some(command) = self.settings.commands.get(&role) {
            return Ok(Some(command.clone()));
        }
        let Some(flag) = self.rust_helper(role)? else { return Ok(None) };
        // Two problems' `gen.rs` are built to one path, so each takes its own link to the result.
        let turn = File::open(self.root.join("Cargo.toml"))?;
        turn.lock()?;
        let built = self.build(flag)?;
        let [own, new] =
            ["of", "new"].map(|word| built.with_extension(format!("{word}-{}", self.name)));
        let _ = fs::remove_file(&new);
        fs::hard_link(&built, &new)?;
        fs::rename(&new, &own)?;
        Ok(Some(Program::at(own)))
    }

    /// Whether a setting or a Rust file provides `role`.
    pub fn has(&self, role: Role) -> bool {
        self.settings.has(role) || !matches!(self.rust_helper(role), Ok(None))
    }

    fn rust_helper(&self, role: Role) -> Result<Option<String>> {
        let mut found = Vec::new();
        for ((place, flag), word) in iproduct!(PLACES, names(role)) {
            for entry in fs::read_dir(self.folder.join(place)).into_iter().flatten().flatten() {
                let file = entry.file_name().to_string_lossy().into_owned();
                let name = file.strip_suffix(".rs").unwrap_or(&file);
                let is_rust = name != file || entry.path().join("main.rs").is_file();
                if is_rust && !name.starts_with('.') && name.rsplit(['_', '-']).next() == Some(word)
                {
                    found.push((format!("{flag}={name}"), self.shown(&entry.path())));
                }
            }
        }
        if found.len() > 1 {
            let files = found.iter().map(|(_, file)| file).join(" and ");
            bail!("{files} are both named as the {}: rename one", role.key());
        }
        Ok(found.pop().map(|(flag, _)| flag))
    }

    fn build(&self, flag: String) -> Result<PathBuf> {
        let target = Target { root: &self.root, folder: &self.folder, package: &self.name, flag };
        target.build_for(self.settings.site)
    }

    /// A problem with flags of its own answers `--generate` and `--validate` in its own way.
    pub(crate) fn own_command_line(&self) -> Result<Option<Program>> {
        self.has_own_flags().then(|| self.rust_solver()).transpose()
    }
}
