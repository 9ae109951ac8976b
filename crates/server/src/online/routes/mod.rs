//! The routes of players and their games; `docs/api.md` describes them.

mod classes;
mod events;
mod extract;
mod invitation;
mod players;
mod playing;
mod seating;
mod seeks;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::Service;
use crate::error::ApiError;

type Shared = axum::extract::State<Arc<Service>>;
type Reply<T> = Result<Json<T>, ApiError>;

pub(crate) fn router(service: Arc<Service>) -> Router {
    let whole_event = DefaultBodyLimit::max(events::EVENT_BYTES);
    Router::new()
        .route("/api/games", post(seating::create).get(seating::listed))
        .route("/api/live", get(seating::in_progress))
        .route("/api/codes/{code}", get(seating::find))
        .route("/api/games/{id}", get(playing::look))
        .route("/api/games/{id}/invitation", get(invitation::to_game))
        .route("/api/games/{id}/join", post(seating::join))
        .route("/api/games/{id}/moves", post(playing::play))
        .route("/api/games/{id}/actions", post(playing::act))
        .route("/api/games/{id}/live", get(playing::live))
        .route("/api/players", post(players::register))
        .route("/api/recover", post(players::recover))
        .route("/api/me", get(players::own_profile))
        .route("/api/players/{id}", get(players::profile).patch(players::rename).delete(players::delete))
        .route("/api/players/{id}/token", post(players::replace_token))
        .route("/api/players/{id}/transfer", get(invitation::to_new_device))
        .route("/api/players/{id}/games", get(players::games))
        .route("/api/players/{id}/history", get(players::history))
        .route("/api/leaderboard", get(players::leaderboard))
        .route("/api/seeks", post(seeks::create))
        .route("/api/seeks/{id}", get(seeks::look).delete(seeks::end))
        .route("/api/events", post(events::create).layer(whole_event))
        .route("/api/event-codes/{code}", get(events::find))
        .route("/api/events/{id}", get(events::look).delete(events::delete))
        .route("/api/events/{id}/copy", post(events::renew).layer(whole_event))
        .route("/api/events/{id}/changes", post(events::direct).layer(whole_event))
        .route("/api/events/{id}/players", post(events::join).delete(events::leave))
        .route("/api/events/{id}/invitation", get(invitation::to_event))
        .layer(DefaultBodyLimit::max(service.limits.message_bytes))
        .merge(classes::router())
        .with_state(service)
}
