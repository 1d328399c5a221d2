//! What stands outside the list of constraints, and what becomes of a sentence that is not read.

use super::{html, input_txt, told};
use judge_lang::{Language, speak};
use judge_statement::{Page, describe};

const ROW: &str = "N\nA_1 ... A_N";
const BOUNDS: [&str; 2] = ["1 ≤ N ≤ 9", "1 ≤ A_i ≤ 5000"];
const SAMPLE: &str = "2\n3 4";

/// The lines after those for `BOUNDS`.
fn added(page: &str) -> Vec<String> {
    input_txt(page).lines().skip(5).map(str::to_owned).collect()
}

fn with_story(story: &str) -> Vec<String> {
    added(&told(story, ROW, &BOUNDS, SAMPLE))
}

fn with_constraint(constraint: &str) -> Vec<String> {
    added(&html(ROW, &[&BOUNDS[..], &[constraint]].concat(), SAMPLE))
}

#[test]
fn a_guarantee_in_the_story_is_enforced_or_quoted() {
    assert_eq!(with_story("ただし、A_i は相異なることが保証されます。"), ["A_i are distinct"]);
    assert_eq!(with_story("It is guaranteed that N is even."), ["N is even"]);
    for unread in [
        "勝者がいることが保証されます",
        "各班の合計点は重複しません",
        "答えが一つに決まるような入力のみが与えられます",
        "The input is such that the answer is unique",
        "You may assume that a winner exists",
    ] {
        assert_eq!(with_story(unread), [format!("? {unread}")]);
    }
}

#[test]
fn a_guarantee_under_the_heading_on_output_counts_too() {
    let output =
        "<h3>出力</h3><p>合計を出力せよ。合計が奇数であることは保証される。</p><h3>入力例 1";
    let page = html(ROW, &BOUNDS, SAMPLE).replace("<h3>入力例 1", output);
    assert_eq!(added(&page), ["? 合計が奇数であることは保証される"]);
}

#[test]
fn what_follows_from_the_constraints_is_no_guarantee() {
    for story in [
        "It can be shown that the answer is unique.",
        "この制約の下で、答えが整数になることが保証されます。",
        "Determine whether it is guaranteed that Aoki wins.",
    ] {
        assert_eq!(with_story(story), [""; 0], "{story}");
    }
}

#[test]
fn what_the_story_gives_in_passing() {
    assert_eq!(with_story("相異なる整数 A_1, ..., A_N が与えられます。"), ["A_i are distinct"]);
    assert_eq!(
        with_story("You are given N distinct numbers."),
        ["? You are given N distinct numbers"]
    );
}

#[test]
fn a_sentence_in_other_words_needs_only_one_reading() {
    assert_eq!(
        with_constraint("荷物は多すぎない。すなわち、A_1 + ... + A_N ≤ 99"),
        ["sum(A_i) <= 99"]
    );
    assert_eq!(with_constraint("A_i は相異なる。つまり、同点の人はいない。"), ["A_i are distinct"]);
    // The second half would lose the condition of the first.
    assert_eq!(
        with_constraint("雨のときは軽い。すなわち、A_i ≤ 9"),
        ["? 雨のときは軽い", "? すなわち、A_i <= 9"]
    );
}

#[test]
fn what_is_understood_of_an_unread_sentence_is_kept() {
    assert_eq!(with_constraint("2 ≤ N ≤ 箱の数"), ["2 <= N", "? 2 <= N <= 箱の数"]);
    assert_eq!(with_constraint("5 ≤ N ≤ 8"), ["N <= 8", "? 5 <= N <= 8"]);
}

#[test]
fn the_other_language_is_read_and_quoted() {
    let japanese = html("N", &["N は小さめ", "勝者が存在する"], "3");
    let english = "<h3>Constraints</h3><ul><li>1 ≤ N ≤ 9</li><li>A winner exists.</li></ul>\
                   <h3>Input</h3><pre>N</pre>";
    let page = format!("{japanese}{english}");
    assert_eq!(input_txt(&page), "N\n\n1 <= N <= 9\n? A winner exists\n");
    speak(Language::Japanese);
    assert_eq!(crate::input_txt(&page), "N\n\n1 <= N <= 9\n? N は小さめ\n? 勝者が存在する\n");
    // If the English half reads it all, its lines serve in any language.
    let whole =
        page.replace("<li>勝者が存在する</li>", "").replace("<li>A winner exists.</li>", "");
    assert_eq!(crate::input_txt(&whole), "N\n\n1 <= N <= 9\n");
}

#[test]
fn comments_and_reasons_are_in_japanese_too() {
    speak(Language::Japanese);
    assert_eq!(
        crate::input_txt(&html("N\nS_1\n:\nS_N", &["S_i は英小文字からなる"], "2\nab\ncd")),
        "N\nS_1\n...\nS_N\n\nS_i consists of a-z\n\
         # 問題文からは読み取れませんでしたが、すべての入力例で成り立ちます:\n|S_i| = N\n"
    );
    let reason = describe(&Page::read(&html("好きな数", &[], "1"))).err();
    assert_eq!(reason.unwrap(), "入力形式が見つかりませんでした");
}

#[test]
fn bounds_in_the_prose_of_the_input_count_too() {
    let page = html(
        "N</pre><p>最初の行は人数 N (2≦N≦30) です。N は 4 の倍数になることはない。N は平方数ではない。</p><pre hidden>",
        &[],
        "3",
    );
    let page = page.replace("<pre hidden></pre>", "");
    assert_eq!(input_txt(&page), "N\n\n2 <= N <= 30\nN % 4 != 0\n? N は平方数ではない\n");
}

#[test]
fn an_inner_item_keeps_the_condition_above_it() {
    let page = html("N", &["OUTER"], "3").replace("OUTER", "雨の日は<ul><li>N ≤ 5</li></ul>");
    assert_eq!(input_txt(&page), "N\n\n? 雨の日は N <= 5\n");
}

#[test]
fn absurd_nesting_is_not_read() {
    let deep = format!("N ≤ {}1{}", "(".repeat(5000), ")".repeat(5000));
    assert!(input_txt(&html("N", &[&deep], "1")).ends_with("[cut: too long to read]\n"));
}
