//! From the arguments and `input.txt` to a clean input.

use std::io::Read;
use std::process::{self};

use anyhow::{Context, Result, anyhow};
use clap_builder::Command;
use judge_lang::{pick, tr};
use judge_notation::{Format, Reading, text};
use judge_text::Lines;

use crate::args::{SolverArgs, is_bare_run};
use crate::output::{beyond_the_judge, status_of, tell};
use crate::restart::{end_quietly_on_a_closed_pipe, restart};

/// A problem's `input.txt`. Get it from [`input_txt!`](crate::input_txt).
#[derive(Clone, Copy, Debug)]
pub struct InputTxt {
    bytes: &'static [u8],
    wider: Option<(&'static [&'static str], u64)>,
}

impl InputTxt {
    #[doc(hidden)]
    pub const fn new(bytes: &'static [u8]) -> Self {
        InputTxt { bytes, wider: None }
    }

    /// For a solver that takes these `names` up to `most`, which is more than the judge sets.
    pub const fn widened(self, names: &'static [&'static str], most: u64) -> Self {
        InputTxt { wider: Some((names, most)), ..self }
    }

    /// What to type, for `--help`.
    pub fn help(self) -> String {
        let format = self.format().ok().flatten();
        format
            .map(|format| {
                tr!("The input is:\n\n{}", "入力の形式:\n\n{}", format.layout().trim_end())
            })
            .unwrap_or_default()
    }

    /// Does what [`start!`](crate::start!) does, for a solver that has parsed its own flags.
    pub fn start(self, args: &SolverArgs) {
        if !is_bare_run() {
            process::exit(status_of(|_| self.first_run(args)).into());
        }
        end_quietly_on_a_closed_pipe();
    }

    #[doc(hidden)]
    pub fn start_plain(self, name: &'static str, version: &'static str) {
        if is_bare_run() {
            return end_quietly_on_a_closed_pipe();
        }
        let about = tr!("Solves {name}", "{name} を解きます");
        let command = Command::new(name).version(version).about(about).after_help(self.help());
        self.start(&SolverArgs::parse_with(command).0);
    }

    fn format(self) -> Result<Option<Format>> {
        text::description(self.bytes).context("input.txt")
    }

    fn widen(self, format: Format) -> Format {
        match self.wider {
            Some((names, most)) => format.with_upper_bound(names, most.into()),
            None => format,
        }
    }

    fn first_run(self, args: &SolverArgs) -> Result<()> {
        let format = self.format()?;
        let (mut bytes, typed) = args.open()?;
        if args.validate {
            let missing =
                pick("--validate needs an input.txt", "--validate には input.txt が必要です");
            return self.validate(format.context(missing)?, bytes);
        }
        // Nothing says where such an input ends, and the other side may be waiting for an answer.
        if format.is_none() && (typed || args.unchecked) && args.file.is_none() {
            return restart(None);
        }
        if typed {
            tell(self.help() + "\n");
        }
        let (format, unchecked) = (format.map(|format| self.widen(format)), args.unchecked);
        let input =
            text::clean(&mut bytes, format.as_ref(), Reading { typed, unchecked }, &mut tell);
        restart(Some(input.map_err(
            |error| match error.downcast_ref::<judge_notation::Error>() {
                Some(fault) if fault.breaks_a_bound() => {
                    anyhow!(tr!(
                        "{error}\nTo run it anyway, add --unchecked.",
                        "{error}\nそれでも実行するには、--unchecked を付けてください。"
                    ))
                }
                _ => error,
            },
        )?))
    }

    fn validate(self, format: Format, bytes: impl Read) -> Result<()> {
        let input = &Lines::exact(bytes).into_text()?;
        let Err(fault) = format.check(input) else { return Ok(()) };
        if self.wider.is_some() {
            self.widen(format).check(input)?;
        }
        Err(if fault.breaks_a_bound() { beyond_the_judge(fault) } else { fault.into() })
    }
}
