//! The one thread that writes. Whatever arrives during a sync shares the next one.

use std::{
    fs::File,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::not_stored;
use crate::{error::ApiError, metrics::Metrics, online::time::Uptime};

/// How often the uptime is stored while nothing else is. A crash gives back at most this much thinking.
const HEARTBEAT: Duration = Duration::from_secs(1);
const LARGEST_GROUP: usize = 1024;

type Write = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

enum Job {
    Write(Write, oneshot::Sender<Result<(), ApiError>>),
    /// The sender is dropped once the database is closed.
    Close(oneshot::Sender<()>),
}

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(db: Connection, lock: File, uptime: Arc<Uptime>, metrics: Metrics) -> Self {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            let closed = work(db, &jobs, &uptime, &metrics);
            drop(lock);
            drop(closed);
        });
        Self(sender)
    }

    /// Runs `write` in the next transaction, and gives its value once that is synced.
    pub async fn write<T: Send + 'static>(
        &self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let ((give, value), (report, committed)) = (oneshot::channel(), oneshot::channel());
        let write = Box::new(move |db: &Connection| write(db).map(|value| drop(give.send(value))));
        self.0.send(Job::Write(write, report)).map_err(|_| not_stored(None))?;
        committed.await.map_err(|_| not_stored(None))??;
        value.await.map_err(ApiError::internal)
    }

    pub async fn close(&self) {
        let (sender, closed) = oneshot::channel();
        let _ = self.0.send(Job::Close(sender));
        let _ = closed.await;
    }
}

fn work(
    mut db: Connection,
    jobs: &mpsc::Receiver<Job>,
    uptime: &Uptime,
    metrics: &Metrics,
) -> Option<oneshot::Sender<()>> {
    let mut closing = None;
    while closing.is_none() {
        let first = match jobs.recv_timeout(HEARTBEAT) {
            Err(RecvTimeoutError::Disconnected) => break,
            received => received.ok(),
        };
        let (mut writes, mut reports) = (Vec::new(), Vec::new());
        for job in first.into_iter().chain(jobs.try_iter()).take(LARGEST_GROUP) {
            match job {
                Job::Write(write, report) => {
                    writes.push(write);
                    reports.push(report);
                }
                Job::Close(sender) => closing = Some(sender),
            }
        }
        let started = Instant::now();
        let outcome = commit(&mut db, writes, uptime);
        if let Err(cause) = &outcome {
            metrics.failed_commits.inc();
            tracing::error!(%cause, writes = reports.len(), "could not write to the games database");
        } else if !reports.is_empty() {
            metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        }
        for report in reports {
            let _ = report.send(outcome.as_ref().copied().map_err(|cause| not_stored(Some(cause))));
        }
    }
    closing
}

fn commit(db: &mut Connection, writes: Vec<Write>, uptime: &Uptime) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for write in writes {
        write(&transaction)?;
    }
    // With no clock running the uptime matters to nobody, and an idle server leaves the disk alone.
    transaction
        .prepare_cached("UPDATE uptime SET ms = ? WHERE EXISTS (SELECT 1 FROM games WHERE clock_runs)")?
        .execute([uptime.now().uptime_ms as i64])?;
    transaction.commit()
}
