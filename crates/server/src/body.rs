//! Reads a request's JSON within a size and a time, and refuses anything else with a reason.

use std::time::Duration;

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
    http::{HeaderMap, StatusCode, header},
};
use serde::de::DeserializeOwned;

use crate::error::ApiError;

const PATIENCE: Duration = Duration::from_secs(60);

/// The body as a `T`. An empty body reads as `{}`. The route's `DefaultBodyLimit` bounds its size.
pub(crate) struct JsonBody<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        parse(&read(request).await?).map(Self)
    }
}

pub(crate) async fn read(request: Request) -> Result<Bytes, ApiError> {
    if may_be_forged(request.headers()) {
        let reason = "send the body with Content-Type: application/json";
        return Err(ApiError::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "not-json", reason));
    }
    tokio::time::timeout(PATIENCE, Bytes::from_request(request, &()))
        .await
        .map_err(|_| ApiError::new(StatusCode::REQUEST_TIMEOUT, "too-slow", "the body came too slowly"))?
        .map_err(|refusal| match refusal.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                ApiError::new(status, "too-large", "the body is larger than this server accepts")
            }
            _ => ApiError::bad_request(refusal.body_text()),
        })
}

pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    let parsed = axum::Json::from_bytes(if bytes.is_empty() { b"{}" } else { bytes });
    Ok(parsed.map_err(|refusal| ApiError::bad_request(refusal.body_text()))?.0)
}

/// Another site can make a browser post a form here, but not JSON. Scripts send no `Origin`, and may
/// label their body as they like.
fn may_be_forged(headers: &HeaderMap) -> bool {
    let is_json = headers
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"application/json"));
    headers.contains_key(header::ORIGIN) && !is_json
}
