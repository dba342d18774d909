//! Searches, which run in the background, one at a time, and can be watched and cancelled.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Studio;
use super::routes::{answer, editable, opened};
use crate::api;
use crate::model::{Code, Diagnostic, Faults, Group, Progress, Square};
use crate::optimize::{Brief, Goal, Wish};
use crate::report::Analysed;

#[derive(Default)]
struct Job {
    id: u64,
    progress: Progress,
    result: OnceLock<Value>,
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

    fn find(&self, id: u64) -> Option<Arc<Job>> {
        Some(self.latest().clone()).filter(|job| job.id == id && id > 0)
    }

    /// Starts a search in place of any other.
    fn begin(&self, search: impl FnOnce(&Progress) -> Result<Analysed, Faults> + Send + 'static) -> Json<Value> {
        let mut latest = self.latest();
        latest.progress.cancel();
        let job = Arc::new(Job { id: latest.id + 1, ..Job::default() });
        *latest = job.clone();
        self.pool.spawn(move || {
            if !job.progress.is_cancelled() {
                job.result.get_or_init(|| match search(&job.progress) {
                    Ok(found) => json!({"board": editable(&found.board), "diagnostics": found.warnings}),
                    Err(faults) => json!({"board": null, "diagnostics": faults}),
                });
            }
        });
        Json(json!({"id": latest.id}))
    }
}

#[derive(Deserialize)]
pub struct Request {
    #[serde(default)]
    board: Value,
    #[serde(default)]
    group: Value,
    #[serde(default)]
    keep: Vec<Square>,
    seed: Option<u64>,
}

fn needs_time() -> Faults {
    Diagnostic::new(Code::BadValue, "The board does not say how long a game may take.", "Give an age or minutes.")
        .into()
}

pub async fn design(State(studio): State<Arc<Studio>>, Json(request): Json<Request>) -> Response {
    answer(move || {
        // The reader holds the group to the same limits as a file's.
        let group = opened(&json!({"squares": 4, "group": request.group}))?.board.group;
        crate::spec::party(group).budget.ok_or_else(needs_time)?;
        let brief = Brief { group, seed: request.seed.unwrap_or(1), ..Brief::default() };
        Ok(studio.jobs.begin(move |progress| Ok(api::design(&brief, progress)?.swap_remove(0))))
    })
    .await
}

pub async fn fit(State(studio): State<Arc<Studio>>, Json(request): Json<Request>) -> Response {
    answer(move || {
        let opened = opened(&request.board)?;
        let party = opened.party(Group::default());
        party.budget.ok_or_else(needs_time)?;
        // On an empty board there is nothing to move, so it gets about as many jumps as a designed one.
        let count = opened.board.jumps.is_empty().then(|| (opened.board.last() / 12).clamp(1, 12));
        let wish = Wish {
            ladders: count,
            snakes: count,
            keep: request.keep,
            seed: request.seed.unwrap_or(1),
            ..Wish::new(Goal::Fit, party)
        };
        Ok(studio.jobs.begin(move |progress| api::optimize(&opened, &wish, progress)))
    })
    .await
}

pub async fn status(State(studio): State<Arc<Studio>>, Path(id): Path<u64>) -> Response {
    match studio.jobs.find(id).filter(|job| !job.progress.is_cancelled()) {
        Some(job) => Json(json!({"share": job.progress.share(), "result": job.result.get()})).into_response(),
        None => (StatusCode::NOT_FOUND, "That search was cancelled, or another has taken its place.\n").into_response(),
    }
}

pub async fn cancel(State(studio): State<Arc<Studio>>, Path(id): Path<u64>) -> StatusCode {
    studio.jobs.find(id).inspect(|job| job.progress.cancel()).map_or(StatusCode::NOT_FOUND, |_| StatusCode::NO_CONTENT)
}
