//! Carries the studio's requests and answers over HTTP, on this computer only.

use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::panic::{AssertUnwindSafe, catch_unwind};

use oxhttp::model::{Body, Method, Request, Response, header};
use oxhttp::{ListeningServer, Server};

use super::guard;
use super::jobs::Jobs;
use crate::studio::{self, Answer, Reply, Studio};

const MOST_CONNECTIONS: usize = 128;
/// Few, so that a flood of requests waits its turn and memory stays bounded.
const WORKERS: usize = 3;

struct Shell {
    studio: Studio,
    jobs: Jobs,
    workers: rayon::ThreadPool,
    port: u16,
}

/// Starts to serve, and gives the port, which is any free one for 0.
pub fn listen(studio: Studio, port: u16) -> io::Result<(ListeningServer, u16)> {
    // The server does not tell which port it got, so a free one is found first.
    let port = if port == 0 { TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port() } else { port };
    let workers = rayon::ThreadPoolBuilder::new().num_threads(WORKERS).build().map_err(io::Error::other)?;
    let shell = Shell { studio, jobs: Jobs::new().map_err(io::Error::other)?, workers, port };
    let server = Server::new(move |request| response(shell.answer(request)));
    Ok((server.bind((Ipv4Addr::LOCALHOST, port)).with_max_concurrent_connections(MOST_CONNECTIONS).spawn()?, port))
}

impl Shell {
    fn answer(&self, request: &mut Request<Body>) -> Answer {
        if !guard::allows(request.headers(), self.port) {
            return Answer::words(
                403,
                &format!("The studio answers only its own page, at http://127.0.0.1:{}/", self.port),
            );
        }
        let uri = request.uri().clone();
        let mut bytes = Vec::new();
        if request.body_mut().take(Studio::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).is_err() {
            return Answer::words(400, "That request was cut short.");
        }
        let body = match (request.method(), uri.path().strip_prefix("/api/jobs/")) {
            (&Method::GET, Some(id)) => return self.jobs.status(id),
            (&Method::DELETE, Some(id)) => return self.jobs.cancel(id),
            (&Method::GET | &Method::HEAD, _) => None,
            (&Method::POST, _) => Some(bytes.as_slice()),
            _ => return Answer::words(405, "That is not the way to ask for this."),
        };
        let path = uri.path_and_query().map_or("", |path| path.as_str());
        let reply = || self.workers.install(|| self.studio.reply(studio::Request { path, body }));
        match catch_unwind(AssertUnwindSafe(reply)) {
            Ok(Reply::Now(answer)) => answer,
            Ok(Reply::Later(search)) => self.jobs.begin(search),
            Err(_) => Answer::words(500, "Something went wrong in the studio."),
        }
    }
}

fn response(Answer { status, media_type, file_name, bytes }: Answer) -> Response<Body> {
    let mut response = Response::builder().status(status).header(header::CONTENT_TYPE, media_type);
    for (name, value) in guard::HEADERS {
        response = response.header(name, value);
    }
    if let Some(name) = file_name {
        let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
        response = response.header(header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{encoded}"));
    }
    response.body(Body::from(bytes)).expect("the status and the headers are our own")
}
