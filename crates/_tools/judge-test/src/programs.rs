//! Builds the Rust test programs, and runs them as cargo would.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_lang::{pick, tr};
use judge_problem::GIVEN_TO_TESTS;
use judge_problem::files::cannot_run;
use judge_problem::terminal::UNDER_MAKE;
use judge_runner::cargo::{Artifact, Build, Diagnostic, cargo};

use crate::plan::{Kind, Package, Plan, Scope};
use crate::results::Results;

pub struct Programs<'a> {
    plan: &'a Plan,
    build: Build,
}

impl<'a> Programs<'a> {
    /// A package that does not compile fails by itself, and the others are still tested.
    pub fn build(plan: &'a Plan) -> Result<Self> {
        let Some(selection) = plan.cargo_selection() else {
            return Ok(Programs { plan, build: Build::default() });
        };
        let mut command = cargo(&plan.root, "build");
        command.args(["--tests", "--profile=test", "--keep-going"]).args(selection);
        let programs = Programs { plan, build: Build::run(&mut command)? };
        if plan.scope == Scope::One {
            eprint!("{}", programs.rendered(|said| !said.is_error));
        }
        let is_blamed = |package| programs.build_failure(package).is_some();
        ensure!(
            !programs.build.artifacts.is_empty()
                && (!programs.build.has_failed || plan.packages.iter().any(is_blamed)),
            pick("the build failed", "ビルドに失敗しました")
        );
        Ok(programs)
    }

    pub fn run(&self, package: &Package) -> Result<Results> {
        if let Some(report) = self.build_failure(package) {
            return Ok(Results::of_failure(pick("the build", "ビルド"), report));
        }
        let mut results = Results::default();
        for test in self.tests_of(package).sorted_by_key(|test| &test.source) {
            let Some(path) = &test.executable else { continue };
            let mut command = Command::new(path);
            command.current_dir(&package.folder).env("CARGO_MANIFEST_DIR", &package.folder);
            let given = self.plan.given.iter();
            command.envs(given.map(|(key, value)| (format!("{GIVEN_TO_TESTS}{key}"), value)));
            // The tools' tests expect English.
            if matches!(package.kind, Kind::Tool) {
                command.env("LC_ALL", "C").env_remove(UNDER_MAKE);
            }
            let output =
                command.stderr(Stdio::inherit()).output().with_context(|| cannot_run(path))?;
            results.add(Results::of_harness(&test.name, &output));
        }
        Ok(results)
    }

    /// Cargo compiles these only as it runs them, and only if every library is built.
    pub fn run_doctests(&self) -> Result<Results> {
        let mut libraries = self.plan.packages.iter().flat_map(|package| self.targets_of(package));
        let is_needed = !self.build.has_failed && libraries.any(|target| target.has_doctests);
        let Some(selection) = self.plan.cargo_selection().filter(|_| is_needed) else {
            return Ok(Results::default());
        };
        let mut test = cargo(&self.plan.root, "test");
        let output = test.args(["--doc", "--no-fail-fast"]).args(selection).output()?;
        Ok(Results::of_harness("rustdoc", &output))
    }

    /// The first file of each of the package's test programs.
    pub fn sources_of(&self, package: &Package) -> Vec<&Path> {
        self.tests_of(package).map(|test| test.source.as_path()).collect()
    }

    fn targets_of(&self, package: &Package) -> impl Iterator<Item = &Artifact> {
        let manifest = package.folder.join("Cargo.toml");
        self.build.artifacts.iter().filter(move |artifact| artifact.manifest == manifest)
    }

    fn tests_of(&self, package: &Package) -> impl Iterator<Item = &Artifact> {
        self.targets_of(package).filter(|artifact| artifact.is_test)
    }

    fn build_failure(&self, package: &Package) -> Option<String> {
        let manifest = package.folder.join("Cargo.toml");
        let report = self.rendered(|said| said.is_error && said.manifest == manifest);
        if !report.is_empty() {
            return Some(report);
        }
        // A library may have no tests, but a problem has.
        let is_missing = match package.kind {
            Kind::Problem(_) => self.tests_of(package).next().is_none(),
            Kind::Library | Kind::Tool => self.targets_of(package).next().is_none(),
            Kind::ProblemWithoutRust(_) | Kind::Unreadable(_) => false,
        };
        (is_missing && self.build.has_failed).then(|| {
            let others = self.rendered(|said| said.is_error && self.plan.scope == Scope::One);
            tr!(
                "{others}Something that it needs did not build.",
                "{others}必要なものをビルドできませんでした。"
            )
        })
    }

    /// Those of the compiler's messages that are wanted, each once.
    fn rendered(&self, is_wanted: impl Fn(&&Diagnostic) -> bool) -> String {
        self.build.diagnostics.iter().filter(is_wanted).map(|it| &it.rendered).unique().join("")
    }
}
