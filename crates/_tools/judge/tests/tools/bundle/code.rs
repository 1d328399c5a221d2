//! Code that must keep its meaning. The samples' answers are worked out by hand.

use crate::scratch::{Scratch, StoredFormat};
use rstest::rstest;

use super::bundling::{Bundling, assert_holds, solving, unpacked};

#[rstest]
#[case::paiza("paiza")]
#[ignore = "slow"]
#[case::atcoder("atcoder")]
fn modules_macros_and_imports(#[case] site: &str) {
    let scratch = unpacked("awkward");
    let bar = "crates/awkward/src/foo/bar.rs";
    scratch.write(bar, &format!("\u{feff}{}", scratch.read(bar).trim().replace('\n', "\r\n")));
    let text = scratch.printed("awkward", site);
    assert_eq!(text.lines().nth(1), Some("//! My header."));
    let absent = ["rstest", "never_called", "Frontier", "game_table", "solver_cli", "\r", "\t"];
    assert_holds(&text, &["// named like a crate", "\n    pub mod bar {\n"], &absent);
    assert_eq!(text.contains("mod proconio"), site == "paiza");
}

#[rstest]
#[case::atcoder("atcoder")]
#[ignore = "slow"]
#[case::paiza("paiza")]
fn helper_crates_give_only_what_is_used(#[case] site: &str) {
    let text = unpacked("helped").printed("helped", site);
    let absent = ["never_called", "fastrand", "Dice", "debugging", "= 32", "Without it"];
    assert_holds(&text, &["fn unused_but_mine", "ONLY_IN_A_STRING: u8"], &absent);
}

#[rstest]
#[ignore = "slow"]
fn edition_2024_and_all_of_proconio(#[values("atcoder", "paiza")] site: &str) {
    let text = unpacked("modern").printed("modern", site);
    assert_holds(&text, &["sums.into_iter()"], &["Isize1", "LineSource"]);
}

#[rstest]
#[ignore = "slow"]
fn older_editions_and_rare_items(#[values("atcoder", "paiza")] site: &str) {
    let text = unpacked("odd").printed("odd", site);
    assert_holds(
        &text,
        &["// about the tree", "/** 本体 */"],
        &["fn unused", "unused_rec", "about unused", "Unused"],
    );
}

#[rstest]
#[case::paiza("paiza")]
#[ignore = "slow"]
#[case::atcoder("atcoder")]
fn included_files_and_attributes_under_other_names(#[case] site: &str) {
    let scratch = unpacked("included");
    scratch.write("crates/included/src/greeting.txt", "\u{feff}\"あ\"\\\r\n{}\t\0");
    std::fs::write(scratch.path("crates/included/table.bin"), b"\0\xff\"'\\\r\n").unwrap();
    let text = scratch.printed("included", site);
    assert_holds(&text, &["fn cube"], &["greeting.txt", "table.bin", "never_called", "private"]);
}

#[test]
#[ignore = "slow"]
fn the_libraries_calls_that_no_shipped_solver_makes() {
    let text = unpacked("libraries").printed("libraries", "paiza");
    assert_holds(&text, &["fn dijkstra_from", "fn outcomes"], &["fn maze_paths", "fn fill_wins"]);
}

#[test]
#[ignore = "downloads and builds AtCoder's crates"]
fn a_pasted_solution_gets_atcoders_crates_and_stays_as_written() {
    let scratch = unpacked("contest");
    let run = scratch.bundle(&["contest", "--out=-"]);
    assert_holds(&run.stderr, &["Added", "ac-library-rs 0.2.0"], &["warning: num"]);
    let main = scratch.read("crates/contest/src/main.rs");
    let (top, rest) = main.split_once("mod tools;").unwrap();
    assert_holds(&run.success(), &[top, rest], &["mod proconio"]);
}

#[test]
#[ignore = "downloads another version of a crate"]
fn the_judges_version_of_a_crate_is_used_and_reported() {
    let scratch =
        solving("use maplit::*; fn main() { print!(\"{}\", hashset![7].len()) }", "", "1");
    let manifest = scratch.read("crates/mine/Cargo.toml");
    let older = manifest.replace("[dependencies]", "[dependencies]\nmaplit = '=1.0.1'");
    scratch.write("crates/mine/Cargo.toml", &older);
    let run = scratch.bundle(&["mine"]);
    assert_holds(&run.stderr, &["maplit is 1.0.1 here, but 1.0.2 on atcoder"], &[]);
    run.success();
}

#[test]
#[ignore = "slow"]
fn a_variant_is_chosen_by_name() {
    let scratch = unpacked("variants");
    assert_holds(&scratch.printed("variants", "paiza"), &["n + n"], &["n * 2", "proconio"]);
    let other = scratch.bundle(&["variants", "--variant=product", "--out=-"]).success();
    assert_holds(&other, &["n * 2"], &["n + n"]);
    let wrong = scratch.bundle(&["variants", "--variant=x; y"]);
    wrong.assert_refused("VARIANT: expected one of product, sum, found \"x; y\"");
}

#[rstest]
#[ignore = "slow"]
fn a_released_crate_is_bundled_as_it_was_written(
    #[values(StoredFormat::One, StoredFormat::Two)] format: StoredFormat,
) {
    let scratch = Scratch::with("mine");
    scratch.add_stored_problem(format);
    let main = scratch.read("crates/old/src/main.rs").replace("    solver_cli::start!();\n", "");
    assert_eq!(scratch.printed("old", "atcoder").split_once('\n').unwrap().1, main);
    assert_holds(&scratch.printed("old", "paiza"), &[&main], &[]);
}

#[test]
#[ignore = "slow"]
fn the_problems_settings_and_the_judges_stack_apply() {
    let main = "fn depth(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
        fn main() { proconio::input!(n: u64); println!(\"{}.001\", depth(n)); }";
    let scratch = solving(main, "3000000\n", "3000000.0\n");
    assert_holds(&scratch.bundle(&["mine"]).success(), &["may pass its sample"], &[]);
    scratch.store("mine", "tolerance = 1e-6");
    for site in ["atcoder", "paiza"] {
        let run = scratch.bundle(&["mine", "--judge", site]);
        assert_eq!(run.stderr.contains("only with a 1 GiB stack"), site == "paiza");
        assert_holds(&run.success(), &["passes its sample"], &[]);
    }
}

#[test]
#[ignore = "slow"]
fn the_stub_shares_standard_input_between_its_macros() {
    let main = "use proconio::*;
        fn main() {
            input_interactive!(a: u8);
            println!(\"{:?}\", (a, is_stdin_empty(), read_value!([u8; 2]), is_stdin_empty()));
        }";
    let scratch = solving(main, "1 2\n\n3\n\n", "(1, false, [2, 3], true)\n");
    assert_holds(&scratch.printed("mine", "paiza"), &["mod proconio"], &["fastout"]);
}
