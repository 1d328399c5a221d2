//! Faults that need no reference, the limits, a `?` line or patience, and what a search admits.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rstest::rstest;
use test_kit::Run;

use crate::folders::OwnFolder;
use crate::{assert_no_verdict, assert_says};

/// The settings, the format, the sample's input and answer, and a right program.
type Setup = [&'static str; 5];

const TOTAL: Setup = [
    "",
    "N\nA_1 ... A_N\n\n1 <= N <= 200000\n1 <= A_i <= 10^9",
    "3\n1 2 3\n",
    "6\n",
    "input()\nprint(sum(map(int, input().split())))\n",
];
const TRIANGLE: Setup =
    ["", "N\n\n1 <= N <= 200000", "4\n", "10\n", "n = int(input())\nprint(n * (n + 1) // 2)\n"];
const SPLIT: Setup = [
    "several-answers = true",
    "N\n\n1 <= N <= 40",
    "5\n",
    "1 4\n",
    "n = int(input())\nprint(*([1, n - 1] if n > 1 else [-1]))\n",
];
const CHEAPEST: Setup = [
    "",
    "T\ncase_1\n...\ncase_T\n\ncase:\nN K\nA_1 ... A_N\nB_1 ... B_N\n\n1 <= T <= 200000\n1 <= K <= N <= 200000\n1 <= A_i, B_i <= 10^6\nsum(N) <= 200000",
    "1\n2 1\n2 3\n5 4\n",
    "8\n",
    "for _ in range(int(input())):
    n, k = map(int, input().split())
    a = list(map(int, input().split()))
    b = sorted(map(int, input().split()))
    print(min(a) * sum(b[:k]))\n",
];
const QUEUE: Setup = [
    "",
    "Q\nquery_1\n...\nquery_Q\n\nquery: 1 x\nquery: 2\nquery: 3 k\n\n1 <= Q <= 300000\n1 <= x <= 10^9\n1 <= k <= Q\n? The queue is long enough for each query.",
    "5\n1 4\n1 6\n3 2\n2\n3 1\n",
    "10\n6\n",
    "sums, head = [0], 0
for _ in range(int(input())):
    kind, *rest = map(int, input().split())
    if kind == 1:
        sums.append(sums[-1] + rest[0])
    elif kind == 2:
        head += 1
    else:
        print(sums[head + rest[0]] - sums[head])\n",
];

const INT_SUM: &str = r#"#include <cstdio>
int main() {
    int n, total = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    for (int a; n-- && std::scanf("%d", &a) == 1;) total += a;
    std::printf("%d\n", total);
}"#;
const SPLIT_CHECKER: &str = "import sys
n = int(open(sys.argv[1]).read())
answer = list(map(int, open(sys.argv[2]).read().split()))
assert answer == [-1] if n == 1 else len(answer) == 2 and min(answer) > 0 and sum(answer) == n\n";

fn home([settings, format, input, answer, right]: Setup, files: &[(&str, &str)]) -> OwnFolder {
    let problem = format!("site = 'atcoder'\n{settings}\nformat = '''\n{format}\n'''\n");
    let own = [
        ("main.problem.toml", &*problem),
        ("test/sample-1.in", input),
        ("test/sample-1.out", answer),
        ("right.py", right),
    ];
    OwnFolder::with(&[&own, files].concat())
}

/// With time enough for the busiest machine, unless `line` gives less.
fn check(home: &OwnFolder, line: &str) -> Run {
    let lacks = |flag: &&str| !line.contains(flag.trim_end_matches("=100"));
    let times = [" --timeout=100", " --search=100"].into_iter().filter(lacks);
    home.judge(&format!("check {line}{}", String::from_iter(times)))
}

/// Presses Ctrl-C once a failure is sure, so that no machine is too busy, and none waits long.
fn until_found(home: &OwnFolder, line: &str) -> String {
    let mut command = home.command(&format!("check {line} --search 1000"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut news = BufReader::new(child.stderr.take().unwrap()).lines();
    if news.any(|line| line.unwrap().starts_with("Found: ")) {
        kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    }
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// The news is printed as the search ends, so some of these come before the shrinking begins.
#[test]
fn ctrl_c_at_any_moment_after_the_news_shows_the_failure() {
    let program = "n = int(input())\nprint(n * (n + 1) // 2 + (n > 4))\n";
    let home = home(TRIANGLE, &[("main.py", program)]);
    for _ in 0..8 {
        let report = until_found(&home, "main.py --ref right.py --timeout 100");
        assert!(report.contains("WA on"), "{report}");
    }
}

#[test]
fn an_overflow_in_cpp_is_found_with_no_reference() {
    let run = check(&home(TOTAL, &[("main.cpp", INT_SUM)]), "main.cpp");
    let line = "line 5 of main.cpp, `for (int a;";
    assert_says(&run, 1, &["Undefined behaviour on", line, "integer overflow", "input:\n3\n"]);
}

#[test]
fn a_bad_index_that_needs_a_large_input_is_found_with_no_reference() {
    let program = "#include <cstdio>\nchar seen[200000];\nint main() {\n    long n;\n    if (std::scanf(\"%ld\", &n)) seen[n] = 1;\n    std::printf(\"%ld\\n\", n * (n + 1) / 2);\n}\n";
    let run = check(&home(TRIANGLE, &[("main.cpp", program)]), "main.cpp");
    assert_says(&run, 1, &["line 5 of main.cpp", "the index is 200000", "input:\n200000\n"]);
}

#[test]
fn what_is_undefined_is_only_noted_where_the_answer_is_right() {
    let program = "#include <cstdio>\nint main() {\n    int n;\n    volatile int unused = std::scanf(\"%d\", &n) * n * 2000000000;\n    std::printf(\"%d\\n\", n * (n + 1) / 2);\n}\n";
    let task = ["", "N\n\n1 <= N <= 40", TRIANGLE[2], TRIANGLE[3], TRIANGLE[4]];
    let run = check(&home(task, &[("main.cpp", program)]), "main.cpp --ref right.py");
    assert_says(&run, 0, &["AC: ", "note: the answer to", "line 4 of main.cpp"]);
}

#[rstest]
#[case::meant("(0..n).filter(|i| i - 1 < n).sum::<u32>() + n", 0, "note: a number overflows")]
#[case::in_the_library(
    "(0..n).map(|_| 200_000_000u32).sum::<u32>() / 200_000_000 * (n + 1) / 2",
    3,
    "line 3 of main.rs"
)]
#[case::not_meant("n * 200_000_000 / 200_000_000 * (n + 1) / 2", 3, "input:\n22\n")]
fn an_overflow_in_rust_is_doubted_unless_a_sample_has_it(
    #[case] answer: &str,
    #[case] status: i32,
    #[case] words: &str,
) {
    let program = format!(
        "fn main() {{\n    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n    println!(\"{{}}\", {answer});\n}}\n"
    );
    let task = ["", "N\n\n1 <= N <= 40", TRIANGLE[2], TRIANGLE[3], TRIANGLE[4]];
    let run = check(&home(task, &[("main.rs", &program)]), "main.rs");
    assert_says(
        &run,
        status,
        &[words, if status == 0 { "main.rs:3" } else { "line 3 of main.rs" }],
    );
}

#[rstest]
#[case("main.py", "two runs give different answers")]
#[case("main.py --ref right.py", "WA on")]
fn an_answer_that_hangs_on_a_sets_order_is_always_wrong(#[case] line: &str, #[case] words: &str) {
    let program = "n = int(input())\nfirst = next(iter({'left', 'right'}))\nprint(n * (n + 1) // 2 + (n >= 7 and first == 'right'))\n";
    assert_says(&check(&home(TRIANGLE, &[("main.py", program)]), line), 1, &["WA on", words]);
}

#[test]
fn a_random_choice_among_right_answers_is_no_fault() {
    let program = "import random\nn = int(input())\na = 1 if n < 6 else random.randrange(1, n)\nprint(*([a, n - a] if n > 1 else [-1]))\n";
    let home = home(SPLIT, &[("main.py", program), ("judges.py", SPLIT_CHECKER)]);
    assert_says(&check(&home, "main.py"), 0, &["Only the samples were compared"]);
    assert_says(&check(&home, "main.py --checker judges.py"), 0, &["AC: 41 cases"]);
}

#[rstest]
fn to_give_up_is_wrong_by_the_checker_the_reference_or_both(
    #[values("--checker judges.py", "--ref right.py", "--checker judges.py --ref right.py")]
    helpers: &str,
) {
    // Its answer to the sample is another right one, so the search must go on past a doubt.
    let program = "n = int(input())\nprint(*([n - 1, 1] if n > 2 else [-1]))\n";
    let home = home(SPLIT, &[("main.py", program), ("judges.py", SPLIT_CHECKER)]);
    assert_says(&check(&home, &format!("main.py {helpers}")), 1, &["WA on", "input:\n2\n"]);
}

#[test]
fn another_right_answer_is_only_doubtful() {
    let program = "n = int(input())\nprint(*([n // 2, n - n // 2] if n > 1 else [-1]))\n";
    let run = check(&home(SPLIT, &[("main.py", program)]), "main.py --ref right.py");
    assert_says(&run, 3, &["Doubtful: The statement allows several answers"]);
    assert_no_verdict(&run);
}

#[test]
#[ignore = "it runs 600 small inputs first, so only CI runs it"]
fn an_infinity_that_is_too_small_shows_at_the_limits() {
    let program = CHEAPEST[4].replace("print(", "print(min(10**17, ").replace(":k]))", ":k])))");
    let home = home(CHEAPEST, &[("main.py", &program)]);
    let report = until_found(&home, "main.py --ref right.py --timeout 100");
    assert!(report.contains("WA on large input 1"), "{report}");
}

#[test]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn long_runs_of_one_query_pass_a_validator_and_show_a_quadratic_program() {
    let slow = "queue = []
for _ in range(int(input())):
    kind, *rest = map(int, input().split())
    if kind == 1:
        queue.append(rest[0])
    elif kind == 2:
        queue = queue[1:]
    else:
        print(sum(queue[: rest[0]]))\n";
    let validator = "length = 0
for _ in range(int(input())):
    kind, *rest = map(int, input().split())
    length += (kind == 1) - (kind == 2)
    assert length >= 0 and (kind != 3 or 1 <= rest[0] <= length)\n";
    let home = home(QUEUE, &[("main.py", slow), ("validator.py", validator)]);
    let report = until_found(&home, "main.py --ref right.py --timeout 2");
    assert!(report.contains("TLE on large input"), "{report}");
}

#[test]
fn while_a_rule_is_not_enforced_the_failure_stays_like_a_sample() {
    let program = QUEUE[4].replace("sums[-1] + rest[0]", "sums[-1] + rest[0] % 1000");
    let run = check(&home(QUEUE, &[("main.py", &program)]), "main.py --ref right.py");
    assert_says(&run, 3, &["? The queue is long enough", "so far)", "input:\n5\n1 "]);
    let input = run.stdout.split("input:\n").nth(1).unwrap();
    let changed = input.lines().zip(QUEUE[2].lines()).filter(|(ours, sample)| ours != sample);
    assert_eq!(changed.count(), 1, "{input}");
}

#[test]
fn a_rule_about_other_values_casts_no_doubt() {
    let task = [
        "",
        "A B C\n\n1 <= A, B, C <= 99\n? A! < B!",
        "1 2 3\n",
        "3\n",
        "print(input().split()[2])",
    ];
    let home = home(task, &[("main.py", "print(min(9, int(input().split()[2])))")]);
    assert_says(&check(&home, "main.py --ref right.py"), 1, &["WA on", "input:\n1 2 "]);
}

const LONG_ROWS: &str =
    "input()\na = list(map(int, input().split()))\nprint(sum(a) if len(a) < 5000 else 0)\n";

#[test]
fn a_failure_that_needs_a_long_row_is_shrunk_to_the_end() {
    let run = check(&home(TOTAL, &[("main.py", LONG_ROWS)]), "main.py --ref right.py");
    assert_says(&run, 1, &["WA on large input 1, shrunk", "input:\n5000\n1 1 1 "]);
    assert!(!run.stdout.contains("Shrinking was stopped"), "{run:?}");
}

#[rstest]
fn ctrl_c_shows_and_saves_the_best_failure_so_far(#[values("", " --save kept")] save: &str) {
    // The first step of shrinking never ends.
    let program = "import os, time\nn = int(input())\nif n < 77:\n    open(os.environ['ASLEEP'], 'w')\n    time.sleep(1000)\nprint(n * (n + 1) // 2 + (n == 77))\n";
    let home = home(TRIANGLE, &[("main.py", program), ("big.in", "77\n")]);
    let line =
        format!("check main.py --ref right.py --case big.in --timeout 100 --search 100{save}");
    let mut command = home.command(&line);
    fs::create_dir(home.path("tmp")).unwrap();
    command.env("TMPDIR", home.path("tmp"));
    let mut child =
        command.env("ASLEEP", home.path("asleep")).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdout, mut report) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    stdout.read_line(&mut report).unwrap();
    while !home.path("asleep").exists() && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    stdout.read_to_string(&mut report).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130), "{report}");
    assert!(report.contains("WA on big.in\n\ninput:\n77\n"), "{report}");
    let saved = report.split("Saved ").nth(1).and_then(|rest| rest.split(" and ").next()).unwrap();
    assert_eq!(fs::read_to_string(home.path(saved)).unwrap(), "77\n");
    assert_eq!(fs::read_dir(home.path("tmp")).unwrap().count(), 0);
}

#[test]
fn no_neighbour_is_shown_where_two_values_are_equal() {
    let task = ["", "A B\n\n-99999 <= A, B <= -46341", "-50000 -60000\n", "0\n", "print(0)"];
    let home = home(task, &[("main.py", "print(len(set(input().split())) % 2)")]);
    let run = check(&home, "main.py --ref right.py");
    assert_says(&run, 1, &["input:\n-46341 -46341\n"]);
    assert!(!run.stdout.contains("passes for"), "{run:?}");
}

#[test]
fn a_checker_that_crashes_on_an_answer_gives_no_ac() {
    let checker = SPLIT_CHECKER.replace("len(answer) == 2", "answer[1] > 0");
    let program = "n = int(input())\nprint(*([n - 1, 1] if n > 2 else [-1]))\n";
    let home = home(SPLIT, &[("main.py", program), ("judges.py", &checker)]);
    assert_says(&check(&home, "main.py --checker judges.py"), 1, &["itself failed", "input:\n2\n"]);
}

#[test]
fn an_assertion_counts_in_a_validator_in_java() {
    let validator = "public class Main { public static void main(String[] a) { assert new java.util.Scanner(System.in).nextInt() % 2 == 0; } }";
    let task = ["", "N\n\n1 <= N <= 6\n? N is even.", TRIANGLE[2], TRIANGLE[3], TRIANGLE[4]];
    let program = "n = int(input())\nprint(n // 2 * (n + 1))\n";
    let home = home(task, &[("main.py", program), ("validator.java", validator)]);
    assert_says(&check(&home, "main.py --ref right.py"), 0, &["AC: ", "not legal: 3"]);
}

#[test]
fn an_array_of_no_elements_is_no_fault() {
    let program = "#include <cstdio>\nint main() {\n    int n = 1;\n    if (std::scanf(\"%d\", &n) != 1) return 1;\n    [[maybe_unused]] volatile int gaps[n - 1];\n    std::printf(\"%d\\n\", n * (n + 1) / 2);\n}\n";
    let task = ["", "N\n\n1 <= N <= 9", TRIANGLE[2], TRIANGLE[3], TRIANGLE[4]];
    let run = check(&home(task, &[("main.cpp", program)]), "main.cpp");
    assert_says(&run, 0, &["Only the samples were compared"]);
}

#[rstest]
#[case::both_may_be_right("0.6e-6", 0, "AC: ")]
#[case::one_is_wrong("3e-6", 1, "WA on")]
fn a_reference_may_use_the_tolerance_too(
    #[case] error: &str,
    #[case] status: i32,
    #[case] words: &str,
) {
    let near = |error| format!("n = int(input())\nprint(n / 10 + (n == 7) * {error})\n");
    let task = ["tolerance = 1e-6", "N\n\n1 <= N <= 9", "4\n", "0.4\n", ""];
    let home = home(task, &[("main.py", &near(error)), ("right.py", &near("-0.6e-6"))]);
    assert_says(&check(&home, "main.py --ref right.py"), status, &[words]);
}

#[rstest]
#[case::unknown("", 3, "The statement had no time limit")]
#[case::known("timeout = 2", 1, "TLE on")]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_little_over_the_usual_time_limit(
    #[case] limit: &'static str,
    #[case] status: i32,
    #[case] words: &str,
) {
    let task = [limit, TRIANGLE[1], TRIANGLE[2], TRIANGLE[3], ""];
    let home = home(task, &[("main.py", "import time\ntime.sleep(2.4)\nprint(10)\n")]);
    assert_says(&home.judge("check main.py --search 0"), status, &[words]);
}
