//! Whole reports, in both languages. `UPDATE_EXPECT=1` rewrites them.

use crate::scratch::Scratch;
use expect_test::{Expect, expect};
use itertools::iproduct;
use test_kit::Run;

use crate::WithJudge;

const UP_TO_NINE: &str = "N\n\n1 <= N <= 9\n";
const SAMPLE: [&str; 2] = ["5\n", "5\n"];
const BRUTE: (&str, &str) = ("brute.py", "print(input())\n");

/// Times, memory, the slowest case and how far the other core got differ from run to run.
fn steady(line: &str) -> String {
    match line.split_once(" MiB  ") {
        Some((start, name)) => format!("{} [cost] {name}\n", &start[..2]),
        None if line.contains("the slowest") || line.contains("最も遅い") => {
            format!("{}[count]\n", line.split(|c: char| c.is_ascii_digit()).next().unwrap())
        }
        None => format!("{}\n", without_the_name(line)),
    }
}

/// A generated input's name tells its place in the search, which is no part of the wording.
fn without_the_name(line: &str) -> String {
    let kinds = [
        "small input #",
        "random input #",
        "sample #, changed",
        "小さな入力 #",
        "ランダムな入力 #",
        "サンプル # を変えた入力",
    ];
    let names = iproduct!((1..100).rev(), kinds)
        .map(|(number, kind)| kind.replace('#', &number.to_string()));
    names.fold(line.to_string(), |line, name| line.replace(&name, "[name]"))
}

#[track_caller]
fn assert_reports(scratch: &Scratch, args: &[&str], english: Expect, japanese: Expect) {
    let [one, other] = [("C", english), ("ja_JP.UTF-8", japanese)].map(|(locale, expected)| {
        let args = [&["check", "echo", "--timeout=100", "--search=100"], args].concat();
        let run = Run::of(
            scratch.command(env!("CARGO_BIN_EXE_judge"), &args).envs([
                ("LC_ALL", ""),
                ("LC_MESSAGES", ""),
                ("LANG", locale),
            ]),
            "",
        );
        let lines = run.stdout.lines().chain(run.stderr.lines());
        expected.assert_eq(&lines.map(steady).collect::<String>());
        run.status
    });
    assert_eq!(one, other);
}

#[test]
fn a_right_program() {
    let scratch = Scratch::task(UP_TO_NINE, SAMPLE, &[("main.py", BRUTE.1), BRUTE]);
    assert_reports(
        &scratch,
        &[],
        expect![[r#"
        AC [cost] samples/echo/sample-1.in
        AC: [count]
        Every legal input was tried: there are 9.
        Files: crates/echo/main.py (program), crates/echo/brute.py (reference)
    "#]],
        expect![[r#"
        AC [cost] samples/echo/sample-1.in
        AC: [count]
        制約を満たす入力 9 通りをすべて試しました。
        使ったファイル: crates/echo/main.py（解答）、crates/echo/brute.py（比較用の解）
    "#]],
    );
}

#[test]
fn no_reference() {
    let scratch = Scratch::task(UP_TO_NINE, SAMPLE, &[("main.py", BRUTE.1)]);
    assert_reports(
        &scratch,
        &[],
        expect![[r#"
        AC [cost] samples/echo/sample-1.in
        Only the samples were compared (1), so the program may still be wrong.
        To compare more, give a reference: anyone's accepted program, as in REF=accepted.py,
        or a brute force in crates/echo/brute.py.
        Ran [count]
        9 had no answer to compare with, so they show only RE and TLE.
        Files: crates/echo/main.py (program)
    "#]],
        expect![[r#"
        AC [cost] samples/echo/sample-1.in
        答えを比較したのはサンプル 1 件だけです。まだ誤りがあるかもしれません。
        ほかの入力でも比較するには、比較用の解が必要です。AC した提出を REF=accepted.py のように指定するか、
        愚直解を crates/echo/brute.py に書いてください。
        実行したのは [count]
        9 件は比べる答えがないため、RE と TLE だけを調べました。
        使ったファイル: crates/echo/main.py（解答）
    "#]],
    );
}

#[test]
fn a_wrong_answer() {
    let scratch = Scratch::task("S\n\nS in {'a', 'b'}\n", ["a\n", "a\n"], &[BRUTE]);
    assert_reports(
        &scratch,
        &["--cmd=tr b B"],
        expect![[r#"
            AC [cost] samples/echo/sample-1.in

            WA on [name]

            input:
            b

            the reference's answer:
            b

            actual:
            B

            The answers first differ in line 1: the reference has "b", and you have "B".

            Why: only the letter case differs.

            Ran [count]
            Files: crates/echo/brute.py (reference)
            Found: WA on [name]. Looking for a smaller failure; Ctrl-C shows the best so far.
        "#]],
        expect![[r#"
            AC [cost] samples/echo/sample-1.in

            WA: [name]

            入力:
            b

            比較用の解の答え:
            b

            実際の出力:
            B

            最初の違いは 1 行目です。比較用の解は「b」、あなたの解答は「B」です。

            原因: 大文字と小文字だけが違います。

            実行したのは [count]
            使ったファイル: crates/echo/brute.py（比較用の解）
            反例が見つかりました（WA: [name]）。より小さい反例を探します。Ctrl-C で、その時点の反例を表示します。
        "#]],
    );
}

#[test]
fn a_crash() {
    let scratch = Scratch::task(UP_TO_NINE, SAMPLE, &[BRUTE]);
    assert_reports(
        &scratch,
        &["--cmd=grep -v 8"],
        expect![[r#"
            AC [cost] samples/echo/sample-1.in

            RE on [name]: the program ended with exit status: 1

            input:
            8

            the reference's answer:
            8

            actual: (empty)

            It fails for N = 8, passes for 7 and 9.

            Ran [count]
            Files: crates/echo/brute.py (reference)
            Found: RE on [name]. Looking for a smaller failure; Ctrl-C shows the best so far.
        "#]],
        expect![[r#"
            AC [cost] samples/echo/sample-1.in

            RE: [name]
            プログラムが異常終了しました（exit status: 1）。

            入力:
            8

            比較用の解の答え:
            8

            実際の出力:（なし）

            N = 8 では失敗しますが、7 と 9 では通ります。

            実行したのは [count]
            使ったファイル: crates/echo/brute.py（比較用の解）
            反例が見つかりました（RE: [name]）。より小さい反例を探します。Ctrl-C で、その時点の反例を表示します。
        "#]],
    );
}

#[test]
fn a_doubtful_input() {
    let scratch = Scratch::task("N\n\n1 <= N <= 9\n? N is not 3.\n", SAMPLE, &[BRUTE]);
    assert_reports(
        &scratch,
        &["--cmd=tr 3 4"],
        expect![[r#"
            AC [cost] samples/echo/sample-1.in

            Doubtful: input.txt does not enforce these constraints, so this input may break them:
            ? N is not 3.
            Check the input against them. For a sure verdict, give VALIDATOR, or write them as rules like these (docs/input.md):
                all(|A_i - A_j| >= 3 for i < j)
                count(query = 1 so far) > count(query = 2 so far) if query = 2

            With [name], the answers differ.

            input:
            3

            the reference's answer:
            3

            actual:
            4

            The answers first differ in line 1: the reference has "3", and you have "4".

            Ran [count]
            Files: crates/echo/brute.py (reference)
        "#]],
        expect![[r#"
            AC [cost] samples/echo/sample-1.in

            要確認: input.txt は次の制約を検査しないので、この入力は制約に違反しているかもしれません。
            ? N is not 3.
            入力が制約を満たすか確かめてください。VALIDATOR を指定するか、次の例のような式に書き直すと、確実に判定できます（docs/input.ja.md）。
                all(|A_i - A_j| >= 3 for i < j)
                count(query = 1 so far) > count(query = 2 so far) if query = 2

            [name]: 答えが一致しません。

            入力:
            3

            比較用の解の答え:
            3

            実際の出力:
            4

            最初の違いは 1 行目です。比較用の解は「3」、あなたの解答は「4」です。

            実行したのは [count]
            使ったファイル: crates/echo/brute.py（比較用の解）
        "#]],
    );
}

#[test]
fn a_bad_setting() {
    let scratch = Scratch::echo();
    assert_reports(
        &scratch,
        &["--tolerance=1e6"],
        expect![[r#"
        error: TOLERANCE: expected a number such as 1e-6, and below 1, found "1e6"
    "#]],
        expect![[r#"
        エラー: TOLERANCE: 1e-6 のような 1 未満の数を指定してください（指定された値: "1e6"）
    "#]],
    );
}
