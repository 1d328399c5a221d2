//! With no setting, a program gets the verdict that its judge would give.

use judge_problem::{Site, is_same_task};
use rstest::rstest;
use test_kit::Run;

use crate::assert_says;
use crate::folders::OwnFolder;

/// The sum of the numbers up to 200,000, by recursion.
const TRIANGLE: [(&str, &str); 2] = [("test/1.in", "200000\n"), ("test/1.out", "20000100000\n")];
const DEEP_JS: &str = "const n = Number(require('fs').readFileSync('/dev/stdin', 'utf8'));\nconst total = (k) => (k === 0 ? 0 : k + total(k - 1));\nconsole.log(total(n));";
const DEEP_RUBY: &str =
    "def total(k)\n  k.zero? ? 0 : k + total(k - 1)\nend\nputs total(gets.to_i)";
const DEEP_JAVA: &str = "public class Main {\n static long total(int k) { return k == 0 ? 0 : k + total(k - 1); }\n public static void main(String[] args) { System.out.println(total(new java.util.Scanner(System.in).nextInt())); }\n}";
/// It computes for longer than half a second, but only in CPython.
const SLOW_IN_CPYTHON: &str = "import sys, time\nwhile sys.implementation.name == 'cpython' and time.process_time() < 1:\n    pass\nprint(2 * int(input()))\n";

#[rstest]
#[case("deep.js", DEEP_JS, "node")]
#[case("deep.rb", DEEP_RUBY, "ruby")]
#[case("accepted.java", DEEP_JAVA, "java")]
fn each_language_gets_the_judges_stack(#[case] file: &str, #[case] text: &str, #[case] tool: &str) {
    let home = OwnFolder::with(&[TRIANGLE[0], TRIANGLE[1], (file, text)]);
    let line = format!("run {file} --case 1 --timeout 100");
    assert_says(&home.judge(&line), 0, &["AC "]);
    assert_says(
        &Run::of(home.command(&line).args(["--cmd", &format!("{tool} {file}")]), ""),
        0,
        &["AC "],
    );
    assert_says(&home.judge(&format!("{line} --judge paiza")), 0, &["only with a 1 GiB stack"]);
}

#[rstest]
#[case::a_line_break_for_a_space("print(1, 2, sep='\\n')", [0, 1, 1])]
#[case::a_trailing_space("print('1 2 ')", [0, 1, 0])]
#[case::a_blank_line("print('1 2\\n')", [0, 1, 0])]
#[case::no_last_line_break("print('1 2', end='')", [0, 0, 0])]
fn each_site_compares_in_its_own_way(#[case] program: &str, #[case] statuses: [i32; 3]) {
    let home =
        OwnFolder::with(&[("test/1.in", "2\n"), ("test/1.out", "1 2\r\n"), ("main.py", program)]);
    let status = |site| home.judge(&format!("run main.py --case 1 --judge {site}")).status.unwrap();
    assert_eq!(["atcoder", "paiza", "other"].map(status), statuses);
}

#[rstest]
#[case::long_numbers("main.py", "print(8 + int('7' * 5000) % 7)")]
#[case::zeroed_locals(
    "main.cpp",
    "#include <cstdio>\nvoid fill() { volatile int a[99]; for (auto& x : a) x = 1; }\nint sum() { volatile int a[99]; int s = 0; for (auto& x : a) s += x; return s; }\nint main() { void (*volatile f)() = fill; int (*volatile g)() = sum; f(); printf(\"%d\\n\", g() + 8); }"
)]
#[case::a_first_untimed_run(
    "main.py",
    "import sys\nif sys.argv[-1] == 'ONLINE_JUDGE':\n    open('made.py', 'w').write('FIVE = 5')\n    open('data', 'w').write('3')\n    exit()\nimport made\nprint(made.FIVE + int(open('data').read()))"
)]
fn atcoder_runs_it_with_its_own_flags(#[case] file: &str, #[case] program: &str) {
    assert_says(&OwnFolder::doubling(&[(file, program)]).judge("run --case 1"), 0, &["AC "]);
}

#[test]
fn a_flag_that_the_compiler_lacks_is_left_out() {
    let old = "case \"$*\" in *march*) exit 1;; esac\nexec g++ \"$@\"\n";
    let program = "#include <cstdio>\nint main() { printf(\"%d\\n\", 7 + ATCODER); }";
    let home =
        OwnFolder::doubling(&[("old++", &format!("#!/bin/sh\n{old}")), ("main.cpp", program)]);
    assert!(
        std::process::Command::new("chmod")
            .arg("+x")
            .arg(home.path("old++"))
            .status()
            .unwrap()
            .success()
    );
    assert_says(&home.judge("run --case 1 --cxx ./old++"), 0, &["AC "]);
    home.judge("run --case 1 --judge paiza").assert_refused("main.cpp does not compile");
}

#[test]
fn paizas_limits_depend_on_the_language() {
    let limits = |file: &str| {
        let home = OwnFolder::with(&[(file, "")]);
        let given = vec![("site".into(), "paiza".into())];
        let problem = judge_problem::Problem::of_source(&home.path(file), &given).unwrap();
        (problem.time_limit().as_secs(), problem.memory_limit() >> 20)
    };
    assert_eq!(
        ["a.py", "a.js", "A.java", "a.cpp"].map(limits),
        [(16, 512), (16, 512), (6, 512), (3, 512)]
    );
}

#[rstest]
#[case::another("print(3, 5)", 3, "Doubtful")]
#[case::gives_up("print(-1)", 1, "WA on")]
fn another_answer_is_doubtful_unless_one_side_has_none(
    #[case] program: &str,
    #[case] status: i32,
    #[case] word: &str,
    #[values("several-answers = true", "ref = 'echo 4 4'")] evidence: &str,
) {
    let files = [
        ("test/1.in", "8\n"),
        ("test/1.out", "1 7\n"),
        ("main.py", program),
        ("main.problem.toml", evidence),
    ];
    assert_says(&OwnFolder::with(&files).judge("run main.py --case 1"), status, &[word]);
}

#[test]
fn what_is_slow_in_cpython_is_tried_in_pypy_or_doubted() {
    let home = OwnFolder::doubling(&[
        ("main.py", SLOW_IN_CPYTHON),
        ("main.problem.toml", "timeout = 0.5"),
    ]);
    let with_pypy = Run::of(home.command("run --case 1").env_remove("PYPY"), "");
    assert_says(&with_pypy, 0, &["Submit it to PyPy"]);
    assert_says(&home.judge("run --case 1"), 3, &["Doubtful", "Install pypy3"]);
    assert_says(&home.judge("run --case 1 --judge paiza"), 1, &["TLE on"]);
}

#[rstest]
#[case("import pypyjit", "pypy")]
#[case("# import pypyjit", "cpython")]
#[case("try:\n    import pypyjit\nexcept ImportError:\n    pass", "cpython")]
fn only_a_real_import_of_pypy_chooses_it(#[case] start: &str, #[case] python: &str) {
    let program = format!("{start}\nimport sys\nprint(sys.implementation.name)");
    let home =
        OwnFolder::with(&[("test/1.in", "1\n"), ("test/1.out", python), ("main.py", &program)]);
    assert_says(&Run::of(home.command("run --case 1").env_remove("PYPY"), ""), 0, &["AC "]);
}

#[test]
fn a_rust_overflow_wraps_as_on_the_judge() {
    let program = "fn main() {\n    let zero = std::env::args().count() - 1;\n    println!(\"{}\", zero - 1 + 9);\n}";
    let home = OwnFolder::doubling(&[("main.rs", program)]);
    assert_says(&home.judge("run --case 1"), 0, &["AC ", "overflows at ", "main.rs:3"]);
}

#[rstest]
#[case("main.py", "import atcoder.dsu", "needs atcoder, which is not installed here")]
#[case("main.py", "import pypyjit", "apt install pypy3")]
#[case("main.py", "print(8", "cannot start main.py")]
#[case("main.py", "import math\nvars(math).pop('cbrt', 0)\nmath.cbrt(8)", "needs a newer Python")]
#[case("main.cpp", "#include <atcoder/no_such_header>", "github.com/atcoder/ac-library")]
fn what_this_machine_lacks_is_no_runtime_error(
    #[case] file: &str,
    #[case] text: &str,
    #[case] message: &str,
) {
    let run = OwnFolder::doubling(&[(file, text)]).judge("check");
    run.assert_refused(message);
    assert!(!run.stderr.contains("RE"), "{run:?}");
}

#[test]
fn a_crash_for_lack_of_the_judges_stack_is_doubtful() {
    let program = "#include <cstdio>\nint down(int n) { volatile char pad[999]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 8; }\nint main() { printf(\"%d\\n\", down(200000)); }";
    let home = OwnFolder::doubling(&[("main.cpp", program)]);
    assert_says(&home.judge("run --case 1"), 0, &["AC "]);
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", r#"ulimit -s 65536; exec "$0" run --case 1"#, env!("CARGO_BIN_EXE_judge")]);
    crate::scratch::keep_apart(capped.current_dir(home.path("")));
    assert_says(&Run::of(&mut capped, ""), 3, &["Doubtful", "a stack of only 64 MiB"]);
}

#[rstest]
#[case::a_bom(b"\xef\xbb\xbf")]
#[case::a_comment_in_shift_jis(b"// \x82\xa0\r\n")]
fn java_is_taken_as_editors_save_it(#[case] start: &[u8]) {
    let home = OwnFolder::with(&TRIANGLE);
    std::fs::write(home.path("Main.java"), [start, DEEP_JAVA.as_bytes()].concat()).unwrap();
    assert_says(&home.judge("run --case 1 --timeout 100"), 0, &["AC "]);
}

#[test]
fn atcoder_has_its_68_crates() {
    let crates = Site::Atcoder.crates();
    let find = |library| crates.iter().find(|known| known.library == library).unwrap();
    assert_eq!(crates.len(), 68);
    assert_eq!(
        (find("ac_library").package, find("ac_library").features.len()),
        ("ac-library-rs", 0)
    );
    assert_eq!((find("proconio").version, &*find("proconio").features), ("0.5.0", &["derive"][..]));
    assert_eq!(find("rand_pcg").package, "rand_pcg");
}

#[test]
fn only_the_host_decides_the_site() {
    assert_eq!(Site::of_url("http://demo.contest.AtCoder.jp:80/tasks/demo_1"), Site::Atcoder);
    assert_eq!(Site::of_url("https://paiza.jp"), Site::Paiza);
    for url in ["https://notatcoder.jp/", "https://atcoder.jp@a.test/", "https://a.test/paiza.jp"] {
        assert_eq!(Site::of_url(url), Site::Other, "{url}");
    }
}

#[test]
fn links_to_one_task_may_differ() {
    let task = "https://atcoder.jp/contests/demo1/tasks/demo1_a";
    assert!(is_same_task(task, "http://atcoder.jp/contests/demo2/tasks/DEMO1_A/?lang=en"));
    assert!(!is_same_task(task, "https://atcoder.jp/contests/demo1/tasks/demo1_b"));
    assert!(is_same_task("https://www.a.test/p?id=1&lang=ja", "https://a.test/p?id=1"));
    assert!(!is_same_task("https://a.test/p?id=1", "https://a.test/p?id=2"));
    assert!(!is_same_task("https://a.test/c#problem/A", "https://a.test/c#problem/B"));
}

#[test]
fn rubys_compiler_leaves_the_memory_to_the_program() {
    let home = OwnFolder::doubling(&[("main.rb", "puts 2 * gets.to_i")]);
    assert_says(&home.judge("run --case 1 --memory 128 --timeout 100"), 0, &["AC "]);
}
