//! The routes of classes, and how a page follows one.

mod pupil;
mod teacher;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, FromRequestParts},
    http::request::Parts,
    routing::{get, post},
};
use gusheh_online::classes::{Class, Follower};
use serde::Deserialize;

use super::{
    Reply,
    extract::{Caller, Segment},
    invitation,
};
use crate::{error::ApiError, online::Service};

/// Room for the longest lesson as a JSON string.
const BODY_BYTES: usize = 512 << 10;

pub(super) fn router() -> Router<Arc<Service>> {
    Router::new()
        .route("/api/classes", post(teacher::create).get(teacher::list))
        .route("/api/classes/{id}", get(teacher::look).delete(teacher::delete))
        .route("/api/classes/{id}/changes", post(teacher::change))
        .route("/api/classes/{id}/invitation", get(invitation::to_class))
        .route("/api/classes/{id}/export", get(teacher::export))
        .route("/api/classes/{id}/rounds", post(teacher::pair))
        .route("/api/classes/{id}/stop", post(teacher::stop))
        .route("/api/classes/{id}/wall", get(teacher::wall))
        .route("/api/classes/{id}/show", post(teacher::present).get(teacher::stage))
        .route("/api/class-codes/{code}", get(pupil::door))
        .route("/api/classes/{id}/join", post(pupil::join))
        .route("/api/classes/{id}/me", get(pupil::look).delete(pupil::leave))
        .route("/api/classes/{id}/tries", post(pupil::hand_in))
        .route("/api/classes/{id}/vote", post(pupil::vote))
        .route("/api/classes/{id}/lessons/{assignment}", get(pupil::lesson))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
}

/// The class that the path names, for its teacher.
pub(super) struct Taught(pub Arc<Class>);

impl FromRequestParts<Arc<Service>> for Taught {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, ApiError> {
        let Caller(player, _) = Caller::from_request_parts(parts, service).await?;
        let Ok(Segment(id)) = Segment::from_request_parts(parts, service).await;
        Ok(Self(service.online.taught(&id, &player).await?))
    }
}

/// The version of a view that the page has.
#[derive(Deserialize)]
struct Seen {
    after: Option<String>,
}

impl Seen {
    /// The view as soon as its version is another; `None` if that takes a while.
    async fn next<T, F: Future<Output = Result<T, ApiError>>>(
        self,
        mut follower: Follower,
        version: fn(&T) -> &str,
        look: impl Fn() -> F,
    ) -> Reply<Option<T>> {
        loop {
            let view = look().await?;
            if self.after.as_deref() != Some(version(&view)) {
                return Ok(Json(Some(view)));
            }
            drop(view);
            if !follower.changed().await? {
                return Ok(Json(None));
            }
        }
    }
}
