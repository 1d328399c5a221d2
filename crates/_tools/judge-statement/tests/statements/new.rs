//! `make new FROM=`, from each kind of source.

use crate::{TOOL, page_text};
use judge_scratch::Scratch;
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
    new(&scratch, "demo", "-", b"\x93\xfc\x97\xcd").assert_refused("save it as UTF-8");
    new(&scratch, "demo", "-", "hello").assert_refused("found no sample");
    new(&scratch, "demo", "lost.html", "").assert_refused("cannot read lost.html");
    new(&scratch, "../demo", "-", page_text("paiza.txt")).assert_refused("expected P=");
    assert!(!scratch.path("crates/demo").exists() && !scratch.path("samples/demo").exists());
}

#[test]
fn a_problem_that_exists_only_gains_samples() {
    let scratch = Scratch::without_builds("first");
    scratch.write("samples/first/sample-1.in", "1 1\n.\n");
    scratch.write("samples/first/sample-1.out", "mine\n");
    let solver = scratch.read("crates/first/src/main.rs");
    assert!(new(&scratch, "first", "-", page_text("paiza.txt")).success().contains("lacked 1 of"));
    assert_eq!(scratch.read("samples/first/sample-1.out"), "mine\n");
    assert_eq!(scratch.read("samples/first/sample-2.out"), "2\n");
    assert_eq!(scratch.read("crates/first/src/main.rs"), solver);
}

#[test]
fn a_folder_gives_samples_and_the_plain_template() {
    let scratch = Scratch::without_builds("first");
    for (folder, input, output) in
        [("oj", "test/sample-1.in", "test/sample-1.out"), ("tools", "in_1.txt", "out_1.txt")]
    {
        scratch.write(&format!("{folder}/{input}"), "5\r\n");
        scratch.write(&format!("{folder}/{output}"), "25\r\n");
        assert!(new(&scratch, folder, folder, "").success().contains("No input.txt"));
        assert_eq!(scratch.read(&format!("samples/{folder}/sample-1.out")), "25\n");
    }
}

#[test]
fn the_account_names_the_setting_to_fill_in() {
    let scratch = Scratch::without_builds("first");
    assert!(
        new(&scratch, "many", "-", page_text("saved.html")).success().contains("Set `checker`")
    );
    let talk = "問題文\nインタラクティブに数を当ててください。\n";
    assert!(new(&scratch, "talk", "-", talk).success().contains("Set `interactor`"));
}
