//! The designer in a browser: a server on loopback, and the page that it serves.
//!
//! The server keeps no board and touches no file. Each request carries the whole board, pictures included.

mod guard;
mod jobs;
mod page;
mod routes;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use crate::api::Pictures;
use crate::draw::Paper;
use crate::model::{Board, limits};
use crate::scene::Fonts;

/// What the command line found out before the server started.
pub struct Setup {
    pub board: Option<Board>,
    pub pictures: Pictures,
    pub fonts: Fonts,
    pub paper: Paper,
}

struct Studio {
    setup: Setup,
    jobs: jobs::Jobs,
}

/// Serves until the process is stopped.
pub fn serve(listener: std::net::TcpListener, setup: Setup) -> std::io::Result<()> {
    let port = listener.local_addr()?.port();
    // A board may grow a little when it is wrapped in JSON, and pictures by a third.
    let (small, large) =
        (DefaultBodyLimit::max(2 * limits::BOARD_BYTES), DefaultBodyLimit::max(limits::ASSET_BYTES * 3 / 2));
    let with_pictures = Router::new()
        .route("/api/picture", post(routes::picture))
        .route("/api/draw", post(routes::draw))
        .route("/api/download", post(routes::download))
        .layer(large);
    let app = Router::new()
        .route("/api/start", get(routes::start))
        .route("/api/open", post(routes::open))
        .route("/api/figures", post(routes::figures))
        .route("/api/design", post(jobs::design))
        .route("/api/fit", post(jobs::fit))
        .route("/api/jobs/{id}", get(jobs::status).delete(jobs::cancel))
        .layer(small)
        .merge(with_pictures)
        .fallback(get(page::file))
        .layer(axum::middleware::from_fn_with_state(port, guard::guard))
        .with_state(Arc::new(Studio { setup, jobs: jobs::Jobs::new().map_err(std::io::Error::other)? }));
    listener.set_nonblocking(true)?;
    // Few workers, so that a flood of requests waits its turn and memory stays bounded.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(3).build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        axum::serve(axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true))), app).await
    })
}
