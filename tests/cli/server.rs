//! The studio's server, as clients other than a well-behaved page meet it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use crate::harness::Desk;

/// This only ends a hang.
const PATIENCE: Duration = Duration::from_secs(120);
const BOARD: &str = r#"{"board": {"squares": 12}}"#;

pub struct Server {
    child: Child,
    pub address: String,
}

impl Server {
    pub fn start(desk: &Desk, board: &str) -> Self {
        let mut child = desk.command(&format!("studio {board} --port 0 --no-open")).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.strip_prefix("http://").unwrap().trim_end_matches('/').into() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// Sends this text, with the server's address for `HERE`, and gives all that comes back.
fn exchange(server: &Server, text: &str) -> String {
    let mut stream = connect(server);
    stream.write_all(text.replace("HERE", &server.address).as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn statuses(answers: &str) -> Vec<&str> {
    answers.split("HTTP/1.1 ").skip(1).map(|rest| &rest[..3]).collect()
}

#[test]
fn idle_connections_make_way() {
    let server = Server::start(&Desk::new(), "");
    let mut idle: Vec<TcpStream> = (0..160).map(|_| connect(&server)).collect();
    idle.iter_mut().step_by(2).for_each(|stream| drop(stream.write_all(b"POST /api/figures HTTP/1.1\r\n")));
    assert_eq!(statuses(&exchange(&server, "GET / HTTP/1.0\r\nHost: HERE\r\n\r\n")), ["200"]);
}

#[test]
fn requests_may_share_a_connection_come_in_chunks_or_wait_for_leave() {
    let server = Server::start(&Desk::new(), "");
    let (post, (start, rest)) = ("POST /api/figures HTTP/1.1\r\nHost: HERE\r\n", BOARD.split_at(10));
    let requests = [
        "HEAD / HTTP/1.1\r\nhost: HERE\r\n\r\n".into(),
        format!("{post}Transfer-Encoding: chunked\r\n\r\nA\r\n{start}\r\n{:x}\r\n{rest}\r\n0\r\n\r\n", rest.len()),
        format!("{post}Expect: 100-continue\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{BOARD}", BOARD.len()),
    ];
    let answers = exchange(&server, &requests.concat());
    assert_eq!(statuses(&answers), ["200", "200", "100", "200"]);
    assert!(!answers.contains("<html"), "HEAD has no body");

    for wrong in
        ["hello\r\n\r\n".into(), format!("{post}Content-Length: -1\r\n\r\n"), format!("{post}no colon\r\n\r\n")]
    {
        assert_eq!(statuses(&exchange(&server, &wrong)), ["400"], "{wrong}");
    }
}

/// A client that shuts only its own half looks gone, and so it can see that the server gives up without an answer.
#[test]
fn slow_figures_are_given_up_when_their_client_has_gone() {
    let server = Server::start(&Desk::new(), "");
    let slow = r#"{"board": {"squares": 1000, "rules": {"bump": "start"}, "group": {"players": 40}}}"#;
    let mut stream = connect(&server);
    let head = format!("POST /api/figures HTTP/1.1\r\nHost: {}\r\nContent-Length: {}", server.address, slow.len());
    stream.write_all(format!("{head}\r\n\r\n{slow}").as_bytes()).unwrap();
    stream.shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(BufReader::new(stream).lines().next().transpose().unwrap(), None);
}
