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

use super::run;
use crate::{Error, Event, Host, uptime::Uptime};

/// How often the uptime is stored while nothing else is. A crash gives back at most this much thinking.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// Under load, syncs begin this far apart: larger groups leave more of the processor to the games.
const PACE: Duration = Duration::from_millis(4);
const LARGEST_GROUP: usize = 1024;

enum Job {
    Write(Box<dyn Write>),
    /// The sender is dropped once the database is closed.
    Close(oneshot::Sender<()>),
}

trait Write: Send {
    /// May run again, in another transaction.
    fn apply(&mut self, db: &Connection) -> Result<(), Error>;
    fn answer(self: Box<Self>, outcome: Result<(), Error>);
}

struct Request<F, T> {
    write: F,
    value: Option<T>,
    reply: oneshot::Sender<Result<T, Error>>,
}

impl<F: Fn(&Connection) -> Result<T, Error> + Send, T: Send> Write for Request<F, T> {
    fn apply(&mut self, db: &Connection) -> Result<(), Error> {
        self.value = Some((self.write)(db)?);
        Ok(())
    }

    fn answer(self: Box<Self>, outcome: Result<(), Error>) {
        let _ = self.reply.send(outcome.and(self.value.ok_or(Error::NotStored)));
    }
}

pub(super) struct Writer(mpsc::Sender<Job>);

struct Thread {
    db: Connection,
    /// It is not empty while moves are refused. Its length can change even on a full disk.
    lock: File,
    is_marked: Option<bool>,
    uptime: Arc<Uptime>,
    host: Host,
}

impl Writer {
    pub fn start(db: Connection, lock: File, uptime: Arc<Uptime>, host: Host) -> Self {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || Thread { db, lock, is_marked: None, uptime, host }.work(&jobs));
        Self(sender)
    }

    /// Runs `write` in the next transaction, and gives its value once that is synced. If it fails, all
    /// that it did is undone.
    pub async fn write<T: Send + 'static>(
        &self,
        write: impl Fn(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, stored) = oneshot::channel();
        self.0
            .send(Job::Write(Box::new(Request { write, value: None, reply })))
            .map_err(|_| Error::NotStored)?;
        stored.await.map_err(|_| Error::NotStored)?
    }

    pub async fn close(&self) {
        let (sender, closed) = oneshot::channel();
        let _ = self.0.send(Job::Close(sender));
        let _ = closed.await;
    }
}

impl Thread {
    fn work(mut self, jobs: &mpsc::Receiver<Job>) -> Option<oneshot::Sender<()>> {
        let mut closing = None;
        while closing.is_none() {
            let first = match jobs.recv_timeout(HEARTBEAT) {
                Err(RecvTimeoutError::Disconnected) => break,
                received => received.ok(),
            };
            let mut writes = Vec::new();
            for job in first.into_iter().chain(jobs.try_iter()).take(LARGEST_GROUP) {
                match job {
                    Job::Write(write) => writes.push(write),
                    Job::Close(sender) => closing = Some(sender),
                }
            }
            let (is_busy, next) = (writes.len() > 1, Instant::now() + PACE);
            self.store(writes);
            if is_busy {
                thread::sleep(next.saturating_duration_since(Instant::now()));
            }
        }
        closing
    }

    fn store(&mut self, mut writes: Vec<Box<dyn Write>>) {
        let (db, uptime, started) = (&mut self.db, &self.uptime, Instant::now());
        let group = uptime.writing(|| {
            commit(db, &mut writes, uptime).or_else(|cause| {
                // The log is only emptied after a commit, so one that fills the disk would stay for ever.
                db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").map_err(|_| cause)?;
                commit(db, &mut writes, uptime)
            })
        });
        let errors = group.iter().flatten().filter_map(|outcome| outcome.as_ref().err());
        let failure = errors
            .chain(group.as_ref().err())
            .find(|error| matches!(error, Error::DiskFull | Error::Database(_)));
        if let Some(cause) = failure {
            (self.host.observe)(Event::WriteFailed);
            tracing::error!(%cause, writes = writes.len(), "could not write to the games database");
        } else if !writes.is_empty() {
            (self.host.observe)(Event::Synced(started.elapsed()));
        }
        let is_refusing = failure.is_some() || uptime.is_held();
        if self.is_marked != Some(is_refusing) && self.lock.set_len(is_refusing.into()).is_ok() {
            self.is_marked = Some(is_refusing);
        }
        let outcomes = group.unwrap_or_else(|cause| vec![Err(cause); writes.len()]);
        for (write, outcome) in writes.into_iter().zip(outcomes) {
            write.answer(
                outcome
                    .map_err(|error| if let Error::Database(_) = error { Error::NotStored } else { error }),
            );
        }
    }
}

/// Gives each write's own outcome, unless the whole transaction fails.
fn commit(
    db: &mut Connection,
    writes: &mut [Box<dyn Write>],
    uptime: &Uptime,
) -> Result<Vec<Result<(), Error>>, Error> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::new();
    for write in writes {
        run(&transaction, "SAVEPOINT write", [])?;
        let outcome = write.apply(&transaction);
        if let Err(cause) = &outcome {
            // Some failures end the transaction, and its savepoint with it.
            run(&transaction, "ROLLBACK TO write", []).map_err(|_| cause.clone())?;
        }
        run(&transaction, "RELEASE write", [])?;
        outcomes.push(outcome);
    }
    // With no clock running the uptime matters to nobody, and an idle server leaves the disk alone.
    let store_uptime = "UPDATE uptime SET ms = ? WHERE EXISTS (SELECT 1 FROM games WHERE clock_runs)";
    run(&transaction, store_uptime, [uptime.now().uptime_ms as i64])?;
    transaction.commit()?;
    Ok(outcomes)
}
