//! `make test`: `cargo test`, after a look for what it would pass over in silence.

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use judge_runner::{GIVEN_TO_TESTS, Given, Problem, Role, cargo, read_text};
use judge_runner::{SettingFlags, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// A problem or another package [default: all]
    package: Option<String>,
    #[command(flatten)]
    settings: SettingFlags,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let given = options.settings.given();
    let package = options.package.as_deref().filter(|name| !name.is_empty());
    let (runs, warnings) = match package {
        None => {
            refuse_commands(&given)?;
            // Examples are built when they are needed. Two of one name would collide here.
            let runs = ["--tests", "--doc"].map(|kind| vec!["--workspace".into(), kind.into()]);
            (runs.to_vec(), warnings_for_all(workspace)?)
        }
        Some(name) if workspace.named(name).is_none() && workspace.folders(name)[0].is_dir() => {
            refuse_commands(&given)?;
            (vec![vec![format!("--package={name}")]], Vec::new())
        }
        Some(name) => {
            let problem = workspace.problem(Some(name), &given)?;
            let warnings = warnings_for(&problem);
            if problem.sample_paths().is_empty() {
                bail!("{}", warnings.join("\n").replacen("warning: ", "", 1));
            }
            (vec![vec![format!("--package={}", problem.name), "--tests".into()]], warnings)
        }
    };
    let mut has_passed = true;
    for args in runs {
        let mut test = cargo(&workspace.root, "test");
        test.envs(given.iter().map(|(key, value)| (format!("{GIVEN_TO_TESTS}{key}"), value)));
        has_passed &= test.arg("--no-fail-fast").args(args).status()?.success();
    }
    // Last, where they are seen.
    warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Only the limits make sense for every problem at once.
fn refuse_commands(given: &Given) -> Result<()> {
    for (key, _) in given {
        let name = key.replace("site", "judge").to_uppercase();
        ensure!(
            ["timeout", "memory"].contains(&key.as_str()),
            "{name} needs a problem: give P= too"
        );
    }
    Ok(())
}

fn warnings_for_all(workspace: &Workspace) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for name in workspace.problems() {
        warnings.extend(warnings_for(&workspace.problem(Some(&name), &Given::new())?));
    }
    Ok(warnings)
}

fn warnings_for(problem: &Problem) -> Vec<String> {
    let Problem { name, folder, .. } = problem;
    let no_sample = problem.sample_paths().is_empty().then(|| {
        format!("warning: {name} has no sample: put NAME.in and NAME.out in samples/{name}.")
    });
    let tests = read_text(&folder.join("tests/samples.rs")).unwrap_or_default();
    let searches =
        [Role::Gen, Role::Ref, Role::Validator].iter().any(|&role| problem.settings.has(role));
    let unused = (searches && !tests.contains("problem_tests!")).then(|| {
        format!(
            "warning: the tests of {name} run only samples. make check uses GEN, REF and VALIDATOR."
        )
    });
    [no_sample, problem.strays(), unused].into_iter().flatten().collect()
}
