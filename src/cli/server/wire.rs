//! Requests and answers as the bytes of HTTP/1.1.

use std::io::{self, BufRead, ErrorKind, Read, Write};

use crate::studio::{Answer, Studio};

const MOST_HEAD_BYTES: u64 = 64 << 10;
const MOST_HEADERS: usize = 100;

pub struct Request {
    pub method: String,
    pub path: String,
    is_old_http: bool,
    headers: Vec<(String, String)>,
    /// A body that is too long is cut one byte past the limit.
    pub body: Vec<u8>,
}

fn malformed() -> io::Error {
    ErrorKind::InvalidData.into()
}

/// With its end.
fn line(from: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    from.take(MOST_HEAD_BYTES).read_until(b'\n', &mut line)?;
    if line.ends_with(b"\n") { Ok(line) } else { Err(malformed()) }
}

/// The lines up to and with an empty one.
fn paragraph(from: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let (mut from, mut lines) = (from.take(MOST_HEAD_BYTES), Vec::new());
    loop {
        let line = line(&mut from)?;
        lines.extend(&line);
        if line.trim_ascii().is_empty() {
            return Ok(lines);
        }
    }
}

fn chunk_length(from: &mut impl BufRead) -> io::Result<u64> {
    match httparse::parse_chunk_size(&line(from)?) {
        Ok(httparse::Status::Complete((_, length))) => Ok(length),
        _ => Err(malformed()),
    }
}

impl Request {
    /// `to` is for telling a client that waits for it to go on and send its body.
    pub fn read(from: &mut impl BufRead, mut to: impl Write) -> io::Result<Self> {
        let mut request = Self::from_head(&paragraph(from)?).ok_or_else(malformed)?;
        if request.says("expect", "100-continue") {
            to.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        if request.says("transfer-encoding", "chunked") {
            while let length @ 1.. = chunk_length(from)? {
                request.read_body(from, length)?;
                line(from)?;
            }
            paragraph(from)?;
        } else {
            let length = request.values("content-length").next().map_or(Ok(0), str::parse);
            request.read_body(from, length.map_err(|_| malformed())?)?;
        }
        Ok(request)
    }

    fn from_head(head: &[u8]) -> Option<Self> {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        parsed.parse(head).ok().filter(httparse::Status::is_complete)?;
        let owned = |header: &httparse::Header| (header.name.into(), String::from_utf8_lossy(header.value).into());
        Some(Self {
            method: parsed.method?.into(),
            path: parsed.path?.into(),
            is_old_http: parsed.version? == 0,
            headers: parsed.headers.iter().map(owned).collect(),
            body: Vec::new(),
        })
    }

    fn read_body(&mut self, from: &mut impl Read, length: u64) -> io::Result<()> {
        let room = Studio::MOST_BYTES + 1 - self.body.len();
        let mut rest = from.take(length);
        rest.by_ref().take(room as u64).read_to_end(&mut self.body)?;
        // A client that is still sending may never see its answer.
        io::copy(&mut rest, &mut io::sink())?;
        if rest.limit() == 0 { Ok(()) } else { Err(malformed()) }
    }

    pub fn values(&self, header: &str) -> impl Iterator<Item = &str> {
        self.headers.iter().filter(move |(name, _)| name.eq_ignore_ascii_case(header)).map(|(_, value)| value.as_str())
    }

    fn says(&self, header: &str, word: &str) -> bool {
        self.values(header).any(|value| value.eq_ignore_ascii_case(word))
    }

    /// Whether the connection ends with its answer.
    pub fn is_last(&self) -> bool {
        self.is_old_http || self.says("connection", "close")
    }
}

/// Everything of an answer that comes before its body.
pub fn head_of(Answer { status, media_type, file_name, bytes }: &Answer, more: &[(&str, &str)]) -> String {
    let mut headers = vec![("content-type", media_type.to_string()), ("content-length", bytes.len().to_string())];
    headers.extend(more.iter().map(|&(name, value)| (name, value.into())));
    if let Some(name) = file_name {
        let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
        headers.push(("content-disposition", format!("attachment; filename*=UTF-8''{encoded}")));
    }
    let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let reason = if *status < 300 { "OK" } else { "Refused" };
    format!("HTTP/1.1 {status} {reason}\r\n{headers}\r\n")
}
