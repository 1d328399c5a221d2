//! Where inputs and their answers come from.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use test_kit::Sample;

use super::failure::excerpt;
use crate::process::{Ending, Program};

/// For programs that are not the one being timed.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Case {
    /// The sample's path, or the generator's seed and size.
    pub name: String,
    pub input: String,
    /// `None` where nothing can tell the right answer.
    pub expected: Option<String>,
}

impl From<Sample> for Case {
    fn from(sample: Sample) -> Self {
        let (name, input) = (sample.path.display().to_string(), sample.plain_input());
        Case { name, input, expected: Some(sample.expected) }
    }
}

impl Case {
    /// Writes `name.in` and `name.out`, unless either exists, and says what it did.
    pub fn save(&self, name: &Path) -> Result<String> {
        let [input, output] = [".in", ".out"].map(|extension| {
            let mut path = name.as_os_str().to_owned();
            path.push(extension);
            PathBuf::from(path)
        });
        for path in [&input, &output] {
            ensure!(path.symlink_metadata().is_err(), "{} already exists", path.display());
        }
        create(&input, &self.input)?;
        let Some(expected) = &self.expected else {
            return Ok(format!(
                "Saved {}. Its answer is unknown: write it in {}.",
                input.display(),
                output.display()
            ));
        };
        create(&output, expected).inspect_err(|_| drop(fs::remove_file(&input)))?;
        Ok(format!("Saved {} and {}.", input.display(), output.display()))
    }
}

fn create(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| File::create_new(path)?.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// The exit status of `solver --validate` on a case.
pub fn validate(solver: &Program, case: &Case) -> Result<Option<i32>> {
    Ok(solver.with(["--validate"]).run(&case.input, PATIENCE)?.code())
}

/// A program that takes a seed and a size as its last arguments.
pub struct Generator(pub Program);

impl Generator {
    /// A case with no answer yet.
    pub fn case(&self, seed: u32, size: u32) -> Result<Case> {
        let outcome = self.0.with([&seed.to_string(), &size.to_string()]).run("", PATIENCE)?;
        let name = format!("seed {seed}, size {size}");
        let stderr = excerpt("stderr", &outcome.stderr);
        ensure!(outcome.code() == Some(0), "GEN {} on {name}\n{stderr}", outcome.ending);
        ensure!(!outcome.stdout.trim().is_empty(), "GEN printed nothing on {name}\n{stderr}");
        Ok(Case { name, input: outcome.stdout, expected: None })
    }
}

/// The program that is trusted to be right.
pub struct Reference {
    pub name: &'static str,
    program: Program,
    limit: Duration,
    /// A brute force answers only small inputs. It is not asked again from this size up.
    pub too_slow_from: Option<u32>,
}

impl Reference {
    pub fn new(name: &'static str, program: Program, timeout: Duration) -> Self {
        Reference { name, program, limit: timeout.max(Duration::from_secs(5)), too_slow_from: None }
    }

    pub fn answer(&mut self, case: &Case, size: u32) -> Result<Option<String>> {
        if self.too_slow_from.is_some_and(|limit| size >= limit) {
            return Ok(None);
        }
        let outcome = self.program.run(&case.input, self.limit)?;
        if matches!(outcome.ending, Ending::TimedOut(_)) && size > 1 {
            self.too_slow_from = Some(size);
            return Ok(None);
        }
        ensure!(
            outcome.code() == Some(0),
            "no answer to compare with: {} {} on {}\n{}{}",
            self.name,
            outcome.ending,
            case.name,
            excerpt("input", &case.input),
            excerpt("stderr", &outcome.stderr),
        );
        Ok(Some(outcome.stdout))
    }
}
