//! The line that says why, and the near misses that must get none.

use crate::scratch::Scratch;
use rstest::rstest;

use crate::{WithJudge, assert_says};

const ROW: &str = "N\nA_1 ... A_N\n\n1 <= N <= 3\n1 <= A_i <= 2*10^9\n";

fn why(scratch: &Scratch, args: &[&str]) -> String {
    let run = scratch.check(args);
    assert_eq!(run.status, Some(1), "{run:?}");
    run.stdout.lines().find_map(|line| line.strip_prefix("Why: ")).unwrap_or("none").to_string()
}

#[rstest]
#[case::index(
    "n = int(input())\na = input().split()\nprint(a[0] + a[n])",
    "line 3 of main.py, `print(a[0] + a[n])`: the index is 3, but the length of a is 3."
)]
#[case::inner_index(
    "a = [[0] * 2] * 9\nprint(a[1][int(input())], a[5][2 + 0])",
    "list index out of range"
)]
#[case::not_an_index("[].pop()", "line 1 of main.py, `[].pop()`: IndexError: pop from empty list")]
#[case::in_a_library(
    "import heapq, statistics\nstatistics.mean([])",
    "line 2 of main.py, `statistics.mean([])`: "
)]
#[case::deep(
    "def f(n):\n    return n and f(n - 1)\nf(5000)",
    "Call sys.setrecursionlimit(10**6) first."
)]
#[case::deep_through_a_cache(
    "import functools\n@functools.lru_cache(None)\ndef f(n):\n    return n and f(n - 1)\nf(50000)",
    "sys.setrecursionlimit"
)]
#[case::endless(
    "def f(n):\n    return f(n - 1)\nf(5)",
    "this recursion has no end, or is over a million calls deep."
)]
#[case::shape(
    "n, k = map(int, input().split())",
    "another shape than the format's: N / A_1 ... A_N"
)]
#[case::too_many_lines("for _ in range(3):\n    input()", "another shape")]
#[case::no_fault_of_reading("a, b = [1, 2, 3]", "ValueError: too many values")]
fn python(#[case] program: &str, #[case] cause: &str) {
    let said =
        why(&Scratch::task(ROW, ["3\n1 2 3\n", "6\n"], &[("main.py", program)]), &["--search=0"]);
    assert!(said.contains(cause), "{said}");
}

#[rstest]
#[case::overflow(
    "int sum = 2000000000;\nsum += n * 100000000;\nprintf(\"%d\", sum);",
    "line 7 of main.cpp, `sum += n * 100000000;`: integer overflow: "
)]
#[case::vector(
    "std::vector<int> a(n);\nprintf(\"%d\", a[n] & 1);",
    "line 7 of main.cpp, `printf(\"%d\", a[n] & 1);`: the index is 3, but the length is 3."
)]
#[case::array(
    "static int a[2];\nprintf(\"%d\", a[n] & 1);",
    "line 7 of main.cpp, `printf(\"%d\", a[n] & 1);`: the index is 3, but the length is 2."
)]
#[case::a_trap_as_in_libcxx(
    "struct { int operator[](int) { __builtin_trap(); } } a;\nprintf(\"%d\", a[n]);",
    "line 6 of main.cpp, `struct { int operator[](int) { __builtin_trap(); } } a;`: the index is out of range."
)]
#[case::only_wrong("printf(\"%d\", n);", "none")]
fn cpp(#[case] body: &str, #[case] cause: &str) {
    let program = format!(
        "#include <cstdio>\n#include <vector>\nint main() {{\nint n;\nscanf(\"%d\", &n);\n{body}\n}}\n"
    );
    let said =
        why(&Scratch::task(ROW, ["3\n1 2 3\n", "6\n"], &[("main.cpp", &program)]), &["--search=0"]);
    assert!(said.starts_with(cause), "{said}");
}

#[test]
fn rust() {
    let scratch = Scratch::with("echo");
    scratch.sample("echo", "5\n", "5\n");
    let program =
        "fn main() {\n    proconio::input!(n: usize);\n    println!(\"{}\", vec![0; n][n]);\n}\n";
    scratch.write("crates/echo/src/main.rs", program);
    assert!(why(&scratch, &[]).ends_with("[n]);`: the index is 5, but the length is 5."));
    scratch.sample("echo", "five\n", "5\n");
    assert!(why(&scratch, &[]).starts_with(
        "line 2 of main.rs, `proconio::input!(n: usize);`: it reads the input in another"
    ));
}

#[test]
fn a_neighbour_that_passes_is_shown() {
    let scratch = Scratch::task(
        "N\n\n1 <= N <= 10^9\n",
        ["5\n", "5\n"],
        &[("main.py", "n = int(input())\nprint(n + (n == 3980))\n")],
    );
    assert_says(
        &scratch.check(&["--ref=cat"]),
        1,
        &["fails for N = 3980, passes for 3979 and 3981"],
    );
    let run = scratch.check(&["--cmd=echo 0", "--ref=cat"]);
    assert!(!run.stdout.contains("passes for"), "{run:?}");
}
