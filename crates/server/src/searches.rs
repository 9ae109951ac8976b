//! A few engines, lent to one request at a time.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json,
    response::{IntoResponse, Response},
};
use gusheh_api::{Api, Bounds, Request};
use gusheh_engine::{Cancel, Config, Weights, system_clock};
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Semaphore;

use crate::{Limits, background, error::ApiError};

pub(crate) struct Searches {
    /// A place for each request that is searching or waiting to.
    places: Semaphore,
    turns: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Api>>>,
    time: Duration,
    running: Gauge,
}

impl Searches {
    pub(crate) fn new(limits: &Limits, running: Gauge) -> Self {
        Self {
            places: Semaphore::new(limits.searches.get() + limits.waiting_searches),
            turns: Arc::new(Semaphore::new(limits.searches.get())),
            idle: Arc::default(),
            time: limits.search_time,
            running,
        }
    }

    pub(crate) async fn answer(&self, request: Request) -> Result<Response, ApiError> {
        let bounds = Bounds::new(self.time, getrandom::u64().map_err(ApiError::internal)?);
        let search = move |api: &mut Api, cancel| {
            Ok(Json(api.call(request, &bounds.with_cancel(cancel))?).into_response())
        };
        self.lend(search).await?
    }

    /// Runs `work` in its turn, and cancels it if this future is dropped, as when the client has gone.
    async fn lend<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Api, Cancel) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _place =
            self.places.try_acquire().map_err(|_| ApiError::busy("too many searches are waiting"))?;
        let turn = self.turns.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let (idle, running, cancel) = (self.idle.clone(), self.running.clone(), Cancel::default());
        let _guard = CancelOnDrop(cancel.clone());
        background::run(move || {
            let spare = idle.lock().unwrap().pop();
            let mut api = spare.unwrap_or_else(|| Api::new(Config::new(Weights::embedded(), system_clock)));
            running.inc();
            let answer = work(&mut api, cancel);
            running.dec();
            idle.lock().unwrap().push(api);
            drop(turn);
            answer
        })
        .await
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use std::{num::NonZero, sync::mpsc};

    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_search_holds_its_place_until_its_client_goes_and_is_then_cancelled() {
        let limits = Limits { searches: NonZero::<usize>::MIN, waiting_searches: 0, ..Limits::default() };
        let searches = Searches::new(&limits, Gauge::default());
        let ((begin, begun), (finish, finished)) = (oneshot::channel(), mpsc::channel());
        let mut search = Box::pin(searches.lend(move |_, cancel| {
            begin.send(cancel).unwrap();
            finished.recv()
        }));
        let cancel = tokio::select! {
            _ = &mut search => panic!("the search cannot end yet"),
            cancel = begun => cancel.unwrap(),
        };
        assert!(searches.lend(|_, _| ()).await.is_err());
        assert!(!cancel.is_cancelled());
        assert_eq!(searches.running.get(), 1);

        drop(search);
        assert!(cancel.is_cancelled());
        finish.send(()).unwrap();
        assert!(searches.lend(|_, _| ()).await.is_ok());
        assert_eq!(searches.running.get(), 0);
    }
}
