//! `GET /healthz`: whether a move could be stored now.

use std::{sync::Arc, time::Duration};

use axum::{Router, extract::State, http::StatusCode, routing::get};
use gusheh_online::Online;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) fn router(online: Arc<Online>) -> Router {
    Router::new().route("/healthz", get(check)).with_state(online)
}

async fn check(State(online): State<Arc<Online>>) -> (StatusCode, &'static str) {
    match timeout(PATIENCE, online.store.try_writing()).await {
        Ok(Ok(())) => (StatusCode::OK, "ok\n"),
        Ok(Err(_)) => (StatusCode::SERVICE_UNAVAILABLE, "nothing can be stored\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the disk does not answer\n"),
    }
}
