//! One thing said in many ways.

use super::{assert_read, html, input_txt, told};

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
            ("1 ≤ (数列の要素) ≤ 50", &[]),
            ("1 ≤ A_i ≤ 50, 1 ≤ i ≤ N", &elements),
            ("A_i は 2 以上です。(2 ≤ i ≤ N)", &["2 <= A_i if 2 <= i <= N"]),
            ("A_i の絶対値は 50 以下", &[]),
            ("A_1 < A_2 ... < A_N", &["A_1 < A_2 < ... < A_N"]),
            ("A は小さい順に並んでいます", &["A_i <= A_{i+1}"]),
            ("N, K, A_1 のすべてが同じ値ではない", &["N != K or K != A_1"]),
            ("K は A の要素のどれか", &[]),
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
            ("各文字列は英小文字でできています", &[]),
            ("1 ≤ (各文字列の長さ) ≤ 9", &[]),
            ("S と T には `a` が含まれる", &[]),
            // These may be about one of them, or about the two together.
            ("文字列は英小文字からなる", &[]),
            ("S, T には `c` が高々 1 つ含まれる", &[]),
        ],
    );
    assert_read("N\nX", "2\n45", &["1 ≤ N ≤ 99"], &[("X は N 桁の正の整数", &[])]);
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
        ("記号 $ の後に数字が 1 回以上続く", "$40", r"\$[0-9]{1,}"),
        ("文字列 ha が 2 回以上 4 回以下続く文字列", "hahaha", "(ha){2,4}"),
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
        "英小文字 t に続く、u 以外の 1 文字",
        "2 文字の英字、ただしその前に文字列 t が存在するもの",
    ] {
        assert!(with_pattern(unread, "tea").contains("\n? S には"), "{unread}");
    }
}
