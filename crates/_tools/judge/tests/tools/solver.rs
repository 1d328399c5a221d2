//! A new problem's own command line, and its build.

use crate::scratch::Scratch;
use test_kit::Run;

use crate::{WithJudge, assert_says};

/// Needs about 100 MB of stack for a million.
const DEEP: &str = r#"
fn depth(n: u64) -> u64 {
    let frame = std::hint::black_box([1; 12]);
    if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&frame)[0] }
}

fn main() {
    solver_cli::start!();
    proconio::input! { a: u64, b: u64 }
    println!("{}", depth(a + b));
}
"#;

#[test]
#[ignore = "it builds several times, so only CI runs it"]
fn one_line_gives_a_solver_the_command_line() {
    let scratch = Scratch::with("echo");
    scratch.write("crates/echo/src/main.rs", DEEP);
    let run = |args: &[&str], input: &str| {
        let args = [&["run", "--quiet", "--package=echo", "--"], args].concat();
        Run::of(&mut scratch.command(env!("CARGO"), &args), input)
    };
    assert_eq!(run(&[], "\u{feff}入力例 1\rCopy\r１　999999\r").success(), "1000000\n");
    assert!(run(&["--help"], "").success().contains("--unchecked"));
    run(&["--validate"], "").assert_refused("--validate needs an input.txt");

    scratch.write("crates/echo/input.txt", "A B\n\n1 <= A <= B <= 100\n");
    scratch.write("case.in", "4\n8\n");
    assert_eq!(run(&["case.in"], "").success(), "12\n");
    assert_says(&run(&[], "\n4 101\n"), 1, &["error: line 2", "B", "100", "add --unchecked"]);
    assert_eq!(run(&["--unchecked"], "4 101\n").success(), "105\n");
    let statuses = ["8 9\n", "9 8\n", "9 x\n"].map(|input| run(&["--validate"], input).status);
    assert_eq!(statuses, [Some(0), Some(3), Some(1)]);

    scratch.sample("echo", "500000 500000\n", "1000000\n");
    assert_says(
        &scratch.check(&[]),
        0,
        &["AC  ", "Only the samples were compared", "sample-1.in does not fit input.txt"],
    );
    assert_says(&scratch.check(&["--judge=paiza"]), 0, &["passes only with a 1 GiB stack"]);
    scratch.write("crates/echo/input.txt", "A B\n\n1 <= A <=\n");
    scratch.check(&[]).assert_refused("crates/echo/input.txt: line 3");
}

#[test]
#[ignore = "it builds several times, so only CI runs it"]
fn a_crate_that_the_judge_has_is_added_when_nothing_else_is_wrong() {
    let scratch = Scratch::with("echo");
    scratch.sample("echo", "", "1\n");
    let manifest = || scratch.read("crates/echo/Cargo.toml");
    let solve = |more: &str, args: &[&str]| {
        let body = r#"println!("{}", maplit::hashset! { 1, 1 }.len());"#;
        scratch.write("crates/echo/src/main.rs", &format!("fn main() {{ {body} {more} }}"));
        scratch.check(args)
    };
    solve("let _: u8 = \"\";", &[]).assert_refused("mismatched types");
    solve("", &["--judge=paiza"]).assert_refused("maplit");
    assert!(!manifest().contains("maplit"));
    assert_says(&solve("", &[]), 0, &["Added maplit 1.0.2", "AC: "]);
    assert!(manifest().contains("maplit = \"=1.0.2\""));
}

#[test]
#[ignore = "it needs the registry's index, so only CI runs it"]
fn the_workspace_leaves_room_for_every_crate_of_atcoders() {
    let scratch = Scratch::without_builds("echo");
    scratch.link_the_other_crates();
    let manifest = scratch.read("crates/echo/Cargo.toml");
    let wanted = judge_problem::Site::Atcoder.crates().into_iter().map(|known| {
        format!(
            "{} = {{ version = \"={}\", features = {:?} }}\n",
            known.package, known.version, known.features
        )
    });
    let (package, _) = manifest.split_once("[dependencies]").unwrap();
    scratch.write(
        "crates/echo/Cargo.toml",
        &format!("{package}[dependencies]\n{}", wanted.collect::<String>()),
    );
    Run::of(&mut scratch.command(env!("CARGO"), &["update", "--workspace"]), "").success();
}
