//! One thing said in many ways.

use super::{GUESSED, assert_read, html, input_txt, told};

#[test]
fn bounds_in_loose_spelling() {
    let bound = ["1 <= K <= 200"];
    let elements = ["1 <= A_i <= 50"];
    assert_read(
        "N K\nA_1 ... A_N",
        "3 2\n1 2 3",
        &["2 ≤ N ≤ 9"],
        &[
            ("1 ≤ K ≤ 200 を満たす整数", &bound),
            ("1 < = K < = 200;", &[]),
            ("1 ≤ K ≤ 200 (単位は秒)", &bound),
            ("1 ≤ K ≤ 200 ※ K は整数", &bound),
            ("K は 200 までの自然数", &bound),
            ("K ≤ 3 x 10^4", &[]),
            ("K ≤ 10 ** 4", &[]),
            ("K = 2, 4, 8 のいずれか", &["K in {2, 4, 8}"]),
            ("1 ≤ (数列の要素) ≤ 50", &elements),
            ("1 ≤ A_i ≤ 50, 1 ≤ i ≤ N", &elements),
            ("A_i は 2 以上です。(2 ≤ i ≤ N)", &["2 <= A_i if 2 <= i <= N"]),
            ("A_i の絶対値は 50 以下", &[]),
            ("A_1 < A_2 ... < A_N", &["A_1 < A_2 < ... < A_N"]),
            ("A は小さい順に並んでいます", &["A_i <= A_{i+1}"]),
            ("N, K, A_1 のすべてが同じ値ではない", &["N != K or K != A_1"]),
            ("K は A の要素のどれか", &["each of K appears at least once in A_i"]),
            // It may be the name of something that follows from the input.
            ("1 ≤ x ≤ N", &[]),
        ],
    );
}

#[test]
fn notes_that_limit_nothing() {
    for note in ["各値の制約は次のとおりです", "和が大きくなることがあるので注意してください"]
    {
        assert_eq!(input_txt(&html("N", &["1 ≤ N ≤ 9", note], "3")), "N\n\n1 <= N <= 9\n");
    }
}

#[test]
fn several_words_at_once() {
    assert_read(
        "S\nT",
        "abc\nba",
        &[],
        &[
            ("各文字列は英小文字でできています", &["S consists of a-z", "T consists of a-z"]),
            ("1 ≤ (各文字列の長さ) ≤ 9", &["1 <= |S|, |T| <= 9"]),
            ("S と T には `a` が含まれる", &["count(S, 'a') >= 1", "count(T, 'a') >= 1"]),
            // These may be about one of them, or about the two together.
            ("文字列は英小文字からなる", &[]),
            ("S, T には `c` が高々 1 つ含まれる", &[]),
        ],
    );
    let digits = ["|X| = N", "X consists of 0-9", "X_1 != '0'"];
    assert_read("N\nX", "2\n45", &["1 ≤ N ≤ 99"], &[("X は N 桁の正の整数", &digits)]);
}

#[test]
fn connected_graphs_and_single_edges() {
    let connected = ["(u_i, v_i) is a connected graph on 1..N"];
    let single = ["{u_i, v_i} are distinct"];
    assert_read(
        "N M\nu_1 v_1\n:\nu_M v_M",
        "3 2\n1 2\n2 3",
        &["1 ≤ u_i, v_i ≤ N", "2 ≤ N ≤ 9", "1 ≤ M ≤ 9"],
        &[
            ("どの島 x, y についても、橋を渡って島 x から島 y へ移動できる", &connected),
            ("任意の 2 頂点間にパスが存在する", &connected),
            ("Every island is reachable from island 1.", &connected),
            ("Any two islands can be reached from each other via some bridges.", &connected),
            ("同じ辺が 2 度与えられることはない", &single),
            ("There is at most one bridge between any two islands.", &single),
            ("Island N is reachable from island 1.", &[]),
            ("どの島からも橋 1 本で移動できる", &[]),
        ],
    );
}

fn with_pattern(pattern: &str, sample: &str) -> String {
    let bounds = [
        "S は英数字、記号、空白からなる 50 文字以下の文字列",
        "S にはパターンが少なくとも 1 回出現します",
    ];
    input_txt(&told(&format!("パターン: {pattern}"), "S", &bounds, sample))
}

#[test]
fn a_pattern_in_words_appears_in_the_text() {
    for (pattern, sample, expected) in [
        ("文字列 tea", "steam", "tea"),
        ("文字列 red または blue", "a blue", "(red|blue)"),
        ("文字列 No の後に 1, 2, X のいずれか 1 文字が続く文字列", "No2", "No[12X]"),
        ("記号 $ の後に数字が 1 回以上続く", "$40", r"\$[0-9]+"),
        ("文字列 ha が 2 回以上 4 回以下続く文字列", "hahaha", "(ha){2,4}"),
        ("英小文字 q に続く、u 以外の 1 文字", "qat", "q[^u]"),
        ("記号 # から始まり、記号 ; で終わる英字列", "#ab;", "#[a-zA-Z]+;"),
        ("2 桁の数字、ただしその前に文字列 age が存在するもの", "age12", "age[0-9]{2}"),
        ("a から f の英小文字 2 つの後に丸括弧 ( が続くもの", "fa(", r"[a-f]{2}\("),
        ("文字列 tea, ただし後ろに文字列 pot が続くもの", "teapot", "teapot"),
        ("x で始まる英小文字列", "xyz", "x[a-z]+"),
        ("x の後に任意の 2 文字が続く、できるだけ短い文字列", "xyz", "x.{2}"),
    ] {
        let text = with_pattern(pattern, sample);
        assert!(text.contains(&format!("\nS matches .*{expected}.*\n")), "{text}");
        assert!(!text.contains("\n? "), "{text}");
    }
    for unread in [
        "文字列 tea の後に文字列 m が続かないもの",
        "t から始まり、a で終わる 3 文字以上の文字列",
        "英小文字からなる、z を含まない文字列",
        "t から始まり、t で終わる 3 文字の英字列",
    ] {
        assert!(with_pattern(unread, "tea").contains("\n? S には"), "{unread}");
    }
}

#[test]
fn the_samples_show_a_space_that_copying_lost_and_the_file_says_so() {
    let text = with_pattern("文字列 room の後に数字が続く", "room 5");
    assert!(text.ends_with(&format!("{GUESSED}\nS matches .*room [0-9].*\n")), "{text}");
}

#[test]
fn ranges_digits_and_restatements() {
    assert_read(
        "N K",
        "12 1",
        &[],
        &[
            ("N は 1 ~ 50 の整数", &["1 <= N <= 50"]),
            ("N は 2 桁の整数", &["10 <= N <= 99"]),
            ("K ∈ {0, 1} つまり K は旗の有無", &["K in {0, 1}"]),
        ],
    );
    let digits = ["X consists of 1-9", "|X| = N"];
    assert_read("N\nX", "2\n45", &[], &[("X has N digits, none of which is 0.", &digits)]);
}

#[test]
fn two_rows() {
    let (format, sample) = ("N\nA_1 ... A_N\nB_1 ... B_N", "2\n1 4\n2 3");
    let apart = "A_i ≠ B_j (i ≠ j)";
    assert_read(
        format,
        sample,
        &["1 ≤ N ≤ 50"],
        &[
            ("The sums of A and B are equal.", &["sum(A_i) = sum(B_i)"]),
            (apart, &["all(A_i != B_j for i != j)"]),
        ],
    );
    // So many pairs cannot be checked.
    assert_read(format, sample, &["1 ≤ N ≤ 10^5"], &[(apart, &[])]);
}

#[test]
fn the_samples_show_that_words_are_in_capitals() {
    let text = input_txt(&html("d", &["d は `u`, `d` のどちらか"], "U"));
    assert!(text.ends_with(&format!("{GUESSED}\nd in {{'U', 'D'}}\n")), "{text}");
}

#[test]
fn a_promise_that_is_made_twice_is_quoted_once() {
    let page = told("なお、勝者がいることが保証されます。", "N", &["1 ≤ N ≤ 9", "勝者がいる"], "3");
    assert_eq!(input_txt(&page), "N\n\n1 <= N <= 9\n? 勝者がいる\n");
}

#[test]
fn a_noun_stands_for_the_only_row_that_it_can_mean() {
    let (point, name): (&[_], &[_]) = (&["(x_i, y_i) are distinct"], &["S_i are distinct"]);
    assert_read(
        "N\nS_1 x_1 y_1\n:\nS_N x_N y_N",
        "2\nann 1 2\nbob 3 4",
        &["1 ≤ N ≤ 9", "1 ≤ x_i, y_i ≤ 9", "S_i は英小文字からなる 3 文字の文字列"],
        &[
            ("店の位置はすべて異なる", point),
            ("No two shops are at the same point.", point),
            ("名前は重複しない", name),
            ("同じ名前の店は存在しない", name),
            ("i と j が異なるなら、S_i と S_j は異なる", name),
            ("S_i, x_i は重複しない", &["S_i are distinct", "x_i are distinct"]),
            ("売上は重複しない", &[]),
        ],
    );
    let two_lists = "N M\nx_1 y_1\n:\nx_N y_N\np_1 q_1\n:\np_M q_M";
    assert_read(two_lists, "1 1\n1 1\n1 1", &[], &[("与えられる点は相異なる", &[])]);
}
