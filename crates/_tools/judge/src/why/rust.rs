//! Why a Rust program panicked.

use anyhow::Result;
use judge_lang::tr;

use super::{BadIndex, Scene, between};

/// How proconio's messages start.
const MISREAD: [&str; 2] = ["failed to parse the input", "failed to get the next token"];

pub fn cause(scene: &Scene<'_>) -> Result<Option<String>> {
    let stderr = &scene.trial.outcome.stderr;
    if stderr.contains("has overflowed its stack") {
        return Ok(Some(tr!(
            "the stack is full: a recursion is too deep, or has no end.",
            "スタックがあふれました。再帰が深すぎるか、終わっていません。"
        )));
    }
    let Some((_, panic)) = stderr.split_once(" panicked at ") else { return Ok(None) };
    let (place, message) = panic.split_once('\n').unwrap_or_default();
    let message = message.lines().next().unwrap_or_default();
    let what = match between(&format!("{message}\n"), "the index is ", "\n").zip(between(
        message,
        "the len is ",
        " ",
    )) {
        Some((index, length)) => BadIndex { index, length, container: None }.describe(),
        None if MISREAD.iter().any(|start| message.starts_with(start)) => scene.misread(),
        None if message.starts_with("not yet implemented") => {
            tr!("the solver is not written yet.", "解答がまだ書かれていません。")
        }
        None if message.ends_with("with overflow") => tr!(
            "the result does not fit its type ({message}).",
            "計算結果が型の範囲に収まりません（{message}）。"
        ),
        None => message.to_string(),
    };
    // A panic inside a library names the user's line only in a backtrace.
    let mut line = scene.own_line_in(place);
    if line.is_none() && scene.trial.dialogue.is_none() {
        let traced = scene.program.clone().with_variable("RUST_BACKTRACE", "1");
        line = scene.own_line_in(&traced.run(&scene.trial.case.input, scene.limits)?.stderr);
    }
    Ok(match line {
        Some(line) => Some(scene.at(line, &what)),
        None => (what != message).then_some(what),
    })
}
