//! `make new FROM=`, from each kind of source.

use super::{TOOL, page_text};
use crate::scratch::Scratch;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;
use test_kit::Run;

fn new(scratch: &Scratch, name: &str, from: &str, paste: impl AsRef<[u8]>) -> Run {
    let mut command = scratch.command(TOOL, &["new", "--from", from, name]);
    Run::of(command.env("no_proxy", "*"), paste)
}

/// Answers one request on loopback, and gives the address.
fn serve(status: &'static str, body: String) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/contests/demo1/tasks/demo1_b", listener.local_addr().unwrap());
    thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        let _ = write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    });
    url
}

#[test]
fn a_url_gives_a_whole_problem() {
    let scratch = Scratch::without_builds("first");
    let account = new(&scratch, "demo", &serve("200 OK", page_text("served.html")), "").success();
    assert!(account.contains("atcoder, 2.5 s, 512 MiB, tolerance 1e-7"), "{account}");
    assert!(account.contains("? 灯籠は倒れない"), "{account}");
    assert_eq!(scratch.read("samples/demo/sample-1.out"), "1.5\n");
    assert!(
        scratch
            .read("crates/demo/Cargo.toml")
            .contains("timeout = 2.5\nmemory = 512\ntolerance = 1e-7")
    );
    assert!(scratch.read("crates/demo/input.txt").contains("|S| = N"));
    assert!(scratch.read("crates/demo/src/main.rs").contains("a: [i64; n],"));
}

#[test]
fn a_failure_says_why_and_makes_nothing() {
    let scratch = Scratch::without_builds("first");
    let login = "<form><h2>Sign In</h2></form>".to_owned();
    for (status, body) in [("403 Forbidden", ""), ("302 Found", ""), ("200 OK", &login)] {
        new(&scratch, "demo", &serve(status, body.to_owned()), "").assert_refused("Save the page");
    }
    let huge = " ".repeat((8 << 20) + 1);
    new(&scratch, "demo", &serve("200 OK", huge.clone()), "").assert_refused("larger than 8 MiB");
    new(&scratch, "demo", "-", huge).assert_refused("larger than 8 MiB");
    new(&scratch, "demo", "-", b"\x93\xfc\x97\xcd").assert_refused("as UTF-8");
    new(&scratch, "demo", "-", "hello").assert_refused("found no sample");
    new(&scratch, "demo", "lost.html", "").assert_refused("cannot read lost.html");
    new(&scratch, "../demo", "-", page_text("paiza.txt")).assert_refused("expected a name");
    assert!(!scratch.path("crates/demo").exists() && !scratch.path("samples/demo").exists());
}

#[test]
fn a_problem_that_exists_keeps_what_it_has() {
    let scratch = Scratch::without_builds("first");
    scratch.write("samples/first/sample-1.in", "1 1\n.\n");
    scratch.write("samples/first/sample-1.out", "mine\n");
    let solver = scratch.read("crates/first/src/main.rs");
    assert!(new(&scratch, "first", "-", page_text("paiza.txt")).success().contains("and 1 added"));
    assert_eq!(scratch.read("samples/first/sample-1.out"), "mine\n");
    assert_eq!(scratch.read("samples/first/sample-2.out"), "2\n");
    assert_eq!(scratch.read("crates/first/src/main.rs"), solver);
}

#[test]
fn a_statement_gives_input_txt_to_a_problem_whose_samples_fit_it() {
    let page = "制約\n1 ≤ N ≤ 9\n入力\nN\n入力例 1\n3\n出力例 1\n0\n";
    for (sample, gets_it) in [("5\n", true), ("50\n", false)] {
        let scratch = Scratch::without_builds("first");
        scratch.sample("first", sample, "0\n");
        let report = new(&scratch, "first", "-", page).success().to_owned();
        assert_eq!(report.contains("This format, in crates/first/input.txt"), gets_it, "{report}");
        let written = std::fs::read_to_string(scratch.path("crates/first/input.txt")).ok();
        assert_eq!(written.as_deref(), gets_it.then_some("N\n\n1 <= N <= 9\n"));
    }
}

#[test]
fn a_folder_gives_samples_and_the_plain_template() {
    let scratch = Scratch::without_builds("first");
    for (folder, input, output) in
        [("oj", "test/sample-1.in", "test/sample-1.out"), ("tools", "in_1.txt", "out_1.txt")]
    {
        scratch.write(&format!("{folder}/{input}"), "5\r\n");
        scratch.write(&format!("{folder}/{output}"), "25\r\n");
        assert!(new(&scratch, folder, folder, "").success().contains("No format"));
        assert_eq!(scratch.read(&format!("samples/{folder}/sample-1.out")), "25\n");
    }
}

#[test]
fn the_account_names_the_setting_to_fill_in() {
    let scratch = Scratch::without_builds("first");
    assert!(
        new(&scratch, "many", "-", page_text("saved.html")).success().contains("add a `checker`")
    );
    let talk = "問題文\nインタラクティブに数を当ててください。\n";
    assert!(new(&scratch, "talk", "-", talk).success().contains("Add an `interactor`"));
}

#[test]
fn a_contest_gives_a_problem_for_each_task() {
    let scratch = Scratch::without_builds("first");
    let contest = page_text("two-tasks.html");
    new(&scratch, "demo1", "-", &contest).success();
    assert_eq!(scratch.read("samples/demo1-a/sample-2.out"), "9\n");
    assert_eq!(scratch.read("samples/demo1-b/sample-1.out"), "5\n");
    assert!(!scratch.path("samples/demo1-b/sample-2.in").exists());
    assert_eq!(new(&scratch, "demo1", "-", &contest).success().matches("and 0 added").count(), 2);

    assert!(new(&scratch, "demo2-b", "-", &contest).success().contains("Taking only B"));
    assert_eq!(scratch.read("samples/demo2-b/sample-1.out"), "5\n");

    scratch.write("crates/demo3-b/notes.txt", "mine");
    new(&scratch, "demo3", "-", &contest).assert_refused("taken");
    assert!(!scratch.path("crates/demo3-a").exists() && !scratch.path("samples/demo3-a").exists());
}

#[test]
fn another_tasks_samples_are_not_added() {
    let scratch = Scratch::without_builds("first");
    let page = page_text("served.html");
    new(&scratch, "demo", "-", &page).success();
    let other = page.replace("4 -1", "5 6");
    new(&scratch, "demo", "-", other.replace("demo1_b", "demo1_c")).assert_refused("another task");
    assert!(!scratch.path("samples/demo/sample-2.in").exists());
    let in_english = other.replace("demo1_b", "demo1_b?lang=en");
    assert!(new(&scratch, "demo", "-", in_english).success().contains("and 1 added"));
    let unlinked = page_text("kilobytes.html");
    assert!(new(&scratch, "demo", "-", unlinked).success().contains("does not fit the format"));
}

#[test]
fn how_answers_are_compared_is_stored() {
    let scratch = Scratch::without_builds("first");
    let settings = |name: &str, page: &str| {
        new(&scratch, name, "-", page_text(page)).success();
        let workspace = judge_problem::Workspace { root: scratch.path("") };
        let settings = workspace.problem(Some(name), &Vec::new()).unwrap().settings;
        (settings.ignore_case, settings.several_answers)
    };
    assert_eq!(settings("cased", "any-case.html"), (true, false));
    assert_eq!(settings("many", "saved.html"), (false, true));
    assert_eq!(settings("plain", "kilobytes.html"), (false, false));
    let account = new(&scratch, "plain", "-", page_text("any-case.html")).success();
    assert!(account.contains("add `ignore-case = true` to"), "{account}");
}

#[test]
fn a_language_is_added_and_never_overwritten() {
    let scratch = Scratch::without_builds("first");
    let with =
        |language| Run::of(&mut scratch.command(TOOL, &["new", "first", "--with", language]), "");
    scratch.write("crates/first/input.txt", "H W\n");
    scratch.write("crates/first/main.cpp", "// mine\n");
    with("python").success();
    assert!(scratch.read("crates/first/main.py").contains("H, W = map(int, input().split())"));
    scratch.write("crates/first/src/main.rs", "fn main() {}\n");
    let account = with("cpp").success();
    assert!(account.contains("left as it is"), "{account}");
    assert!(account.ends_with("make check P=first CMD=crates/first/main.cpp\n"), "{account}");
    assert_eq!(scratch.read("crates/first/main.cpp"), "// mine\n");
    with("cobol").assert_refused("WITH: expected one of rust");
}

#[test]
fn a_contests_folder_gives_a_problem_for_each_task() {
    let scratch = Scratch::without_builds("first");
    for (task, answer) in [("a", "1\n"), ("b", "2\n")] {
        scratch.write(&format!("acc/{task}/tests/sample-1.in"), "0\n\n");
        scratch.write(&format!("acc/{task}/tests/sample-1.out"), answer);
    }
    scratch.write("acc/b/tests/sample-2.in", "7\n");
    let account = new(&scratch, "demo", "acc", "").success();
    assert!(account.contains("Not read as a sample: \"acc/b/tests/sample-2.in\""), "{account}");
    assert_eq!(scratch.read("samples/demo-a/sample-1.in"), "0\n\n");
    assert_eq!(scratch.read("samples/demo-b/sample-1.out"), "2\n");
}

#[test]
fn cargo_compete_gives_samples_and_settings() {
    let scratch = Scratch::without_builds("first");
    let suite = "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch:\n  Float:\n    relative_error: 1e-6\n    \
        absolute_error: 1e-6\n\ncases:\n  - name: sample1\n    in: |\n      2\n      3 4\n    out: |\n      \
        3.5\n  - name: sample2\n    in: \"0\\n\\n\"\n    out: 0\n";
    scratch.write("compete/testcases/a.yml", suite);
    for (name, from) in [("one", "compete/testcases/a.yml"), ("two", "compete")] {
        let account = new(&scratch, name, from, "").success();
        assert!(account.contains("2.5 s, tolerance 1e-6"), "{account}");
        assert_eq!(scratch.read(&format!("samples/{name}/sample-1.in")), "2\n3 4\n");
        assert_eq!(scratch.read(&format!("samples/{name}/sample-2.in")), "0\n\n");
        assert_eq!(scratch.read(&format!("samples/{name}/sample-2.out")), "0\n");
    }
    for endless in ["a: &a [1]\ncases: [*a, *a]".to_owned(), "- ".repeat(99)] {
        scratch.write("endless.yml", &endless);
        new(&scratch, "three", "endless.yml", "").assert_refused("are not read");
    }
    scratch.write("other.yml", "jobs: 3\n");
    new(&scratch, "three", "other.yml", "").assert_refused("not a file of cargo-compete's");
}

#[test]
fn advice_names_the_real_cause() {
    let scratch = Scratch::without_builds("first");
    let refuses = |page: &str, cause| new(&scratch, "demo", "-", page).assert_refused(cause);
    refuses("From: <Saved by Blink>\r\nMIME-Version: 1.0\r\n\r\n=E5=85=A5", "saved as MHTML");
    refuses(
        "<div>time limit per test</div><div>Input</div><pre>1</pre>",
        "another judge, Codeforces",
    );
    refuses("入力\nN\n入力例 1\n5\n", "Not read: \"入力例 1\"");
}

#[test]
fn a_page_may_be_saved_as_utf_16() {
    let scratch = Scratch::without_builds("first");
    let text = format!("\u{feff}{}", page_text("paiza.txt"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    new(&scratch, "demo", "-", bytes).success();
    assert_eq!(scratch.read("samples/demo/sample-2.out"), "なし\n");
}

#[test]
fn a_brute_force_goes_where_the_problem_finds_it() {
    let scratch = Scratch::without_builds("first");
    scratch.write("crates/first/input.txt", "H W\n");
    let new = |name| Run::of(&mut scratch.command(TOOL, &["new", name]), "");
    for (name, file, code) in [
        ("brute.py", "crates/first/brute.py", "H, W = map("),
        ("crates/first/brute.rs", "crates/first/examples/first_brute.rs", "input! { h:"),
    ] {
        let report = new(name).success();
        assert!(
            report.ends_with(&format!("slow, in {file}, and run: make check P=first\n")),
            "{report}"
        );
        assert!(scratch.read(file).contains(code));
    }
    new("crates/frist/brute.py").assert_refused("expected one of the problems");
    assert!(!scratch.path("crates/frist").exists());
}
