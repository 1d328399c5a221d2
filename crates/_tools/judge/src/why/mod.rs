//! One line on the cause of a failure, where the evidence shows it.
//!
//! A wrong hint is worse than none, so each rule must explain all of the difference.

mod answer;
mod cpp;
mod python;
mod rust;

use std::fs;

use anyhow::Result;
use judge_lang::{pick, tr};
use judge_runner::{Judge, Language, Limits, Problem, Program, Role, Source, Trial, Verdict, cut};

/// A failure, and what is needed to run it again.
struct Scene<'a> {
    problem: &'a Problem,
    program: &'a Program,
    trial: &'a Trial,
    limits: Limits,
    source: Source,
    text: String,
}

/// What an index was, and what it was an index of.
struct BadIndex<'a> {
    index: &'a str,
    length: &'a str,
    container: Option<&'a str>,
}

pub fn cause(
    problem: &Problem,
    program: &Program,
    judge: &Judge,
    trial: &Trial,
    uncut: Option<[&str; 2]>,
) -> Result<Option<String>> {
    let source = problem.source_of(Role::Cmd);
    let text = source.as_ref().and_then(|source| fs::read(&source.path).ok());
    let text = text.map(|text| String::from_utf8_lossy(&text).into_owned());
    let answers = trial.answers().filter(|_| !trial.may_be_another_answer());
    let of_the_answer = answers.and_then(|[expected, actual]| {
        answer::cause(&answer::Evidence {
            input: &trial.case.input,
            expected,
            actual,
            uncut,
            source: source.as_ref().map(|source| source.language).zip(text.as_deref()),
        })
    });
    let Some((source, text)) = source.zip(text) else { return Ok(of_the_answer) };
    let limits = Limits { time: judge.limits().time * 3, ..judge.limits() };
    let scene = Scene { problem, program, trial, limits, source, text };
    let of_the_run = match (scene.source.language, trial.verdict) {
        (Language::Python, Verdict::RuntimeError) => python::cause(&scene)?,
        (Language::Rust, Verdict::RuntimeError) => rust::cause(&scene)?,
        (Language::Cpp, Verdict::RuntimeError | Verdict::WrongAnswer) => cpp::cause(&scene)?,
        _ => None,
    };
    Ok(of_the_run.or(of_the_answer))
}

/// A cause as it is printed.
pub fn line(cause: String) -> String {
    format!("{}: {cause}", pick("Why", "原因"))
}

pub fn is_run_by_cpython(problem: &Problem) -> bool {
    let is_python =
        problem.source_of(Role::Cmd).is_some_and(|source| source.language == Language::Python);
    let mut names = std::env::var("PYTHON").into_iter().chain(problem.name_of(Role::Cmd));
    is_python && !names.any(|name| name.contains("pypy"))
}

/// What a slow program's language may have to do with it.
pub fn slowness(problem: &Problem) -> Option<String> {
    is_run_by_cpython(problem).then(|| {
        tr!(
            "These are CPython's times. If you submit to PyPy, install it and set PYTHON=pypy3.\n",
            "これは CPython での実行時間です。PyPy で提出するなら、PyPy を入れて PYTHON=pypy3 を指定してください。\n"
        )
    })
}

impl Scene<'_> {
    /// Whether `path`, as a compiler or an interpreter prints it, is the user's file.
    fn is_own(&self, path: &str) -> bool {
        let file = self.source.path.canonicalize().unwrap_or_else(|_| self.source.path.clone());
        !path.is_empty()
            && self.problem.root.join(path).canonicalize().is_ok_and(|path| path == file)
    }

    /// The first `FILE:LINE` in `text` that is in the user's file.
    fn own_line_in(&self, text: &str) -> Option<usize> {
        let name = format!("{}:", self.source.path.file_name()?.to_str()?);
        text.lines().find_map(|line| {
            let end = line.find(&name)? + name.len();
            let number = line[end..].split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            let starts =
                [0].into_iter().chain(line[..end].match_indices(' ').map(|(space, _)| space + 1));
            starts.into_iter().any(|start| self.is_own(&line[start..end - 1])).then_some(number)
        })
    }

    fn code_at(&self, line: usize) -> &str {
        self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim()
    }

    /// `what` happened in this line of the user's file.
    fn at(&self, line: usize, what: &str) -> String {
        let file = self.source.path.file_name().unwrap_or_default().display();
        let (code, what) = (cut(self.code_at(line), 0, 60), cut(what, 0, 200));
        tr!("line {line} of {file}, `{code}`: {what}", "{file} の {line} 行目 `{code}`: {what}")
    }

    fn misread(&self) -> String {
        let layout =
            self.problem.format.as_ref().map(|format| format.layout().trim().replace('\n', " / "));
        let layout = layout.map(|layout| cut(&layout, 0, 80));
        match layout {
            Some(layout) => tr!(
                "it reads the input in another shape than the format's: {layout}",
                "入力の読み方が入力形式（{layout}）と合っていません。"
            ),
            None => tr!(
                "it reads the input in another shape than the format's.",
                "入力の読み方が入力形式と合っていません。"
            ),
        }
    }
}

impl BadIndex<'_> {
    fn describe(&self) -> String {
        let BadIndex { index, length, container } = self;
        match container {
            Some(name) => tr!(
                "the index is {index}, but the length of {name} is {length}.",
                "添字が {index} ですが、{name} の長さは {length} です。"
            ),
            None => tr!(
                "the index is {index}, but the length is {length}.",
                "添字が {index} ですが、長さは {length} です。"
            ),
        }
    }
}

/// The text between `before` and the first `after` that follows it.
fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}
