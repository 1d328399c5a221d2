use crate::examples::lines;
use expect_test::expect;
use judge_inputs::generate;
use judge_lang::{Language, speak};
use judge_notation::Format;

/// The error of each case, in English and then in Japanese.
fn in_both<T>(cases: &[T], error: impl Fn(&T) -> judge_notation::Error) -> String {
    let line = |(case, language)| {
        speak(language);
        format!("{}\n", error(case))
    };
    let languages = |case| [(case, Language::English), (case, Language::Japanese)];
    cases.iter().flat_map(languages).map(line).collect()
}

#[test]
fn mistakes_in_an_input() {
    let row = "N;A_1 ... A_N;;1 <= N <= 9;1 <= A_i <= N";
    let board = "W;S;;|S| = W;S consists of '.#G';count(S, 'G') = 1;S_1 != '#'";
    let tree = "N;u_1 v_1;:;u_3 v_3;;(u_i, v_i) is a tree on 1..N";
    let cases = [
        (row, "2;1 3"),
        (row, "10"),
        (row, "2;1"),
        (row, "2"),
        (row, "x"),
        (row, "1 1"),
        (row, "1;1;1"),
        (board, "3;.G"),
        (board, "3;.G?"),
        (board, "3;.G■"),
        (board, "3;.GG"),
        (board, "2;#G"),
        (tree, "4;1 2;2 1;3 4"),
        (tree, "5;1 2;2 3;3 4"),
        ("h:m;;h, m are padded to 2 digits", "7:30"),
        ("m/d", "3 14"),
        ("X;;X is a decimal with at most 1 place", "0.25"),
        ("S;;S matches [A-Z][a-z]*", "aB"),
        ("A_1 ... A_3;;each of 1..3 appears exactly once in A_i", "1 3 3"),
        ("A_1 ... A_3;;count(A_i > 0) >= 1", "0 0 0"),
        ("q;;q: 1 x;q: 2", "3"),
    ];
    let error = |(text, input): &(&str, &str)| {
        Format::parse(&lines(text)).unwrap().check(&lines(input)).unwrap_err()
    };
    expect![[r#"
        line 2: N = 2 and A_2 = 3 break `1 <= A_i <= N`
        2 行目: N = 2 と A_2 = 3 が `1 <= A_i <= N` を満たしていません
        line 1: N = 10 breaks `1 <= N <= 9`
        1 行目: N = 10 が `1 <= N <= 9` を満たしていません
        line 2: expected the integer A_2, found the end of the line
        2 行目: 整数 A_2 が必要ですが、行が終わっています
        line 2: expected the integer A_1, found the end of the input
        2 行目: 整数 A_1 が必要ですが、入力が終わっています
        line 1: expected the integer N, found 'x'
        1 行目: 整数 N が必要ですが、'x' があります
        line 1: expected the end of the line, found '1'
        1 行目: 行はここで終わるはずですが、'1' があります
        line 3: expected the end of the input, found '1'
        3 行目: 入力はここで終わるはずですが、'1' があります
        line 2: expected 3 characters in S, found 2
        2 行目: S は 3 文字のはずですが、2 文字あります
        line 2, column 3: '?' in S breaks `S consists of '.#G'`
        2 行目の 3 文字目: S の '?' が `S consists of '.#G'` を満たしていません
        line 2, column 3: '■' in S is not an ASCII character
        2 行目の 3 文字目: S の '■' は ASCII 文字ではありません
        line 2: S with 2 of 'G' breaks `count(S, 'G') = 1`
        2 行目: 'G' を 2 個含む S が `count(S, 'G') = 1` を満たしていません
        line 2: '#' at position 1 of S breaks `S_1 != '#'`
        2 行目: S の位置 1 の '#' が `S_1 != '#'` を満たしていません
        line 3: the edge 2 1, which closes a cycle, breaks `(u_i, v_i) is a tree on 1..N`
        3 行目: 閉路を作る辺 2 1 が `(u_i, v_i) is a tree on 1..N` を満たしていません
        line 4: a graph of 3 edges in 2 parts breaks `(u_i, v_i) is a tree on 1..N`
        4 行目: 3 辺で連結成分が 2 個のグラフが `(u_i, v_i) is a tree on 1..N` を満たしていません
        line 1: expected h, an integer padded to 2 digits, found '7'
        1 行目: 2 桁にゼロ埋めした整数 h が必要ですが、'7' があります
        line 1: expected the integer m joined to the next value by '/', found '3'
        1 行目: '/' で次の値とつながった整数 m が必要ですが、'3' があります
        line 1: expected X, a decimal with at most 1 places, found '0.25'
        1 行目: 小数点以下最大 1 桁の小数 X が必要ですが、'0.25' があります
        line 1: S = 'aB' breaks `S matches [A-Z][a-z]*`
        1 行目: S = 'aB' が `S matches [A-Z][a-z]*` を満たしていません
        line 1: 2, which appears 0 times, breaks `each of 1..3 appears exactly once in A_i`
        1 行目: 0 回現れる 2 が `each of 1..3 appears exactly once in A_i` を満たしていません
        line 1: a count of 0 breaks `count(A_i > 0) >= 1`
        1 行目: 個数 0 が `count(A_i > 0) >= 1` を満たしていません
        line 1: expected one of 1, 2, found '3'
        1 行目: 1, 2 のどれかが必要ですが、'3' があります
    "#]]
    .assert_eq(&in_both(&cases, error));
}

#[test]
fn mistakes_in_input_txt() {
    let cases = [
        "N;1 <= N <= 5",
        "N;A_1 ... B_N",
        "A_1 ... A_N;N",
        "N;;1 <= M",
        "N;;N divides 6",
        "N;;N <= 1,00,000",
        "S;;S = 'a'",
        "N;;24 <= N <= 28;N is prime",
    ];
    let error = |text: &&str| {
        Format::parse(&lines(text)).and_then(|format| generate(&format, 0, 1)).unwrap_err()
    };
    expect![[r#"
        line 2: put the format first, then a blank line, then the constraints
        2 行目: 入力形式、空行、制約の順に書いてください
        line 2: the parts before and after the dots must match, as in A_1 ... A_N
        2 行目: ... の前後は A_1 ... A_N のように対応させてください
        line 1: a length must be read before its row, but N cannot be used like this here; the format has N on line 2
        1 行目: 長さはその行より前に読む必要がありますが、N はここではこの形で使えません。入力形式では 2 行目の N です
        line 3: M is not in the format
        3 行目: M は入力形式にありません
        line 3: expected a comparison, `in`, `is` or `consists of`, found `divides` (a line that starts with ? is not enforced)
        3 行目: 比較の記号、`in`、`is`、`consists of` のどれかが必要ですが、`divides` があります (? で始めた行は検査されません)
        line 3: `1,00,000` could be one number or several; write a number with no commas, and put a space after each comma of a list (a line that starts with ? is not enforced)
        3 行目: `1,00,000` は 1 つの数とも複数の数とも読めます。1 つの数ならカンマを取り、複数ならカンマの後に空白を入れてください (? で始めた行は検査されません)
        line 3: a word can only be compared with a word or quoted text, by = or !=; a name is an integer until a line such as `S consists of a-z` makes it a word
        3 行目: 文字列は、文字列か引用符で囲んだ語とだけ、= か != で比べられます。`S consists of a-z` のような行がない変数は整数です
        found no legal input; check that the constraints can be met, or start the hard one with ?. The last try: no value of N meets line 4, `N is prime`
        制約を満たす入力が見つかりません。制約に矛盾がないか確かめるか、難しい制約の行を ? で始めてください。最後の試行: 4 行目の `N is prime` を満たす N の値がありません
    "#]].assert_eq(&in_both(&cases, error));
}
