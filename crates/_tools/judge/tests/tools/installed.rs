//! The README's path for a user's own folders, from an installed copy with no clone and no cargo.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::scratch::real_root;
use judge_problem::files::in_path;
use test_kit::Run;

use crate::assert_says;
use crate::folders::OwnFolder;

const TASKS: &str = include_str!("../../../judge-statement/tests/statements/pages/two-tasks.html");
const RIGHT: &str = "input()\nprint(sum(map(int, input().split())))\n";

#[test]
#[ignore = "it builds the last commit for release, so only CI runs it"]
fn a_page_and_a_wrong_program_give_the_smallest_input() {
    let home = OwnFolder::with(&[("tasks_print.html", TASKS), ("tmp/.keep", "")]);
    let mut install = Command::new(env!("CARGO"));
    install.args(["install", "--quiet", "judge", "--locked", "--git"]);
    install.arg(format!("file://{}", real_root().display())).arg("--root").arg(home.path(""));
    Run::of(install.current_dir(home.path("")).env_remove("CARGO_TARGET_DIR"), "").success();

    let mut ask = Command::new("python3");
    let python = Run::of(ask.args(["-c", "import sys; print(sys.executable)"]), "").success();
    symlink(python.trim(), home.path("bin/python3")).unwrap();
    for tool in ["sh", "rm"] {
        symlink(in_path(tool.as_ref()).unwrap(), home.path("bin").join(tool)).unwrap();
    }
    let judge = |folder: &str, line: &str| {
        let mut command = Command::new(home.path("bin/judge"));
        command.args(line.split(' ')).current_dir(home.path(folder)).env_clear();
        command.envs(
            [("PATH", "bin"), ("HOME", ""), ("TMPDIR", "tmp")]
                .map(|(name, path)| (name, home.path(path))),
        );
        Run::of(&mut command, "")
    };

    judge("", "new demo --from tasks_print.html --with python").success();
    assert!(home.path("demo/b/main.py").is_file());

    let wrong = RIGHT.replace("map(int, input().split())", "set(map(int, input().split()))");
    home.write("a/page.html", TASKS.split("<span class=\"h2\">B").next().unwrap());
    home.write("a/main.py", &wrong);
    home.write("a/accepted.py", RIGHT);
    judge("a", "new main.py --from page.html").success();
    assert_eq!(fs::read_to_string(home.path("a/main.py")).unwrap(), wrong);
    assert_says(&judge("a", "check main.py --ref accepted.py"), 1, &["WA on", "input:\n2\n1 1\n"]);
    assert_eq!(judge("a", "run main.py --case 1").success(), "7\n");
    assert_eq!(judge("a", "bundle main.py --out -").success(), wrong);
    assert_eq!(home.path("tmp").read_dir().unwrap().count(), 1);
}
