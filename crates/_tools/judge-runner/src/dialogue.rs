//! A program and an interactor, each reading what the other prints.

use std::io::{PipeReader, PipeWriter, Read, Write, pipe};
use std::os::fd::OwnedFd;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Result;
use judge_lang::pick;
use judge_problem::Case;

use crate::process::{Activity, Ending, Limits, Outcome, Part, Program, RunFolder};

/// An endless talk keeps this much of its start, and at least as much of its end.
const KEPT_BYTES: usize = 1 << 16;
/// The time that an interactor may compute. It is not charged while it waits for the program.
const INTERACTOR_TIME: Duration = Duration::from_secs(5);
/// After this long with nothing said, the two sides are taken to wait for each other.
const SILENCE: Duration = Duration::from_millis(500);

pub struct Dialogue {
    /// Its `stdout` is the file that the interactor wrote, which is what a checker gets.
    pub program: Outcome,
    pub interactor: Outcome,
    pub interactor_ended_first: bool,
    /// Each line starts with its speaker.
    pub transcript: String,
}

#[derive(Default)]
struct Transcript {
    bytes: Vec<u8>,
    /// Who is in the middle of a line.
    speaker: Option<&'static str>,
    last_word: Option<Instant>,
    /// How long nothing had been said when the first side ended.
    silence: Option<Duration>,
}

pub fn hold(
    program: &Program,
    interactor: &Program,
    case: &Case,
    limits: Limits,
) -> Result<Dialogue> {
    let (folder, programs_folder) = (RunFolder::take()?, RunFolder::take()?);
    let (input_file, output_file) =
        (folder.write("input", &case.input)?, folder.write("output", "")?);
    let answer_file =
        case.expected.as_ref().map(|text| folder.write("answer", text)).transpose()?;
    let interactor = interactor.with([&input_file, &output_file]).with(answer_file);
    let patience = Limits { time: INTERACTOR_TIME, ..Limits::HELPER };
    let [of_program, of_interactor] = &[(); 2].map(|()| Mutex::<Activity>::default());

    let transcript = Mutex::default();
    let (ours, theirs) = thread::scope(|scope| {
        // Gives the time at which it closed its output, before the other can know of that.
        let speaker = |name| {
            let ((said, says), (hears, heard)) = (pipe()?, pipe()?);
            let transcript = &transcript;
            let relay = scope.spawn(move || relay(name, said, heard, transcript));
            anyhow::Ok((OwnedFd::from(says), OwnedFd::from(hears), relay))
        };
        let (program_says, interactor_hears, ours) = speaker(pick("program: ", "プログラム: "))?;
        let (interactor_says, program_hears, theirs) = speaker(pick("judge:   ", "ジャッジ:   "))?;
        let other = scope.spawn(|| {
            let part = Part::Interactor { own: of_interactor, other: of_program };
            interactor.run_in(&folder, Some([interactor_hears, interactor_says]), patience, part)
        });
        let part = Part::Program { own: of_program, other: of_interactor };
        let outcome =
            program.run_in(&programs_folder, Some([program_hears, program_says]), limits, part);
        let ended = |relay: thread::ScopedJoinHandle<'_, Instant>| relay.join().expect("no panic");
        anyhow::Ok(((outcome?, ended(ours)), (other.join().expect("no panic")?, ended(theirs))))
    })?;

    let stdout = String::from_utf8_lossy(&fs::read(output_file)?).into_owned();
    let transcript: Transcript = transcript.into_inner()?;
    // In a talk that goes on, the program waits most of the time too.
    let is_going_on = transcript.silence < Some(SILENCE.min(limits.time / 4));
    let ending = match ours.0.ending {
        Ending::TimedOut { .. } if is_going_on => Ending::TimedOut { was_waiting: false },
        ending => ending,
    };
    Ok(Dialogue {
        program: Outcome { stdout, ending, ..ours.0 },
        interactor: theirs.0,
        interactor_ended_first: theirs.1 < ours.1,
        transcript: String::from_utf8_lossy(&transcript.bytes).into_owned(),
    })
}

fn relay(
    name: &'static str,
    mut from: PipeReader,
    mut to: PipeWriter,
    transcript: &Mutex<Transcript>,
) -> Instant {
    let mut buffer = [0; 1 << 13];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        transcript.lock().expect("no panic").note(name, &buffer[..length]);
        // The listener may have gone. That is for its exit status to tell.
        let _ = to.write_all(&buffer[..length]);
    }
    let Transcript { last_word, silence, .. } = &mut *transcript.lock().expect("no panic");
    silence.get_or_insert(last_word.map_or(Duration::MAX, |last| last.elapsed()));
    Instant::now()
}

impl Transcript {
    fn note(&mut self, name: &'static str, said: &[u8]) {
        self.last_word = Some(Instant::now());
        for piece in said.split_inclusive(|&byte| byte == b'\n') {
            if self.speaker != Some(name) {
                self.bytes.extend(self.speaker.map(|_| b'\n'));
                self.bytes.extend_from_slice(name.as_bytes());
            }
            self.bytes.extend_from_slice(piece);
            self.speaker = (!piece.ends_with(b"\n")).then_some(name);
        }
        if self.bytes.len() > 3 * KEPT_BYTES {
            self.bytes.drain(KEPT_BYTES..2 * KEPT_BYTES);
        }
    }
}
