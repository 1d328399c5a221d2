//! In a user's own folder, a program that is one file is its own bundle.

use rstest::rstest;
use test_kit::Run;

use super::bundling::assert_holds;
use super::folder::{Folder, PYTHON};

const NODE: &str = "console.log(2 * require('fs').readFileSync(0, 'utf8'));\n";
const RUBY: &str = "puts 2 * gets.to_i\n";
const OWN_LANGUAGE: &str = "[shell]\nextension = 'sh'\nrun = 'sh {source}'\n";

fn java(class: &str, answer: &str) -> String {
    format!(
        "class {class} {{ public static void main(String[] a) {{ System.out.println({answer}); }} }}\n"
    )
}

#[rstest]
#[case::python("main.py", PYTHON)]
#[case::javascript("main.js", NODE)]
#[case::module("main.mjs", "import fs from 'fs';\nconsole.log(2 * fs.readFileSync(0, 'utf8'));\n")]
#[case::java("answer.java", &format!("public {}", java("Main", "2 * new java.util.Scanner(System.in).nextInt()")))]
#[case::ruby("main.rb", RUBY)]
#[case::own_language("main.sh", "read n; echo $((2 * n))\n")]
fn it_is_bundled_with_no_cargo_and_no_litter(#[case] name: &str, #[case] code: &str) {
    let folder = Folder::with(&[(name, code), ("judge.toml", OWN_LANGUAGE)]);
    let before = folder.listing();
    let said =
        folder.bundle_with(&[("CARGO", "no-cargo"), ("RUSTC", "no-rustc")], &[name]).success();
    let (path, report) = said.strip_prefix("Wrote ").unwrap().split_once(": ").unwrap();
    assert_holds(report, &["as it is", "passes its sample"], &[]);
    assert_eq!((&*folder.read(path), folder.listing()), (code, before));
}

#[rstest]
#[case::import("main.py", "import sys, helper\n", "1", "helper")]
#[case::package("main.py", "\nfrom kit.tools import one\n", "2", "kit")]
#[case::not_reached("main.py", "def later():\n    import helper\n", "2", "helper")]
#[case::in_main("main.py", "if __name__ == '__main__':\n    import helper\n", "2", "helper")]
#[case::hides_a_standard_one("main.py", "import heapq\n", "1", "heapq")]
#[case::by_path("main.py", "import sys\nsys.path.append('kit')\nimport tools\n", "3", "tools")]
fn another_file_of_the_users_is_refused_by_name(
    #[case] name: &str,
    #[case] top: &str,
    #[case] line: &str,
    #[case] needed: &str,
) {
    let folder = among_helpers(name, top);
    let cause = format!("{name}:{line}: the judge gets one file, and will not have `{needed}`");
    folder.bundle(&[name, "--out=out"]).assert_refused(&cause);
    assert!(!folder.path("out").exists());
}

#[rstest]
#[case::standard("main.py", "import os.path, sys\nfrom collections import deque\n")]
#[case::only_words("main.py", "'''\nimport helper\n'''\n# import helper\n")]
#[case::not_installed_here("main.py", "def later():\n    import only_on_the_judge\n")]
#[case::tried("main.py", "try:\n    import helper\nexcept ImportError:\n    pass\n")]
#[case::own_copy_of_the_judges_library("main.py", "import atcoder.dsu\n")]
#[case::comments("main.js", "/*\nrequire('./helper');\n*/\n// require('./helper');\n")]
#[case::condition("main.js", "if (process.env.LOCAL) {\n  require('./helper');\n}\n")]
#[case::modifier("main.rb", "require_relative 'helper' if ENV['LOCAL']\n")]
fn a_file_that_the_judge_does_not_need_is_no_obstacle(#[case] name: &str, #[case] top: &str) {
    let folder = among_helpers(name, top);
    assert_eq!(folder.bundle(&[name, "--out=-"]).success(), folder.read(name));
}

#[rstest]
#[case::behind_an_if("main.py", "if True:\n    import helper\n", "No module named 'helper'")]
#[case::on_pythonpath("main.py", "if True:\n    import tools\n", "No module named 'tools'")]
#[case::data("main.py", "open(__file__.replace('main.py', 'helper.py'))\n", "FileNotFoundError")]
#[case::require("main.js", "require('./helper');\n", "Cannot find module './helper'")]
#[case::require_relative("main.rb", "require_relative 'helper'\n", "cannot load such file")]
#[case::npm_package("main.js", "require('left');\n", "Cannot find module 'left'")]
#[case::load_path("main.rb", "require 'tools'\n", "cannot load such file -- tools")]
fn a_run_alone_shows_what_else_is_needed(
    #[case] name: &str,
    #[case] top: &str,
    #[case] cause: &str,
) {
    let folder = among_helpers(name, top);
    let kit = folder.path("kit").display().to_string();
    let run = folder.bundle_with(&[("PYTHONPATH", &kit), ("RUBYLIB", &kit)], &[name, "--out=-"]);
    run.assert_refused(&format!("{name} works here, but not as on the judge"));
    run.assert_refused(cause);
}

/// A right program that starts with `top`, among files that it may ask for.
fn among_helpers(name: &str, top: &str) -> Folder {
    let code = match name {
        "main.py" => PYTHON,
        "main.js" => NODE,
        _ => RUBY,
    };
    let helpers = "helper.py helper.js helper.rb heapq.py kit/tools.py kit/tools.rb atcoder/dsu.py \
                   node_modules/left.js";
    let folder = Folder::with(&Vec::from_iter(helpers.split(' ').map(|helper| (helper, ""))));
    folder.write(name, format!("{top}{code}"));
    folder
}

#[rstest]
#[case::another_file("Main", "Eight.VALUE", "cannot find symbol")]
#[case::no_class_main("Solution", "8", "alone as Main.java")]
fn java_is_one_file_with_the_class_main(
    #[case] class: &str,
    #[case] answer: &str,
    #[case] cause: &str,
) {
    let name = format!("{class}.java");
    let eight = ("Eight.java", "class Eight { static int VALUE = 8; }");
    let folder = Folder::with(&[(&name, &java(class, answer)), eight]);
    folder.bundle(&[&name, "--out=-"]).assert_refused(cause);
}

#[rstest]
#[case::newer(
    "v23.1.0",
    "atcoder",
    Some("23.1.0 cannot catch a function or syntax that atcoder's 22.19 lacks")
)]
#[case::same("v22.19.7", "atcoder", None)]
#[case::older("v22.2.0", "atcoder", None)]
#[case::another_judge("v22.2.0", "paiza", Some("paiza's 16.17 lacks"))]
#[case::not_known("v23.1.0", "other", None)]
fn a_newer_interpreter_is_noted_each_time(
    #[case] version: &str,
    #[case] site: &str,
    #[case] note: Option<&str>,
) {
    let folder = Folder::with(&[
        ("main.js", NODE),
        ("judge.toml", "[javascript]\ninterpreter = 'bin/node'\n"),
    ]);
    folder.program("node", &format!("[ \"$1\" = --version ] && echo {version} || echo 8"));
    for _ in 0..2 {
        let run = folder.bundle(&["main.js", "--judge", site]);
        let notes =
            Vec::from_iter(run.stderr.lines().map(|line| line.contains(note.unwrap_or("?"))));
        assert_eq!(notes, Vec::from_iter(note.map(|_| true)), "{}", run.stderr);
        run.success();
    }
}

#[test]
fn a_write_that_fails_leaves_the_last_bundle_whole() {
    let folder = Folder::with(&[("main.py", PYTHON)]);
    folder.bundle(&["main.py", "--out=out.py"]).success();
    // A limit on a file's size stands for a full disk.
    folder.write("main.py", format!("{PYTHON}{}\n", "#".repeat(100_000)));
    let script = r#"trap '' XFSZ; ulimit -f 50; exec "$0" bundle main.py --out out.py"#;
    let run = Run::of(folder.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_judge")]), "");
    run.assert_refused("cannot write");
    assert_eq!(folder.read("out.py"), PYTHON);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 3);
}

#[test]
fn a_file_of_the_users_never_becomes_ours_to_replace() {
    let folder = Folder::with(&[("main.py", PYTHON), ("first_try.py", PYTHON)]);
    folder.bundle(&["main.py", "--out=first_try.py"]).success();
    folder.write("main.py", format!("# newer\n{PYTHON}"));
    let run = folder.bundle(&["main.py", "--out=first_try.py"]);
    run.assert_refused("first_try.py exists and is not a bundle: give another --out");
    assert_eq!(folder.read("first_try.py"), PYTHON);
}

#[test]
fn a_bundle_is_not_taken_for_the_source_that_was_edited_last() {
    let folder = Folder::with(&[("main.py", PYTHON)]);
    for _ in 0..2 {
        assert_holds(&folder.bundle(&["--out=submit.py"]).success(), &["main.py as it is"], &[]);
    }
}

#[test]
fn a_link_is_written_through_and_stays_a_link() {
    let folder = Folder::with(&[("main.py", PYTHON), ("submit/out.py", "")]);
    std::os::unix::fs::symlink("submit/out.py", folder.path("link.py")).unwrap();
    folder.bundle(&["main.py", "--out=link.py"]).success();
    assert_eq!(
        (&*folder.read("submit/out.py"), folder.path("link.py").is_symlink()),
        (PYTHON, true)
    );
    folder.bundle(&["main.py", "--out=submit"]).assert_refused("cannot write submit");
}
