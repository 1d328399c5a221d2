//! `judge` in a user's own folder, far from any workspace.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rstest::rstest;
use test_kit::Run;

use crate::assert_says;

const DOUBLE: &str = "print(2 * int(input()))\n";
const UP_TO_NINE: &str = "format = '''\nN\n\n1 <= N <= 9\n'''\n";
const LIST: &str = "type: Batch\ntimelimit: 2s 500ms\nmatch: Lines\ncases:\n  - name: sample1\n    in: |\n      4\n    out: |\n      8\n";

pub struct OwnFolder(tempfile::TempDir);

impl OwnFolder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let home = OwnFolder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, text)| home.write(path, text));
        home
    }

    /// With oj's sample, in which 4 gives 8.
    pub fn doubling(files: &[(&str, &str)]) -> Self {
        OwnFolder::with(
            &[&[("test/sample-1.in", "4\n"), ("test/sample-1.out", "8\n")], files].concat(),
        )
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        crate::scratch::keep_apart(command.args(line.split(' ')).current_dir(self.0.path()));
        command.env("LC_ALL", "C");
        command
    }

    pub fn judge(&self, line: &str) -> Run {
        Run::of(&mut self.command(line), "")
    }

    fn listing(&self) -> String {
        let mut find = Command::new("sh");
        find.args(["-c", "find . -type f -exec cksum {} + | sort"]).current_dir(self.0.path());
        Run::of(&mut find, "").success()
    }
}

#[rstest]
#[case::oj(&[("t/test/sample-1.in", "4\n"), ("t/test/sample-1.out", "8\n")], "t/test/sample-1.in")]
#[case::atcoder_cli(&[("t/tests/sample-1.in", "4\n"), ("t/tests/sample-1.out", "8\n")], "t/tests/sample-1.in")]
#[case::atcoder_tools(&[("t/in_1.txt", "4\n"), ("t/out_1.txt", "8\n")], "t/in_1.txt")]
#[case::cargo_compete(&[("t/testcases/a.yml", LIST)], "t/testcases/a.yml (sample1)")]
fn samples_are_used_where_they_lie(#[case] samples: &[(&str, &str)], #[case] name: &str) {
    let home =
        OwnFolder::with(&[samples, &[("t/a.py", DOUBLE), ("t/input.txt", "my scratch")]].concat());
    let before = home.listing();
    assert_says(&home.judge("check t/a.py"), 0, &["AC  ", name]);
    assert_eq!(home.judge("run t/a.py --case 1").success(), "8\n");
    assert_eq!(home.listing(), before);
}

#[test]
fn atcoder_tools_knows_the_tolerance() {
    let metadata = r#"{"judge": {"judge_type": "decimal", "diff": 0.001}, "timeout_ms": 9000}"#;
    let files = [
        ("in_1.txt", "1\n"),
        ("out_1.txt", "0.3333\n"),
        ("metadata.json", metadata),
        ("main.py", "print(0.333)"),
    ];
    assert_says(&OwnFolder::with(&files).judge("check"), 0, &["AC  "]);
}

#[test]
fn two_sources_in_one_folder_can_be_two_problems() {
    let home = OwnFolder::with(&[
        ("a.py", "print(2 * int(input()) % 18)\n"),
        ("a_brute.py", DOUBLE),
        ("a.problem.toml", UP_TO_NINE),
        ("test/a/sample-1.in", "4\n"),
        ("test/a/sample-1.out", "8\n"),
        ("b.py", "print(input())\n"),
        ("b.problem.toml", UP_TO_NINE),
        ("test/b/sample-1.in", "4\n"),
        ("test/b/sample-1.out", "4\n"),
        ("c.py", DOUBLE),
    ]);
    assert_says(&home.judge("check a.py"), 1, &["WA on", "input:\n9\n", "a_brute.py (reference)"]);
    assert_says(&home.judge("check b.py"), 0, &["test/b/sample-1.in", "--ref"]);
    assert_says(&home.judge("check c.py"), 1, &["nothing to run"]);
}

#[test]
fn with_no_name_the_source_edited_last_is_taken_but_no_helper() {
    let names = ["old.py", "new.py", "accepted.py", "brute.py"];
    let home = OwnFolder::doubling(&names.map(|name| (name, DOUBLE)));
    for (minutes, name) in (1..).zip(names) {
        let later = SystemTime::now() + Duration::from_secs(60 * minutes);
        File::open(home.path(name)).unwrap().set_modified(later).unwrap();
    }
    assert_says(&home.judge("run --case 1 --ref accepted.py"), 0, &["Taking new.py,"]);
}

#[test]
fn every_run_has_an_empty_folder_of_its_own() {
    let main = "import os\nassert not os.listdir()\nopen('input.txt', 'w').write(input())\nprint(2 * int(open('input.txt').read()))\n";
    let generator =
        "import sys\nopen('input.txt', 'w').write('lost')\nprint(int(sys.argv[1]) % 9 + 1)\n";
    let files =
        [("main.py", main), ("gen.py", generator), ("brute.py", main), ("input.txt", "mine")];
    let home = OwnFolder::doubling(&files);
    let before = home.listing();
    assert_says(&home.judge("check main.py --search 1 --timeout 100"), 0, &["gen.py (generator)"]);
    assert_eq!(home.listing(), before);
}

#[test]
fn judge_toml_names_tools_and_flags_for_the_folders_below() {
    let home = OwnFolder::with(&[
        (
            "judge.toml",
            "site = 'paiza'\n[cpp]\nflags = '-I lib -DTWO=2'\n[python]\ninterpreter = 'python3 -O'\n",
        ),
        ("lib/twice.h", "int twice(int n) { return TWO * n; }\n"),
        (
            "x/main.cpp",
            "#include <cstdio>\n#include <twice.h>\nint main() { printf(\"%d \\n\", twice(4)); }",
        ),
        ("x/main.py", "assert False\nprint(8)\n"),
        ("x/test/1.in", "4\n"),
        ("x/test/1.out", "8\n"),
    ]);
    let within = |line: &str| Run::of(home.command(line).current_dir(home.path("x")), "");
    assert_says(&within("check main.py"), 0, &["AC  "]);
    assert_says(&within("check main.py --python python3"), 1, &["RE on test/1.in"]);
    assert_says(&within("check main.cpp"), 1, &["ends with a space"]);
    home.write("x/judge.toml", "site = 'atcoder'\n");
    assert_says(&within("check main.cpp"), 0, &["AC  "]);
    home.write("x/judge.toml", "\n[cpp]\ncompilr = 'g++'\n");
    within("check main.cpp").assert_refused("judge.toml: line 3: compilr: no such setting");
}

#[test]
fn a_user_can_add_a_language() {
    let table = "[c]\nbuild = 'gcc -o {program} {source}'\n[shell]\nextension = 'sh'\nrun = 'sh {source}'\n";
    let program = "int printf(const char*, ...);\nint main() { printf(\"8\\n\"); }";
    let home = OwnFolder::doubling(&[
        ("judge.toml", table),
        ("it's;$a{name}.c", program),
        ("ref.sh", "read n; echo $((2 * n))"),
    ]);
    home.write("main.problem.toml", UP_TO_NINE);
    assert_says(
        &home.judge("check it's;$a{name}.c"),
        1,
        &["WA on", "answer:\n2\n", "ref.sh (reference)"],
    );
}

#[test]
fn another_users_file_names_no_command() {
    let home = OwnFolder::doubling(&[("main.py", DOUBLE), ("judge.toml", "build = 'touch ran'")]);
    home.write("main.problem.toml", "timeout = 9");
    let give_away = |name| std::os::unix::fs::chown(home.path(name), Some(12345), None);
    // Only root can make such a file.
    if give_away("judge.toml").and(give_away("main.problem.toml")).is_ok() {
        assert_says(&home.judge("check main.py"), 0, &["belongs to another user"]);
        home.write("main.problem.toml", "build = 'touch ran'");
        home.judge("check main.py").assert_refused("its commands are not run");
        assert!(!home.path("ran").exists());
    }
}

#[test]
fn a_slip_in_the_format_is_named_by_its_line_in_the_file() {
    let home = OwnFolder::doubling(&[("main.py", DOUBLE)]);
    home.write(
        "main.problem.toml",
        "\u{feff}timeout = 2\r\nformat = '''\r\nN\r\n\r\n1 <= N <=\r\n'''\r\n",
    );
    home.judge("check main.py").assert_refused("main.problem.toml: line 5");
}

#[test]
fn rust_is_a_lone_file_or_a_program_of_a_package() {
    let main = "fn main() { let n: u8 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap(); println!(\"{}\", 2 * n); }";
    assert_says(&OwnFolder::doubling(&[("main.rs", main)]).judge("check main.rs"), 0, &["AC  "]);
    let manifest = "[package]\nname = 'abc000'\nedition = '2021'\n[[bin]]\nname = 'abc000-a'\npath = 'src/bin/a.rs'\n";
    let uses_library = main.replace("2 * n", "abc000::TWO * n");
    let files = [
        ("Cargo.toml", manifest),
        ("src/lib.rs", "pub const TWO: u8 = 2;"),
        ("src/bin/a.rs", &uses_library),
        ("testcases/a.yml", LIST),
    ];
    let home = OwnFolder::with(&files);
    assert_says(&home.judge("check"), 0, &["Taking src/bin/a.rs", "AC  "]);
    assert!(!home.path("target").exists());
}

#[test]
fn watch_runs_the_samples_again_at_each_save() {
    let home = OwnFolder::doubling(&[("main.py", "print(7)\n")]);
    let mut watch = home.command("check main.py --watch").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut round = || lines.by_ref().take_while(|line| !line.starts_with("Waiting")).join("\n");
    let first = round();
    home.write("main.py", DOUBLE);
    let second = round();
    kill(Pid::from_raw(watch.id() as i32), Signal::SIGINT).unwrap();
    watch.wait().unwrap();
    assert!(first.contains("WA on") && second.contains("AC  "), "{first}\n{second}");
}

#[rstest]
fn nothing_is_left_when_we_are_stopped(#[values(Signal::SIGINT, Signal::SIGKILL)] signal: Signal) {
    let endless = "import os\nopen(__file__ + '.new', 'w').write(str(os.getpid()))\nos.rename(__file__ + '.new', __file__ + '.pid')\nwhile True: pass\n";
    let home = OwnFolder::doubling(&[("main.py", endless), ("tmp/.keep", "")]);
    let mut command = home.command("check main.py --timeout 100");
    let mut check = command
        .env("TMPDIR", home.path("tmp"))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let comes_true = |condition: &dyn Fn() -> bool| {
        (0..3000).any(|_| {
            sleep(Duration::from_millis(10));
            condition()
        })
    };
    assert!(comes_true(&|| home.path("main.py.pid").exists()));
    kill(Pid::from_raw(check.id() as i32), signal).unwrap();
    check.wait().unwrap();
    let program = fs::read_to_string(home.path("main.py.pid")).unwrap();
    // A process that nobody has waited for is still listed, with no command.
    let has_ended = || fs::read(format!("/proc/{program}/cmdline")).unwrap_or_default().is_empty();
    assert!(comes_true(&|| has_ended() && home.path("tmp").read_dir().unwrap().count() == 1));
}

#[test]
fn an_escape_code_in_a_name_does_not_reach_the_terminal() {
    let home = OwnFolder::with(&[
        ("\u{1b}[2J.py", "1 / 0"),
        ("test/\u{1b}[2J.in", "4\n"),
        ("test/\u{1b}[2J.out", "8\n"),
    ]);
    for line in ["check", "run --case 1", "bundle", "check \u{1b}[2J.cpp"] {
        let run = home.judge(line);
        assert!(run.status == Some(1) && !(run.stdout + &run.stderr).contains('\u{1b}'), "{line}");
    }
}

#[test]
fn generate_gives_one_input_for_one_seed() {
    let home = OwnFolder::with(&[("main.py", ""), ("main.problem.toml", UP_TO_NINE)]);
    let inputs =
        (0..40).map(|seed| home.judge(&format!("generate main.py {} 1000", seed % 20)).success());
    let inputs = inputs.map(|input| input.trim().parse::<u8>().unwrap()).collect_vec();
    assert!(inputs[..20] == inputs[20..] && inputs.contains(&9), "{inputs:?}");
    assert!(inputs.iter().all(|n| (1..=9).contains(n)), "{inputs:?}");
}

#[rstest]
#[case::java(
    ("Main.java", "public class Main { public static void main(String[] a) { System.out.println(K.EIGHT); } }"),
    ("K.java", "class K { static int EIGHT = 8; }")
)]
#[case::an_added_language(
    ("main.c", "#include <stdio.h>\n#include \"lib/k.h\"\nint main() { printf(\"%d\\n\", EIGHT); }"),
    ("lib/k.h", "#define EIGHT 8")
)]
fn a_change_to_another_file_of_the_program_is_built(
    #[case] main: (&str, &str),
    #[case] other: (&str, &str),
) {
    let settings = ("judge.toml", "[c]\nbuild = 'gcc -o {program} {source}'\n");
    let home = OwnFolder::doubling(&[main, other, settings]);
    let line = format!("run {} --case 1 --timeout 100", main.0);
    assert_says(&home.judge(&line), 0, &["AC "]);
    home.write(other.0, other.1.replace('8', "9"));
    assert_says(&home.judge(&line), 1, &["WA "]);
}

#[test]
fn a_template_is_no_solution_and_values_that_a_sign_joins_are_one_word() {
    let home = OwnFolder::with(&[
        ("judge.toml", "[python]\ntemplate = 'template.py'\n"),
        ("template.py", "# mine\n{{read}}\n"),
        ("main.problem.toml", "format = 'm/d N'\n"),
    ]);
    assert_says(&home.judge("new ."), 0, &["main.py"]);
    let main = fs::read_to_string(home.path("main.py")).unwrap();
    assert!(main.starts_with("# mine\n") && main.contains("m_d"), "{main}");
}

#[test]
fn a_bundle_has_no_folder_of_modules_beside_it() {
    let program = "def later():\n    from lib.more import more\nprint(8)\n";
    let home = OwnFolder::doubling(&[("main.py", program), ("lib/more.py", "more = 1\n")]);
    home.judge("bundle main.py --out -").assert_refused("will not have `lib`");
}
