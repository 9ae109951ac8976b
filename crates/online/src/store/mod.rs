//! Games, players, ratings, events and classes in SQLite. All the SQL is in this folder.

mod classes;
mod commit;
mod events;
mod games;
mod open;
mod players;
mod ratings;
mod roster;
#[cfg(test)]
mod tests;
mod writer;

use std::{fmt::Display, str::FromStr, sync::Arc};

use rusqlite::{Connection, OptionalExtension, Params, Row};
use tokio::sync::Mutex;

use crate::{Error, uptime::Uptime};
pub(crate) use commit::{Change, Commit};
pub use games::verify;
pub use open::{DATABASE, ensure_not_emptied};
pub use roster::Roster;
use writer::Writer;

pub struct Store {
    pub(crate) uptime: Arc<Uptime>,
    /// Whether the last run ended while a move that it could not store held the clocks.
    pub(crate) was_refusing: bool,
    writer: Writer,
    reader: Arc<Mutex<Connection>>,
}

impl Store {
    /// Stores the uptime and lets go of the data folder.
    pub(crate) async fn close(&self) {
        self.writer.close().await;
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        // Waiting for the lock here keeps a crowd of readers from taking a thread each.
        let mut reader = self.reader.clone().lock_owned().await;
        // In a transaction, so that all its statements see one moment.
        let found = tokio::task::spawn_blocking(move || query(&*reader.transaction()?));
        found.await.map_err(unreadable)?
    }
}

/// Runs a statement, and tells how many rows it changed.
fn run(db: &Connection, sql: &str, values: impl Params) -> Result<usize, Error> {
    Ok(db.prepare_cached(sql)?.execute(values)?)
}

fn one<T>(
    db: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnOnce(&Row) -> rusqlite::Result<T>,
) -> Result<Option<T>, Error> {
    Ok(db.prepare_cached(sql)?.query_row(values, read).optional()?)
}

fn all<T>(
    db: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>, Error> {
    Ok(db.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
}

fn text(row: &Row) -> rusqlite::Result<String> {
    row.get(0)
}

fn time(row: &Row, column: usize) -> rusqlite::Result<u64> {
    row.get(column).map(|ms: i64| ms as u64)
}

fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, Error> {
    text.parse().map_err(unreadable)
}

fn unreadable(cause: impl Display) -> Error {
    Error::Database(cause.to_string())
}
