//! Source files that need no setting.

use crate::scratch::Scratch;
use test_kit::Run;

use crate::{WithJudge, assert_says};

const UP_TO_NINE: &str = "N\n\n1 <= N <= 9\n";
const ECHO_IN_CPP: &str = "#include <cstdio>\n#include \"step.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + STEP); }\n";

#[test]
fn python_files_take_every_role_and_no_rust_is_built() {
    let files = [
        ("main.py", "n = int(input())\nprint(f'+{n}' if n != 8 else 0)\n"),
        ("brute.py", "print(input())\n"),
        ("gen.py", "import sys\nprint(sys.argv[2])\n"),
        ("validator.py", "assert input() != '3'\n"),
        (
            "checker.py",
            "import sys\nsys.exit(len({int(open(path).read()) for path in sys.argv[2:]}) - 1)\n",
        ),
        ("src/main.rs", "this does not compile\nfn main() {\n    todo!()\n}\n"),
    ];
    let scratch = Scratch::task("", ["5\n", "5\n"], &files);
    let named = [
        "main.py (program)",
        "brute.py (reference)",
        "gen.py (generator)",
        "validator.py (validator)",
        "checker.py (checker)",
    ];
    assert_says(&scratch.check(&[]), 1, &[&["WA on", "input:\n8\n"], &named[..]].concat());
    assert_eq!(
        scratch.judge(&["run", "echo", "--case=sample-1", "--timeout=100"]).success(),
        "+5\n"
    );
    assert_says(&scratch.make_test(&["echo"]), 1, &["sample-1.in ... ok", "input:\n8\n"]);
}

#[test]
fn cpp_is_built_only_when_it_or_a_header_has_changed() {
    let scratch = Scratch::task(
        UP_TO_NINE,
        ["5\n", "5\n"],
        &[("main.cpp", ECHO_IN_CPP), ("step.h", "#define STEP 0\n")],
    );
    // The compiler's warning shows that it has run.
    scratch.write("crates/echo/step.h", "#warning built\n#define STEP 0\n");
    let run = || {
        let run = scratch.judge(&["run", "echo", "--case=1", "--timeout=100"]);
        (run.stdout, run.stderr.contains("#warning built"))
    };
    assert_eq!([run(), run()], [("5\n".into(), true), ("5\n".into(), false)]);
    scratch.write("crates/echo/step.h", "#define STEP 1\n");
    assert_eq!(run().0, "6\n");
    scratch.write("crates/echo/step.h", "");
    scratch.check(&[]).assert_refused("crates/echo/main.cpp does not compile");
}

#[test]
fn a_setting_takes_a_source_file_in_any_of_the_languages() {
    let scratch = Scratch::task(UP_TO_NINE, ["5\n", "5\n"], &[]);
    scratch.write("their code/accepted.rs", "fn main() { let gen = std::io::read_to_string(std::io::stdin()); print!(\"{}\", gen.unwrap()); }");
    scratch.write("mine.py", "print(int(input()) % 9)\n");
    let run = scratch.check(&["--cmd=mine.py", "--ref=their code/accepted.rs"]);
    assert_says(&run, 1, &["input:\n9\n", "mine.py (program), their code/accepted.rs (reference)"]);
    scratch.check(&["--cmd=absent.cpp"]).assert_refused("there is no file absent.cpp");
}

#[test]
#[ignore = "it builds proconio again, so only CI runs it"]
fn a_lone_rust_file_gets_the_judges_crates() {
    let scratch = Scratch::task(UP_TO_NINE, ["5\n", "5\n"], &[]);
    scratch.write(
        "accepted.rs",
        "use proconio::input;\nfn main() { input!(n: u8); println!(\"{n}\"); }",
    );
    assert_says(&scratch.check(&["--cmd=cat", "--ref=accepted.rs"]), 0, &["AC: "]);
}

#[test]
fn a_missing_compiler_or_interpreter_is_named() {
    for (file, variable) in [("main.py", "PYTHON"), ("main.cpp", "CXX")] {
        let scratch = Scratch::task("", ["5\n", "5\n"], &[(file, "")]);
        let mut command = scratch.command(env!("CARGO_BIN_EXE_judge"), &["check", "echo"]);
        Run::of(command.env(variable, "no-such-tool"), "")
            .assert_refused("cannot find no-such-tool");
    }
}
