//! All that `make new` prints and writes, in English and in Japanese.

use super::TOOL;
use crate::scratch::Scratch;
use expect_test::{Expect, expect};
use test_kit::Run;

const PAGE: &str = "実行時間制限: 2 sec / メモリ制限: たくさん\n問題文\n数えます。\n制約\n1≤N≤9\n空は青い\n\
    入力\nN\n出力\n答えが複数あれば、どれを出力してもよい。大文字と小文字は区別しません。\n\
    入力例 1\n3\n出力例 1\n6\n\n7\n入力例 2\n4\n";

/// Runs each step's arguments in turn, and then shows a file.
fn transcript(locale: &str, steps: &[&str], file: &str, expected: Expect) {
    let scratch = Scratch::without_builds("first");
    let mut said = String::new();
    for step in steps {
        let mut command = scratch.command(TOOL, &step.split(' ').collect::<Vec<_>>());
        said += &format!("$ {step}\n{}", Run::of(command.env("LC_ALL", locale), PAGE).success());
    }
    expected.assert_eq(&format!("{said}$ cat {file}\n{}", scratch.read(file)));
}

const FROM_A_PASTE: [&str; 3] =
    ["new sky --from=- --with=python", "new sky --with=cpp", "new sky --from=- --with=python"];
const PLAIN: [&str; 1] = ["new sea --with=python --judge=paiza"];

#[test]
fn a_paste_in_english() {
    transcript(
        "C",
        &FROM_A_PASTE,
        "crates/sky/main.py",
        expect![[r#"
            $ new sky --from=- --with=python
            Made crates/sky: atcoder, 2 s, any letter case
            Samples: 1 in samples/sky
            Compare samples/sky/sample-1.in and its answer with the page: in the copied text, it is not clear where the data ends.
            Not read as a sample: "入力例 2". Add what is missing to samples/sky.
            This format, in crates/sky/input.txt, accepts every sample:

                N

                1 <= N <= 9
                ? 空は青い

            Not understood, so not enforced: the lines that start with ? (1).
            Not read as a limit: "メモリ制限: たくさん". Add `timeout` or `memory` to [package.metadata.judge] in crates/sky/Cargo.toml.
            The statement allows several answers. To judge one that differs, add a `checker` to [package.metadata.judge] in crates/sky/Cargo.toml.
            Write the solution in crates/sky/main.py, and run: make check P=sky
            $ new sky --with=cpp
            Write the solution in crates/sky/main.cpp, and run: make check P=sky
            $ new sky --from=- --with=python
            Samples: 1 there already, and 0 added in samples/sky
            Not read as a sample: "入力例 2". Add what is missing to samples/sky.
            crates/sky/main.py exists already, and is left as it is. Run: make check P=sky CMD=crates/sky/main.py
            $ cat crates/sky/main.py
            # sky
            #
            # Give the idea here, and why it is right.

            N = int(input())

            # Write the solution here, in place of what follows.
            raise NotImplementedError
        "#]],
    );
}

#[test]
fn a_paste_in_japanese() {
    transcript(
        "ja_JP.UTF-8",
        &FROM_A_PASTE,
        "crates/sky/main.py",
        expect![[r#"
            $ new sky --from=- --with=python
            crates/sky を作りました: atcoder、2 秒、大文字と小文字を区別しない
            サンプル: samples/sky に 1 個
            samples/sky/sample-1.in とその答えをページと見比べてください。コピーした文章では、データの終わりがはっきりしません。
            サンプルとして読めませんでした: "入力例 2"。足りないものは samples/sky に追加してください。
            次の入力形式を crates/sky/input.txt に書きました。すべてのサンプルに合っています:

                N

                1 <= N <= 9
                ? 空は青い

            ? で始まる 1 行は読み取れなかったため、入力の生成や検査には使われません。
            制限として読めませんでした: "メモリ制限: たくさん"。crates/sky/Cargo.toml の [package.metadata.judge] に `timeout` や `memory` を追加してください。
            正解が複数ある問題です。サンプルと違う答えも判定するには、crates/sky/Cargo.toml の [package.metadata.judge] に `checker` を追加してください。
            crates/sky/main.py に解答を書いて、次を実行してください: make check P=sky
            $ new sky --with=cpp
            crates/sky/main.cpp に解答を書いて、次を実行してください: make check P=sky
            $ new sky --from=- --with=python
            サンプル: すでに 1 個あり、samples/sky に 0 個を追加しました
            サンプルとして読めませんでした: "入力例 2"。足りないものは samples/sky に追加してください。
            crates/sky/main.py はすでにあるので、変更していません。次を実行してください: make check P=sky CMD=crates/sky/main.py
            $ cat crates/sky/main.py
            # sky
            #
            # ここに解法と、それが正しい理由を書きます。

            N = int(input())

            # この下の行を消して、ここに解答を書きます。
            raise NotImplementedError
        "#]],
    );
}

#[test]
fn no_statement_in_english() {
    transcript(
        "C",
        &PLAIN,
        "crates/sea/main.py",
        expect![[r#"
            $ new sea --with=python --judge=paiza
            Made crates/sea: paiza, no time limit found
            No samples yet. Put sample-1.in and sample-1.out in samples/sea.
            Write the solution in crates/sea/main.py, and run: make check P=sea
            $ cat crates/sea/main.py
            # sea
            #
            # Give the idea here, and why it is right.

            # Read the input here, as in:
            # N = int(input())

            # Write the solution here, in place of what follows.
            raise NotImplementedError
        "#]],
    );
}

#[test]
fn no_statement_in_japanese() {
    transcript(
        "ja_JP.UTF-8",
        &PLAIN,
        "crates/sea/src/main.rs",
        expect![[r#"
            $ new sea --with=python --judge=paiza
            crates/sea を作りました: paiza、実行時間制限は不明
            サンプルはまだありません。samples/sea に sample-1.in と sample-1.out を置いてください。
            crates/sea/main.py に解答を書いて、次を実行してください: make check P=sea
            $ cat crates/sea/src/main.rs
            //! sea: ここに問題へのリンクと、解法、それが正しい理由を書きます。

            use proconio::input;

            fn main() {
                solver_cli::start!();
                input! { n: usize }
                todo!("solve it for n = {}", n);
            }
        "#]],
    );
}
