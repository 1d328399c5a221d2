//! Puts many written solvers into one program, to see whether they read their samples.

use anyhow::{Context, Result, ensure};
use judge_runner::{Language, Workspace};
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

// Each program runs the solver that its argument names, and fails if any input is left.
const RUST_MAIN: &str = "
fn main() {
    let mains: &[fn()] = &[MAINS];
    mains[std::env::args().nth(1).unwrap().parse::<usize>().unwrap()]();
    assert!(proconio::is_stdin_empty());
}";
const CPP_MAIN: &str = "
int main(int, char** arguments) {
    int (*mains[])() = {MAINS nullptr};
    mains[std::atoi(arguments[1])]();
    std::string rest;
    return std::cin.fail() || std::cin >> rest;
}";
const PYTHON_MAIN: &str = "
import sys
try:
    exec(open(f's{sys.argv[1]}.py', encoding='utf-8').read(), {})
except NotImplementedError:
    sys.exit(bool(sys.stdin.read().strip()))
sys.exit(1)";

pub(crate) struct Solvers<'a> {
    language: Language,
    folder: TempDir,
    /// Those that compiled. The program takes a place in this list as its argument.
    compiled: Vec<&'a str>,
}

impl<'a> Solvers<'a> {
    pub fn compile(
        workspace: &Workspace,
        language: Language,
        sources: BTreeSet<&'a str>,
    ) -> Result<Self> {
        let (folder, compiled) = (tempfile::tempdir()?, sources.into_iter().collect());
        let mut solvers = Self { language, folder, compiled };
        while let Some(errors) = solvers.build(workspace)? {
            let sound = (solvers.compiled.iter().enumerate())
                .filter(|(place, _)| !errors.contains(&format!("{}:", solvers.file(*place))));
            let sound: Vec<_> = sound.map(|(_, source)| *source).collect();
            ensure!(sound.len() < solvers.compiled.len(), "cannot compile the solvers:\n{errors}");
            solvers.compiled = sound;
        }
        Ok(solvers)
    }

    /// Whether the solver compiled, and reads this input to its end.
    pub fn reads(&self, source: &str, input: &str) -> Result<bool> {
        let Ok(place) = self.compiled.binary_search(&source) else { return Ok(false) };
        self.write("input", input)?;
        let here = self.folder.path();
        let mut program = match self.language {
            Language::Rust => Command::new(here.join("target/debug/solvers")),
            Language::Cpp => Command::new(here.join("a.out")),
            Language::Python => {
                let mut python = Command::new("python3");
                python.args(["-S", "-c", PYTHON_MAIN]);
                python
            }
        };
        program.arg(place.to_string()).current_dir(here).stderr(Stdio::null());
        Ok(program.stdin(File::open(here.join("input"))?).status()?.success())
    }

    /// Gives the compiler's errors, if there are any.
    fn build(&self, workspace: &Workspace) -> Result<Option<String>> {
        let mut compiler = match self.language {
            Language::Rust => self.rust(workspace)?,
            Language::Cpp => self.cpp()?,
            Language::Python => return self.write_each(str::to_owned).map(|()| None),
        };
        let built = compiler.stderr(Stdio::piped()).output().context("cannot run the compiler")?;
        Ok((!built.status.success()).then(|| String::from_utf8_lossy(&built.stderr).into_owned()))
    }

    fn rust(&self, workspace: &Workspace) -> Result<Command> {
        let here = self.folder.path();
        fs::create_dir_all(here.join("src"))?;
        fs::copy(workspace.root.join("Cargo.lock"), here.join("Cargo.lock"))?;
        self.write("Cargo.toml", MANIFEST)?;
        self.write_each(|source| {
            let source = source.replace("solver_cli::start!();", "").replace("todo!()", "");
            source.replace("fn main", "pub fn main")
        })?;
        let modules = self.for_each(|place| format!("mod s{place};\n"));
        self.write(
            "src/main.rs",
            &format!("#![allow(warnings)]\n{modules}{}", self.main(RUST_MAIN)),
        )?;
        let mut cargo = judge_runner::cargo(here, "build");
        cargo.args(["--quiet", "--target-dir=target"]);
        Ok(cargo)
    }

    /// Each solver is a namespace, so that the headers are compiled once.
    fn cpp(&self) -> Result<Command> {
        let is_header = |line: &&str| line.starts_with("#include");
        let lines = self.compiled.iter().flat_map(|source| source.split_inclusive('\n'));
        let headers = String::from_iter(lines.filter(is_header).collect::<BTreeSet<_>>());
        self.write_each(|source| {
            source.split_inclusive('\n').filter(|line| !is_header(line)).collect()
        })?;
        let spaces = self
            .for_each(|place| format!("namespace s{place} {{\n#include \"s{place}.cpp\"\n}}\n"));
        self.write("main.cpp", &(headers + &spaces + &self.main(CPP_MAIN)))?;
        let mut compiler = Command::new("c++");
        compiler.args(["-O0", "-w", "-std=c++17", "-D_GLIBCXX_ASSERTIONS", "main.cpp"]);
        compiler.current_dir(self.folder.path());
        Ok(compiler)
    }

    fn main(&self, template: &str) -> String {
        template.replace("MAINS", &self.for_each(|place| format!("s{place}::main, ")))
    }

    fn for_each(&self, text: impl Fn(usize) -> String) -> String {
        (0..self.compiled.len()).map(text).collect()
    }

    fn file(&self, place: usize) -> String {
        match self.language {
            Language::Rust => format!("src/s{place}.rs"),
            Language::Python => format!("s{place}.py"),
            Language::Cpp => format!("s{place}.cpp"),
        }
    }

    fn write_each(&self, adapt: impl Fn(&str) -> String) -> Result<()> {
        let mut sources = self.compiled.iter().enumerate();
        sources.try_for_each(|(place, source)| self.write(&self.file(place), &adapt(source)))
    }

    fn write(&self, file: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.folder.path().join(file), text)?)
    }
}
