//! One description of a problem's input gives checking, tidying and generation.
//!
//! The description is the problem's `input.txt`, and `docs/input.md` explains its notation.
//!
//! `notation` reads the file into a `model`, and `facts` works out what follows from it. `walk` goes
//! through the model and takes each value from `read` or from `generate`. What is generated is
//! written out and read again, so it passes the same checks as any other input.
//!
//! Every plain solver compiles this crate. What only `make check` needs is in `judge-inputs`, and
//! the modules that it builds on are public for its sake.

mod assume;
pub mod brackets;
pub mod data;
mod error;
mod eval;
pub mod expr;
pub mod facts;
pub mod forest;
pub mod hints;
pub mod model;
pub mod narrow;
mod notation;
pub mod number;
pub mod pattern;
pub mod range;
mod read;
pub mod text;
pub mod verify;
pub mod view;
pub mod walk;
pub mod write;

use judge_lang::tr;

use crate::data::Data;
pub use crate::error::{Error, Result};
use crate::expr::Expr;
use crate::model::{Model, ROOT, Rule, When};
use crate::number::{LIMIT, Op};
pub use crate::read::Reading;

/// A parsed `input.txt`.
#[derive(Clone, Debug)]
pub struct Format {
    model: Model,
    layout: String,
    unenforced: Vec<String>,
}

impl Format {
    /// Reads the text of an `input.txt`. An error names the line and the cause.
    pub fn parse(text: &str) -> Result<Format> {
        let notation::Notation { mut model, layout, unenforced } = notation::parse(text)?;
        facts::derive(&mut model);
        if let Some(id) = model.vars.iter().position(|var| var.facts.stated.is_empty()) {
            let is_bound =
                |rule: &&Rule| facts::stated_bound(&rule.holds).is_some_and(|bound| bound.0 == id);
            let line = model.rules.iter().filter(is_bound).map(|rule| rule.line).max().unwrap_or(1);
            let name = model.vars[id].label(&[]);
            return Err(Error::at(
                line,
                tr!(
                    "the lower bound of {name} is above its upper bound",
                    "{name} の下限が上限を超えています"
                ),
            ));
        }
        Ok(Format { model, layout, unenforced })
    }

    /// The format as it is understood.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The format block, with any test cases and queries, as it is written.
    pub fn layout(&self) -> &str {
        &self.layout
    }

    /// The format block as data.
    pub fn parts(&self) -> Vec<view::Part> {
        view::parts_of(&self.model, ROOT)
    }

    /// The constraints that are not enforced, without their `?`.
    pub fn unenforced(&self) -> &[String] {
        &self.unenforced
    }

    /// The bounds that generation takes where `input.txt` gives none, such as `N <= 100`.
    pub fn assumed_bounds(&self) -> Vec<String> {
        assume::described(&self.model)
    }

    /// Widens the assumed bounds until they hold these inputs. An illegal one is passed over.
    pub fn fitted_to(mut self, samples: &[String]) -> Format {
        assume::fit(&mut self.model, samples);
        self
    }

    /// Replaces the constant upper bounds of these names, for a solver that takes more than the
    /// judge sends. For a word, that is the bound on its length.
    pub fn with_upper_bound(mut self, names: &[&str], most: i128) -> Format {
        let model = &mut self.model;
        for id in (0..model.vars.len())
            .filter(|&id| names.contains(&&*model.vars[id].name))
            .collect::<Vec<_>>()
        {
            let is_ceiling = |rule: &Rule| {
                facts::stated_bound(&rule.holds)
                    .is_some_and(|(var, range)| var == id && range.has_high())
            };
            let lines: Vec<_> =
                model.rules.iter().filter(|rule| is_ceiling(rule)).map(|rule| rule.line).collect();
            model.rules.retain(|rule| !is_ceiling(rule));
            let (var, measure) = (&model.vars[id], model.measure(id));
            let name = var.measure_label();
            let has_low = var.facts.stated.has_low() && var.places() == 0;
            let low = if has_low { format!("{} <= ", var.facts.stated.low) } else { String::new() };
            model.lines.push(format!("{low}{name} <= {most}"));
            let (scope, line) = (model.scope(id), model.lines.len());
            // The lower bound's message must not quote the old upper bound.
            for rule in model.rules.iter_mut().filter(|rule| has_low && lines.contains(&rule.line))
            {
                if facts::stated_bound(&rule.holds).is_some_and(|bound| bound.0 == id) {
                    rule.line = line;
                }
            }
            let most = Op::Mul.apply(most, 10_i128.pow(var.places())).clamp(-LIMIT, LIMIT);
            let holds = measure.with(Op::AtMost, Expr::number(most));
            model.rules.push(Rule { holds, scope, line, when: When::ValueIsRead });
        }
        facts::derive(model);
        self
    }

    /// Checks an input as a judge would send it: the right values on the right lines, and every
    /// constraint. CRLF, spare spaces, blank lines and a missing last newline pass.
    pub fn check(&self, input: &str) -> Result<()> {
        self.read(input).map(drop)
    }

    /// The values of an input that passes [`Format::check`].
    pub fn read(&self, input: &str) -> Result<Data<'_>> {
        read::strictly(&self.model, input)
    }

    /// Reads an input as people type it, and gives the text that a judge would send.
    ///
    /// Values may be split over lines or joined on one. Spaces between the cells of a row are
    /// dropped, and a letter is turned into the other case if only that one is allowed. A row of
    /// characters never goes on over a line break. Each item of `lines` is one line.
    pub fn tidy(
        &self,
        lines: impl Iterator<Item = impl AsRef<str>>,
        reading: Reading,
    ) -> Result<String> {
        let mut lines = lines.fuse();
        let mut next = |buffer: &mut Vec<u8>| {
            lines.next().map(|line| buffer.extend(line.as_ref().as_bytes())).is_some()
        };
        read::forgivingly(&self.model, &mut next, reading)
    }
}
