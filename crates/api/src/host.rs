use crate::{Error, Request, Response};

/// Answers requests, one at a time.
pub struct Api;

/// What one call may cost.
pub struct Bounds;

pub(crate) struct Context;

impl Api {
    /// Answers one request.
    pub fn call(&mut self, request: Request, _bounds: &Bounds) -> Result<Response, Error> {
        request.answer(&mut Context)
    }
}
