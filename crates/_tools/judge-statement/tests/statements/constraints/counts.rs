//! Sentences about how often something appears, and about the cells of a board.

use super::{assert_read, html, input_txt, told};

const BOARD: &str = "H W\nS_1\n:\nS_H\nsy sx";
const BOARD_SAMPLE: &str = "2 3\n.#.\n...\n1 1";
const BOARD_BOUNDS: [&str; 3] =
    ["1 ≤ H, W ≤ 9", "1 ≤ sy ≤ H, 1 ≤ sx ≤ W", "S_i は `.` と `#` からなる長さ W の文字列"];

#[test]
fn values_of_a_row() {
    let once = ["each of 1..N appears exactly once in C_i"];
    let every = ["each of 1..B appears at least once in C_i"];
    assert_read(
        "N A B\nC_1 ... C_N",
        "3 1 2\n3 1 2",
        &["2 ≤ N ≤ 9", "1 ≤ A, B ≤ N", "1 ≤ C_i ≤ N"],
        &[
            ("Each of 1..N appears exactly once in C.", &once),
            ("C には 1, 2, ..., N がちょうど 1 回ずつ現れる", &once),
            ("Every value from 1 to B appears in C.", &every),
            ("任意の 1 ≤ x ≤ B に対して、ある 1 ≤ j ≤ N が存在して C_j = x", &every),
            ("Exactly one C_i equals A+B.", &["count(C, A+B) = 1"]),
            ("A+B = C_i なる i がただ 1 つ存在する", &["count(C, A+B) = 1"]),
            ("C は B の倍数を 1 個以上含む", &["count(C_i % B = 0) >= 1"]),
            ("数列には必ず奇数が含まれる", &["count(C_i is odd) >= 1"]),
            ("C_i = 1 となる i (2 ≤ i ≤ N) が存在する", &["count(C_i = 1 for i in 2..N) >= 1"]),
            // It may mean any one of them.
            ("C は 1 以上 N 以下の整数を含む", &[]),
        ],
    );
}

#[test]
fn for_every_row_is_not_read_as_for_some_row() {
    let in_each_row = ["count(c_{i,j} = 1 for j in 1..W) >= 1"];
    assert_read(
        "H W\nc_{1,1} ... c_{1,W}\n:\nc_{H,1} ... c_{H,W}",
        "2 2\n1 0\n0 1",
        &["1 ≤ H, W ≤ 9", "0 ≤ c_{i,j} ≤ 1"],
        &[
            ("c_{i,j} = 1 を満たす (i, j) が存在する", &["count(c, 1) >= 1"]),
            ("すべての i について、c_{i,j} = 1 を満たす j が存在する", &in_each_row),
            ("c_{i,j} = 1 を満たす j が存在する (1 ≤ i ≤ H)", &in_each_row),
            ("c_{i,1}, c_{i,2} の合計は 1 以上 (1 ≤ i ≤ H)", &["1 <= c_{i,1}+c_{i,2}"]),
            ("c_{i,1} + ... + c_{i,W} ≥ 1", &["sum(c_{i,j} for j in 1..W) >= 1"]),
        ],
    );
}

#[test]
fn sums_of_lengths_and_bounds_from_outside_a_case() {
    assert_read(
        "T K\ncase_1\n:\ncase_T</pre><pre>x\nS_1\n:\nS_x",
        "1 2\n2\nab\nc",
        &["1 ≤ T ≤ 9", "1 ≤ x ≤ 9", "S_i は英小文字からなる長さ 1 以上の文字列"],
        &[
            ("1 ≤ K ≤ x", &["1 <= K <= x"]),
            ("S_i の長さの総和は 1000 以下", &["sum(|S_i|) <= 1000"]),
            ("すべてのケースについて、S_i の長さの総和は 1000 以下", &["total(|S_i|) <= 1000"]),
        ],
    );
}

#[test]
fn cells() {
    assert_read(
        BOARD,
        BOARD_SAMPLE,
        &BOARD_BOUNDS,
        &[
            ("At least one cell is `#`.", &["count(S, '#') >= 1"]),
            ("The start is `.`.", &[]),
            ("マス (1, 1) とマス (H, W) は `#` ではない", &["S_{1,1} != '#'", "S_{H,W} != '#'"]),
            (
                "`#` は 1 つだけあり、`.` は 80 個以下",
                &["count(S, '#') = 1", "count(S, '.') <= 80"],
            ),
            ("S_i の j 文字目が `#` となる (i, j) はただ 1 つ", &["count(S, '#') = 1"]),
            ("`#` のマスは連結である", &[]),
            ("各列に `#` が少なくとも 1 つ存在する", &[]),
            ("S_i には `.` が少なくとも 1 つ存在する", &["count(S_i, '.') >= 1"]),
            ("少なくとも 1 つの S_i は `#` を含む", &[]),
            ("`#` を含む S_i が存在する", &[]),
            ("At least one S_i contains `#`.", &[]),
            ("Some S_i contains `#`.", &[]),
            ("ちょうど 1 つの S_i は `#` を含む", &[]),
        ],
    );
}

#[test]
fn the_story_says_what_a_character_stands_for() {
    let legend = "文字が `#` ならそこには岩があり、`.` なら岩がなく草地です。";
    let last_line = |constraint| {
        let page = told(legend, BOARD, &[&BOARD_BOUNDS[..], &[constraint]].concat(), BOARD_SAMPLE);
        input_txt(&page).lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line("岩のマスが少なくとも 1 つある"), "count(S, '#') >= 1");
    assert_eq!(last_line("マス (sy, sx) に岩はない"), "S_{sy,sx} != '#'");
    assert_eq!(last_line("池のマスが少なくとも 1 つある"), "? 池のマスが少なくとも 1 つある");
}

#[test]
fn counts_that_fill_a_word_give_its_characters() {
    let page = html("S", &["S は `x`, `y`, `z` がちょうど 1 回ずつ現れる長さ 3 の文字列"], "zxy");
    assert!(input_txt(&page).ends_with("|S| = 3\nS consists of 'xyz'\n"), "{}", input_txt(&page));
}
