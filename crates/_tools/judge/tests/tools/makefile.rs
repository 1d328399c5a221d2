//! From make's variables to the tools' arguments, and what make says by itself.

use std::fs;
use std::process::Command;

use crate::scratch::real_root;
use expect_test::expect_file;
use rstest::rstest;
use test_kit::{Run, make};

#[test]
fn a_mistyped_setting_is_pointed_out() {
    let run = make(real_root(), &["run", "P=no-such-problem", "JUGDE=paiza", "SAVE=x"]);
    for name in ["JUGDE", "SAVE"] {
        assert!(run.stderr.contains(&format!("{name} is not a setting of make run")), "{run:?}");
    }
}

#[test]
fn settings_are_passed_on_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("trace").display().to_string();
    let name = format!("$(shell touch {trace})`touch {trace}`\"; touch '{trace}");
    for target in ["check", "run", "test", "new"] {
        let run = make(real_root(), &[target, &format!("P={name}"), &format!("TIMEOUT={name}")]);
        assert!(run.stderr.contains(&format!("found {name:?}")), "{run:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// Runs make where there are only the Makefile and `files`, and no cargo that could work.
fn make_among(files: &[&str], args: &[&str], locale: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(real_root().join("Makefile"), folder.path().join("Makefile")).unwrap();
    for file in files.iter().map(|file| folder.path().join(file)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "").unwrap();
    }
    let mut command = Command::new("make");
    command.args(args).current_dir(folder.path()).env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
    Run::of(command.env("LC_ALL", locale), "")
}

#[rstest]
#[case("en", "C")]
#[case("ja", "ja_JP.UTF-8")]
fn help_and_advice_are_in_the_locales_language(#[case] language: &str, #[case] locale: &str) {
    let files = [
        "crates/solved/Cargo.toml",
        "crates/notes.txt",
        "crates/_notes/a.txt",
        "crates/.vscode/settings.json",
        "crates/_tools/judge/Cargo.toml",
        "crates/judge/target/a",
        "crates/my %s 'problem'/main.py",
        "crates/_tools/extra/a.txt",
    ];
    let help = make_among(&files, &["help"], locale);
    let slip = make_among(&[], &["--dry-run", "run", "JUGDE=paiza", "PYTHON=pypy3"], locale).stderr;
    let said = format!("{}\n{}\n{}", help.stdout, help.stderr, slip.split_once(' ').unwrap().1);
    expect_file![format!("snapshots/make.{language}.txt")].assert_eq(&said);
}

#[test]
fn every_target_names_a_stray_folder_before_cargo_is_run() {
    let help = make_among(&[], &["help"], "C").success();
    let targets = help.lines().filter_map(|line| line.strip_prefix("make ")?.split(' ').next());
    let targets: Vec<&str> = targets.collect();
    assert!(targets.contains(&"test") && targets.contains(&"lint"), "{help}");
    for target in targets {
        let run = make_among(&["crates/stray/main.py"], &[target], "C");
        assert!(run.stderr.starts_with("error: crates/stray has no Cargo.toml"), "{run:?}");
        assert_eq!(run.status == Some(0), target == "help", "{run:?}");
        assert!(!run.stderr.contains("could not find"), "{run:?}");
    }
}
