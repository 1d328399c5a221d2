//! Compiles many generated solvers into one program, to see whether they read their samples.

use anyhow::{Result, ensure};
use judge_runner::Workspace;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use tempfile::TempDir;

const MANIFEST: &str = r#"
[package]
name = "solvers"
edition = "2021"
[dependencies]
proconio = "0.5"
[profile.dev]
debug = false
incremental = false
[workspace]
"#;

pub(crate) struct Solvers<'a> {
    folder: TempDir,
    /// Those that compiled. The program takes a place in this list as its argument.
    compiled: Vec<&'a str>,
}

impl<'a> Solvers<'a> {
    pub fn compile(workspace: &Workspace, sources: BTreeSet<&'a str>) -> Result<Self> {
        let mut it = Self { folder: tempfile::tempdir()?, compiled: sources.into_iter().collect() };
        fs::create_dir(it.folder.path().join("src"))?;
        fs::write(it.folder.path().join("Cargo.toml"), MANIFEST)?;
        fs::copy(workspace.root.join("Cargo.lock"), it.folder.path().join("Cargo.lock"))?;
        while let Some(errors) = it.build()? {
            let (before, mut place) = (it.compiled.len(), 0..);
            it.compiled
                .retain(|_| !errors.contains(&format!("src/s{}.rs:", place.next().unwrap_or(0))));
            ensure!(it.compiled.len() < before, "cannot compile the solvers:\n{errors}");
        }
        Ok(it)
    }

    /// Gives the compiler's errors, if there are any.
    fn build(&self) -> Result<Option<String>> {
        let (mut modules, mut mains) = (String::new(), String::new());
        for (place, source) in self.compiled.iter().enumerate() {
            let source =
                source.replace("solver_cli::start!();", "").replace("fn main", "pub fn main");
            fs::write(
                self.folder.path().join(format!("src/s{place}.rs")),
                source.replace("todo!()", ""),
            )?;
            modules += &format!("mod s{place};\n");
            mains += &format!("s{place}::main, ");
        }
        let main = format!(
            "#![allow(warnings)]\n{modules}fn main() {{
                let mains: &[fn()] = &[{mains}];
                mains[std::env::args().nth(1).unwrap().parse::<usize>().unwrap()]();
                assert!(proconio::is_stdin_empty());
            }}"
        );
        fs::write(self.folder.path().join("src/main.rs"), main)?;
        let mut cargo = judge_runner::cargo(self.folder.path(), "build");
        let built =
            cargo.args(["--quiet", "--target-dir=target"]).stderr(Stdio::piped()).output()?;
        Ok((!built.status.success()).then(|| String::from_utf8_lossy(&built.stderr).into_owned()))
    }

    /// Whether the solver compiled, and reads this input to its end.
    pub fn reads(&self, source: &str, input: &str) -> Result<bool> {
        let Ok(place) = self.compiled.binary_search(&source) else { return Ok(false) };
        let path = self.folder.path().join("input");
        fs::write(&path, input)?;
        let mut program = Command::new(self.folder.path().join("target/debug/solvers"));
        program.arg(place.to_string()).stdin(File::open(path)?).stderr(Stdio::null());
        Ok(program.status()?.success())
    }
}
