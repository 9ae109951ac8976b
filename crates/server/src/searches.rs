//! A few engines, lent to one request at a time.

use std::sync::{Arc, Mutex};

use axum::{
    Json,
    response::{IntoResponse, Response},
};
use gusheh_api::{Api, Bounds, Request};
use tokio::sync::Semaphore;

use crate::{Limits, background, error::ApiError};

pub(crate) struct Searches {
    /// A place for each request that is searching or waiting to.
    places: Semaphore,
    turns: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Api>>>,
}

impl Searches {
    pub(crate) fn new(limits: &Limits) -> Self {
        Self {
            places: Semaphore::new(limits.searches.get() + limits.waiting_searches),
            turns: Arc::new(Semaphore::new(limits.searches.get())),
            idle: Arc::default(),
        }
    }

    pub(crate) async fn answer(&self, request: Request) -> Result<Response, ApiError> {
        let _place =
            self.places.try_acquire().map_err(|_| ApiError::busy("too many searches are waiting"))?;
        let turn = self.turns.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let idle = self.idle.clone();
        let search = background::run(move || {
            let mut api = idle.lock().unwrap().pop().unwrap_or(Api);
            let answer = api.call(request, &Bounds);
            idle.lock().unwrap().push(api);
            drop(turn);
            Ok(Json(answer?).into_response())
        });
        search.await?
    }
}
