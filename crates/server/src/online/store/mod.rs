//! Online games in SQLite.

mod open;
mod writer;

use std::sync::Arc;

use axum::http::StatusCode;
use gusheh_api::online::OnlineStatus;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, params};
use tokio::sync::Mutex;

use super::{
    referee::Record,
    time::{Now, Uptime},
};
use crate::error::ApiError;
use writer::Writer;

pub(super) struct Store {
    pub uptime: Arc<Uptime>,
    writer: Writer,
    reader: Arc<Mutex<Connection>>,
}

impl Store {
    /// Stores a new game, unless its code is in use. Expired invitations make room for it.
    pub async fn create(&self, record: Arc<Record>) -> Result<bool, ApiError> {
        self.writer
            .write(move |db| {
                let (now, expires) = (record.created_ms as i64, record.expires_ms as i64);
                db.prepare_cached("DELETE FROM games WHERE waits_until_ms <= ?")?.execute([now])?;
                let claim = "INSERT INTO codes VALUES (?1, ?2, ?3)
                    ON CONFLICT DO UPDATE SET game = ?2, expires_ms = ?3 WHERE expires_ms <= ?4";
                if db.prepare_cached(claim)?.execute(params![record.code, record.id, expires, now])? == 0 {
                    return Ok(false);
                }
                put(db, &record).map(|()| true)
            })
            .await
    }

    /// Returns once all the records are on the disk, or none is.
    pub async fn save(&self, records: Vec<Arc<Record>>) -> Result<(), ApiError> {
        self.writer.write(move |db| records.iter().try_for_each(|record| put(db, record))).await
    }

    pub async fn load(&self, id: String) -> Result<Option<Record>, ApiError> {
        let Some(json) = self.find("SELECT record FROM games WHERE id = ?", (id.clone(),)).await? else {
            return Ok(None);
        };
        let damaged = |cause: &dyn std::error::Error| ApiError::internal(format!("game {id}: {cause}"));
        let record: Record = serde_json::from_str(&json).map_err(|cause| damaged(&cause))?;
        record.replay().map_err(|cause| damaged(&cause))?;
        Ok(Some(record))
    }

    pub async fn game_with_code(&self, code: String, now: Now) -> Result<Option<String>, ApiError> {
        let query = "SELECT id FROM codes JOIN games ON id = game WHERE code = ? AND expires_ms > ?";
        self.find(query, (code, now.wall_ms as i64)).await
    }

    /// The ids of the newest open invitations.
    pub async fn listed(&self, now: Now) -> Result<Vec<String>, ApiError> {
        let query =
            "SELECT id FROM games WHERE waits_until_ms > ? AND listed ORDER BY waits_until_ms DESC LIMIT 50";
        self.list(query, (now.wall_ms as i64,)).await
    }

    pub async fn on_the_clock(&self) -> Result<Vec<String>, ApiError> {
        self.list("SELECT id FROM games WHERE clock_runs", ()).await
    }

    /// Stores the uptime and lets go of the data folder.
    pub async fn close(&self) {
        self.writer.close().await;
    }

    async fn find(&self, query: &'static str, values: impl Values) -> Result<Option<String>, ApiError> {
        self.read(move |db| db.prepare_cached(query)?.query_row(values, |row| row.get(0)).optional()).await
    }

    async fn list(&self, query: &'static str, values: impl Values) -> Result<Vec<String>, ApiError> {
        self.read(move |db| db.prepare_cached(query)?.query_map(values, |row| row.get(0))?.collect()).await
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        // Waiting for the lock here keeps a crowd of readers from taking a thread each.
        let reader = self.reader.clone().lock_owned().await;
        let found = tokio::task::spawn_blocking(move || query(&reader)).await;
        found.map_err(ApiError::internal)?.map_err(ApiError::internal)
    }
}

trait Values: Params + Send + 'static {}
impl<T: Params + Send + 'static> Values for T {}

fn put(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    let status = record.status();
    if status == OnlineStatus::Withdrawn {
        return db.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([&record.id]).map(drop);
    }
    let json = serde_json::to_string(record).expect("a record is plain data");
    let waits_until = (status == OnlineStatus::Waiting).then_some(record.expires_ms as i64);
    let upsert = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET waits_until_ms = ?2, clock_runs = ?4, record = ?5";
    let values = params![record.id, waits_until, record.listed, record.running().is_some(), json];
    db.prepare_cached(upsert)?.execute(values).map(drop)
}

fn not_stored(cause: Option<&rusqlite::Error>) -> ApiError {
    if cause.and_then(rusqlite::Error::sqlite_error_code) == Some(ErrorCode::DiskFull) {
        let reason = "the server's disk is full, so this was not stored; send it again once there is room";
        ApiError::new(StatusCode::INSUFFICIENT_STORAGE, "disk-full", reason)
    } else {
        ApiError::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "not-stored",
            "the server could not store this; try again",
        )
    }
}
