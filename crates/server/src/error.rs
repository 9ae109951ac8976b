//! The one shape of a refusal: a status, and `{code, message, details}` as the body.

use std::{fmt::Display, time::Duration};

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;

/// A refusal. The page words it with the message `error-CODE`.
#[derive(Clone, Debug)]
pub(crate) struct ApiError {
    status: StatusCode,
    body: gusheh_api::Error,
    retry_after: Option<Duration>,
}

impl ApiError {
    pub(crate) fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self { status, body: gusheh_api::Error::new(code, message), retry_after: None }
    }

    pub(crate) fn bad_request(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    /// A fault of the server's own. The cause goes to the log, not to the client.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "the server failed; its log has the cause")
    }

    pub(crate) fn busy(message: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message).retry_after(Duration::from_secs(1))
    }

    pub(crate) fn into_body(self) -> gusheh_api::Error {
        self.body
    }

    pub(crate) fn with(self, name: &'static str, value: impl Serialize) -> Self {
        Self { body: self.body.with(name, value), ..self }
    }

    pub(crate) fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }
}

impl From<gusheh_api::Error> for ApiError {
    fn from(body: gusheh_api::Error) -> Self {
        Self { status: StatusCode::BAD_REQUEST, body, retry_after: None }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = self
            .retry_after
            .map(|wait| [(header::RETRY_AFTER, wait.as_secs_f64().ceil().max(1.0).to_string())]);
        (self.status, retry, Json(self.body)).into_response()
    }
}
