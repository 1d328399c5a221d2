//! One line on the cause of a failure, where the evidence shows it.
//!
//! A wrong hint is worse than none, so each rule must explain all of the difference.

mod answer;
mod cpp;
mod python;
mod rust;

use anyhow::Result;
use judge_lang::{pick, tr};
use judge_problem::files::{name_of, read_text};
use judge_problem::{Problem, Role, Source};
use judge_runner::{Judge, Limits, Outcome, Program, Trial, Verdict, cut, same_answer};

/// What a program did wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The line of the user's file, if that is known.
    pub line: Option<usize>,
    /// It names that line.
    pub text: String,
}

/// The file of the program that is judged.
struct Code<'a> {
    problem: &'a Problem,
    source: Source,
    text: String,
}

/// A failure, and what is needed to run it again.
struct Scene<'a> {
    code: &'a Code<'a>,
    program: &'a Program,
    trial: &'a Trial,
    limits: Limits,
}

pub fn cause(
    problem: &Problem,
    program: &Program,
    judge: &Judge,
    trial: &Trial,
) -> Result<Option<String>> {
    let code = Code::of(problem);
    // The report itself names a space at the end of a line.
    let differ = |[right, wrong]: &[&str; 2]| !same_answer(right, wrong);
    let answers = trial.answers().filter(differ).filter(|_| !trial.may_be_another_answer());
    let source = code.as_ref().map(|code| (&*code.source.language.name, &*code.text));
    let of_the_answer = answers.and_then(|answers| answer::cause(answers, source));
    let Some(code) = &code else { return Ok(of_the_answer) };
    let scene = Scene { code, program, trial, limits: limits(judge) };
    let of_the_run = match (&*code.source.language.name, trial.verdict) {
        ("python", Verdict::RuntimeError) => python::cause(&scene)?,
        ("rust", _) => rust::cause(&scene)?,
        ("cpp", Verdict::RuntimeError | Verdict::WrongAnswer) => cpp::cause(&scene)?,
        _ => None,
    };
    Ok(of_the_run.or(of_the_answer))
}

/// For a run that is only to show a cause. It may need more memory than the judge gives.
pub fn limits(judge: &Judge) -> Limits {
    Limits { time: judge.limits().time, stack: judge.limits().stack, ..Limits::HELPER }
}

/// What a run of the checked build has done that is undefined.
pub fn undefined(problem: &Problem, run: &Outcome) -> Option<Hint> {
    let what = cpp::undefined(Some(&run.stderr).filter(|_| run.code() != Some(0))?)?;
    Some(Code::of(problem)?.hint(&run.stderr, &what))
}

/// Where Rust has stopped at an overflow, by its message.
pub fn overflow(problem: &Problem, stderr: &str) -> Option<Hint> {
    let code = Code::of(problem)?;
    rust::panic(&code, stderr).map(|(place, what)| code.hint(place, &what))
}

/// A cause as it is printed.
pub fn line(cause: String) -> String {
    format!("{}: {cause}", pick("Why", "原因"))
}

impl<'a> Code<'a> {
    fn of(problem: &'a Problem) -> Option<Self> {
        let source = problem.source_of(Role::Cmd)?;
        Some(Code { problem, text: read_text(&source.path).ok()?, source })
    }

    /// Whether `path`, as a compiler or an interpreter prints it, is the user's file.
    fn is_own(&self, path: &str) -> bool {
        !path.is_empty() && self.source.path.ends_with(path.trim_start_matches("./"))
    }

    /// The first `FILE:LINE` in `text` that is in the user's file.
    fn own_line_in(&self, text: &str) -> Option<usize> {
        let name = format!("{}:", name_of(&self.source.path));
        text.lines().find_map(|line| {
            let end = line.find(&name)? + name.len();
            let number = line[end..].split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            let gaps = line[..end].match_indices([' ', '(']).map(|(gap, _)| gap + 1);
            let mut starts = [0].into_iter().chain(gaps);
            starts.any(|start| self.is_own(&line[start..end - 1])).then_some(number)
        })
    }

    fn code_at(&self, line: usize) -> &str {
        self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim()
    }

    /// `what` happened in this line of the user's file.
    fn at(&self, line: usize, what: &str) -> String {
        let file = name_of(&self.source.path);
        let (code, what) = (cut(self.code_at(line), 0, 60), cut(what, 0, 250));
        tr!("line {line} of {file}, `{code}`: {what}", "{file} の {line} 行目 `{code}`: {what}")
    }

    /// `what` happened at the first place in `trace` that is in the user's file.
    fn hint(&self, trace: &str, what: &str) -> Hint {
        let line = self.own_line_in(trace);
        Hint { line, text: line.map_or(what.into(), |line| self.at(line, what)) }
    }

    fn misread(&self) -> String {
        let what = pick(
            "it reads the input in another shape than the format's",
            "入力の読み方が入力形式と合っていません",
        );
        let layout = self.problem.format.iter().map(|it| it.layout().trim().replace('\n', " / "));
        layout.fold(what.into(), |what, layout| format!("{what}: {}", cut(&layout, 0, 80)))
    }
}

fn index_past_the_end(index: &str, length: &str, container: Option<&str>) -> String {
    let of = container.map(|name| tr!(" of {name}", "{name} の")).unwrap_or_default();
    tr!(
        "the index is {index}, but the length{of} is {length}.",
        "添字が {index} ですが、{of}長さは {length} です。"
    )
}

fn full_stack() -> String {
    tr!(
        "the stack is full: a recursion is too deep, or has no end.",
        "スタックがあふれました。再帰が深すぎるか、終わっていません。"
    )
}

/// The text between `before` and the first `after` that follows it.
fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}
