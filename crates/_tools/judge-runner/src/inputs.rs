//! Where generated inputs come from, and which inputs are legal on the judge.

use anyhow::{Context, Result, bail, ensure};
use judge_lang::{pick, tr};
use judge_notation::Format;
use judge_problem::files::name_of;
use judge_problem::terminal::setting;
use judge_problem::{Case, Problem, Role};

use crate::build;
use crate::checker::{has_crashed, own_failure};
use crate::excerpt::{Title, cut, excerpt};
use crate::process::{Limits, Program};

/// Says whether the judge may set an input.
#[derive(Clone)]
pub struct Legality {
    format: Option<Format>,
    format_file: String,
    validator: Option<Program>,
}

impl Legality {
    /// By the format and the problem's validator, as far as it has them.
    pub fn of(problem: &Problem) -> Result<Self> {
        Ok(Legality {
            format: problem.format.clone(),
            format_file: name_of(&problem.format_file),
            validator: build::helper(problem, Role::Validator)?,
        })
    }

    /// Why `input` is not legal, if it is not.
    pub fn objection(&self, input: &str) -> Result<Option<String>> {
        if let Some(Err(error)) = self.format.as_ref().map(|format| format.check(input)) {
            return Ok(Some(format!("{}: {error}", self.format_file)));
        }
        self.programs_objection(input)
    }

    /// The same, for an input that is known to fit the format.
    pub fn programs_objection(&self, input: &str) -> Result<Option<String>> {
        let Some(program) = &self.validator else { return Ok(None) };
        let (who, outcome) = (setting("validator"), program.run(input, Limits::WARM_HELPER)?);
        if has_crashed(&outcome) {
            let (name, ending) =
                (pick("this input", "次の入力").into(), outcome.ending.to_string());
            let case = Case { name, input: input.into(), expected: None };
            let account = own_failure(Role::Validator, &case, &ending, &outcome.stderr);
            bail!(tr!("{who} {ending}: {account}", "{who} が{ending}: {account}"));
        }
        let reason = outcome.stderr.trim().lines().last().unwrap_or(pick("rejected", "制約違反"));
        Ok((outcome.code() != Some(0)).then(|| format!("{who}: {}", cut(reason, 0, 200))))
    }
}

/// Whether the program to judge must answer `sample`. Only the problem's own solver owes an answer
/// to what the judge would not set.
pub fn owes_an_answer(problem: &Problem, sample: &Case) -> Result<bool> {
    let is_owed = problem.is_solved_in_rust() || !problem.has_own_flags();
    Ok(is_owed || Legality::of(problem)?.objection(&sample.input)?.is_none())
}

enum Maker {
    Described(Format),
    /// It takes a seed and a size as its last arguments.
    Program(Program),
}

/// Makes seeded inputs.
pub struct Generator {
    source: Maker,
    /// Those rules that the source does not keep by itself.
    rules: Legality,
}

impl Generator {
    /// The problem's generator, or else its format.
    pub fn of(problem: &Problem, legality: &Legality) -> Result<Option<Self>> {
        let (source, rules) = match (build::helper(problem, Role::Gen)?, &problem.format) {
            (Some(program), _) => (Maker::Program(program), legality.clone()),
            (None, Some(format)) => {
                (Maker::Described(format.clone()), Legality { format: None, ..legality.clone() })
            }
            (None, None) => return Ok(None),
        };
        Ok(Some(Generator { source, rules }))
    }

    /// Whether a program makes the inputs, and not the format.
    pub fn is_a_program(&self) -> bool {
        matches!(self.source, Maker::Program(_))
    }

    /// Each size has seeds of its own, in case a generator ignores the size.
    pub fn seed(size: u32, index: u64) -> u64 {
        u64::from(size) * 100 + index % 100 + index / 100 * 1_000_000
    }

    /// A case with no answer yet, for a size from 1 to 1000, or else why it is not legal.
    pub fn case(&self, seed: u64, size: u32) -> Result<Result<Case, String>> {
        let name = tr!("seed {seed}, size {size}", "シード {seed}、サイズ {size}");
        let input = match &self.source {
            Maker::Described(format) => judge_inputs::generate(format, seed, size)
                .context(self.rules.format_file.clone())?,
            Maker::Program(program) => {
                let program = program.with([seed.to_string(), size.to_string()]);
                let who = setting("gen");
                let outcome = program.run("", Limits::WARM_HELPER).context(who.clone())?;
                let (ending, stderr) = (outcome.ending, excerpt(Title::Stderr, &outcome.stderr));
                ensure!(
                    outcome.code() == Some(0),
                    tr!(
                        "{who} {ending} on {name}\n{stderr}",
                        "{who} が{ending}（{name}）\n{stderr}"
                    )
                );
                ensure!(
                    !outcome.stdout.trim().is_empty(),
                    tr!(
                        "{who} printed nothing on {name}\n{stderr}",
                        "{who} が何も出力しませんでした（{name}）\n{stderr}"
                    )
                );
                outcome.stdout
            }
        };
        Ok(self.rules.objection(&input)?.map_or(Ok(Case { name, input, expected: None }), Err))
    }
}
