//! Kinds of format block, and what is taken from the samples where the statement is silent.

use super::{GUESSED, html, told};
use judge_notation::Format;

/// The format block alone.
fn layout(format: &str, sample: &str) -> String {
    let text = super::input_txt(&html(format, &[], sample));
    text.split_inclusive('\n').take_while(|line| *line != "\n").collect()
}

/// The constraints alone, once it is sure that inputs can be generated.
fn constraints(page: &str) -> Vec<String> {
    let text = super::input_txt(page);
    let format = Format::parse(&text).unwrap();
    format.check(&judge_inputs::generate(&format, 1, 5).unwrap()).unwrap();
    text.split_once("\n\n").unwrap().1.lines().map(str::to_owned).collect()
}

#[test]
fn the_samples_say_whether_a_row_has_spaces() {
    let layout = |sample| layout("H W\nc_{11} … c_{1W}\n⋮\nc_{H1} … c_{HW}", sample);
    assert!(layout("1 2\n3 4").starts_with("H W\nc_{1,1} ... c_{1,W}\n"));
    assert!(layout("1 2\n#.").starts_with("H W\nc_{1,1}...c_{1,W}\n"));
}

#[test]
fn subscripts_are_spelt_in_many_ways() {
    assert_eq!(layout("N\nd1 .. dN", "1\n5"), "N\nd_1 ... d_N\n");
    assert_eq!(
        layout("N\nA_1_1 A_1_2\n:\nA_N_1 A_N_2", "1\n5 6"),
        "N\nA_{1,1} ... A_{1,2}\n...\nA_{N,1} ... A_{N,2}\n"
    );
    assert_eq!(layout("N\nx_1 y_1\n:\nx_N y_1", "1\n5 6"), "N\nx_1 y_1\n...\nx_N y_N\n");
}

#[test]
fn wide_dots() {
    let page = html("N\nW_1 W_2 ．．． W_N", &["1 ≤ N ≤ 50", "1 ≤ W_i ≤ 99"], "2\n3 4");
    assert_eq!(super::input_txt(&page), "N\nW_1 W_2 ... W_N\n\n1 <= N <= 50\n1 <= W_i <= 99\n");
}

#[test]
fn round_subscripts() {
    let format = "H W\ng_{(1,1)}g_{(1,2)} ... g_{(1,W)}\n:\ng_{(H,1)}g_{(H,2)} ... g_{(H,W)}";
    let page = html(format, &["1 ≤ H, W ≤ 9", "g_{(i,j)} は `.` または `#`"], "2 3\n.#.\n...");
    assert_eq!(constraints(&page), ["1 <= H, W <= 9", "g_i consists of '.#'"]);
}

#[test]
fn square_subscripts() {
    let format = "H W\nC[1][1] ... C[1][W]\n:\nC[H][1] ... C[H][W]";
    let page = html(format, &["1 ≤ H, W ≤ 9", "0 ≤ C[i][j] ≤ 99"], "1 2\n1 2");
    assert_eq!(constraints(&page), ["1 <= H, W <= 9", "0 <= C_{i,j} <= 99"]);
}

#[test]
fn a_table_in_three_dimensions_may_show_any_of_its_rows() {
    let row = |layer, row| format!("A_{{{layer},{row},1}} ... A_{{{layer},{row},N}}\n");
    let shown =
        ["N\n", &row("1", "1"), &row("1", "2"), ":\n", &row("2", "1"), ":\n", &row("N", "N")];
    let corners = [row("1", "1"), row("1", "N"), row("N", "1"), row("N", "N")];
    assert_eq!(
        layout(&shown.concat(), "2\n1 2\n3 4\n5 6\n7 8"),
        format!("N\n{}", corners.join("...\n"))
    );
}

#[test]
fn subscripts_in_round_brackets_need_no_underscore() {
    let format = "H W\nc(1,1) c(1,2) ... c(1,W)\n:\nc(H,1) c(H,2) ... c(H,W)";
    let page = html(format, &["1 ≤ H, W ≤ 9", "0 ≤ c(i,j) ≤ H(W+1)"], "1 2\n0 1");
    assert_eq!(constraints(&page), ["1 <= H, W <= 9", "0 <= c_{i,j} <= H*(W+1)"]);
}

#[test]
fn one_letter_in_the_samples_does_not_make_a_word_a_letter() {
    let read = |said: &[&str]| constraints(&html("S", said, "a"));
    assert_eq!(read(&["S は英小文字列"])[0], "S consists of a-z");
    for spelling in ["S は英小文字列", "S は英小文字"] {
        let lines = read(&["S の長さは 1 以上 9 以下", spelling]);
        assert_eq!(lines, ["1 <= |S| <= 9", "S consists of a-z"]);
    }
}

#[test]
fn two_rows_of_different_lengths_are_no_points() {
    let said = ["1 ≤ N, M, x_i, y_i ≤ 9", "与えられる座標はすべて相異なる"];
    let page = html("N M\nx_1 ... x_N\ny_1 ... y_M", &said, "2 2\n1 2\n3 4");
    assert_eq!(constraints(&page)[1..], ["? 与えられる座標はすべて相異なる"]);
}

#[test]
fn a_row_that_is_only_distinct_is_taken_for_numbers_of_vertices() {
    let page = html("N R\nr_1 ... r_R", &["1 ≤ R ≤ N ≤ 9", "r_i は相異なる"], "3 2\n1 3");
    assert_eq!(constraints(&page).last().unwrap(), "1 <= r_i <= N");
}

#[test]
fn a_word_with_no_stated_length() {
    assert_eq!(constraints(&html("S", &["S は英小文字からなる"], "cat")), ["S consists of a-z"]);
    // A program counts on the width of a board.
    let board = html("N\nS_1\n:\nS_N", &["1 ≤ N ≤ 9", "S_i は `o`, `x` からなる"], "2\nox\nxx");
    assert_eq!(constraints(&board)[2..], [GUESSED, "|S_i| = N"]);
}

#[test]
fn a_row_with_no_bounds_at_all() {
    let stops = |sample| constraints(&html("N K\nr_1 ... r_K", &["1 ≤ K ≤ N ≤ 9"], sample));
    assert_eq!(stops("3 2\n3 1")[1..], [GUESSED, "1 <= r_i <= N"]);
    assert_eq!(stops("3 2\n30 1"), ["1 <= K <= N <= 9"]);
}

#[test]
fn names_that_are_not_in_the_input() {
    let leaves = html("D\nP_1 ... P_L", &["1 ≤ D ≤ 4", "L = 2^D", "1 ≤ P_i ≤ L"], "1\n2 1");
    assert_eq!(super::input_txt(&leaves), "D\nP_1 ... P_{2^D}\n\n1 <= D <= 4\n1 <= P_i <= 2^D\n");
    let bounds = ["1 ≤ D ≤ 4", "1 ≤ K ≤ L (ただし L = 2^D)"];
    assert_eq!(constraints(&html("D K", &bounds, "1 2"))[1..], ["1 <= K <= 2^D"]);
    let word =
        told("英小文字からなる長さ N の文字列 S が与えられます。", "S", &["2 ≤ N ≤ 9"], "abc");
    assert_eq!(constraints(&word), ["2 <= |S| <= 9", "S consists of a-z"]);
}

#[test]
fn a_bound_on_the_last_element_alone_is_meant_for_all() {
    let page = html("n\na_1 ... a_n", &["1 ≤ n ≤ 9", "-5 ≤ a_n ≤ 5"], "2\n3 4");
    assert_eq!(constraints(&page), ["1 <= n <= 9", "-5 <= a_i <= 5"]);
}

#[test]
fn a_date_is_a_day_of_the_year() {
    let text = super::input_txt(&html("S", &["S は MM/DD 形式の文字列"], "04/10"));
    let format = Format::parse(&text).unwrap();
    let is_legal = |date| format.check(date).is_ok();
    assert_eq!(
        ["02/29", "12/31", "02/30", "04/31", "13/01"].map(is_legal),
        [true, true, false, false, false]
    );
}

#[test]
fn the_first_line_counts_the_cases_whatever_the_last_one_is_called() {
    let format = "T\ncase_1\n:\ncase_N</pre><pre>N";
    assert_eq!(layout(format, "2\n7\n8"), "T\ncase_1\n...\ncase_T\n");
}

#[test]
fn a_sum_of_two_values_of_a_case_may_go_through_all_cases() {
    let format = "T\ncase_1\n:\ncase_T</pre><pre>N M";
    super::assert_read(format, "2\n1 2\n3 4", &[], &[("N と M の総和は 99 以下", &[])]);
}
