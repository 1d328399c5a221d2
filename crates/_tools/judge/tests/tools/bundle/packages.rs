//! Rust in a user's own folder.

use rstest::rstest;

use super::bundling::assert_holds;
use super::folder::Folder;

const MAIN: &str =
    "fn main() {\n    proconio::input! { n: u8 }\n    println!(\"{}\", math::twice(n));\n}\n";
const MATH: &str = "pub fn twice(n: u8) -> u8 { 2 * n }\npub fn never_called() {}\n";

#[rstest]
#[case::paiza("paiza")]
#[ignore = "slow"]
#[case::atcoder("atcoder")]
fn a_lone_file_gets_its_modules(#[case] site: &str) {
    let folder = Folder::with(&[("main.rs", &format!("mod math;\n{MAIN}")), ("math.rs", MATH)]);
    let before = folder.listing();
    let source = folder.path("main.rs").display().to_string();
    let text = folder.bundle(&[&source, "--out=-", "--judge", site]).success();
    assert_holds(&text, &[&format!(": main.rs for {site}."), MAIN, "2 * n"], &["never_called"]);
    assert_eq!((text.contains("mod proconio"), folder.listing()), (site == "paiza", before));
}

#[test]
#[ignore = "slow"]
fn one_task_of_a_cargo_compete_package_gets_its_library() {
    let manifest = "[package]\nname = 'demo'\nedition = '2021'\n\
        [package.metadata.cargo-compete.bin]\ndemo-a = { alias = 'a' }\n\
        [[bin]]\nname = 'demo-a'\npath = 'src/bin/a.rs'\n\
        [dependencies]\nproconio = '=0.5.0'\nmath.path = '../math'\n";
    let cases = "type: Batch\ntimelimit: 2s\nmatch: Lines\ncases:\n  - name: sample1\n    in: |\n      5\n    out: |\n      10\n";
    let folder = Folder::with(&[
        ("demo/Cargo.toml", manifest),
        ("demo/src/bin/a.rs", MAIN),
        ("demo/src/bin/b.rs", "not yet Rust"),
        ("demo/testcases/a.yml", cases),
        ("math/Cargo.toml", "[package]\nname = 'math'\nedition = '2021'\n"),
        ("math/src/lib.rs", MATH),
    ]);
    let run = folder.bundle(&["demo/src/bin/a.rs", "--out=-"]);
    assert_holds(&run.stderr, &["a.rs for atcoder", "passes its sample"], &[]);
    assert_holds(&run.success(), &[MAIN, "pub mod math"], &["never_called"]);
    assert!(!folder.path("demo/target").exists());
}

#[test]
#[ignore = "slow"]
fn rare_syntax_ends_where_rust_says() {
    let library = r#"pub struct Unit {}
pub const UNUSED: bool = if { true } { false } else { true } | { true };
pub static ALSO_UNUSED: fn() -> u8 = || { 1 };
pub fn unused<T>() -> [u8; { 1 }] where T: Fn() -> Unit { [0] }
pub fn twice(n: u8) -> u8 {
    #[cfg(test)]
    let n = match n { _ => 0 } * unused_in_tests();
    #[cfg(test)]
    if n > 0 { unused_in_tests(); } else { }
    if match n { _ => true } && let Unit {} = (Unit {}) && n > 0 { n + n } else { 0 }
}
"#;
    let main = "mod math;\nfn main() { println!(\"{}\", math::twice(4)); }\n";
    let folder = Folder::with(&[("main.rs", main), ("math.rs", library)]);
    let text = folder.bundle(&["main.rs", "--out=-", "--judge=paiza"]).success();
    assert_holds(&text, &["n + n"], &["UNUSED", "unused", "&& let"]);
}
