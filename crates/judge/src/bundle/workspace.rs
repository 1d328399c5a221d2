//! What Cargo knows of the workspace and its problems.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand, Package};
use itertools::Itertools;

pub struct Workspace(Metadata);

impl Workspace {
    /// The workspace round the current folder.
    pub fn find() -> Result<Self> {
        Ok(Workspace(MetadataCommand::new().no_deps().exec()?))
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_ref()
    }

    pub fn target(&self) -> &Path {
        self.0.target_directory.as_ref()
    }

    /// `path` as a user at the root would type it.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(self.root()).unwrap_or(path)
    }

    pub fn member(&self, name: &str) -> Option<&Package> {
        self.0.packages.iter().find(|package| package.name == name)
    }

    /// A problem is a member with a folder of samples.
    pub fn problems(&self) -> impl Iterator<Item = Problem<'_>> {
        let members = self.0.packages.iter().map(|package| Problem { workspace: self, package });
        members.filter(|problem| problem.sample_folder().is_dir())
    }

    pub fn problem(&self, name: &str) -> Result<Problem<'_>> {
        self.problems().find(|problem| problem.name() == name).with_context(|| {
            let names = self.problems().map(Problem::name).sorted().join(", ");
            format!("expected P= one of {names}, found {name:?}")
        })
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.current_dir(self.root()).args([subcommand, "--quiet"]);
        command
    }
}

/// Runs a `cargo build` command, whose errors go to the user, and lists what it made.
pub fn artifacts(build: &mut Command) -> Result<Vec<Artifact>> {
    build.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    let output = build.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the build failed");
    let artifact = |message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
        _ => None,
    };
    Ok(Message::parse_stream(output.stdout.as_slice()).filter_map(artifact).collect())
}

#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub workspace: &'a Workspace,
    pub package: &'a Package,
}

impl<'a> Problem<'a> {
    pub fn name(self) -> &'a str {
        &self.package.name
    }

    /// A key of `[package.metadata.judge]`.
    pub fn setting(self, key: &str) -> Option<&'a str> {
        self.package.metadata["judge"][key].as_str()
    }

    /// Such a problem has `--generate` and `--validate`, and keeps its solver in its library.
    pub fn has_shared_cli(self) -> bool {
        self.package.dependencies.iter().any(|dependency| dependency.name == "solver-cli")
    }

    fn sample_folder(self) -> PathBuf {
        self.workspace.root().join("samples").join(self.name())
    }
}
