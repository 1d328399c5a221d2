//! Kinds of sentence in a list of constraints.

use super::{assert_read, html, input_txt};
use judge_notation::Format;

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
            ("K ≤ 1,234", &["K <= 1234"]),
            (r"N ≤ 1{,}000{,}000", &["N <= 1000000"]),
            (r"N ≤ 2\,000\,000", &["N <= 2000000"]),
            ("M は 1 以上 １，０００，０００ 以下", &["1 <= M <= 1000000"]),
            ("M ≤ 1,000 (10^3)", &["M <= 1000"]),
            ("M ≤ 20 万", &["M <= 200000"]),
            ("N は 4,100,200 のいずれか", &["N in {4, 100, 200}"]),
            ("N と K は互いに素", &[]),
            ("K は M の約数", &[]),
            ("N は 3 桁以下の整数", &[]),
            ("N は 3 の倍数でも 5 の倍数でもない", &["N % 3 != 0", "N % 5 != 0"]),
            ("N ≡ M (mod 2)", &["N % 2 = M % 2"]),
            ("N = M = K ではない", &["N != M or M != K"]),
            ("N と M の和は 20 以下", &["N+M <= 20"]),
            ("入力はすべて正の整数", &[]),
            // A quotient is rounded in the way that keeps the meaning.
            ("K ≤ (M+1)/2", &["K <= (M+1)/2"]),
            (r"\frac{N+1}{2} \le K", &["(N+2)/2 <= K"]),
            (r"K < \frac{M+1}{2}", &["K < (M+2)/2"]),
            (r"K ≤ \lceil M/2 \rceil", &["K <= (M+1)/2"]),
            ("K = M/2", &[]),
            ("K ≤ 9 (21:05 修正)", &["K <= 9"]),
            ("K ≤ 9 (追記: N は偶数)", &["K <= 9", "N is even"]),
            ("K / M < M / N", &[]),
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
            ("B_2 + ... + B_N ≤ 20", &["sum(B_i for i in 2..N) <= 20"]),
            ("A は広義単調増加", &["A_i <= A_{i+1}"]),
            ("B の長さは 100 以下", &["N <= 100"]),
            ("B は 1 以上 9 以下の整数からなる長さ 50 以下の数列", &["N <= 50", "1 <= B_i <= 9"]),
            ("A は相異なる整数からなる", &["A_i are distinct"]),
            ("|B| ≤ 100", &[]),
            ("A_i = 1 となる i がある", &["count(A, 1) >= 1"]),
            ("i < j ならば A_i < A_j", &[]),
            ("B は昇順に並んでいる", &["B_i <= B_{i+1}"]),
            ("B は単調増加", &[]),
            ("A_i ≠ B_j (1 ≤ i, j ≤ N)", &["each of A_i appears exactly 0 times in B_i"]),
            ("(B_1, ..., B_N) ≠ (1, ..., N)", &["count(B_i != i) >= 1"]),
            (r"\prod_{i=1}^N A_i ≤ 100", &["product(A_i) <= 100"]),
            (r"\sum_{i=2}^{N} B_i ≤ 17", &["sum(B_i for i in 2..N) <= 17"]),
            ("A_i = A_j なる i, j (i ≠ j) は存在しない", &["A_i are distinct"]),
        ],
    );
    assert_read(
        "N\nA_1 B_1\n:\nA_N B_N",
        "2\n1 3\n4 2",
        &[],
        &[("A_1, ..., A_N, B_1, ..., B_N は全て相異なる", &["A_i, B_i are all distinct"])],
    );
    assert_read(
        "N\nA_1 B_1\n:\nA_N B_N",
        "2\n1 2\n3 5",
        &["1 ≤ A_i, B_i ≤ 99", "1 ≤ N ≤ 4"],
        &[
            (
                "0 < A_1 < B_1 < A_2 < ... < A_N < B_N < 99",
                &["0 < A_i < B_i < 99", "B_i < A_{i+1}"],
            ),
            (r"\sum (A_i + B_i) ≤ 50", &["sum(A_i+B_i) <= 50"]),
            ("The sum of A_i and B_i is at most 50.", &[]),
            ("A_i, B_i の総和はそれぞれ 50 以下", &["sum(A_i) <= 50", "sum(B_i) <= 50"]),
        ],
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
            ("S は `z` を含まない", &["count(S, 'z') = 0"]),
            ("S に含まれる文字は英小文字のみ", &["S consists of a-z"]),
            ("S は半角英字 (小文字・大文字) からなる", &["S consists of a-z A-Z"]),
            (
                "S は英小文字からなり、長さは 2 以上 8 以下の偶数",
                &["S consists of a-z", "2 <= |S| <= 8", "|S| is even"],
            ),
            ("S は `z` 以外の英小文字からなる", &[]),
            ("S の先頭の文字は英小文字", &["S matches [a-z].*"]),
            ("S の先頭の 2 文字は英小文字", &[]),
            ("S は `a` で始まる英小文字からなる文字列", &[]),
            ("S ends with `a`.", &["S_{|S|} = 'a'"]),
            (
                "T は 2 個の `0` と 2 個の `1` からなる",
                &["T consists of '01'", "count(T, '0') = 2", "count(T, '1') = 2"],
            ),
            ("S と T の長さの合計は 99 以下", &["|S|+|T| <= 99"]),
        ],
    );
    assert_read(
        "N",
        "12",
        &[],
        &[("1 ≤ N < 10^{100}", &["N consists of 0-9", "1 <= |N| <= 100", "N_1 != '0'"])],
    );
    assert_read("N\nS", "2\nab", &[], &[("S の長さ N は 100 以下", &["|S| = N", "N <= 100"])]);
    let long = |bound, sample| {
        Format::parse(&input_txt(&html("N", &[bound], "12"))).unwrap().check(sample)
    };
    let (power, above) = (format!("1{}", "0".repeat(40)), format!("1{}1", "0".repeat(39)));
    assert!(long("1 ≤ N ≤ 10^{40}", &power).is_ok() && long("1 ≤ N ≤ 10^{40}", &above).is_err());
    assert_eq!(
        input_txt(&html("X", &["1 ≤ X < 2^{500}", "X は 2 進表記で与えられ、先頭の桁は 1"], "101")),
        "X\n\n1 <= |X| <= 500\ncount(X, '1') >= 1\nX consists of '01'\nX_1 = '1'\n"
    );
}

#[test]
fn the_characters_of_each_word_are_told_from_the_words() {
    let distinct = "S_{i,j} are distinct in each row";
    assert_read(
        "N\nS_1\n:\nS_N",
        "2\nab\ncab",
        &["1 ≤ N ≤ 9", "S_i は英小文字からなる長さ 1 以上 9 以下の文字列"],
        &[
            ("S_i は相異なる", &["S_i are distinct"]),
            ("S_i は相異なる英小文字からなる", &[distinct]),
            ("S_i の各文字はすべて異なる", &[distinct]),
            ("S_i の中で同じ文字が隣り合うことはない", &["S_{i,j} != S_{i,j+1}"]),
        ],
    );
}

#[test]
fn brackets() {
    assert_read(
        "S",
        "(())",
        &["2 ≤ |S| ≤ 20"],
        &[
            ("S は正しい括弧列", &["S consists of '()'", "S is balanced"]),
            ("S 中の括弧は対応が取れている", &["S is balanced"]),
        ],
    );
}

#[test]
fn graphs() {
    let (edges, bounds) = ("N M\nu_1 v_1\n:\nu_M v_M", ["1 ≤ u_i, v_i ≤ N", "2 ≤ N ≤ 9"]);
    assert_read(
        edges,
        "3 2\n1 2\n2 3",
        &bounds,
        &[
            ("グラフは連結かつ単純", &["(u_i, v_i) is a simple connected graph on 1..N"]),
            ("The graph has no self-loops.", &["u_i != v_i"]),
            ("グラフは連結でない", &[]),
            (
                "どの 2 つの町の間も道を通って行き来できる",
                &["(u_i, v_i) is a connected graph on 1..N"],
            ),
            ("どの 2 つの町も直接行き来できる", &[]),
            ("頂点 1 から頂点 N へ到達できる", &[]),
            ("各頂点の次数は 3 以下", &["each of 1..N appears at most 3 times in u_i, v_i"]),
        ],
    );
    let tree = "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}";
    assert_read(tree, "2\n1 2", &bounds, &[("グラフは木", &["(u_i, v_i) is a tree on 1..N"])]);
    let is_a_tree: &[(_, &[_])] = &[("グラフは木", &["(u_i, v_i) is a tree on 1..N"])];
    assert_read(tree, "2\n1 2", &bounds[1..], is_a_tree);
    assert_read(edges, "2 1\n1 2", &[bounds[0], bounds[1], "M = N-1"], is_a_tree);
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
        &["1 ≤ Q ≤ 9", "1 ≤ x, y"],
        &[
            ("タイプ 1 のクエリにおいて、x < y", &["x < y"]),
            // With no condition, the line would bind the first kind too.
            ("タイプ 2 のクエリにおいて、x ≤ 9", &["x <= 9 if query = 2"]),
            ("For each query of the first kind, y ≤ 9.", &["y <= 9"]),
            ("2 番目の形式のクエリが 1 つ以上存在する", &["count(query = 2) >= 1"]),
            ("タイプ 2 のクエリのとき、箱は空でない", &[]),
        ],
    );
}
