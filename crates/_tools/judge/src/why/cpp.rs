//! What the sanitizers and the library's assertions say of a C++ program's failure.

use anyhow::Result;
use judge_lang::tr;

use super::{BadIndex, Scene, between};

/// With its checks, the program is too slow for more.
const MOST_BYTES: usize = 1 << 23;

pub fn cause(scene: &Scene<'_>) -> Result<Option<String>> {
    let case = &scene.trial.case;
    let is_usable = case.input.len() <= MOST_BYTES && scene.trial.dialogue.is_none();
    let Some(checked) = is_usable.then(|| scene.source.sanitized(&scene.problem.root)).flatten()
    else {
        return Ok(None);
    };
    let stderr = checked.run(&case.input, scene.limits)?.stderr;
    Ok(fault(&stderr).zip(scene.own_line_in(&stderr)).map(|(what, line)| scene.at(line, &what)))
}

fn fault(stderr: &str) -> Option<String> {
    // The library wraps its messages.
    let text = stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some((index, length)) =
        between(&text, "out-of-bounds index ", ",").zip(between(&text, "only holds ", " "))
    {
        return Some(BadIndex { index, length, container: None }.describe());
    }
    if let Some((index, length)) =
        between(&text, "__n (which is ", ")").zip(between(&text, "size() (which is ", ")"))
    {
        return Some(BadIndex { index, length, container: None }.describe());
    }
    if let Some(error) = between(stderr, "runtime error: ", "\n") {
        let array = between(error, "index ", " out of bounds").zip(between(error, "[", "]"));
        return Some(match (array, error.strip_prefix("signed integer overflow: ")) {
            (Some((index, length)), _) => BadIndex { index, length, container: None }.describe(),
            (_, Some(sum)) => {
                let (sum, kind) = sum.split_once(" cannot be represented in type ")?;
                tr!(
                    "integer overflow: {sum} cannot be represented in type {kind}.",
                    "整数がオーバーフローします。{sum} は {kind} に収まりません。"
                )
            }
            _ if error == "division by zero" => tr!("division by zero.", "0 で割っています。"),
            _ => error.to_string(),
        });
    }
    if let Some(misuse) = between(&text, "Error: attempt to ", ".") {
        return Some(tr!(
            "attempt to {misuse}.",
            "コンテナの使い方が不正です（attempt to {misuse}）。"
        ));
    }
    if let Some(condition) = between(&text, "Assertion ", " failed") {
        return Some(tr!(
            "the assertion {condition} failed.",
            "条件 {condition} が成り立ちません。"
        ));
    }
    if let Some(exception) = between(stderr, "what():  ", "\n") {
        return Some(exception.to_string());
    }
    Some(match between(&text, "AddressSanitizer: ", " ")? {
        "stack-overflow" => tr!(
            "the stack is full: a recursion is too deep, or has no end.",
            "スタックがあふれました。再帰が深すぎるか、終わっていません。"
        ),
        kind if kind.ends_with("flow") => tr!(
            "it goes past the end of an array ({kind}).",
            "配列の範囲外にアクセスしています（{kind}）。"
        ),
        kind if kind == "SEGV" || kind.contains("use-after") => tr!(
            "it uses memory that is not its own ({kind}).",
            "不正なメモリにアクセスしています（{kind}）。"
        ),
        _ => return None,
    })
}
