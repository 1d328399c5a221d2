//! A bundle is refused only where the judge would reject it.

use rstest::rstest;
use test_kit::Run;

use super::bundling::assert_holds;
use super::folder::Folder;

fn printing(output: &str, answer: &str) -> Folder {
    Folder::with(&[("main.py", &format!("print({output:?})\n")), ("test/sample-1.out", answer)])
}

#[rstest]
#[case::atcoder("atcoder", "1 3", true)]
#[case::paiza("paiza", "1 3", false)]
#[case::trailing_space("paiza", "1\n3 ", false)]
fn spaces_count_as_on_the_site(#[case] site: &str, #[case] output: &str, #[case] is_bundled: bool) {
    let run = printing(output, "1\n3\n").bundle(&["main.py", "--out=-", "--judge", site]);
    assert_eq!(run.status, Some(i32::from(!is_bundled)), "{}", run.stderr);
    assert_eq!(run.stdout.is_empty(), !is_bundled);
}

#[test]
fn another_answer_is_doubtful_and_bundled_unless_it_gives_up() {
    let args = ["main.py", "--out=-", "--several-answers=true"];
    let folder = printing("2 2", "1 3\n");
    let run = folder.bundle(&args);
    let said = ["Doubtful: test/sample-1.in: The statement allows several", "may pass its sample"];
    assert_holds(&run.stderr, &said, &["WA", "passes"]);
    assert_eq!(run.success(), folder.read("main.py"));
    printing("-1", "1 3\n").bundle(&args).assert_refused("WA on test/sample-1.in");
}

#[test]
fn a_sample_that_is_slow_only_in_cpython_is_doubtful_and_bundled() {
    let slow = "import time\nwhile time.process_time() < 0.6:\n    pass\nprint(8)\n";
    let folder = Folder::with(&[
        ("main.py", slow),
        ("test/sample-1.in", "1000000\n"),
        ("main.problem.toml", "timeout = 0.5\n"),
    ]);
    // A time limit on the command line would hold CPython to it.
    let mut judge = folder.command(env!("CARGO_BIN_EXE_judge"));
    let run = Run::of(judge.args(["bundle", "main.py", "--out=-"]), "");
    assert_holds(&run.stderr, &["Doubtful: test/sample-1.in: It is too slow in CPython"], &["TLE"]);
    assert_eq!(run.success(), slow);
}

#[test]
fn a_checker_that_accepts_junk_is_an_error() {
    let folder = printing("junk", "8\n");
    folder.write("lenient.py", "");
    let run = folder.bundle(&["main.py", "--out=out.py", "--checker=lenient.py"]);
    run.assert_refused("lenient.py");
    assert!(!folder.path("out.py").exists());
}
