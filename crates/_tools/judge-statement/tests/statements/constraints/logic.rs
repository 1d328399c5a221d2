//! Statements that "for every", "there is", "or" and "not" put together.

use super::{assert_read, input_txt, told};
use judge_statement::{Page, describe, describe_without, rule_names};

#[test]
fn choices_and_denials() {
    assert_read(
        "N M K",
        "4 6 3",
        &[],
        &[
            ("K は偶数または素数", &[]),
            ("N は素数ではない", &["not (N is prime)"]),
            ("N = 0 かつ M = 0 となることはない", &["not (N = 0 and M = 0)"]),
            ("N と M が同時に 0 になることはない", &["not (N = 0 and M = 0)"]),
            ("N, M の少なくとも一方は偶数", &[]),
            ("N と M のどちらかは 0 でない", &[]),
            ("N を 3 で割った余りは 1", &[]),
            ("N と M の最大公約数は 2", &[]),
            // These may be about each of the two, or about both together.
            ("N, M は素数ではない", &[]),
            ("N, M は偶数または素数", &[]),
            // The notation's quotient is an integer.
            ("0.5 ≤ M/N", &[]),
        ],
    );
}

#[test]
fn several_subscripts_make_a_fold() {
    assert_read(
        "N\nA_1 ... A_N\nB_1 ... B_N",
        "3\n1 2 3\n5 4 7",
        &["1 ≤ N ≤ 9", "0 ≤ A_i, B_i ≤ 99"],
        &[
            ("i < j ならば |A_i - A_j| ≥ 1", &["all(|A_i-A_j| >= 1 for i < j)"]),
            ("すべての i について、A_1 + ... + A_i ≥ i", &["sum(A_j for j in 1..i) >= i"]),
            ("ある i について A_i < B_i", &["count(A_i < B_i) >= 1"]),
            ("A_i = 1 であるカードは高々 1 枚", &["count(A, 1) <= 1"]),
            ("A ≠ B", &["count(A_i != B_i) >= 1"]),
            ("A_i と B_i は異なる", &["A_i != B_i"]),
            ("B_i の総和は 4 の倍数", &["sum(B_i) % 4 = 0"]),
            ("相異なる i, j について |A_i - A_j| ≥ 1", &[]),
            ("B の要素がすべて等しいわけではない", &[]),
            ("A の要素がすべて 0 であることはない", &[]),
            (
                "各 i について、1 ≤ j < i, B_j > B_i を満たす j は高々 1 個",
                &["count(B_j > B_i for j in 1..i-1) <= 1"],
            ),
            ("A は昇順ではない", &[]),
            ("B は A の並べ替え", &[]),
        ],
    );
}

#[test]
fn groups_of_points() {
    let apart = ["(a_i, b_i), (c_i, d_i) are all distinct"];
    assert_read(
        "N M\na_1 b_1\n:\na_N b_N\nc_1 d_1\n:\nc_M d_M",
        "2 1\n1 1\n1 2\n2 2",
        &[
            "1 ≤ N, M ≤ 9",
            "1 ≤ a_i, b_i, c_j, d_j ≤ 9",
            "(a_i, b_i) は相異なる",
            "(c_i, d_i) は相異なる",
        ],
        &[
            ("(a_i, b_i) ≠ (c_j, d_j)", &apart),
            ("(a_1, b_1), ..., (a_N, b_N), (c_1, d_1), ..., (c_M, d_M) は相異なる", &apart),
        ],
    );
}

#[test]
fn characters_by_count_and_by_place() {
    assert_read(
        "S",
        "ab-ba",
        &["|S| = 5", "S の 3 文字目は `-`"],
        &[
            ("S は `a` を 2 個、`b` を 2 個含む", &["count(S, 'a') = 2", "count(S, 'b') = 2"]),
            ("S の 1 文字目と 5 文字目は `a`", &["S_1 = 'a'", "S_5 = 'a'"]),
            ("それ以外の S の文字は英小文字", &[]),
        ],
    );
}

#[test]
fn each_part_of_a_word_has_its_own_characters() {
    assert_read(
        "S",
        "Kbb207",
        &["S は英数字からなる長さ 6 の文字列"],
        &[
            ("S の 1, 2 文字目はそれぞれ `K`, `b`", &["S_1 = 'K'", "S_2 = 'b'"]),
            ("S の 1 文字目は `K`、6 文字目は `7`", &["S_1 = 'K'", "S_6 = '7'"]),
            ("S の 2 文字目から 3 文字目は英小文字", &[]),
            ("S の 4 文字目以降は数字", &[]),
            ("S の先頭は英大文字、末尾 2 文字は数字", &[]),
            ("S に英大文字はちょうど 1 つ含まれる", &[]),
            (
                "S は `K`, `7` を 1 文字ずつ、`b` を 2 文字含む",
                &["count(S, 'K') = 1", "count(S, '7') = 1", "count(S, 'b') = 2"],
            ),
            // Each may have its own, or both may have a choice.
            ("S の 1, 2 文字目は `K`, `b`", &[]),
        ],
    );
}

#[test]
fn graphs_with_no_cycle() {
    let last_line = |story, constraint| {
        let said = ["2 ≤ N ≤ 9", "1 ≤ M ≤ 9", "1 ≤ u_i, v_i ≤ N", constraint];
        let page = told(story, "N M\nu_1 v_1\n:\nu_M v_M", &said, "3 2\n1 2\n2 3");
        input_txt(&page).lines().last().unwrap().to_owned()
    };
    let dag = "(u_i, v_i) is an acyclic directed graph on 1..N";
    assert_eq!(last_line("", "グラフは DAG である"), dag);
    assert_eq!(last_line("辺は有向です。", "グラフに閉路は存在しない"), dag);
    assert_eq!(last_line("選手 u_i は選手 v_i より速い。", "入力に矛盾しない順位が存在する"), dag);
    assert_eq!(last_line("", "グラフは森である"), "(u_i, v_i) is an acyclic graph on 1..N");
    for (story, unread) in [
        ("", "グラフに閉路は存在しない"),
        ("辺は有向です。", "グラフに負閉路は存在しない"),
        ("u_i と v_i は別の組です。", "入力に矛盾はない"),
    ] {
        assert_eq!(last_line(story, unread), format!("? {unread}"));
    }
}

#[test]
fn a_promise_that_repeats_a_constraint_is_no_doubt() {
    let is_doubted = |promise: &str, constraint| {
        let page =
            told(promise, "N\nA_1 ... A_N", &["1 ≤ N ≤ 9", "0 ≤ A_i ≤ 9", constraint], "2\n0 4");
        input_txt(&page).contains("\n? ")
    };
    let (apart, present) =
        ("背の高さは異なることが保証されます。", "空の箱が少なくとも 1 つあることが保証されます。");
    let (distinct, zero) = ("A_i は相異なる", "A_i = 0 となる i が存在する");
    assert!(!is_doubted(apart, distinct) && !is_doubted(present, zero));
    assert!(is_doubted(apart, "A_i ≤ 8") && is_doubted(&[apart, present].concat(), distinct));
    assert!(is_doubted("答えが少なくとも 1 つあることが保証されます。", zero));

    // paiza may make a promise in the story alone.
    let paiza = format!(
        "{apart}\n入力される値\nN\nA_1 ... A_N\n期待する出力\n条件\n・ {zero}\n入力例1\n2\n0 4\n\n出力例1\n0\n"
    );
    assert!(
        input_txt(&paiza).ends_with("count(A, 0) >= 1\n? 背の高さは異なることが保証されます\n")
    );
}

#[test]
fn a_rule_can_be_left_out_by_its_name() {
    let page = Page::read(&crate::html("N", &["N は偶数"], "4"));
    assert_eq!(describe(&page).unwrap().rules, ["description"]);
    for rule in rule_names() {
        let doubts = describe_without(&page, Some(rule)).unwrap().format.unenforced().len();
        assert_eq!(doubts, usize::from(rule == "description"), "{rule}");
    }
}

#[test]
fn two_fractions_are_multiplied_out_if_their_divisors_are_positive() {
    assert_read("a b c d", "1 2 2 3", &["1 ≤ a, b, c, d ≤ 9"], &[("a/b < c/d", &["a*d < c*b"])]);
}
