//! `make listen`, with requests like Competitive Companion's.

use super::TOOL;
use super::folder::OwnFolder;
use crate::scratch::Scratch;
use expect_test::expect;
use judge_statement::CompanionTask;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use test_kit::Run;

struct Listener {
    child: Child,
    port: u16,
    said: Lines<BufReader<ChildStdout>>,
}

impl Listener {
    fn start(scratch: &Scratch, locale: &str, language: &str) -> Self {
        Listener::of(scratch.command(TOOL, &[]).env("LC_ALL", locale), language)
    }

    fn of(judge: &mut Command, language: &str) -> Self {
        let command = judge.args(["listen", "--port=0", "--with", language]);
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines();
        let greeting = said.next().unwrap().unwrap();
        let port = greeting.split(|c: char| !c.is_ascii_digit()).find_map(|word| word.parse().ok());
        Listener { child, port: port.unwrap(), said }
    }

    /// Gives the report, which ends at a blank line.
    fn click(&mut self, task: &Value) -> String {
        let request = post("chrome-extension://demo", &task.to_string());
        assert_eq!(send(("127.0.0.1", self.port), &request), "200");
        let lines = self.said.by_ref().map(Result::unwrap).take_while(|line| !line.is_empty());
        lines.map(|line| line + "\n").collect()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn task(url: &str, output: &str) -> String {
    let tests = [json!({"input": "1 2", "output": output})];
    json!({"url": url, "timeLimit": 1500, "memoryLimit": 256, "tests": tests}).to_string()
}

/// Gives the status of the answer.
fn send(address: (&str, u16), request: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer[9..12].to_owned()
}

fn post(origin: &str, body: &str) -> String {
    format!("POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

#[test]
fn clicks_make_problems_and_bad_requests_do_not_stop_it() {
    let scratch = Scratch::without_builds("first");
    let mut listener = Listener::start(&scratch, "C", "rust");
    let (port, said) = (listener.port, &mut listener.said);
    let mut said = said.map(Result::unwrap);
    let (v4, extension) = (("127.0.0.1", port), "moz-extension://demo");
    let url = "https://atcoder.jp/contests/demo1/tasks/demo1_d";

    let _silent = TcpStream::connect(v4).unwrap();
    for origin in ["https://example.com", "null"] {
        assert_eq!(send(v4, &post(origin, &task(url, "9"))), "403");
    }
    assert_eq!(send(v4, &post(extension, "{")), "400");
    assert_eq!(send(v4, "nonsense\r\n\r\n"), "400");
    assert_eq!(send(v4, "POST / HTTP/1.1\r\nContent-Length: 9000000\r\n\r\n"), "413");
    assert_eq!(send(v4, &post(extension, &task(url, "3"))), "200");
    assert_eq!(said.next().unwrap(), "Made crates/demo1-d: atcoder, 1.5 s, 256 MiB");

    let again = if TcpListener::bind("[::1]:0").is_ok() { ("::1", port) } else { v4 };
    assert_eq!(send(again, &post(extension, &task(url, "4"))), "200");
    assert!(said.any(|line| line.contains("there already")));
    assert_eq!(scratch.read("samples/demo1-d/sample-1.out"), "3\n");

    let mut second = scratch.command(TOOL, &["listen", "--port", &port.to_string()]);
    Run::of(&mut second, "").assert_refused("is in use");
}

#[test]
fn a_name_has_only_the_words_of_the_url() {
    let name = |url| CompanionTask::read(task(url, "").as_bytes()).ok()?.names().next();
    assert_eq!(name("https://atcoder.jp/contests/x/tasks/ABC999_D?lang=en").unwrap(), "abc999-d");
    assert_eq!(name("https://www.example.com/contest/12/problem/A").unwrap(), "example-12-a");
    assert_eq!(name("https://example.com/../../etc").unwrap(), "example-etc");
    assert_eq!(name("https://example.com/a\"\n[patch]"), None);
    assert_eq!(name("https://example.com/contest/7#problem/B").unwrap(), "example-7-b");
    assert_eq!(name("https://example.com/p/%E6%95%B0(3)?locale=en#top").unwrap(), "example-p-3");
    let long = "https://example.com/practice/basic-programming/input-and-output/easy/word-count-2/";
    assert_eq!(name(long).unwrap(), "example-input-and-output-easy-word-count-2");
}

#[test]
fn tasks_that_share_a_link_stay_apart() {
    let scratch = Scratch::without_builds("first");
    let mut listener = Listener::start(&scratch, "C", "rust");
    let mut click = |url: &str, title: &str, input: &str| {
        let tests = [json!({"input": input, "output": "0\n"})];
        let report = listener.click(&json!({"name": title, "url": url, "tests": tests}));
        let name = report.trim_end().rsplit("P=").next().unwrap();
        format!("{} {name}", if report.starts_with("Made") { "made" } else { "found" })
    };
    let (list, room) = ("https://judge.test/contest/5/problems", "https://judge.test/room");
    assert_eq!(click(list, "A. Kites", "1\n"), "made judge-test-5-a");
    assert_eq!(click(list, "B. Strings", "1\n"), "made judge-test-5-b");
    assert_eq!(click(list, "B. Струны", "1\n"), "found judge-test-5-b");
    assert_eq!(click(room, "Say \"hi\"\n[x]", "1\n"), "made judge-test-room");
    assert_eq!(click(room, "Owls", "2\n"), "made judge-test-room-2");
    assert_eq!(click(room, "Owls", "3\n"), "found judge-test-room-2");
    assert_eq!(click(room, "Say \"hi\"\n[x]", "1\n"), "found judge-test-room");
    assert!(!scratch.path("samples/judge-test-room/sample-2.in").exists());
}

#[test]
fn clicks_make_folders_where_the_user_stands() {
    let folder = OwnFolder::with(&[]);
    let mut listener = Listener::of(&mut folder.command(TOOL), "java");
    let mut click = |url: &str, title: &str| {
        let tests = [json!({"input": "1\n", "output": "2\n"})];
        listener.click(&json!({"name": title, "url": url, "timeLimit": 2000, "tests": tests}))
    };
    let shared = "https://atcoder.jp/contests/demo1/tasks/other9_a";
    let report = click(shared, "C - \"Owls\" \u{1b}[2J\u{7f}");
    assert!(
        report.ends_with("judge check demo1/c/Main.java\n") && !report.contains('\u{1b}'),
        "{report}"
    );
    assert!(click(shared, "C - Owls").contains("1 there already, and 0 added"));
    click("https://judge.test/contest/12/problem/B", "B. Kites");
    expect!["demo1/c/Main.java demo1/c/Main.problem.toml demo1/c/test/sample-1.in demo1/c/test/sample-1.out judge-test-12/b/Main.java judge-test-12/b/Main.problem.toml judge-test-12/b/test/sample-1.in judge-test-12/b/test/sample-1.out"].assert_eq(&folder.files());
    expect![[r#"
        site = "atcoder"
        url = "https://atcoder.jp/contests/demo1/tasks/other9_a"
        timeout = 2
        title = "C - \"Owls\" \u001b[2J\u007f"
    "#]]
    .assert_eq(&folder.read("demo1/c/Main.problem.toml"));
}

/// Clicks on a task of another judge, which uses files and has an empty last line.
fn report_on_a_foreign_task(locale: &str) -> String {
    let scratch = Scratch::without_builds("first");
    let report = Listener::start(&scratch, locale, "cpp").click(&json!({
        "name": "Cows", "url": "https://judge.test/cows", "timeLimit": null, "memoryLimit": 62.5,
        "tests": [{"input": "0\r\n\r\n", "output": "0.5"}],
        "input": {"type": "file", "fileName": "cows.in"}, "output": {"type": "stdout"},
    }));
    assert_eq!(scratch.read("samples/judge-test-cows/sample-1.in"), "0\n\n");
    assert!(scratch.read("crates/judge-test-cows/Cargo.toml").contains("site = \"other\""));
    assert!(scratch.read("crates/judge-test-cows/main.cpp").contains("int main()"));
    report
}

#[test]
fn a_report_in_english() {
    expect![[r#"
        Made crates/judge-test-cows: other, no time limit found, 63 MiB
        Samples: 1 in samples/judge-test-cows
        No format, as no statement came with the samples. To get one, paste it: make new P=judge-test-cows FROM=-
        The answers have decimals. If the statement allows an error, add `tolerance` to [package.metadata.judge] in crates/judge-test-cows/Cargo.toml.
        On the judge, this task uses files: "cows.in". Here a program is run on standard input and output, so switch to those files when you submit.
        Write the solution in crates/judge-test-cows/main.cpp, and run: make check P=judge-test-cows
    "#]].assert_eq(&report_on_a_foreign_task("C"));
}

#[test]
fn a_report_in_japanese() {
    expect![[r#"
        crates/judge-test-cows を作りました: other、実行時間制限は不明、63 MiB
        サンプル: samples/judge-test-cows に 1 個
        問題文がないため、入力形式は作っていません。make new P=judge-test-cows FROM=- に問題文を貼り付けると作れます。
        答えに小数があります。誤差が認められる問題なら、crates/judge-test-cows/Cargo.toml の [package.metadata.judge] に `tolerance` を追加してください。
        この問題は、ジャッジ上ではファイルで入出力します: "cows.in"。ここでは標準入出力で実行するので、提出するときにファイル入出力へ切り替えてください。
        crates/judge-test-cows/main.cpp に解答を書いて、次を実行してください: make check P=judge-test-cows
    "#]].assert_eq(&report_on_a_foreign_task("ja_JP.UTF-8"));
}
