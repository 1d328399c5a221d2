//! Limits, and how a statement says that answers are judged.

use crate::page_text;
use judge_problem::Spacing;
use judge_statement::{Judging, Page, StatedLimits, Tolerance};

fn under(heading: &str, prose: &str) -> Judging {
    Page::read(&format!("<h3>{heading}</h3><p>{prose}</p>")).judging
}

fn in_explanation(output: &str, prose: &str) -> Judging {
    let page = format!(
        "<h3>出力</h3><p>{output}</p><h3>入力例 1</h3><pre>1</pre><h3>出力例 1</h3><pre>2</pre><p>{prose}</p>"
    );
    Page::read(&page).judging
}

fn limits(top: &str) -> (Option<f64>, Option<u64>, Vec<String>) {
    let StatedLimits { timeout, memory, unread } = Page::read(&format!("<p>{top}</p>")).limits;
    (timeout, memory, unread)
}

#[test]
fn a_limit_may_have_any_unit() {
    let kilobytes = Page::read(&page_text("kilobytes.html")).limits;
    assert_eq!(kilobytes, StatedLimits { timeout: Some(3.0), memory: Some(64), unread: vec![] });
    for (top, seconds, mebibytes) in [
        ("時間制限 : 2sec / スタック制限 : 8MB / メモリ制限 : 256MB", 2.0, 256),
        ("実行時間制限：１．５秒／メモリ制限：１ＧＢ", 1.5, 1024),
        ("実行時間制限は 4 秒、メモリ制限は 32 MB です。", 4.0, 32),
        ("制限時間: 800 ミリ秒 メモリ制限: 2097152 バイト", 0.8, 2),
        ("Time limit: 2,500 ms / Memory limit: 1,024 megabytes", 2.5, 1024),
        ("Time Limit</p><p>3 seconds</p><p>Memory Limit</p><p>1.5 GiB", 3.0, 1536),
        ("実行時間制限: 1ケース 5.000秒 / メモリ制限: 125000 KiB", 5.0, 123),
    ] {
        assert_eq!(limits(top), (Some(seconds), Some(mebibytes), vec![]), "{top}");
    }
}

#[test]
fn a_limit_that_is_not_read_is_named() {
    let unread = ["Time Limit: generous", "Memory Limit: 2^28 bytes"];
    assert_eq!(limits(&unread.join(" / ")), (None, None, unread.map(String::from).into()));
    assert_eq!(limits("Time Limit: 0 sec").2, ["Time Limit: 0 sec"]);
    for story in ["試験の制限時間は T 分です。", "制限時間 90 分の試験を受けます。"]
    {
        assert_eq!(limits(story), (None, None, vec![]), "{story}");
    }
}

#[test]
fn a_tolerance_is_read_from_the_prose() {
    let tolerance = |prose| under("問題文", prose).tolerance;
    assert_eq!(tolerance("絶対誤差が 10^{−3} 以内なら正解。"), Tolerance::OneKind(1e-3));
    assert_eq!(tolerance("A relative or absolute error of 0.01 is fine."), Tolerance::Either(0.01));
    assert_eq!(tolerance("10^{-4} までの絶対誤差か相対誤差は許します。"), Tolerance::Either(1e-4));
    assert_eq!(tolerance("The absolute difference may be 1e-5."), Tolerance::OneKind(1e-5));
    assert_eq!(tolerance("小さな相対誤差は許します。"), Tolerance::Unread);
    assert_eq!(
        under("注記", "相対誤差 10^{-2} まで許します。").tolerance,
        Tolerance::OneKind(1e-2)
    );
    for exact in ["誤差の合計を求めよ。", "Find the least absolute difference of two heights."]
    {
        assert_eq!(under("問題文", exact), Judging::default(), "{exact}");
    }
}

#[test]
fn letter_case_is_ignored_only_where_the_judge_ignores_it() {
    assert!(Page::read(&page_text("any-case.html")).judging.ignore_case);
    for ignored in [
        "大文字と小文字は問いません。",
        "英字は大文字、小文字のどちらで書いても構いません。",
        "Letters are not case-sensitive.",
        "You may print the word in any case.",
    ] {
        assert!(under("出力", ignored).ignore_case, "{ignored}");
    }
    assert!(under("注記", "ジャッジは大文字と小文字を区別しません。").ignore_case);
    for strict in [
        "The judge is not case-insensitive.",
        "大文字と小文字は区別されます。",
        "大文字と小文字を区別せずに比べて等しいなら Yes と出力せよ。",
        "The checker is case-sensitive.",
        "Print Yes if the names are equal in a case-insensitive comparison.",
        "In either case, print one line.",
    ] {
        assert!(!under("出力", strict).ignore_case, "{strict}");
    }
    assert!(!under("問題文", "合言葉では大文字と小文字を区別しません。").ignore_case);
}

#[test]
fn a_statement_may_set_the_rule_on_spaces_aside() {
    for (prose, spacing) in [
        ("行末に余計な空白があると不正解となります。", Some(Spacing::Exact)),
        ("この問題では、空白と改行についてのルールは適用されません。", Some(Spacing::Exact)),
        ("Extra spaces will be judged as wrong.", Some(Spacing::Exact)),
        ("The usual rule on whitespace does not apply to this task.", Some(Spacing::Exact)),
        ("この問題では、空白と改行は区別されます。", Some(Spacing::Lines)),
        ("The judge distinguishes spaces from newlines.", Some(Spacing::Lines)),
        ("空白と改行は区別されません。", None),
        ("余計な空白があっても不正解となることはありません。", None),
        ("行末に余計な空白を入れないこと。", None),
        ("Extra spaces will not be judged as wrong.", None),
        ("Print the numbers with spaces between them.", None),
    ] {
        assert_eq!(under("出力", prose).spacing, spacing, "{prose}");
    }
}

#[test]
fn several_answers_are_told_from_one() {
    for several in [
        "Print the edges in any order.",
        "You may output any of them.",
        "If there is a route, find one such route.",
        "Construct a garden with K ponds.",
        "塗り方が何通りかあれば、どれを出力しても正解です。",
        "条件を満たす並べ方を 1 つ求めてください。",
        "最も安い経路の一例を示してください。",
        "扉を開ける操作の列を次の形式で出力せよ。",
        "Decide whether a split exists, and if so, find one.",
        "Find two positive integers whose sum is N.",
        "You do not need to minimize the number of moves.",
        "和が N になる 2 つの正整数を求めてください。",
        "そのような分け方を一つ、求めてください。",
        "答えが複数あるときは、好きなものを出力してください。",
        "手数を最小化する必要はありません。",
    ] {
        assert!(under("問題文", several).several_answers, "{several}");
    }
    for one in [
        "She eats the cakes in any order.",
        "Find a row that has no gap. Of those, print the lexicographically smallest.",
        "和が N になる整数の個数を求めてください。",
        "Find how many of them are red.",
        "Do not print any spaces.",
        "Print one integer.",
        "If the two names are equal, print one of them.",
        "存在する場合、そのような橋の長さの合計を最小にして、その値を出力せよ。",
        "答えを表す整数を 1 つ出力せよ。",
        "番号を 1 行に 1 つ出力せよ。",
        "辞書順最小のものを 1 つ求めてください。",
        "並べ方の一例を示します。",
        "Yes か No のいずれかを出力せよ。",
    ] {
        assert!(!under("問題文", one).several_answers, "{one}");
    }
    let unique = "条件を満たす整数を求めてください。</p><h3>制約</h3><p>答えは一意に定まる";
    assert!(!under("問題文", unique).several_answers);
}

#[test]
fn an_explanation_may_accept_another_output() {
    for another in ["3 と出力しても正解です。", "Printing 3 is also accepted."] {
        assert!(in_explanation("", another).several_answers, "{another}");
        assert!(!in_explanation("絶対誤差 10^{-6} まで許します。", another).several_answers);
    }
    for one in
        ["3 と出力すると不正解です。", "太郎も正解したので 2 人です。", "One way is shown here."]
    {
        assert!(!in_explanation("", one).several_answers, "{one}");
    }
}

#[test]
fn a_dialogue_may_be_described_in_any_section() {
    assert!(under("問題文", "これはインタラクティブな課題です。").interactive);
    assert!(under("入出力", "この問題はインタラクティブな問題です。").interactive);
    assert!(under("Input and Output", "After each question, flush Standard Output.").interactive);
    assert!(
        Page::read("問題文\n数を当てます。\n入出力\n出力のたびに flush してください。")
            .judging
            .interactive
    );
    for plain in [
        "これはインタラクティブな問題ではありません。",
        "Five hearts make a flush.",
        "二人は対話を始めた。",
    ] {
        assert!(!under("問題文", plain).interactive, "{plain}");
    }
}
