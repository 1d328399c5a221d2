//! `make bundle` for a problem of the workspace that is solved in Python or C++.

use std::fs;

use crate::scratch::Scratch;
use expect_test::{Expect, expect};
use rstest::rstest;

use super::bundling::{Bundling, ENGLISH, JAPANESE, assert_holds};
use super::folder::PYTHON;

const CPP: &str = r#"#include <cstdio>
int main() { int n; std::scanf("%d", &n); std::printf("%d\n", 2 * n); }
"#;

/// The problem `mine`, which doubles a number, with these files in its folder.
fn with_files(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::without_builds("mine");
    scratch.sample("mine", "4\n", "8\n");
    // No test here may need the Rust solver.
    scratch.write("crates/mine/build.rs", "not Rust");
    for (name, text) in files {
        scratch.write(&format!("crates/mine/{name}"), text);
    }
    scratch
}

#[rstest]
#[case::python("main.py", PYTHON, &[], "mine.py")]
#[case::cpp("main.cpp", CPP, &[], "mine.cpp")]
#[case::stored_command("other.py", PYTHON, &["--cmd=python3 crates/mine/other.py"], "mine.py")]
#[case::given("other.cc", CPP, &["--cmd=crates/mine/other.cc"], "mine.cc")]
fn it_is_written_byte_for_byte(
    #[case] name: &str,
    #[case] code: &str,
    #[case] args: &[&str],
    #[case] usual: &str,
) {
    let saved = format!("\u{feff}{}", code.trim_end().replace('\n', "\r\n"));
    let scratch = with_files(&[(name, &saved)]);
    let mut command = scratch.command(env!("CARGO_BIN_EXE_judge"), &["bundle", "mine"]);
    test_kit::Run::of(command.args(args).env_remove("CARGO_TARGET_DIR"), "").success();
    assert_eq!(scratch.read(&format!("target/bundle/{usual}")), saved);
    assert_eq!(scratch.bundle(&[&["mine", "--out=-"], args].concat()).success(), saved);
}

#[test]
fn no_work_is_lost() {
    let scratch = with_files(&[("main.py", PYTHON), ("brute.py", "my own work")]);
    let bundle = |out: &str| scratch.bundle(&["mine", "--out", out]);
    bundle("out.py").success();
    let newer = format!("# newer\n{PYTHON}");
    scratch.write("crates/mine/main.py", &newer);
    assert_holds(&bundle("out.py").success(), &["Wrote out.py"], &["Kept"]);
    assert_eq!(scratch.read("out.py"), newer);

    scratch.write("out.py", "edited");
    bundle("out.py").success();
    assert_eq!((&*scratch.read("out.edited-1.py"), scratch.read("out.py")), ("edited", newer));

    bundle("crates/mine/brute.py").assert_refused("exists and is not a bundle");
    bundle("new/../crates/mine/brute.py").assert_refused("exists and is not a bundle");
    assert_eq!(scratch.read("crates/mine/brute.py"), "my own work");
    fs::hard_link(scratch.path("crates/mine/main.py"), scratch.path("link.py")).unwrap();
    for out in ["crates/mine/main.py", "link.py"] {
        bundle(out).assert_refused("is the source itself");
    }
}

#[rstest]
#[case::english(ENGLISH, expect![[r#"
    Wrote out.py: crates/mine/main.py as it is, 1 line. It passes its sample.
    warning: crates/mine/main.py:2: the judge will not have `helper`.
    Kept your edited bundle as out.edited-1.py.
    Wrote out.py: crates/mine/main.py as it is, 3 lines. It passes its sample.
    Printed crates/mine/main.py as it is, 1 line. It passes its sample.
    print(2 * int(input()))
    error: crates/mine/main.py is the source itself: give another OUT
    error: Cargo.toml exists and is not a bundle: give another OUT
    error: this problem has no variants: leave VARIANT out
    error: only a source file can be submitted, and not a command: name the file alone, as in CMD=mine.cpp
    error: there is no file absent.py
    error: crates/mine/main.py:1: the judge gets one file, and will not have `helper`: copy what you need from it into this file
    error: 513 KiB is over atcoder's 512 KiB
    error: the bundle fails a sample, and was not written
    WA on samples/mine/sample-1.in
"#]])]
#[case::japanese(JAPANESE, expect![[r#"
    out.py に書き出しました: crates/mine/main.py のまま、1 行です。サンプル 1 件に通りました。
    警告: crates/mine/main.py:2: ジャッジには `helper` がありません。
    編集されていた提出用ファイルは、out.edited-1.py として残しました。
    out.py に書き出しました: crates/mine/main.py のまま、3 行です。サンプル 1 件に通りました。
    出力しました: crates/mine/main.py のまま、1 行です。サンプル 1 件に通りました。
    print(2 * int(input()))
    エラー: crates/mine/main.py は元のソースファイルそのものです。OUT に別の名前を指定してください
    エラー: Cargo.toml はすでにあり、提出用ファイルではありません。OUT に別の名前を指定してください
    エラー: この問題にはバリアントがありません。VARIANT を外してください
    エラー: 提出できるのはソースファイルだけで、コマンドは提出できません。CMD=mine.cpp のように、ファイル名だけを指定してください
    エラー: absent.py というファイルがありません
    エラー: crates/mine/main.py:1: ジャッジに送れるのは 1 ファイルだけなので、`helper` は使えません。必要な部分をこのファイルにコピーしてください
    エラー: ソースコードが 513 KiB あり、atcoder の上限 512 KiB を超えています
    エラー: サンプルに通らないため、提出用ファイルは書き出しませんでした
    WA: samples/mine/sample-1.in
"#]])]
fn the_reports(#[case] locale: &str, #[case] expected: Expect) {
    let scratch = with_files(&[("helper.py", "")]);
    let mut report = String::new();
    let mut bundle = |code: &str, argument: &str| {
        scratch.write("crates/mine/main.py", code);
        let run = scratch.bundle_in(locale, &["mine", argument]);
        // Whether this Python is newer than the judge's depends on the machine.
        report.extend(run.stderr.split_inclusive('\n').filter(|line| !line.contains(" 3.13 ")));
        report += &run.stdout;
    };
    bundle(PYTHON, "--out=out.py");
    scratch.write("out.py", "edited");
    bundle(&format!("if False:\n    import helper\n{PYTHON}"), "--out=out.py");
    bundle(PYTHON, "--out=-");
    bundle(PYTHON, "--out=crates/mine/main.py");
    bundle(PYTHON, "--out=Cargo.toml");
    bundle(PYTHON, "--variant=fast");
    bundle(PYTHON, "--cmd=cat | python3 crates/mine/main.py");
    bundle(PYTHON, "--cmd=absent.py");
    bundle(&format!("import helper\n{PYTHON}"), "--out=-");
    bundle(&format!("{PYTHON}{}", "#".repeat(512 << 10)), "--out=-");
    bundle("print(9)\n", "--out=-");
    // The rest is the runner's account of the wrong answer.
    expected.assert_eq(&report[..=report.find("\n\n").unwrap()]);
}
