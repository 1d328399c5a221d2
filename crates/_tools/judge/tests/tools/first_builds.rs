//! What keeps the README's two commands light. `make bench-builds` times them.

use std::collections::HashSet;

use crate::scratch::real_root;
use judge_runner::cargo::cargo;
use rstest::rstest;
use test_kit::Run;

/// Each crate that cargo builds for `args`, with its features.
fn crates(args: &str) -> HashSet<String> {
    let mut tree = cargo(real_root(), "tree");
    tree.args(["--prefix=none", "--format={p} {f}"]).args(args.split(' '));
    Run::of(&mut tree, "").success().lines().map(|line| line.replace(" (*)", "")).collect()
}

#[rstest]
fn territory_builds_nothing_heavy(#[values("judge-notation ", "syn ", "libc ")] heavy: &str) {
    let built = crates("--package=territory --edges=no-dev");
    assert!(built.iter().any(|line| line.starts_with("clap_builder ")), "{built:#?}");
    assert!(!built.iter().any(|line| line.starts_with(heavy)), "{built:#?}");
}

#[rstest]
fn alice_brown_builds_only_the_notation_of_the_tools(
    #[values("judge-inputs ", "syn ", "libc ", "rustix ", "itertools ")] heavy: &str,
) {
    let built = crates("--package=alice-brown --edges=no-dev");
    assert!(built.iter().any(|line| line.starts_with("judge-notation ")), "{built:#?}");
    assert!(!built.iter().any(|line| line.starts_with(heavy)), "{built:#?}");
}

/// `make test` builds its driver, then the tests, and then each problem's brute force.
#[rstest]
fn make_test_builds_each_crate_in_one_way(
    #[values("--package=judge-test --edges=no-dev", "--package=stones")] part: &str,
) {
    let whole =
        crates("-p stones -p territory -p alice-brown -p grid-bfs -p game-table -p judge-io");
    assert_eq!(crates(part).difference(&whole).collect::<Vec<_>>(), Vec::<&String>::new());
}
