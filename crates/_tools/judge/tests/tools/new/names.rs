use std::fs;

use crate::scratch::Scratch;
use rstest::rstest;

use crate::{WithJudge, assert_says};

#[test]
fn a_new_crate_is_short() {
    let scratch = Scratch::without_builds("abc007-c");
    let lines = |file| scratch.read(&format!("crates/abc007-c/{file}")).lines().count();
    assert!(["Cargo.toml", "build.rs", "tests/samples.rs"].map(lines).iter().sum::<usize>() <= 25);
}

#[test]
fn a_name_as_the_judge_prints_it_adopts_its_samples() {
    let scratch = Scratch::without_builds("other");
    scratch.sample("ABC176_D", "1\n", "1\n");
    assert_says(&scratch.judge(&["new", "ABC176_D", "--judge=paiza"]), 0, &["P=abc176_d"]);
    assert!(scratch.read("crates/abc176_d/Cargo.toml").contains("site = \"paiza\""));
    for name in ["ABC176_D", "abc176-d"] {
        assert_says(
            &scratch.judge(&["check", name, "--cmd=cat", "--timeout=100"]),
            0,
            &["AC: 1 case"],
        );
    }
}

#[rstest]
#[case("", "a name such as")]
#[case("../up", "a name such as")]
#[case("7up", "a name such as")]
#[case("a\"b", "a name such as")]
#[case("a--b", "a name such as")]
#[case("fn", "Rust keeps")]
#[case("test", "Rust keeps")]
#[case("my-own", "taken")]
#[case("my_own", "taken")]
#[case("itertools", "taken")]
#[case("MY-OWN", "taken")]
fn a_bad_name_changes_nothing(#[case] name: &str, #[case] message: &str) {
    let scratch = Scratch::without_builds("my-own");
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
    let scratch = Scratch::without_builds("my-own");
    scratch.write("Cargo.lock", "not a lock file");
    scratch.judge(&["new", "second"]).assert_refused("Cargo.lock");
    assert!(!scratch.path("crates/second").exists() && !scratch.path("samples/second").exists());

    scratch.sample("Third", "1\n", "2\n");
    scratch.judge(&["new", "third"]).assert_refused("Cargo.lock");
    assert_eq!(scratch.read("samples/Third/sample-1.out"), "2\n");
}

#[test]
fn the_name_of_a_deleted_problem_is_free() {
    let scratch = Scratch::without_builds("first");
    scratch.judge(&["new", "again"]).success();
    for folder in ["crates/again", "samples/again"] {
        fs::remove_dir_all(scratch.path(folder)).unwrap();
    }
    assert!(scratch.read("Cargo.lock").contains("\"again\""));
    scratch.judge(&["new", "again"]).success();
}
