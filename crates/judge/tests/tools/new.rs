use std::fs;

use rstest::rstest;
use test_kit::Run;

use crate::scratch::Scratch;

#[test]
fn a_new_problem_passes_at_once_and_picks_up_samples() {
    let scratch = Scratch::with("abc007-c");
    let cargo = |args: &[&str]| Run::of(&mut scratch.command(env!("CARGO"), args), "");
    let test = || cargo(&["test", "--locked", "-p", "abc007-c"]);
    test().success();

    scratch.sample("abc007-c", "7\n", "7\n");
    assert!(test().success().contains("sample_1_in ... ok"));

    scratch.write("samples/abc007-c/lonely.in", "1\n");
    let run = test();
    assert!(run.status != Some(0) && run.stdout.contains("lonely.out"), "{run:?}");
}

#[rstest]
#[case("", "a name such as")]
#[case("../up", "a name such as")]
#[case("7up", "a name such as")]
#[case("ABC007", "a name such as")]
#[case("a\"b", "a name such as")]
#[case("a--b", "a name such as")]
#[case("fn", "Rust keeps")]
#[case("test", "Rust keeps")]
#[case("my-own", "taken")]
#[case("my_own", "taken")]
#[case("itertools", "taken")]
#[case("only-samples", "taken")]
fn a_bad_name_changes_nothing(#[case] name: &str, #[case] message: &str) {
    let scratch = Scratch::with("my-own");
    scratch.sample("only-samples", "1\n", "1\n");
    let state = || {
        let count = |folder| fs::read_dir(scratch.path(folder)).unwrap().count();
        ([".", "crates", "samples"].map(count), scratch.read("Cargo.lock"))
    };
    let before = state();
    scratch.judge(&["new", "--", name]).assert_refused(message);
    assert_eq!(state(), before);
}

#[test]
fn a_failure_leaves_nothing_half_made() {
    let scratch = Scratch::with("my-own");
    scratch.write("Cargo.lock", "not a lock file");
    scratch.judge(&["new", "second"]).assert_refused("Cargo.lock");
    assert!(!scratch.path("crates/second").exists() && !scratch.path("samples/second").exists());
}
