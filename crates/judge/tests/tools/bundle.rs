//! A bundle is written only if it compiles and passes the samples, so success proves both.

use rstest::rstest;
use test_kit::Run;

use crate::scratch::Scratch;

const MAIN: &str = r##"//! My header.
mod foo;
mod idle;
mod local {
    macro_rules! same { ($n:expr) => { $n } }
    pub(crate) use same;
}

use grid_bfs::{self, Grid};
use my_lib::twice;
use proconio::input;

macro_rules! call {
    ($n:expr) => { $crate::foo::bar::next($n) };
}

fn main() {
    use proconio::marker::Chars;
    input! { rows: [Chars; 1], n: u64 }
    let grid = Grid::from_rows(rows).unwrap();
    let grid_bfs = ::grid_bfs::distances(&grid, [(0, 0)], |_| true); // named like a crate
    let itertools = grid_bfs[(0, 2)].unwrap();
    println!("{} {} {}", itertools, twice!(local::same!(call!(n))), my_lib::Shown(foo::small(n)));
    println!("// mod x; crate::y {}", r#"
    mod z; // grid_bfs::Grid"#);
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
}
// the last line"##;

const FOO: &str = "pub mod bar;
use bar::Sign::*;
pub fn small(n: u64) -> u8 { match Plus { Plus => u8::try_from(n).unwrap() } }
// the last line";

const BAR: &str = "\u{feff}pub enum Sign { Plus }\r
pub fn next(n: u64) -> u64 { n + u64::from(crate::foo::small(1)) }\r
// the last line";

const LIB: &str = "mod show;
pub struct Shown(pub u8);
pub(crate) fn unused() {}
pub fn double(n: u64) -> u64 { n * 2 }
#[macro_export]
macro_rules! twice { ($n:expr) => { $crate::double($n) }; }";

const SHOW: &str = "use core::fmt;
#[macro_export]
macro_rules! nothing { () => {} }
pub use nothing;
nothing!();
impl fmt::Display for crate::Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { write!(f, \"<{}>\", self.0) }
}";

fn bundle(scratch: &Scratch, problem: &str, site: &str) -> Run {
    scratch.judge(&["bundle", problem, "--judge", site, "--out=out.rs"])
}

#[rstest]
fn awkward_code_keeps_its_meaning(#[values("paiza", "atcoder")] site: &str) {
    let scratch = Scratch::with("my-lib");
    let files = [("main", MAIN), ("foo", FOO), ("foo/bar", BAR), ("lib", LIB), ("show/mod", SHOW)];
    for (name, text) in files {
        scratch.write(&format!("crates/my-lib/src/{name}.rs"), text);
    }
    scratch.write(
        "crates/my-lib/src/idle.rs",
        "pub trait Idle { fn never_called() {} } impl Idle for u8 {}",
    );
    scratch.sample(
        "my-lib",
        "...\n4\n",
        "2 10 <4>\n// mod x; crate::y\n    mod z; // grid_bfs::Grid\n",
    );

    assert!(bundle(&scratch, "my-lib", site).success().contains("passes its sample"));
    let text = scratch.read("out.rs");
    assert_eq!(text.lines().nth(3), Some("//! My header."));
    assert!(text.contains("// named like a crate"));
    for absent in ["rstest", "never_called", "Frontier", "game_table", "\r"] {
        assert!(!text.contains(absent), "{absent:?} is in the bundle");
    }
    assert_eq!(text.contains("mod proconio"), site == "paiza");
}

#[rstest]
#[case::other_crate("use itertools::Itertools;", "cannot bundle the crate `itertools` for paiza")]
#[case::crate_in_a_macro(
    "fn f() { dbg!(itertools::max([1])); }",
    "cannot bundle the crate `itertools`"
)]
#[case::fastout("use proconio::fastout;", "cannot bundle `fastout` for paiza")]
#[case::extern_crate("extern crate proconio;", "cannot bundle `extern crate proconio`")]
#[case::include("const A: &str = include_str!(\"main.rs\");", "cannot bundle `include_str!`")]
#[case::path("#[path = \"main.rs\"] mod other;", "cannot bundle a module with #[path]")]
#[case::feature(
    "#[cfg(feature = \"x\")] fn f() {}",
    "cannot bundle code that depends on a Cargo feature"
)]
#[case::missing_module("mod absent;", "found no absent.rs")]
#[case::syntax("fn f( -> {}", "")]
#[case::type_error("fn f() -> u8 { \"\" }", "mismatched types")]
#[case::inside_our_macro("fn f() { proconio::input!(n usize); }", "expected `name: type`")]
#[case::newer_edition("async fn f() {}", "`async fn` is not permitted in Rust 2015")]
fn a_refusal_names_the_file_and_line(#[case] line: &str, #[case] cause: &str) {
    let scratch = Scratch::with("refused");
    scratch.write("crates/refused/src/main.rs", "mod foo;\nfn main() { foo::run() }\n");
    scratch.write(
        "crates/refused/src/foo.rs",
        &format!("#[test]\nfn cut() {{}}\n\npub fn run() {{}}\n{line}\n"),
    );
    bundle(&scratch, "refused", "paiza")
        .assert_refused(&format!("crates/refused/src/foo.rs:5: {cause}"));
    assert!(!scratch.path("out.rs").exists());
}

#[test]
fn atcoders_crates_stay_external() {
    let scratch = Scratch::with("joined");
    let main = "use itertools::Itertools;\n#[proconio::fastout]\nfn main() { println!(\"{}\", (1..3).join(\"+\")); }";
    scratch.write("crates/joined/src/main.rs", main);
    scratch.sample("joined", "\n", "1+2\n");
    bundle(&scratch, "joined", "atcoder").success();
    assert!(scratch.read("out.rs").trim_end().ends_with(main));
}

#[test]
fn a_helper_crate_gives_only_what_is_used() {
    let scratch = Scratch::with("helped");
    scratch.write("crates/helper/Cargo.toml", "[package]\nname = \"helper\"\nedition = \"2021\"");
    let helper = "mod twice { pub trait Twice { fn twice(self) -> u8; }
        impl Twice for u8 { fn twice(self) -> u8 { self * 2 } } }
        pub use twice::Twice;
        pub mod math { pub fn one() -> u8 { 1 } pub fn root(n: u64) -> u64 { n.isqrt() } }";
    scratch.write("crates/helper/src/lib.rs", helper);
    let manifest = scratch.read("crates/helped/Cargo.toml");
    let with_helper = "[dependencies]\nhelper = { path = \"../helper\" }";
    scratch.write("crates/helped/Cargo.toml", &manifest.replace("[dependencies]", with_helper));
    scratch.write(
        "crates/helped/src/print.rs",
        "use helper::*;\npub fn show(n: u8) { println!(\"{}\", n.twice()) }",
    );
    let main = "mod print;\nfn main() { let root = helper::math::one(); print::show(root) }";
    scratch.write("crates/helped/src/main.rs", main);
    scratch.sample("helped", "\n", "2\n");
    bundle(&scratch, "helped", "paiza").success();
    assert!(!scratch.read("out.rs").contains("isqrt"));
}

#[test]
fn only_a_passing_bundle_is_written_and_only_over_a_bundle() {
    let scratch = Scratch::with("echo");
    scratch.sample("echo", "1\n", "2\n");
    bundle(&scratch, "echo", "atcoder").assert_refused("WA on samples/echo/sample-1.in");
    assert!(!scratch.path("out.rs").exists());

    scratch.sample("echo", "1\n", "1\n");
    bundle(&scratch, "echo", "atcoder").success();
    bundle(&scratch, "echo", "paiza").success();
    assert!(scratch.read("out.rs").contains("echo for paiza"));

    scratch.write("out.rs", "my own work");
    bundle(&scratch, "echo", "atcoder").assert_refused("out.rs exists and is not a bundle");
    assert_eq!(scratch.read("out.rs"), "my own work");
}
