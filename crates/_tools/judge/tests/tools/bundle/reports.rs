//! What a learner reads about a Rust bundle, in both languages.

use expect_test::{Expect, expect};
use rstest::rstest;

use super::bundling::{Bundling, ENGLISH, JAPANESE, solving};

#[rstest]
#[ignore = "slow"]
#[case::english(ENGLISH, expect![[r#"
    Wrote out.rs: mine for atcoder, 2 lines. It builds with rustc X and passes its sample.
    error: this problem has no variants: leave VARIANT out
    Kept your edited bundle as out.edited-1.rs.
    Wrote out.rs: mine for atcoder, 2 lines. It builds with rustc X and passes its sample, and agrees with your program on 16 more.
    error: crates/mine/src/main.rs:1: cannot bundle `env!`: the judge gets one file (see docs/bundle.md)
    error: crates/mine/src/main.rs:1: cannot bundle the crate `itertools` for paiza (see docs/bundle.md):
"#]])]
#[ignore = "slow"]
#[case::japanese(JAPANESE, expect![[r#"
    out.rs に書き出しました: atcoder 用の mine、2 行です。rustc X でビルドできました。サンプル 1 件に通りました。
    エラー: この問題にはバリアントがありません。VARIANT を外してください
    編集されていた提出用ファイルは、out.edited-1.rs として残しました。
    out.rs に書き出しました: atcoder 用の mine、2 行です。rustc X でビルドできました。サンプル 1 件に通りました。ほかの入力 16 件で、元の解答と答えが一致しました。
    エラー: crates/mine/src/main.rs:1: この `env!` は提出用ファイルに入れられません。ジャッジに送れるのは 1 ファイルだけです（docs/bundle.ja.md を参照）
    エラー: crates/mine/src/main.rs:1: クレート `itertools` は paiza にないため、提出用ファイルでは使えません（docs/bundle.ja.md を参照）:
"#]])]
fn a_rust_solver(#[case] locale: &str, #[case] expected: Expect) {
    let scratch = solving("fn main() { println!(\"1\"); }\n", "0\n", "1\n");
    let mut report = String::new();
    let mut bundle = |args: &[&str]| {
        let run = scratch.bundle_in(locale, &[&["mine", "--out=out.rs"], args].concat());
        // What cargo and rustc say depends on the machine, and so does the version.
        let is_ours = |line: &&str| line.starts_with("error: ") || line.starts_with("エラー: ");
        for line in run.stdout.lines().chain(run.stderr.lines().find(is_ours)) {
            let words = line.split(' ').map(|word| if word.starts_with("1.") { "X" } else { word });
            report += &(Vec::from_iter(words).join(" ") + "\n");
        }
    };
    bundle(&[]);
    bundle(&["--variant=fast"]);
    scratch.write("crates/mine/input.txt", "N\n\n0 <= N <= 9\n");
    scratch.write("out.rs", &(scratch.read("out.rs") + "// mine\n"));
    bundle(&[]);
    scratch.write("crates/mine/src/main.rs", "fn main() { dbg!(env!(\"PATH\").len()); }\n");
    bundle(&[]);
    scratch.write("crates/mine/src/main.rs", "fn main() { itertools::max([1]); }\n");
    bundle(&["--judge=paiza"]);
    expected.assert_eq(&report);
}
