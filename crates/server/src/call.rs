//! `POST /api/call`: the page's requests, with bounds on what each may cost.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    routing::post,
};
use gusheh_api::{Request, Response};

use crate::{Limits, body::JsonBody, error::ApiError, searches::Searches};

pub(crate) fn router(limits: &Limits, searches: Searches) -> Router {
    Router::new()
        .route("/api/call", post(call))
        .layer(DefaultBodyLimit::max(limits.call_bytes))
        .with_state(Arc::new(searches))
}

async fn call(
    State(searches): State<Arc<Searches>>,
    JsonBody(request): JsonBody<Request>,
) -> Result<Json<Response>, ApiError> {
    Ok(Json(match request.answer_without_engine() {
        Some(answer) => answer?,
        None => searches.answer(request).await?,
    }))
}
