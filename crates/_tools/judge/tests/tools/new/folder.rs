//! `judge new` in a user's own folder.

use std::fs;
use std::path::Path;
use std::process::Command;

use expect_test::expect;
use rstest::rstest;
use tempfile::TempDir;
use test_kit::Run;

use super::TOOL;

pub struct OwnFolder(TempDir);

impl OwnFolder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = OwnFolder(tempfile::tempdir().unwrap());
        fs::create_dir(folder.0.path().join("work")).unwrap();
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join("work").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join("work").join(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path().join("work")).env("LC_ALL", "C");
        crate::scratch::keep_apart(&mut command);
        command
    }

    /// Runs `judge` with these words, and with `paste` as its input.
    pub fn judge(&self, words: &str, paste: &str) -> Run {
        Run::of(self.command(TOOL).args(words.split(' ')), paste)
    }

    /// Every file and every empty folder, in order.
    pub fn files(&self) -> String {
        fn below(path: &Path, name: &str) -> Vec<String> {
            let names = fs::read_dir(path).into_iter().flatten();
            let names = names.map(|entry| entry.unwrap().file_name().into_string().unwrap());
            let found: Vec<_> =
                names.flat_map(|it| below(&path.join(&it), &format!("{name}/{it}"))).collect();
            if found.is_empty() { vec![name.trim_start_matches('/').into()] } else { found }
        }
        let mut names = below(&self.0.path().join("work"), "");
        names.sort();
        names.join(" ")
    }
}

/// A task whose answer is the sum of a row.
fn page(row: &str) -> String {
    let sum: u32 = row.split(' ').map(|word| word.parse::<u32>().unwrap()).sum();
    let count = row.split(' ').count();
    format!(
        "実行時間制限: 20 sec / メモリ制限: 256 MiB\n問題文\n合計を求めます。\n制約\n1≤N≤9\n1≤A_i≤50\n\
         入力\nN\nA_1 ... A_N\n出力\n合計を出力します。\n入力例 1\n{count}\n{row}\n出力例 1\n{sum}\n"
    )
}

fn contest() -> String {
    super::page_text("two-tasks.html")
}

#[test]
fn a_page_gives_three_kinds_of_file_and_leads_to_a_failing_input() {
    let folder = OwnFolder::with(&[("input.txt", "my scratch")]);
    expect![[r#"
        Made main.problem.toml: atcoder, 20 s, 256 MiB
        Samples: 1 in test
        This format, in main.problem.toml, accepts every sample:

            N
            A_1 ... A_N

            1 <= N <= 9
            1 <= A_i <= 50

        Write the solution in main.py, and run: judge check main.py
    "#]]
    .assert_eq(&folder.judge("new main.py --from -", &page("3 4")).success());
    expect!["input.txt main.problem.toml main.py test/sample-1.in test/sample-1.out"]
        .assert_eq(&folder.files());
    expect![[r#"
        site = "atcoder"
        timeout = 20
        memory = 256

        format = '''
        N
        A_1 ... A_N

        1 <= N <= 9
        1 <= A_i <= 50
        '''
    "#]]
    .assert_eq(&folder.read("main.problem.toml"));
    assert_eq!(folder.read("input.txt"), "my scratch");

    expect![[r#"
        Write a solution that is plainly right, however slow, in brute.py, and run: judge check main.py
    "#]].assert_eq(&folder.judge("new brute.py", "").success());
    for (file, answer) in [("main.py", "print(sum(set(A)))"), ("brute.py", "print(sum(A))")] {
        folder.write(file, &folder.read(file).replace("raise NotImplementedError", answer));
    }
    let check = folder.judge("check main.py --search 100", "");
    assert!(check.status == Some(1) && check.stdout.contains("\n2\n1 1\n"), "{check:?}");
}

#[test]
fn a_second_run_changes_nothing() {
    let folder = OwnFolder::with(&[("main.py", "# mine")]);
    folder.judge("new main.py --from -", &page("3 4")).success();
    let before = (folder.files(), folder.read("main.problem.toml"));
    expect![[r#"
        Samples: 1 there already, and 0 added in test
        main.py exists already, and is left as it is. Run: judge check main.py
    "#]]
    .assert_eq(&folder.judge("new main.py --from -", &page("3 4")).success());
    assert_eq!((folder.files(), folder.read("main.problem.toml")), before);
    assert_eq!(folder.read("main.py"), "# mine");
}

#[rstest]
#[case("main.py", &[("test/sample-1.in", "2\r\n3 4\r\n"), ("test/sample-1.out", "7")])]
#[case("main.py", &[("tests/sample-1.in", "2\n3 4\n"), ("tests/sample-1.out", "7\n")])]
#[case("main.py", &[("in_1.txt", "2\n3 4\n"), ("out_1.txt", "7\n")])]
#[case("src/bin/a.rs", &[("Cargo.toml", ""), ("testcases/a.yml", "cases:\n- in: \"2\\n3 4\"\n  out: 7\n")])]
fn another_tools_samples_stay_where_they_lie(#[case] source: &str, #[case] files: &[(&str, &str)]) {
    let folder = OwnFolder::with(files);
    let report = folder.judge(&format!("new {source} --from -"), &page("3 4")).success();
    assert!(report.contains("1 there already, and 0 added"), "{report}");
    assert_eq!(folder.files().split(' ').count(), files.len() + 2, "{}", folder.files());
}

#[rstest]
#[case("a", "b", "test/a/")]
#[case("knight", "maze", "test/")]
fn two_tasks_in_one_folder_keep_their_own_samples(
    #[case] first: &str,
    #[case] second: &str,
    #[case] first_samples: &str,
) {
    let folder = OwnFolder::with(&[]);
    folder.judge(&format!("new {first}.py --from -"), &page("3 4")).success();
    folder.judge(&format!("new {second}.py --from -"), &page("5")).success();
    assert_eq!(folder.read(&format!("{first_samples}sample-1.out")), "7\n");
    assert_eq!(folder.read(&format!("test/{second}/sample-1.out")), "5\n");
    assert_eq!(folder.files().split(' ').count(), 8);

    folder.judge(&format!("new {second}_brute.py"), "").success();
    assert!(folder.read(&format!("{second}_brute.py")).contains("A = list("));
}

#[test]
fn a_brute_force_must_say_whose_it_is() {
    let folder = OwnFolder::with(&[("a.problem.toml", ""), ("b.problem.toml", "")]);
    folder.judge("new brute.py", "").assert_refused("as in a_brute.py");
}

#[test]
fn a_brute_force_beside_ojs_samples_is_told_how_to_get_its_reading_code() {
    let samples = [("test/sample-1.in", "2\n3 4\n"), ("test/sample-1.out", "7\n")];
    expect![[r#"
        No format, as no statement came with the samples. To get one, paste it: judge new mine.py --from -
        Write a solution that is plainly right, however slow, in brute.py, and run: judge check mine.py
    "#]]
    .assert_eq(&OwnFolder::with(&[samples[0], samples[1], ("mine.py", "")]).judge("new brute.py", "").success());
}

#[test]
fn with_no_name_the_problem_is_made_here() {
    let folder = OwnFolder::with(&[]);
    folder.judge("new --from -", &page("3 4")).success();
    assert_eq!(folder.files(), "main.problem.toml main.py test/sample-1.in test/sample-1.out");
}

#[test]
fn another_tasks_page_is_refused() {
    let folder = OwnFolder::with(&[]);
    folder.judge("new main.py --from -", &page("3 4")).success();
    let before = folder.files();
    folder.judge("new main.py --from -", &page("5")).assert_refused("another task");
    folder.judge("new main.cpp --from -", &page("5")).assert_refused("another task");
    assert_eq!(folder.files(), before);
}

#[test]
fn a_paste_adds_the_format_to_stored_settings() {
    let folder = OwnFolder::with(&[("main.problem.toml", "timeout = 9 # mine")]);
    folder.judge("new main.rb --from -", &page("3 4")).success();
    assert!(
        folder.read("main.problem.toml").starts_with("timeout = 9 # mine\n\nformat = '''\nN\n")
    );
    assert!(folder.read("main.rb").contains("a = gets.split.map(&:to_i)"));
}

#[rstest]
#[case("python", "main.py", "N = int(input())")]
#[case("c++", "main.cpp", "cin >> N;")]
#[case("rust", "main.rs", "use proconio::input;")]
#[case("js", "main.js", "const N = Number(next());")]
#[case("java", "Main.java", "class Main")]
#[case("ruby", "main.rb", "n = gets.to_i")]
fn a_folder_gets_the_main_file_of_its_language(
    #[case] with: &str,
    #[case] file: &str,
    #[case] code: &str,
) {
    let folder = OwnFolder::with(&[]);
    folder.judge(&format!("new sum --from - --with {with}"), &page("3 4")).success();
    let source = folder.read(&format!("sum/{file}"));
    assert!(source.contains(code) && !source.contains("solver_cli"), "{source}");
    assert_eq!(folder.read("sum/test/sample-1.out"), "7\n");
}

#[test]
fn rust_for_paiza_needs_no_crate() {
    let folder = OwnFolder::with(&[]);
    folder.judge("new main.rs --from - --judge paiza", &page("3 4")).success();
    assert!(folder.read("main.rs").contains("let n = next().parse::<usize>().unwrap();"));
}

#[test]
fn a_contest_gives_a_folder_for_each_task() {
    let folder = OwnFolder::with(&[]);
    let report = folder.judge("new demo1 --from - --with python", &contest()).success();
    assert!(report.ends_with("judge check demo1/b/main.py\n"), "{report}");
    expect!["demo1/a/main.problem.toml demo1/a/main.py demo1/a/test/sample-1.in demo1/a/test/sample-1.out demo1/a/test/sample-2.in demo1/a/test/sample-2.out demo1/b/main.problem.toml demo1/b/main.py demo1/b/test/sample-1.in demo1/b/test/sample-1.out"].assert_eq(&folder.files());
}

#[rstest]
#[case("b.py", "test/b")]
#[case("demo1/b/main.py", "demo1/b/test")]
#[case("demo1/b", "demo1/b/test")]
fn a_tasks_name_takes_only_that_task(#[case] name: &str, #[case] samples: &str) {
    let folder = OwnFolder::with(&[]);
    folder.judge(&format!("new {name} --from -"), &contest()).success();
    assert_eq!(folder.read(&format!("{samples}/sample-1.out")), "5\n");
    assert_eq!(folder.files().split(' ').count(), 4);
}

#[rstest]
#[case("new main.py --from -", "only A, B")]
#[case("new z --from -", "found no task Z")]
#[case("new gen.py", "a helper's name")]
#[case("new a_checker.cpp", "a helper's name")]
#[case("new main.cob", "add it to judge.toml")]
#[case("new main.py --with cpp", "not in the language of --with")]
#[case("new demo --with cobol", "--with: expected one of rust")]
#[case("new demo --judge nowhere", "--judge: expected")]
#[case("listen --with cobol", "--with: expected one of rust")]
fn a_bad_command_writes_nothing(#[case] words: &str, #[case] message: &str) {
    let folder = OwnFolder::with(&[]);
    folder.judge(words, &contest()).assert_refused(message);
    assert_eq!(folder.files(), "");
}

#[rstest]
fn a_name_that_check_takes_for_a_solution_is_no_helpers(
    #[values("gen_random.py", "brute_force.py")] name: &str,
) {
    let said = OwnFolder::with(&[]).judge(&format!("new {name}"), "").success();
    assert!(said.ends_with(&format!("run: judge check {name}\n")), "{said}");
}

#[test]
fn with_no_page_only_the_source_is_written() {
    let folder = OwnFolder::with(&[]);
    expect![[r#"
        No samples yet. Put sample-1.in and sample-1.out in test.
        Write the solution in main.cpp, and run: judge check main.cpp
    "#]]
    .assert_eq(&folder.judge("new main.cpp", "").success());
    assert_eq!(folder.files(), "main.cpp");
}

#[test]
fn judge_toml_gives_the_language_and_its_template() {
    let config = "with = 'cpp'\nsite = 'other'\n[cpp]\ntemplate = 'my.cpp'\n\
                  [go]\nrun = 'go run {source}'\ntemplate = 'my.go'\n[ruby]\ntemplate = 'lost.rb'\n";
    let folder = OwnFolder::with(&[
        ("judge.toml", config),
        ("my.cpp", "void solve() {\n  // {{read}}\n}\n"),
        ("my.go", "package main\n// {{read}}\n"),
    ]);
    folder.judge("new sum --from -", &page("3 4")).success();
    expect![[r#"
        void solve() {
          ios::sync_with_stdio(false);
          cin.tie(nullptr);

          int N;
          cin >> N;
          vector<int> A(N);
          for (int i = 0; i < N; i++) cin >> A[i];
        }
    "#]]
    .assert_eq(&folder.read("sum/main.cpp"));
    assert!(
        folder.judge("new sum --with go", "").success().contains("no code to read this format")
    );
    assert_eq!(folder.read("sum/main.go"), "package main\n");

    let before = folder.files();
    folder
        .judge("new other --from - --with ruby", &page("5"))
        .assert_refused("cannot read lost.rb");
    assert_eq!(folder.files(), before);
}

#[test]
fn a_full_disk_leaves_nothing_half_written() {
    let long = format!("{}入力例 2\n1\n5\n出力例 2\n{}\n", page("3 4"), "5".repeat(5000));
    let folder = OwnFolder::with(&[("old/main.problem.toml", "timeout = 9\n")]);
    for name in ["new/a", "old"] {
        let script = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" new {name}/main.py --from -");
        let run = Run::of(folder.command("sh").args(["-c", &script, TOOL]), &long);
        run.assert_refused(&format!("cannot write {name}/test/sample-2.out"));
    }
    assert_eq!(folder.files(), "old/main.problem.toml");
    assert_eq!(folder.read("old/main.problem.toml"), "timeout = 9\n");
}

#[test]
fn no_task_of_a_contests_folder_is_skipped_or_misnamed() {
    let folder = OwnFolder::with(&[]);
    let names = ["E-Maze", "c_dp", "abc300_a", "dp_b", "two_sum", "typical90_ab"];
    for name in names {
        folder.write(&format!("old/{name}/test/sample-1.in"), "1\n");
        folder.write(&format!("old/{name}/test/sample-1.out"), name);
    }
    folder.judge("new all --from old", "").success();
    for (label, name) in ["e", "c", "a", "b", "two-sum", "ab"].into_iter().zip(names) {
        assert_eq!(folder.read(&format!("all/{label}/test/sample-1.out")).trim_end(), name);
    }
}

#[test]
fn escape_codes_do_not_reach_the_terminal() {
    let folder = OwnFolder::with(&[
        ("old/test/\x1b[2J.in", "2\n"),
        ("old/in_1.txt", "1"),
        ("old/out_1.txt", "1"),
    ]);
    let page = page("3 4").replace("入力\n", "空は\x1b[31m青い\n入力\n");
    for words in ["new \x1b[2J/main.py --from -", "new x --from old", "new y --from \x1b[2J.html"] {
        let run = folder.judge(words, &page);
        let said = run.stdout + &run.stderr;
        assert!(said.contains("[2J") && !said.contains('\x1b'), "{said:?}");
    }
}
