//! The studio's routes.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::Value;

use super::{RELEASES, assert_fields, assert_kept, folder_with_boards, json_lines, record, rungs};

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// The head of the answer in lower case, and its body as JSON, or else null.
fn ask(address: &str, request: &str, body: &[u8]) -> (String, Value) {
    let mut stream = TcpStream::connect(address).unwrap();
    let headers = format!("Host: {address}\r\nConnection: close\r\nContent-Type: application/json");
    let head = format!("{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    let answer = String::from_utf8_lossy(&answer);
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.to_lowercase(), serde_json::from_str(body).unwrap_or_default())
}

#[test]
fn routes_keep_their_statuses_fields_and_figures() {
    for release in RELEASES {
        let folder = folder_with_boards(release);
        let board = if release == "50fc937" { "lists.yaml" } else { "lesson.yaml" };
        let mut command = rungs(&format!("studio {board} --port 0 --no-open"), &folder);
        let mut server = Server(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.strip_prefix("http://").unwrap().trim_end_matches('/');
        for promise in json_lines(&fs::read_to_string(record(release, "routes.jsonl")).unwrap()) {
            let request = promise["ask"].as_str().unwrap();
            let body = match promise["file"].as_str() {
                Some(name) => fs::read(folder.path().join(name)).unwrap(),
                None => promise.get("body").map(Value::to_string).unwrap_or_default().into_bytes(),
            };
            let (head, answer) = ask(address, request, &body);
            assert_eq!(head[9..12], promise["status"].to_string(), "{request}: {answer}");
            let has_type = |kind: &str| head.contains(&format!("content-type: {kind}"));
            assert!(promise["type"].as_str().is_none_or(has_type), "{request}: {head}");
            assert_kept(&answer, &promise, request);
            if let Some(job) = promise.get("job") {
                let poll = |_| {
                    std::thread::sleep(Duration::from_millis(50));
                    ask(address, &format!("GET /api/jobs/{}", answer["id"]), b"").1
                };
                let ended = (0..2400).map(poll).find(|status| !status["result"].is_null()).unwrap();
                assert_fields(&ended, job, request);
            }
        }
    }
}
