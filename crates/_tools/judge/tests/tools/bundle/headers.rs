//! A C++ bundle has the user's own headers in it.

use rstest::rstest;

use super::bundling::assert_holds;
use super::folder::Folder;

const MAIN: &str = r#"#include <cstdio>
int main() { int n; return std::scanf("%d", &n) == 1 && std::printf("%d\n", twice(n)) < 0; }
"#;
const TWICE: &str = "#pragma once\ninline int twice(int n) { return 2 * n; }\n";

fn starting(top: &str, files: &[(&str, &str)]) -> Folder {
    Folder::with(&[files, &[("main.cpp", &format!("{top}{MAIN}"))]].concat())
}

#[test]
fn each_header_goes_in_once_at_its_first_include_that_counts() {
    let top = r#"#ifdef LOCAL
#include "lib/add.hpp"
#include "debug.hpp"
#endif
#ifndef ONLINE_JUDGE
#include "debug.hpp"
#endif
// #include "debug.hpp"
  #  include "lib/twice.hpp" // doubles
#include <add.hpp>
#include "lib/../lib/twice.hpp"
const int row[] = {
#include "one.inc"
#include "one.inc"
};
static_assert(sizeof row == 2 * sizeof(int));
"#;
    let twice = "\u{feff}# pragma once\r\n#include \"add.hpp\"\r\n#include <cstddef>\r\nint twice(int n) { return add(n, n); } // last";
    let add = "#ifndef ADD\n#define ADD\nint add(int a, int b) { return a + b; }\n#endif\n";
    let folder = starting(
        top,
        &[
            ("lib/twice.hpp", twice),
            ("lib/add.hpp", add),
            ("debug.hpp", "// private\n"),
            ("one.inc", "1,\n"),
            ("judge.toml", "[cpp]\nflags = '-DLOCAL -I lib'\n"),
        ],
    );
    let run = folder.bundle(&["main.cpp", "--out=-"]);
    assert_holds(&run.stderr, &["main.cpp with its headers"], &[]);
    let (unreached, _) = top.split_once("  #  include").unwrap();
    let expected = format!(
        "{unreached}{add}#include <cstddef>\r\nint twice(int n) {{ return add(n, n); }} // last\n\
         const int row[] = {{\n1,\n1,\n}};\nstatic_assert(sizeof row == 2 * sizeof(int));\n{MAIN}"
    );
    assert_eq!(run.success(), expected);
}

#[rstest]
#[case::flag("CXX", "g++ -Imy\\ lib")]
#[case::system_flag("CXX", "g++ -isystem 'my lib'")]
#[case::variable("CPLUS_INCLUDE_PATH", "my lib")]
fn a_header_from_an_include_path_goes_in(#[case] variable: &str, #[case] value: &str) {
    let folder = starting("#include <twice.hpp>\n", &[("my lib/twice.hpp", TWICE)]);
    let text = folder.bundle_with(&[(variable, value)], &["main.cpp", "--out=-"]).success();
    assert_eq!(text, TWICE.replace("#pragma once\n", "") + MAIN);
}

#[rstest]
fn ac_library_goes_in_only_for_a_judge_that_lacks_it(#[values("atcoder", "paiza")] site: &str) {
    let top = "#if __has_include(<atcoder/all>)\n#include <atcoder/all>\n#endif\n";
    let folder = starting(
        top,
        &[
            ("acl/atcoder/all", "#include <atcoder/string>\n#include <climits>\n"),
            ("acl/atcoder/string", TWICE),
            ("judge.toml", "[cpp]\nflags = '-I acl'\n"),
        ],
    );
    let text = folder.bundle(&["main.cpp", "--out=-", "--judge", site]).success();
    let put_in =
        format!("#if 1\n{}#include <climits>\n#endif\n", TWICE.replace("#pragma once\n", ""));
    assert_eq!(text, format!("{}{MAIN}", if site == "atcoder" { top } else { &put_in }));
}

#[rstest]
#[case::debugging("#if __has_include(\"debug.hpp\")\n#include \"debug.hpp\"\n#endif\n")]
#[case::own_copy_of_a_standard_header("#include \"bits/stdc++.h\"\n")]
#[case::quoted_standard_header("#include \"stdlib.h\"\n")]
fn what_the_judge_does_not_need_stays_out(#[case] top: &str) {
    let top = format!("{top}int twice(int n) {{ return 2 * n; }}\n");
    let folder = starting(&top, &[("debug.hpp", "int debug;\n"), ("bits/stdc++.h", "int copy;\n")]);
    assert_eq!(folder.bundle(&["main.cpp", "--out=-"]).success(), folder.read("main.cpp"));
}

#[test]
fn a_comment_in_shift_jis_keeps_its_bytes() {
    let folder = starting("#include \"twice.hpp\"\n", &[]);
    folder.write("twice.hpp", b"// \x93\xf1\x94\x7b\nint twice(int n) { return 2 * n; }\n");
    folder.bundle(&["main.cpp", "--out=out.cpp"]).success();
    assert!(std::fs::read(folder.path("out.cpp")).unwrap().starts_with(b"// \x93\xf1\x94\x7b\n"));
}

#[rstest]
#[case::macro_of_the_users("-DTIMES=2", "int twice(int n) { return TIMES * n; }\n")]
#[case::forced_header("-include twice.hpp", "")]
#[case::other_answer("-DLOCAL", "int twice(int n) {\n#ifdef LOCAL\nn *= 2;\n#endif\nreturn n; }\n")]
fn what_needs_the_users_flags_is_refused(#[case] flags: &str, #[case] top: &str) {
    let config = format!("[cpp]\nflags = '{flags}'\n");
    let folder = starting(top, &[("twice.hpp", TWICE), ("judge.toml", &config)]);
    let run = folder.bundle(&["main.cpp", "--out=-"]);
    run.assert_refused("main.cpp works here, but not as on the judge");
}

#[test]
fn a_library_that_the_judge_may_lack_is_named() {
    let files = [("inc/boost/twice.hpp", TWICE), ("judge.toml", "[cpp]\nflags = '-I inc'\n")];
    let folder = starting("#include <boost/twice.hpp>\n", &files);
    assert_eq!(folder.bundle(&["main.cpp", "--out=-"]).success(), folder.read("main.cpp"));
    let run = folder.bundle(&["main.cpp", "--out=-", "--judge=paiza"]);
    assert_holds(
        &run.stderr,
        &["main.cpp:1: it is not known whether paiza has the library `boost`"],
        &[],
    );
    assert_eq!(run.success(), folder.read("main.cpp"));
}
