//! From make's variables to the tools' arguments.

use test_kit::make;

#[test]
fn a_mistyped_setting_is_pointed_out() {
    let run =
        make(judge_scratch::real_root(), &["run", "P=no-such-problem", "JUGDE=paiza", "SAVE=x"]);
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
        let run = make(
            judge_scratch::real_root(),
            &[target, &format!("P={name}"), &format!("TIMEOUT={name}")],
        );
        assert!(run.stderr.contains(&format!("found {name:?}")), "{run:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
