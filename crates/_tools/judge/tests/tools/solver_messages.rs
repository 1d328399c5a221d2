//! All that the solvers print besides their answers, in both languages.

use std::fmt::Write;

use crate::scratch::real_root;
use expect_test::expect_file;
use judge_runner::cargo::cargo;
use rstest::rstest;
use test_kit::Run;

/// The arguments, and the input with `/` for a line break.
type Runs = &'static [(&'static str, &'static str)];

const TERRITORY: Runs = &[
    ("--help", ""),
    ("--varian", ""),
    ("--variant", ""),
    ("--variant x", ""),
    ("--explain --validate", ""),
    ("--explain --explain", ""),
    ("--explain=1", ""),
    ("--picture game.jpg", ""),
    ("", "入力例 1/Copy/1 3/A/A.B"),
    ("", ""),
    ("", "0 3"),
    ("", "1 3/A.B"),
    ("", "1 3/A/A."),
    ("", "1 3/A/A?B"),
    ("", "1 3/A/A\u{fffd}B"),
    ("", "1 3/A/A.."),
    ("", "1 3/A/ABD"),
    ("", "1 3/A/ABA"),
    ("", "1 3/C/A.B"),
    ("", "1 3/A/A.B/."),
    ("--unchecked", "1 1/A/."),
    ("--validate", "1 4/A/ABC."),
    ("--validate", "1 2/A/AB"),
    ("--explain --variant distance", "1 4/A/AB../"),
    ("--explain --variant layers", "1 3/A/A.B"),
    ("--explain --variant parity", "1 3/A/A.B"),
    ("--explain", "1 61/A/A.B##########################################################"),
];
const ALICE_BROWN: Runs = &[
    ("--help", ""),
    ("--table 501", ""),
    ("--grundy", ""),
    ("--table 3", ""),
    ("--explain", "1 1"),
    ("--explain", "4 5"),
    ("--explain", "5 0"),
    ("", "5 -1"),
    ("", "5\u{fffd}"),
    ("--validate", "1000000000000000001 0"),
];
const GRID_PIECE: Runs = &[
    ("--help", ""),
    ("--explain", "2 3/.#./..."),
    ("--explain", "1 3/..."),
    ("--explain", "1 1/."),
];
const PLAIN_SOLVER: Runs = &[("--help", "")];

#[rstest]
#[case("territory", TERRITORY)]
#[case("alice-brown", ALICE_BROWN)]
#[case("grid-piece", GRID_PIECE)]
#[case("stones", PLAIN_SOLVER)]
fn a_solver_speaks_the_locales_language(#[case] solver: &str, #[case] runs: Runs) {
    let mut statuses = Vec::new();
    for (language, locale) in [("en", "C"), ("ja", "ja_JP.UTF-8")] {
        let mut transcript = String::new();
        for (args, input) in runs {
            let mut command = cargo(real_root(), "run");
            command.args(["--quiet", "--package", solver, "--"]).args(args.split_whitespace());
            command.env("LC_ALL", locale).env("NO_COLOR", "1");
            let Run { status, stdout, stderr } = Run::of(&mut command, input.replace('/', "\n"));
            writeln!(transcript, "$ {solver} {args} <<< '{input}'\n{stderr}{stdout}").unwrap();
            statuses.push(status);
        }
        expect_file![format!("snapshots/{solver}.{language}.txt")].assert_eq(&transcript);
    }
    assert_eq!(statuses[..runs.len()], statuses[runs.len()..]);
}
