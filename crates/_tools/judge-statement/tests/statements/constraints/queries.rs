//! Rules about the kinds of query, and about the queue or stack that they work on.

use super::{input_txt, told};
use judge_notation::Format;

const FORMAT: &str = "Q\nquery_1\n:\nquery_Q</pre><pre>1 x</pre><pre>2</pre><pre>3 k";
const SAMPLE: &str = "4\n1 5\n1 7\n2\n3 1";
const BOUNDS: [&str; 2] = ["1 ≤ Q ≤ 1000", "1 ≤ x ≤ 9"];
const START: &str = "空の列 A があります。";
const ADDS: &str = "`1 x` : 末尾に x を加えます。";
const REMOVES: &str = "`2` : 先頭を取り除きます。";
const LOOKS: &str = "`3 k` : 前から k 番目を出力します。";
const SIZE: &str = "count(query = 1 so far) - count(query = 2 so far)";

fn described(story: &[&str], constraints: &[&str]) -> String {
    input_txt(&told(&story.join("</p><p>"), FORMAT, &[&BOUNDS, constraints].concat(), SAMPLE))
}

fn last_line(story: &[&str], constraint: &str) -> String {
    described(story, &[constraint]).lines().last().unwrap().to_owned()
}

#[test]
fn the_size_of_a_queue_is_a_count_so_far() {
    let not_empty = format!("{SIZE} >= 1 if query = 2");
    for (sentence, line) in [
        ("種類 2 のクエリの時点で列は空でない", not_empty.clone()),
        ("For a query of type 2, the queue is not empty.", not_empty),
        (
            "クエリ 2 は A の長さが 2 以上のときにだけ与えられる",
            format!("{SIZE} >= 2 if query = 2"),
        ),
        ("種類 3 のクエリの時点で列の長さは k 以上", format!("{SIZE} >= k")),
        ("タイプ 3 のクエリでは、k は A の長さ以下", format!("{SIZE} >= k")),
        ("タイプ 3 のクエリでは 1 ≤ k ≤ |A|", format!("1 <= k <= {SIZE}")),
        ("タイプ 3 のとき、列の長さを n として 1 ≤ k ≤ n", format!("1 <= k <= {SIZE}")),
    ] {
        assert_eq!(last_line(&[START, ADDS, REMOVES, LOOKS], sentence), line, "{sentence}");
    }
}

#[test]
fn generated_queries_never_pop_an_empty_queue() {
    let story = "空の列があります。種類 1 は末尾に x を加えます。種類 2 は先頭を取り除きます。種類 3 は先頭 k 個の和を出力します。";
    let rules = ["種類 2 のクエリの時点で列は空でない", "種類 3 のクエリの時点で列の長さは k 以上"];
    let format = Format::parse(&described(&[story], &rules)).unwrap();
    assert_eq!(format.unenforced(), [""; 0]);
    for (seed, size) in (0..).zip([1, 4, 10, 100, 1000]) {
        let mut length = 0;
        for query in judge_inputs::generate(&format, seed, size).unwrap().lines().skip(1) {
            match query.split_once(' ') {
                Some(("1", _)) => length += 1,
                Some((_, k)) => assert!((1..=length).contains(&k.parse().unwrap())),
                None => length -= 1,
            }
            assert!(length >= 0);
        }
    }
}

#[test]
fn a_size_that_the_story_does_not_fix_is_not_guessed() {
    let sentence = "クエリ 2 が与えられるとき、A は空でない";
    for story in [
        ["列 A があります。", ADDS, REMOVES, LOOKS],
        ["空の集合 A があります。", ADDS, REMOVES, LOOKS],
        [START, "`1 x` : x がなければ末尾に加えます。", REMOVES, LOOKS],
        [START, ADDS, "`2` : 最小のものをすべて取り除きます。", LOOKS],
        [START, ADDS, REMOVES, "`3 k` : k 番目で列を切ります。"],
    ] {
        assert_eq!(last_line(&story, sentence), format!("? {sentence}"), "{story:?}");
    }
    let of_some = "クエリ 2 が与えられるとき、列には偶数が 1 個以上ある";
    assert_eq!(last_line(&[START, ADDS, REMOVES, LOOKS], of_some), format!("? {of_some}"));
}

#[test]
fn queries_may_add_and_remove_many_at_once() {
    let story = "空の箱があります。</p><p>`1 c` : 玉を c 個入れる</p><p>`2 c` : 玉を c 個取り出す";
    let said = ["1 ≤ Q, c ≤ 9", "クエリ 2 の時点で、箱には玉が c 個以上ある"];
    let text = input_txt(&told(
        story,
        "Q\nquery_1\n:\nquery_Q</pre><pre>1 c</pre><pre>2 c",
        &said,
        "2\n1 3\n2 2",
    ));
    let format = Format::parse(&text).unwrap();
    let is_legal = |input| format.check(input).is_ok();
    assert_eq!(["3\n1 3\n2 2\n2 1\n", "3\n1 3\n2 2\n2 2\n"].map(is_legal), [true, false], "{text}");
}

#[test]
fn one_kind_of_query() {
    for (sentence, line) in [
        ("クエリのうち少なくとも 1 つはタイプ 3 である", "count(query = 3) >= 1"),
        ("各テストケースにタイプ 2 のクエリが含まれる", "count(query = 2) >= 1"),
        ("2 のクエリは 10 個以下", "count(query = 2) <= 10"),
        ("最初のクエリはタイプ 1 である", "query_1 = 1"),
        ("The last query is of type 3.", "query_Q = 3"),
        ("タイプ 1 のクエリで与えられる x はすべて異なる", "x are distinct"),
        ("`1 x` の形式のとき、x は奇数", "x is odd"),
    ] {
        assert_eq!(last_line(&[], sentence), line);
    }
    assert_eq!(last_line(&[], "各クエリは上記のいずれかの形式である"), "1 <= x <= 9");
}

#[test]
fn a_queue_may_start_as_a_word() {
    let rule = "クエリ 2 は A の長さが 2 以上のときにだけ与えられる";
    let story = ["はじめ、A = `7` です。", ADDS, REMOVES, LOOKS];
    assert_eq!(last_line(&story, rule), format!("1 + {SIZE} >= 2 if query = 2"));
}

#[test]
fn forms_that_start_with_words_are_commands() {
    let format = "Q\nquery_1\n:\nquery_Q</pre><pre>push x</pre><pre>pop";
    let format = Format::parse(&input_txt(&told("", format, &BOUNDS, "2\npush 5\npop"))).unwrap();
    let is_legal = |input| format.check(input).is_ok();
    assert_eq!(["1\npush 3\n", "1\npeek 3\n"].map(is_legal), [true, false]);
}

#[test]
fn commands_say_what_they_add_and_remove() {
    let format = "Q\nquery_1\n:\nquery_Q</pre><pre>push x</pre><pre>pop</pre><pre>get k";
    let bounds = [BOUNDS[0], "1 ≤ k ≤ (その時点での要素数)"];
    let text = input_txt(&told("", format, &bounds, "2\npush 5\nget 1"));
    let size = "count(query = 'push' so far) - count(query = 'pop' so far)";
    assert!(text.ends_with(&format!("\n1 <= k <= {size}\n")), "{text}");
}

#[test]
fn a_column_may_give_the_kind_of_a_query() {
    let bounds = ["1 ≤ Q ≤ 9", "1 ≤ t_i ≤ 2", "タイプ 2 のクエリでは 1 ≤ x_i ≤ 5"];
    let text = input_txt(&told("", "Q\nt_1 x_1\n:\nt_Q x_Q", &bounds, "2\n1 9\n2 5"));
    assert!(text.ends_with("\n1 <= x_i <= 5 if t_i = 2\n"), "{text}");
}
