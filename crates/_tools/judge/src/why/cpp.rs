//! What the sanitizers and the library's assertions say of a C++ program's failure.

use anyhow::Result;
use judge_lang::tr;
use judge_runner::build;

use super::{Scene, between, full_stack, index_past_the_end};

pub fn cause(scene: &Scene<'_>) -> Result<Option<String>> {
    let checked = scene.trial.dialogue.is_none().then(|| build::checked(scene.code.problem));
    let Some(checked) = checked.flatten() else { return Ok(None) };
    let stderr = checked.run(&scene.trial.case.input, scene.limits)?.stderr;
    // The checked build needs more stack, so a crash is no fault where the judge's build ends well.
    let out_of_range = stderr.contains("std::out_of_range").then(bad_index);
    let too_deep = stderr.contains("AddressSanitizer: stack-overflow").then(full_stack);
    let what = undefined(&stderr).or(out_of_range).or(too_deep);
    Ok(what.map(|what| scene.code.hint(&stderr, &what).text))
}

/// What the judge's build may well survive.
pub fn undefined(stderr: &str) -> Option<String> {
    // The library wraps its messages.
    let text = stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some((index, length)) =
        between(&text, "out-of-bounds index ", ",").zip(between(&text, "only holds ", " "))
    {
        return Some(index_past_the_end(index, length, None));
    }
    if let Some(error) = between(stderr, "runtime error: ", "\n") {
        let array = between(error, "index ", " out of bounds").zip(between(error, "[", "]"));
        return Some(match (array, error.strip_prefix("signed integer overflow: ")) {
            (Some((index, length)), _) => index_past_the_end(index, length, None),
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
    Some(match between(&text, "ERROR: AddressSanitizer: ", " ")? {
        // libc++ stops with a trap and no message, so only the trace tells which check failed.
        "ILL" | "TRAP" | "ABRT" if text.contains("operator[]") => bad_index(),
        "stack-overflow" => return None,
        kind if kind.ends_with("flow") || kind.contains("use-after") || kind == "SEGV" => tr!(
            "it uses memory that is not its own, as past the end of an array ({kind}).",
            "配列の範囲外など、不正なメモリにアクセスしています（{kind}）。"
        ),
        _ => return None,
    })
}

fn bad_index() -> String {
    tr!("the index is out of range.", "添字が範囲外です。")
}
