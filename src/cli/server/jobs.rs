//! Searches, which run in the background, one at a time, and can be watched and cancelled.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use serde_json::Value;

use crate::studio::{Answer, Search};

#[derive(Default)]
struct Job {
    id: u64,
    /// The bits of an `f64`.
    share: AtomicU64,
    cancelled: AtomicBool,
    result: OnceLock<Value>,
}

#[derive(serde::Serialize)]
struct Begun {
    id: u64,
}

#[derive(serde::Serialize)]
struct JobStatus {
    share: f64,
    result: Option<Value>,
}

pub struct Jobs {
    latest: Mutex<Arc<Job>>,
    pool: rayon::ThreadPool,
}

impl Jobs {
    pub fn new() -> Result<Self, rayon::ThreadPoolBuildError> {
        // One core is left free, so that edits stay instant during a search.
        let threads = rayon::current_num_threads().saturating_sub(1).max(1);
        Ok(Self { latest: Mutex::default(), pool: rayon::ThreadPoolBuilder::new().num_threads(threads).build()? })
    }

    fn latest(&self) -> MutexGuard<'_, Arc<Job>> {
        self.latest.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn find(&self, id: &str) -> Option<Arc<Job>> {
        Some(self.latest().clone()).filter(|job| id.parse() == Ok(job.id) && job.id > 0)
    }

    /// Starts a search in place of any other.
    pub fn begin(&self, search: Search) -> Answer {
        let mut latest = self.latest();
        latest.cancelled.store(true, Relaxed);
        let job = Arc::new(Job { id: latest.id + 1, ..Job::default() });
        *latest = job.clone();
        self.pool.spawn(move || {
            let watcher = |share: f64| {
                job.share.store(share.to_bits(), Relaxed);
                if job.cancelled.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            if watcher(0.0).is_continue() {
                job.result.get_or_init(|| search.run(&watcher));
            }
        });
        Answer::json(&Begun { id: latest.id })
    }

    pub fn status(&self, id: &str) -> Answer {
        let status = |job: Arc<Job>| JobStatus {
            share: f64::from_bits(job.share.load(Relaxed)),
            result: job.result.get().cloned(),
        };
        self.find(id).filter(|job| !job.cancelled.load(Relaxed)).map_or_else(gone, |job| Answer::json(&status(job)))
    }

    pub fn cancel(&self, id: &str) -> Answer {
        let Some(job) = self.find(id) else { return gone() };
        job.cancelled.store(true, Relaxed);
        Answer { status: 204, ..Answer::new("text/plain", []) }
    }
}

fn gone() -> Answer {
    Answer::words(404, "That search was cancelled, or another has taken its place.")
}
