//! `make listen`, with requests like Competitive Companion's.

use crate::TOOL;
use judge_scratch::Scratch;
use judge_statement::read_task;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use test_kit::Run;

struct Listener(Child);

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn task(url: &str, output: &str) -> String {
    let tests = [serde_json::json!({"input": "1 2", "output": output})];
    serde_json::json!({"url": url, "timeLimit": 1500, "memoryLimit": 256, "tests": tests})
        .to_string()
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
    let mut command = scratch.command(TOOL, &["listen", "--port=0"]);
    let mut listener =
        Listener(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut said = BufReader::new(listener.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let port: u16 = said.next().unwrap().split([':', '.']).nth(1).unwrap().parse().unwrap();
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
    assert!(said.any(|line| line.contains("exists already")));
    assert_eq!(scratch.read("samples/demo1-d/sample-1.out"), "3\n");

    let mut second = scratch.command(TOOL, &["listen", "--port", &port.to_string()]);
    Run::of(&mut second, "").assert_refused("is in use");
}

#[test]
fn a_name_has_only_the_words_of_the_url() {
    let name = |url| read_task(task(url, "").as_bytes()).map(|(name, _)| name).ok();
    assert_eq!(name("https://atcoder.jp/contests/x/tasks/ABC999_D?lang=en").unwrap(), "abc999-d");
    assert_eq!(name("https://www.example.com/contest/12/problem/A").unwrap(), "example-12-a");
    assert_eq!(name("https://example.com/../../etc").unwrap(), "example-etc");
    assert_eq!(name("https://example.com/a\"\n[patch]"), None);
}
