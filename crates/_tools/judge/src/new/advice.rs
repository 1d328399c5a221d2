//! The settings that the user has to fill in.

use super::tell::{quoted, tell};
use judge_lang::tr;
use judge_runner::Problem;
use judge_statement::{Judging, Page, Tolerance};

pub(crate) fn for_a_new_problem(name: &str, page: &Page) {
    let table = table(name);
    if let Some(unread) = quoted(&page.limits.unread) {
        tell!(
            "Not read as a limit: {unread}. Set `timeout` or `memory` under {table}.",
            "制限として読めませんでした: {unread}。{table} に `timeout` や `memory` を設定してください。"
        );
    }
    match page.judging.tolerance {
        Tolerance::OneKind(_) => tell!(
            "The statement may allow only an absolute or only a relative error, but `tolerance` \
             allows both. For the exact rule, set `checker` under {table}.",
            "問題文は絶対誤差と相対誤差の片方しか認めていないようですが、`tolerance` は両方を認めます。\
             厳密に判定するには、{table} に `checker` を設定してください。"
        ),
        Tolerance::Unread => tell!(
            "The statement allows an error. Set `tolerance` under {table}.",
            "この問題は誤差を認めています。{table} に `tolerance` を設定してください。"
        ),
        Tolerance::None if page.samples.iter().any(|sample| has_a_decimal(&sample.output)) => {
            tell!(
                "The answers have decimals. If the statement allows an error, set `tolerance` under \
             {table}.",
                "答えに小数があります。誤差が認められる問題なら、{table} に `tolerance` を設定してください。"
            )
        }
        Tolerance::None | Tolerance::Either(_) => {}
    }
    if page.judging.interactive {
        tell!(
            "The problem is interactive. Set `interactor` under {table}.",
            "インタラクティブな問題です。{table} に `interactor` を設定してください。"
        );
    } else if page.judging.several_answers {
        tell!(
            "The statement allows several answers. Set `checker` under {table}.",
            "正解が複数ある問題です。{table} に `checker` を設定してください。"
        );
    }
    if let Some(files) = quoted(&page.judging.files) {
        tell!(
            "On the judge, this task uses files: {files}. Here a program is run on standard input \
             and output, so switch to those files when you submit.",
            "この問題は、ジャッジ上ではファイルで入出力します: {files}。\
             ここでは標準入出力で実行するので、提出するときにファイル入出力へ切り替えてください。"
        );
    }
}

fn has_a_decimal(output: &str) -> bool {
    output.split_whitespace().any(|word| word.contains('.') && word.parse::<f64>().is_ok())
}

/// The manifest is the user's by now, and is left alone. But without these, a right program fails.
pub(crate) fn for_a_stored_problem(problem: &Problem, judging: &Judging) {
    let stored = &problem.settings;
    let tolerance = judging.tolerance.size().filter(|_| stored.tolerance.is_none());
    let lacking = [
        tolerance.map(|error| format!("`tolerance = {error:e}`")),
        (judging.ignore_case && !stored.ignore_case).then(|| "`ignore-case = true`".into()),
        (judging.several_answers && !stored.several_answers)
            .then(|| "`several-answers = true`".into()),
    ];
    let (lacking, table) =
        (lacking.into_iter().flatten().collect::<Vec<_>>().join(", "), table(&problem.name));
    if !lacking.is_empty() {
        tell!(
            "To judge as the statement says, add {lacking} under {table}.",
            "問題文のとおりに判定するには、{table} に {lacking} を追加してください。"
        );
    }
}

fn table(name: &str) -> String {
    tr!(
        "[package.metadata.judge] in crates/{name}/Cargo.toml",
        "crates/{name}/Cargo.toml の [package.metadata.judge]"
    )
}
