//! From arguments to checked input.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use fastrand::Rng;
use judge_io::Reader;

use crate::forgiving::Forgiving;
use crate::output::{Output, tell, with_output};

/// The exit status of `--validate` for input that we solve but the judge would not set.
const BEYOND_THE_JUDGE: u8 = 3;

/// The arguments that every solver takes. Their ids are `file`, `generate` and `validate`.
#[derive(clap::Args, Debug)]
pub struct CommonArgs {
    /// Read this file, and not standard input
    file: Option<PathBuf>,

    /// Print an input that is legal on the judge; SIZE goes from 1 (tiny) to 1000 (its limit)
    #[arg(long, num_args = 2, value_names = ["SEED", "SIZE"], exclusive = true)]
    #[arg(action = clap::ArgAction::Set, help_heading = "For testing")]
    generate: Option<Vec<u64>>,

    /// Print no answer: exit 0 if the input is legal on the judge, 3 if only here, 1 if malformed
    #[arg(long, help_heading = "For testing")]
    validate: bool,
}

/// What the command line needs to know about a problem whose input is a `T`.
pub struct Problem<T> {
    /// What to type, shown at a terminal.
    pub prompt: &'static str,
    /// Reads the input.
    pub read: fn(&mut Reader<'_>) -> Result<T, judge_io::Error>,
    /// Writes a legal input from a seeded generator, a number that picks among its shapes in turn,
    /// and a size from 1 to 1000.
    pub generate: fn(&mut Rng, usize, usize) -> String,
    /// Says which of the judge's constraints an input breaks, if any.
    pub beyond_the_judge: fn(T) -> Option<&'static str>,
}

impl<T> Problem<T> {
    /// Does what `args` ask for. Usually, that is to read the input and hand it to `answer`.
    pub fn run(
        &self,
        args: &CommonArgs,
        answer: impl FnOnce(T, &mut Output) -> Result<()>,
    ) -> ExitCode {
        let mut broken_constraint = None;
        let status = with_output(|out| {
            if let Some(&[seed, size]) = args.generate.as_deref() {
                let size = size.clamp(1, 1000) as usize;
                let input = (self.generate)(&mut Rng::with_seed(seed), seed as usize, size);
                return Ok(out.write_all(input.as_bytes())?);
            }
            let input = self.read_input(args)?;
            if args.validate {
                broken_constraint = (self.beyond_the_judge)(input);
                return Ok(());
            }
            answer(input, out)
        });
        broken_constraint.map_or(status, |constraint| {
            tell(format_args!("not legal on the judge, where {constraint}"));
            ExitCode::from(BEYOND_THE_JUDGE)
        })
    }

    fn read_input(&self, args: &CommonArgs) -> Result<T> {
        let (bytes, is_typed): (Box<dyn Read>, bool) = match &args.file {
            Some(path) if path.as_os_str() != "-" => {
                let file =
                    File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
                let is_typed = file.is_terminal();
                (Box::new(file), is_typed)
            }
            _ => (Box::new(io::stdin()), io::stdin().is_terminal()),
        };
        if is_typed {
            tell(self.prompt);
        }
        let mut reader = if args.validate {
            Reader::new(BufReader::new(bytes))
        } else {
            Reader::new(Forgiving::new(bytes))
        };
        let input = (self.read)(&mut reader)?;
        if !is_typed {
            reader.end()?;
        }
        Ok(input)
    }
}
