//! A small HTTP server on loopback, for Competitive Companion.

use super::pages::{MAX_BYTES, too_large};
use anyhow::{Context, Result, bail, ensure};
use judge_lang::tr;
use judge_problem::terminal::setting_to;
use judge_statement::CompanionTask;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const MAX_HEAD_BYTES: u64 = 16 << 10;
const PATIENCE: Duration = Duration::from_secs(5);

/// Starts to listen. Gives the port, which the system chooses if `port` is 0, and what arrives:
/// a task, or why a request was refused.
pub fn start(mut port: u16) -> Result<(u16, Receiver<Result<CompanionTask>>)> {
    let [one, other] = ["10045", "27121"].map(|port| setting_to("port", port));
    let mut listeners = Vec::new();
    for address in [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()] {
        match TcpListener::bind((address, port)) {
            Ok(listener) => {
                port = listener.local_addr()?.port();
                listeners.push(listener);
            }
            Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(tr!(
                "port {port} is in use. Stop the other listener, or give another port that \
                 Competitive Companion posts to, such as {one} or {other}",
                "ポート {port} は使用中です。使っているツールを止めるか、{one} や {other} など、\
                 Competitive Companion が送信するほかのポートを指定してください"
            )),
            // A machine may have no IPv6.
            Err(_) if address.is_ipv6() => {}
            Err(error) => Err(error)
                .context(tr!("cannot listen on port {port}", "ポート {port} を開けません"))?,
        }
    }
    let (sender, arrivals) = mpsc::channel();
    for listener in listeners {
        let sender = sender.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let sender = sender.clone();
                // The extension waits only half a second, so no request may wait for another.
                let _ = thread::Builder::new().spawn(move || {
                    let _ = sender.send(answer(&stream));
                    // To close with bytes unread could cost the other side our answer.
                    let _ = io::copy(&mut stream.take(2 * MAX_BYTES as u64), &mut io::sink());
                });
            }
        });
    }
    Ok((port, arrivals))
}

fn answer(mut stream: &TcpStream) -> Result<CompanionTask> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut status = "400 Bad Request";
    let arrival = body(stream, &mut status).and_then(|body| CompanionTask::read(&body));
    let status = if arrival.is_ok() { "200 OK" } else { status };
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes());
    let _ = stream.shutdown(Shutdown::Write);
    arrival
}

/// The body of a request that we take. A refusal may set a more exact `status`.
fn body(mut stream: &TcpStream, status: &mut &str) -> Result<Vec<u8>> {
    let mut reader = BufReader::new(stream).take(MAX_HEAD_BYTES);
    let mut head = Vec::new();
    let stopped_short = || tr!("the request stopped short", "リクエストが途中で止まりました");
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        let count = reader.read_until(b'\n', &mut head).with_context(stopped_short)?;
        ensure!(
            count > 0,
            tr!("the request's headers do not end", "リクエストのヘッダーが終わっていません")
        );
    }
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    ensure!(
        request.parse(&head).is_ok_and(|parsed| parsed.is_complete()),
        tr!("it is not HTTP", "HTTP ではありません")
    );
    let values = |name: &'static str| {
        let named =
            request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
        named.map(|header| String::from_utf8_lossy(header.value))
    };
    // Any web page that the user has open can post to localhost, but it cannot hide its origin.
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("extension"))
    };
    if !values("origin").all(|origin| is_extension(&origin)) {
        *status = "403 Forbidden";
        bail!(tr!(
            "it comes from a web page, not from the browser extension",
            "拡張機能ではなく、ウェブページから送られています"
        ));
    }
    ensure!(request.method == Some("POST"), tr!("it is not a POST", "POST ではありません"));
    let length = values("content-length").next().and_then(|length| length.parse::<u64>().ok());
    let length =
        length.with_context(|| tr!("it has no Content-Length", "Content-Length がありません"))?;
    if length > MAX_BYTES as u64 {
        *status = "413 Content Too Large";
        bail!(too_large());
    }
    if values("expect").next().is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = vec![0; length as usize];
    reader.into_inner().read_exact(&mut body).with_context(stopped_short)?;
    Ok(body)
}
