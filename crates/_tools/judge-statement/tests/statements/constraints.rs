//! Kinds of format and of constraint.

use crate::{html, input_txt};

/// Each case is a sentence and its lines. With no lines, it must become a `?` line.
#[track_caller]
fn assert_read(format: &str, sample: &str, known: &[&str], cases: &[(&str, &[&str])]) {
    let before = input_txt(&html(format, known, sample));
    for (sentence, expected) in cases {
        let after = input_txt(&html(format, &[known, &[sentence]].concat(), sample));
        let added: Vec<_> = after
            .lines()
            .filter(|line| !line.is_empty() && !before.lines().any(|it| it == *line))
            .collect();
        match expected {
            [] => assert!(
                matches!(added[..], [line] if line.starts_with("? ")),
                "{sentence}: {added:?}"
            ),
            _ => assert_eq!(added, *expected, "{sentence}"),
        }
    }
}

#[test]
fn numbers() {
    assert_read(
        "N M K",
        "4 6 3",
        &[],
        &[
            ("1 ≤ N, M ≤ 100,000", &["1 <= N, M <= 100000"]),
            ("0 ≤ K < N, 0 ≤ M < 9", &["0 <= K < N", "0 <= M < 9"]),
            (r"M \le \min\lbrace 50, \frac{N(N-1)}{2} \rbrace", &["M <= min(50, N*(N-1)/2)"]),
            ("NM ≦ 1 000", &["N*M <= 1000"]),
            ("K は 1 以上 9 未満の奇数", &["1 <= K < 9", "K is odd"]),
            (
                "N and M are even numbers between 2 and 8, inclusive.",
                &["2 <= N <= 8", "N is even", "2 <= M <= 8", "M is even"],
            ),
            ("K は -1 または 1 以上 N 以下", &["K = -1 or 1 <= K <= N"]),
            ("K = 3 のとき、N < M", &["N < M if K = 3"]),
            ("N, M, K は互いに異なる", &["N, M, K are distinct"]),
            // Rounding down would change these.
            (r"\frac{N+1}{2} \le K", &[]),
            ("K / M < M / N", &[]),
            ("K は偶数または素数", &[]),
            ("N は素数ではない", &[]),
            ("1 ≤ Z ≤ 5", &[]),
            // The sample breaks it.
            ("N ≥ 5", &[]),
        ],
    );
}

#[test]
fn rows() {
    assert_read(
        "N\nA_1 ... A_N\nB_1 ... B_N",
        "3\n1 2 3\n5 5 7",
        &[],
        &[
            (r"1 \le A_1 \lt A_2 \lt \dots \lt A_N", &["1 <= A_1 < A_2 < ... < A_N"]),
            ("0 ≤ B_i ≤ 9 (i = 1, 2, ..., N)", &["0 <= B_i <= 9"]),
            ("2 ≤ A_i (2 ≤ i ≤ N)", &["2 <= A_i if 2 <= i <= N"]),
            ("i ≠ j ならば A_i ≠ A_j", &["A_i are distinct"]),
            ("If i ≠ j, then A_i ≠ A_j or B_i ≠ B_j.", &["(A_i, B_i) are distinct"]),
            ("(A_1, ..., A_N) は 1 から N までの順列", &["A_i is a permutation of 1..N"]),
            ("B_1 + ... + B_N ≤ 20", &["sum(B_i) <= 20"]),
            (r"\sum_{i=1}^{N} B_i = 17", &["sum(B_i) = 17"]),
            ("B_2 + ... + B_N ≤ 20", &[]),
            ("A は広義単調増加", &["A_i <= A_{i+1}"]),
            ("B の長さは 100 以下", &[]),
            ("A_i = 1 となる i がある", &[]),
        ],
    );
    assert_read(
        "N\nA_1 B_1\n:\nA_N B_N",
        "2\n1 3\n4 2",
        &[],
        &[("A_1, ..., A_N, B_1, ..., B_N は全て相異なる", &["A_i, B_i are all distinct"])],
    );
}

#[test]
fn words() {
    assert_read(
        "S\nT\nc",
        "abba\n0110\nL",
        &[],
        &[
            ("S は英小文字でできた回文", &[]),
            (
                "S is a string of length at most 9 consisting of `a` and `b`.",
                &["S consists of 'ab'", "|S| <= 9"],
            ),
            ("T は数字 `0`, `1` のみからなる", &["T consists of '01'"]),
            ("S と T の長さは等しい", &["|S| = |T|"]),
            ("c は L, R のどちらか", &["c in {'L', 'R'}"]),
            ("c は英大文字", &["c consists of A-Z", "|c| = 1"]),
            ("S は `a` をちょうど 2 個含む", &["count(S, 'a') = 2"]),
            ("S は `z` を含まない", &[]),
        ],
    );
    assert_read(
        "N",
        "12",
        &[],
        &[("1 ≤ N < 10^{100}", &["N consists of 0-9", "1 <= |N| <= 100", "N_1 != '0'"])],
    );
}

#[test]
fn graphs() {
    let (edges, bounds) = ("N M\nu_1 v_1\n:\nu_M v_M", ["1 ≤ u_i, v_i ≤ N"]);
    assert_read(
        edges,
        "3 2\n1 2\n2 3",
        &bounds,
        &[
            ("グラフは連結かつ単純", &["(u_i, v_i) is a simple connected graph on 1..N"]),
            ("The graph has no self-loops.", &["u_i != v_i"]),
            ("グラフは連結でない", &[]),
        ],
    );
    let tree = "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}";
    assert_read(tree, "2\n1 2", &bounds, &[("グラフは木", &["(u_i, v_i) is a tree on 1..N"])]);
    let story = format!(
        "<h3>問題文</h3><p>N 頂点の木が庭にあり、入力で与えられます。</p>{}",
        html(tree, &bounds, "2\n1 2")
    );
    assert!(input_txt(&story).ends_with("(u_i, v_i) is a tree on 1..N\n"));
}

#[test]
fn cases_and_queries() {
    assert_read(
        "T</pre><pre>N\nS",
        "1\n2\nab",
        &[],
        &[
            ("全ケースの N の総和は 500 以下", &["sum(N) <= 500"]),
            ("The sum of |S| across the cases is at most 10^6.", &["sum(|S|) <= 10^6"]),
        ],
    );
    let queries = "Q\nquery_1\n:\nquery_Q</pre><pre>1 x y</pre><pre>2 x";
    assert_read(
        queries,
        "2\n1 3 4\n2 5",
        &[],
        &[
            ("タイプ 1 のクエリにおいて、x < y", &["x < y"]),
            // The line would bind the first kind too.
            ("タイプ 2 のクエリにおいて、x ≤ 9", &[]),
        ],
    );
}

#[test]
fn the_samples_say_whether_a_row_has_spaces() {
    let layout = |sample| input_txt(&html("H W\nc_{11} … c_{1W}\n⋮\nc_{H1} … c_{HW}", &[], sample));
    assert!(layout("1 2\n3 4").starts_with("H W\nc_{1,1} ... c_{1,W}\n"));
    assert!(layout("1 2\n#.").starts_with("H W\nc_{1,1}...c_{1,W}\n"));
}

#[test]
fn subscripts_are_spelt_in_many_ways() {
    let layout = |format, sample| input_txt(&html(format, &[], sample));
    assert_eq!(layout("N\nd1 .. dN", "1\n5"), "N\nd_1 ... d_N\n");
    assert_eq!(
        layout("N\nA_1_1 A_1_2\n:\nA_N_1 A_N_2", "1\n5 6"),
        "N\nA_{1,1} ... A_{1,2}\n...\nA_{N,1} ... A_{N,2}\n"
    );
    assert_eq!(layout("N\nx_1 y_1\n:\nx_N y_1", "1\n5 6"), "N\nx_1 y_1\n...\nx_N y_N\n");
}

#[test]
fn bounds_in_the_prose_of_the_input_count_too() {
    let page = html(
        "N</pre><p>最初の行は人数 N (2≦N≦30) です。N は 4 の倍数になることはない。</p><pre hidden>",
        &[],
        "3",
    );
    let page = page.replace("<pre hidden></pre>", "");
    assert_eq!(input_txt(&page), "N\n\n2 <= N <= 30\n? N は 4 の倍数になることはない\n");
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
