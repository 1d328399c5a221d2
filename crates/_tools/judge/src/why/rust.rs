//! Why a Rust program panicked.

use anyhow::Result;
use judge_lang::tr;

use super::{Code, Scene, between, full_stack, index_past_the_end};

/// How proconio's messages start.
const MISREAD: [&str; 2] = ["failed to parse the input", "failed to get the next token"];

pub fn cause(scene: &Scene<'_>) -> Result<Option<String>> {
    let (Scene { code, trial, .. }, stderr) = (scene, &scene.trial.outcome.stderr);
    if stderr.contains("has overflowed its stack") {
        return Ok(Some(full_stack()));
    }
    // What has wrapped round is the cause of all that follows.
    let Some((place, what)) = panic(code, trial.overflow.as_ref().unwrap_or(stderr)) else {
        return Ok(None);
    };
    let mut hint = code.hint(place, &what);
    // A panic inside a library names the user's line only in a backtrace.
    if hint.line.is_none() && trial.dialogue.is_none() {
        let traced = scene.program.clone().with_variable("RUST_BACKTRACE", "1");
        hint = code.hint(&traced.run(&trial.case.input, scene.limits)?.stderr, &what);
    }
    Ok(Some(hint.text))
}

/// Its place, and what it means.
pub(super) fn panic<'a>(code: &Code<'_>, stderr: &'a str) -> Option<(&'a str, String)> {
    let (_, panic) = stderr.split_once(" panicked at ")?;
    let (place, message) = panic.split_once('\n').unwrap_or_default();
    let message = message.lines().next().unwrap_or_default();
    let index = message.split_once("the index is ").map(|(_, index)| index);
    let what = match index.zip(between(message, "the len is ", " ")) {
        Some((index, length)) => index_past_the_end(index, length, None),
        None if MISREAD.iter().any(|start| message.starts_with(start)) => code.misread(),
        None if message.ends_with("with overflow") => tr!(
            "the result does not fit its type ({message}).",
            "計算結果が型の範囲に収まりません（{message}）。"
        ),
        None => message.to_string(),
    };
    Some((place, what))
}
