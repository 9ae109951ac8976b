//! A few engines, lent to one request at a time.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json,
    response::{IntoResponse, Response},
};
use gusheh_api::{Api, Bounds, Need, Request};
use gusheh_engine::{Cancel, Config, Weights, system_clock};
use gusheh_openings::Book;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Semaphore;

use crate::{background, error::ApiError};

/// About how long the last in a long line waits for searches that can be shortened.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const SHORTEST_SEARCH: Duration = Duration::from_millis(50);

pub(crate) struct Queue {
    /// A place for each request that is being answered or waiting to be.
    places: Semaphore,
    all_places: usize,
    turns: Arc<Semaphore>,
    all_turns: usize,
    idle: Arc<Mutex<Vec<Api>>>,
    time: Duration,
    running: Gauge,
}

impl Queue {
    pub(crate) fn new(at_once: NonZeroUsize, waiting: usize, time: Duration, running: Gauge) -> Self {
        let (all_turns, all_places) = (at_once.get(), at_once.get() + waiting);
        let (places, turns) = (Semaphore::new(all_places), Arc::new(Semaphore::new(all_turns)));
        Self { places, all_places, turns, all_turns, idle: Arc::default(), time, running }
    }

    pub(crate) async fn answer(&self, request: Request) -> Result<Response, ApiError> {
        let bounds = Bounds::new(self.time, getrandom::u64().map_err(ApiError::internal)?);
        let work = move |api: &mut Api, cancel, thinking| {
            // A server that nobody asks about openings never unpacks the book.
            if request.need() == Need::Book {
                api.set_book(Book::embedded());
            }
            Ok(Json(api.call(request, &bounds.with_cancel(cancel).hurried(thinking))?).into_response())
        };
        self.lend(work).await?
    }

    /// A fair share of the time for each request that is here now.
    fn thinking_time(&self) -> Duration {
        match (self.all_places - self.places.available_permits()).div_ceil(self.all_turns) {
            ..=1 => self.time,
            rounds => (LONGEST_WAIT / rounds as u32).max(SHORTEST_SEARCH),
        }
    }

    /// Runs `work` in its turn, and cancels it if this future is dropped, as when the client has gone.
    async fn lend<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Api, Cancel, Duration) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _place =
            self.places.try_acquire().map_err(|_| ApiError::busy("too many requests are waiting"))?;
        let on_arrival = self.thinking_time();
        let turn = self.turns.clone().acquire_owned().await.map_err(ApiError::internal)?;
        // Whoever has waited long is owed a quick answer, even if the line behind is short.
        let thinking = on_arrival.min(self.thinking_time());
        let (idle, running, cancel) = (self.idle.clone(), self.running.clone(), Cancel::default());
        let _guard = CancelOnDrop(cancel.clone());
        background::run(move || {
            let spare = idle.lock().unwrap().pop();
            let mut api = spare.unwrap_or_else(|| Api::new(Config::new(Weights::embedded(), system_clock)));
            running.inc();
            let answer = work(&mut api, cancel, thinking);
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
    use std::sync::mpsc;

    use tokio::sync::oneshot;

    use super::*;

    const TIME: Duration = Duration::from_secs(10);

    #[tokio::test]
    async fn searches_shorten_as_the_line_grows_and_recover_after_it() {
        let queue = Queue::new(NonZeroUsize::MIN, 9, TIME, Gauge::default());
        let given = || queue.lend(|_, _, thinking| thinking);
        let others = queue.places.try_acquire_many(9).unwrap();
        assert_eq!(given().await.unwrap(), LONGEST_WAIT / 10);
        drop(others);
        assert_eq!(given().await.unwrap(), TIME);
    }

    #[tokio::test]
    async fn a_search_holds_its_place_until_its_client_goes_and_is_then_cancelled() {
        let searches = Queue::new(NonZeroUsize::MIN, 0, TIME, Gauge::default());
        let ((begin, begun), (finish, finished)) = (oneshot::channel(), mpsc::channel());
        let mut search = Box::pin(searches.lend(move |_, cancel, _| {
            begin.send(cancel).unwrap();
            finished.recv()
        }));
        let cancel = tokio::select! {
            _ = &mut search => panic!("the search cannot end yet"),
            cancel = begun => cancel.unwrap(),
        };
        assert!(searches.lend(|_, _, _| ()).await.is_err());
        assert!(!cancel.is_cancelled());
        assert_eq!(searches.running.get(), 1);

        drop(search);
        assert!(cancel.is_cancelled());
        finish.send(()).unwrap();
        assert!(searches.lend(|_, _, _| ()).await.is_ok());
        assert_eq!(searches.running.get(), 0);
    }
}
