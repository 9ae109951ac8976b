//! `POST /api/call`: the page's requests, with bounds on what each may cost.

use std::sync::Arc;

use axum::{
    Router,
    body::HttpBody,
    extract::{self, DefaultBodyLimit, State},
    response::{IntoResponse, Response},
    routing::post,
};
use gusheh_api::Request;
use tokio::sync::Semaphore;

use crate::{Limits, background, body, error::ApiError, searches::Searches};

/// A body up to this size is read in less time than it takes to hand it to another thread.
const SMALL_BYTES: u64 = 16 * 1024;
const LARGE_BODIES_AT_ONCE: usize = 16;

struct Calls {
    searches: Searches,
    large_bodies: Arc<Semaphore>,
}

pub(crate) fn router(limits: &Limits, searches: Searches) -> Router {
    let calls = Calls { searches, large_bodies: Arc::new(Semaphore::new(LARGE_BODIES_AT_ONCE)) };
    Router::new()
        .route("/api/call", post(call))
        .layer(DefaultBodyLimit::max(limits.call_bytes))
        .with_state(Arc::new(calls))
}

async fn call(State(calls): State<Arc<Calls>>, http: extract::Request) -> Result<Response, ApiError> {
    if http.body().size_hint().upper().is_some_and(|bytes| bytes <= SMALL_BYTES) {
        let request: Request = body::parse(&body::read(http).await?)?;
        return match request.answer_without_engine() {
            Some(answer) => Ok(axum::Json(answer?).into_response()),
            None => calls.searches.answer(request).await,
        };
    }
    let place = calls.large_bodies.clone().try_acquire_owned();
    let place = place.map_err(|_| ApiError::busy("too many large requests are being read"))?;
    let bytes = body::read(http).await?;
    let (request, _place) = background::run(move || (body::parse(&bytes), place)).await?;
    calls.searches.answer(request?).await
}
