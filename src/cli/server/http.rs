//! Carries the studio's requests and answers over HTTP, on this computer only.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::connections::{self, Connection};
use super::guard;
use super::jobs::Jobs;
use super::wire::{self, Request};
use crate::studio::{self, Answer, Reply, Studio};

/// Few, so that a flood of requests waits its turn and memory stays bounded.
const WORKERS: usize = 3;
/// How often a slow reply looks to see whether its client is still there.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Server {
    studio: Studio,
    jobs: Jobs,
    workers: rayon::ThreadPool,
    listener: TcpListener,
    pub port: u16,
}

impl Server {
    /// Port 0 is any free one.
    pub fn bind(studio: Studio, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let workers = rayon::ThreadPoolBuilder::new().num_threads(WORKERS).build().map_err(io::Error::other)?;
        let jobs = Jobs::new().map_err(io::Error::other)?;
        Ok(Self { studio, jobs, workers, port: listener.local_addr()?.port(), listener })
    }

    pub fn run(&self) -> ! {
        // An error only means that this client can no longer be reached.
        connections::accept_for_ever(&self.listener, |connection| drop(self.converse(connection)))
    }

    fn converse(&self, connection: &Connection) -> io::Result<()> {
        let (mut from, mut to) = (BufReader::new(&connection.stream), &connection.stream);
        while !from.fill_buf()?.is_empty() {
            let Ok(request) = Request::read(&mut from, to) else {
                let refusal = Answer::words(400, "That request was cut short, or is not HTTP.");
                return to.write_all(&[wire::head_of(&refusal, &guard::HEADERS).into_bytes(), refusal.bytes].concat());
            };
            let Some(answer) = connection.working(|| self.answer(&request, connection)) else { break };
            to.write_all(wire::head_of(&answer, &guard::HEADERS).as_bytes())?;
            if request.method != "HEAD" {
                to.write_all(&answer.bytes)?;
            }
            if request.is_last() {
                break;
            }
        }
        Ok(())
    }

    /// There is none for a client that has gone.
    fn answer(&self, request: &Request, connection: &Connection) -> Option<Answer> {
        if !guard::allows(request, self.port) {
            let why = format!("The studio answers only its own page, at http://127.0.0.1:{}/", self.port);
            return Some(Answer::words(403, &why));
        }
        let job = request.path.split('?').next().and_then(|path| path.strip_prefix("/api/jobs/"));
        let body = match (request.method.as_str(), job) {
            ("GET", Some(id)) => return Some(self.jobs.status(id)),
            ("DELETE", Some(id)) => return Some(self.jobs.cancel(id)),
            ("GET" | "HEAD", _) => None,
            ("POST", _) => Some(request.body.as_slice()),
            _ => return Some(Answer::words(405, "That is not the way to ask for this.")),
        };
        Some(match self.reply_while_wanted(studio::Request { path: &request.path, body }, connection)? {
            Reply::Now(answer) => answer,
            Reply::Later(search) => self.jobs.begin(search),
        })
    }

    /// A worker makes the reply while this thread watches the client, and stops the work if the client goes.
    fn reply_while_wanted(&self, request: studio::Request, connection: &Connection) -> Option<Reply> {
        let has_gone = AtomicBool::new(false);
        let watcher = |_| if has_gone.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let (sender, receiver) = mpsc::channel();
        self.workers.in_place_scope(|workers| {
            workers.spawn(|_| {
                let reply = catch_unwind(AssertUnwindSafe(|| self.studio.reply_watched(request, &watcher)));
                let failure = |_| Reply::Now(Answer::words(500, "Something went wrong in the studio."));
                sender.send(reply.unwrap_or_else(failure)).ok();
            });
            while !has_gone.load(Relaxed) {
                match receiver.recv_timeout(GLANCE) {
                    Err(RecvTimeoutError::Timeout) => has_gone.store(connection.has_client_gone(), Relaxed),
                    ended => return ended.ok(),
                }
            }
            None
        })
    }
}
