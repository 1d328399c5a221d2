//! Code that builds here, and that the judge would reject or run in another way.

use rstest::rstest;

use super::bundling::{Bundling, solving};

#[rstest]
#[case::judges_cfg(
    "atcoder",
    "pub fn run() { #[cfg(atcoder)] let _: u8 = \"\"; }",
    "mismatched types"
)]
#[case::other_crate(
    "paiza",
    "pub fn run() { dbg!(itertools::max([1])); }",
    "cannot bundle the crate `itertools` for paiza"
)]
#[ignore = "slow"]
#[case::imported_crate(
    "paiza",
    "use itertools::Itertools; pub fn run() { [1].iter().join(\"\"); }",
    "cannot bundle the crate `itertools` for paiza"
)]
#[ignore = "slow"]
#[case::include_in_a_macro(
    "atcoder",
    "macro_rules! text { ($file:literal) => { include_str!($file) } } pub fn run() { text!(\"main.rs\"); }",
    "cannot bundle `include_str!`: the judge gets one file"
)]
#[ignore = "slow"]
#[case::environment(
    "atcoder",
    "pub fn run() { dbg!(env!(\"PATH\")); }",
    "cannot bundle `env!`: the judge gets one file"
)]
#[ignore = "slow"]
#[case::newer_edition("paiza", "pub async fn run() {}", "`async fn` is not permitted in Rust 2015")]
#[ignore = "slow"]
#[case::chain_whose_else_names_a_binding(
    "paiza",
    "pub fn run() { let n = 1; if let Some(n) = Some(2) && n > 2 {} else { dbg!(n); } }",
    "cannot split this let chain for rustc 1.70: it binds `n`, and its `else` uses that name too"
)]
#[ignore = "slow"]
#[case::later_drop(
    "paiza",
    "pub fn run() { let c = std::cell::RefCell::new(None); if let Some(1) = *c.borrow() {} else { c.take(); }; }",
    "its meaning depends on the edition"
)]
fn a_refusal_names_the_file_and_line(#[case] site: &str, #[case] line: &str, #[case] cause: &str) {
    let scratch = solving("mod foo;\nfn main() { let _ = foo::run(); }\n", "\n", "\n");
    scratch.write(
        "crates/mine/src/foo.rs",
        &format!("#[test]\nfn cut() {{}}\n\nfn dead() {{}}\n{line}\n"),
    );
    let run = scratch.bundle(&["mine", "--judge", site, "--out=out.rs"]);
    run.assert_refused(&format!("error: crates/mine/src/foo.rs:5: {cause}"));
    assert!(!scratch.path("out.rs").exists());
}

#[test]
fn a_bundle_that_differs_only_on_generated_inputs_is_refused() {
    let main = "fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", cfg!(atcoder) && input != \"0\\n\");
    }";
    let scratch = solving(main, "0\n", "false\n");
    scratch.write("crates/mine/input.txt", "N\n\n0 <= N <= 9\n");
    scratch.bundle(&["mine"]).assert_refused("the bundle does not give your program's answer");
}

#[test]
#[ignore = "slow"]
fn a_source_over_atcoders_limit_is_refused() {
    let main = format!("fn main() {{}}\n{}", "// .\n".repeat((512 << 10) / 5));
    solving(&main, "\n", "\n").bundle(&["mine"]).assert_refused("over atcoder's 512 KiB");
}

#[test]
#[ignore = "slow"]
fn a_large_included_file_is_refused() {
    let scratch = solving("fn main() { include_bytes!(\"large\"); }", "\n", "\n");
    scratch.write("crates/mine/src/large", &".".repeat((1 << 20) + 1));
    let cause = "main.rs:1: cannot bundle `include_bytes!`: crates/mine/src/large is over 1 MiB";
    scratch.bundle(&["mine", "--judge=paiza"]).assert_refused(cause);
}
