//! A problem that reads its input as a stream, with a checked reader of its own.

use std::io::{BufReader, Read};
use std::process::ExitCode;

use anyhow::Result;
use judge_io::Reader;
use judge_lang::tr;

use crate::args::{CommonArgs, SolverArgs, is_bare_run};
use crate::forgiving::Forgiving;
use crate::output::{Output, beyond_the_judge, tell, with_output};

type Limits<'a> = dyn Fn(&str) -> Result<()> + 'a;

/// What the command line needs to know about a problem whose input is a `T`.
pub struct Problem<T> {
    /// What to type, shown at a terminal.
    pub prompt: &'static str,
    /// Reads the input.
    pub read: fn(&mut Reader<'_>) -> Result<T, judge_io::Error>,
    /// Says which of the judge's constraints an input breaks, if any.
    pub beyond_the_judge: fn(T) -> Option<&'static str>,
}

/// The other ways to read the input of a [`Problem`] that does without `input_txt!`.
#[doc(hidden)]
pub struct Readers<T> {
    /// The one that is submitted, which the practice tools run.
    pub submitted: fn() -> T,
    /// For `--unchecked`.
    pub unchecked: fn(&mut Reader<'_>) -> Result<T, judge_io::Error>,
    /// For `--validate`: refuses what the problem reads, but its judge does not set.
    pub strict: fn(&str) -> Result<(), judge_io::Error>,
}

impl<T> Problem<T> {
    /// Does what `args` ask for. Usually, that is to read the input and hand it to `answer`.
    pub fn run(
        &self,
        args: &CommonArgs,
        answer: impl FnOnce(T, &mut Output) -> Result<()>,
    ) -> ExitCode {
        self.run_within(&|_| Ok(()), args, answer)
    }

    /// The same, with the reader that `args` ask for.
    #[doc(hidden)]
    pub fn run_with(
        &self,
        readers: &Readers<T>,
        args: &SolverArgs,
        answer: impl FnOnce(T, &mut Output) -> Result<()>,
    ) -> ExitCode {
        if is_bare_run() {
            return with_output(|out| answer((readers.submitted)(), out));
        }
        let read = if args.unchecked { readers.unchecked } else { self.read };
        let limits = |text: &str| Ok((readers.strict)(text)?);
        Problem { read, ..*self }.run_within(&limits, &args.common, answer)
    }

    /// The same, where `--validate` also holds the input's text to `limits`.
    pub(crate) fn run_within(
        &self,
        limits: &Limits<'_>,
        args: &CommonArgs,
        answer: impl FnOnce(T, &mut Output) -> Result<()>,
    ) -> ExitCode {
        with_output(|out| {
            let (bytes, is_typed) = args.open()?;
            if is_typed {
                tell(self.prompt);
            }
            if args.validate {
                return self.validate(bytes, is_typed, limits);
            }
            answer(self.read_all(Reader::new(Forgiving::new(bytes, is_typed)), is_typed)?, out)
        })
    }

    fn validate(&self, bytes: impl Read, is_typed: bool, limits: &Limits<'_>) -> Result<()> {
        let mut source = BufReader::new(Recorded { source: bytes, copy: Vec::new() });
        let input = self.read_all(Reader::new(&mut source), is_typed)?;
        limits(str::from_utf8(&source.get_ref().copy)?).map_err(beyond_the_judge)?;
        let broken = (self.beyond_the_judge)(input);
        broken.map_or(Ok(()), |rule| Err(beyond_the_judge(tr!("there, {rule}", "{rule}"))))
    }

    fn read_all(&self, mut reader: Reader<'_>, is_typed: bool) -> Result<T> {
        let input = (self.read)(&mut reader)?;
        if !is_typed {
            reader.end()?;
        }
        Ok(input)
    }
}

/// Keeps what is read, for a second look.
struct Recorded<R> {
    source: R,
    copy: Vec<u8>,
}

impl<R: Read> Read for Recorded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.source.read(buffer).inspect(|&length| self.copy.extend(&buffer[..length]))
    }
}
