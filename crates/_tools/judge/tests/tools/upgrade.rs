//! The commands of `docs/upgrade.md`, with real git, in a clone of the last release.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use crate::scratch::real_root;
use test_kit::Run;

const RELEASE: &str = "9fea106";

/// `mine` is a clone at the release, with a problem as that release's `make new` left it.
const SET_UP: &str = r#"
git init -q upstream
git -C upstream pull -q "$REAL" HEAD
git clone -q upstream mine
cd mine
git reset -q --hard "$RELEASE"
cp -R "$REAL/crates/_tools/judge/tests/stored/format-2/." .
mv crates/old/manifest.toml crates/old/Cargo.toml
cargo update -q --workspace
"#;
/// In `Cargo.lock`, this crate takes the very place of one that the release did not have.
const CLASH: &str = "cargo new -q --lib crates/judge-sample; cargo update -q --workspace";
const COMMIT: &str = "git add -A; git commit -qm 'Add my problems'";

struct UsersClone(tempfile::TempDir);

impl UsersClone {
    /// `None` where the history does not reach the release.
    fn after(steps: &[&str]) -> Option<Self> {
        let mut look = Command::new("git");
        look.current_dir(real_root()).args(["merge-base", "--is-ancestor", RELEASE, "HEAD"]);
        if Run::of(&mut look, "").status != Some(0) {
            // The test harness would hide `eprintln!`.
            let _ = writeln!(io::stderr(), "skipped: this checkout's history lacks {RELEASE}");
            return None;
        }
        let clone = UsersClone(tempfile::tempdir().unwrap());
        shell(clone.0.path(), &format!("{SET_UP}{}", steps.join("\n"))).success();
        Some(clone)
    }

    fn run(&self, script: &str) -> Run {
        shell(&self.0.path().join("mine"), script)
    }

    fn upgrade(&self) -> Run {
        let page = fs::read_to_string(real_root().join("docs/upgrade.md")).unwrap();
        self.run(page.split("```sh\n").nth(1).unwrap().split("```").next().unwrap())
    }

    /// Gives what git printed.
    fn assert_upgrades(&self) -> String {
        let mine = "find crates/old samples/old -type f -exec cksum {} + | sort";
        let before = self.run(mine).success();
        let said = self.upgrade().success();
        assert_eq!(self.run(mine).success(), before);
        self.run("git merge-base --is-ancestor @{upstream} HEAD; git diff --quiet HEAD").success();
        said
    }
}

fn shell(folder: &Path, script: &str) -> Run {
    let mut sh = Command::new("sh");
    sh.args(["-ec", script]).current_dir(folder).env("REAL", real_root()).env("RELEASE", RELEASE);
    sh.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("upgrade"));
    // Whoever runs the tests may have any settings for git, or none.
    sh.env("GIT_CONFIG_GLOBAL", "/dev/null");
    for role in ["AUTHOR", "COMMITTER"] {
        sh.env(format!("GIT_{role}_NAME"), "test")
            .env(format!("GIT_{role}_EMAIL"), "test@localhost");
    }
    Run::of(&mut sh, "")
}

#[test]
#[ignore = "it builds a whole clone, so only CI runs it"]
fn problems_that_are_not_committed_survive() {
    let Some(clone) = UsersClone::after(&["mkdir -p crates/judge-statement/fuzz/target/x"]) else {
        return;
    };
    assert!(clone.run("git pull").stderr.contains("Cargo.lock"), "a plain pull is refused");
    clone.assert_upgrades();

    let stopped = clone.run("make test P=old");
    assert!(stopped.stderr.contains("crates/judge-statement has no Cargo.toml"), "{stopped:?}");
    assert!(stopped.stderr.contains("An older version left it behind."), "{stopped:?}");
    let tested = clone.run("rm -r crates/judge-statement; make test P=old").success();
    assert!(tested.contains(" passed, 0 failed\n"), "{tested}");
}

#[test]
#[ignore = "it needs the registry's index, so only CI runs it"]
fn committed_problems_survive_with_or_without_a_conflict() {
    for steps in [&[COMMIT][..], &[CLASH, COMMIT], &[COMMIT, CLASH]] {
        let Some(clone) = UsersClone::after(steps) else { return };
        let said = clone.assert_upgrades();
        assert!(steps[0] != CLASH || said.contains("Merge conflict in Cargo.lock"), "{said}");
        assert!(clone.run("cargo tree --package old").success().contains("solver-cli"));
    }
}

#[test]
#[ignore = "it needs the registry's index, so only CI runs it"]
fn a_change_to_another_file_stops_the_upgrade_and_is_kept() {
    let edit = "echo '# mine' > Makefile";
    for steps in [&[edit][..], &[edit, COMMIT]] {
        let Some(clone) = UsersClone::after(steps) else { return };
        assert_ne!(clone.upgrade().status, Some(0));
        clone.run("grep -q '^# mine$' Makefile").success();
    }
}
