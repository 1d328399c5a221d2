//! Compiles a bundle as its judge would, and runs the samples through it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

use super::site::Site;
use super::text::Bundle;
use super::workspace::{Problem, Workspace, artifacts};

pub struct Compiler {
    site: Site,
    rustc: PathBuf,
    pub version: String,
    /// The arguments that give it the judge's crates.
    externs: Vec<OsString>,
}

impl Compiler {
    /// The judge's version of rustc if it is installed, or else the usual one.
    pub fn find(workspace: &Workspace, site: Site) -> Result<Self> {
        let judges_own = site.rustc();
        let rustc = judges_own.clone().unwrap_or_else(usual_rustc);
        let output = Command::new(&rustc).arg("--version").output();
        let output = output.with_context(|| format!("cannot run {}", rustc.display()))?;
        let version = String::from_utf8_lossy(&output.stdout).split(' ').nth(1).map(String::from);
        let version = version.with_context(|| format!("{} is not a rustc", rustc.display()))?;

        let mut externs = Vec::new();
        if !site.crates().is_empty() {
            let mut build = workspace.cargo("build");
            build.args(site.crates().iter().map(|(name, version)| format!("-p{name}@{version}")));
            if judges_own.is_some() {
                build
                    .env("RUSTC", &rustc)
                    .arg("--target-dir")
                    .arg(workspace.target().join(&version));
            }
            for artifact in artifacts(&mut build)? {
                let (name, file) = (&artifact.target.name, &artifact.filenames[0]);
                if site.crates().iter().any(|(known, _)| known == name) {
                    externs.push(format!("--extern={name}={file}").into());
                } else if let Some(folder) = file.parent() {
                    externs.push(format!("-Ldependency={folder}").into());
                }
            }
        }
        Ok(Compiler { site, rustc, version, externs })
    }

    pub fn is_the_judges(&self) -> bool {
        self.version.starts_with(self.site.rust_version())
    }

    /// Gives the number of samples that the bundle passed.
    pub fn verify(&self, problem: Problem<'_>, bundle: &Bundle) -> Result<usize> {
        fs::create_dir_all(problem.workspace.target())?;
        let folder = tempfile::tempdir_in(problem.workspace.target())?;
        fs::write(folder.path().join("main.rs"), &bundle.text)?;
        for (index, edition) in self.site.editions().iter().enumerate() {
            let mode = if index == 0 { "-O" } else { "--emit=metadata" };
            self.compile(bundle, folder.path(), edition, mode)?;
        }

        let program = judge_runner::Program::at(folder.path().join("main"));
        let crate_folder = problem.workspace.root().join("crates").join(problem.name());
        let problem = judge_runner::Problem::open(&crate_folder, &Vec::new())?;
        let (judge, samples) = (problem.judge()?.patient(), problem.samples()?);
        for case in &samples {
            let trial = judge.trial(&program, case.clone())?;
            ensure!(trial.passed(), "the bundle fails a sample, and was not written\n{trial}");
        }
        Ok(samples.len())
    }

    fn compile(&self, bundle: &Bundle, folder: &Path, edition: &str, mode: &str) -> Result<()> {
        // Edition 2024 is newer than the compiler that we assume for paiza.
        let is_too_old = edition == "2024" && self.site == Site::Paiza;
        let mut rustc = Command::new(if is_too_old { usual_rustc() } else { self.rustc.clone() });
        rustc.arg(folder.join("main.rs")).arg("--out-dir").arg(folder).args(&self.externs);
        let output = rustc.args(["--edition", edition, mode, "--error-format=json"]).output()?;
        if output.status.success() {
            return Ok(());
        }
        let stderr = String::from_utf8_lossy(&output.stderr);
        let mut diagnostics =
            stderr.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
        let error = diagnostics.find(|diagnostic| diagnostic.level == DiagnosticLevel::Error);
        let error = error.with_context(|| format!("rustc failed:\n{stderr}"))?;
        let mut span = error.spans.iter().find(|span| span.is_primary);
        while let Some(call) = span.and_then(|span| span.expansion.as_ref()) {
            span = Some(&call.span);
        }
        let origin = span.and_then(|span| bundle.origin(span.byte_start as usize));
        bail!(
            "{}: {}\nFor {}, the code must suit rustc {} and edition {edition} (see docs/practice.md). \
             In the bundle:\n\n{}",
            origin.unwrap_or("the bundle"),
            error.message,
            self.site,
            self.site.rust_version(),
            error.rendered.unwrap_or_default().replace(&format!("{}/", folder.display()), ""),
        )
    }
}

fn usual_rustc() -> PathBuf {
    env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()).into()
}
