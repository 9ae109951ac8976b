//! The HTTP side of online games; `docs/api.md` describes it.

mod extract;
mod invitation;
mod playing;
mod seating;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::Online;

type Shared = axum::extract::State<Arc<Online>>;

pub(crate) fn router(online: Arc<Online>) -> Router {
    Router::new()
        .route("/api/games", post(seating::create).get(seating::listed))
        .route("/api/codes/{code}", get(seating::find))
        .route("/api/games/{id}", get(playing::look))
        .route("/api/games/{id}/invitation", get(invitation::describe))
        .route("/api/games/{id}/join", post(seating::join))
        .route("/api/games/{id}/moves", post(playing::play))
        .route("/api/games/{id}/actions", post(playing::act))
        .route("/api/games/{id}/live", get(playing::live))
        .layer(DefaultBodyLimit::max(online.limits.message_bytes))
        .with_state(online)
}
