use std::{
    fs::{File, TryLockError},
    path::Path,
    sync::Arc,
};

use rusqlite::Connection;
use rusqlite_migration::{M, MigrationDefinitionError::DatabaseTooFarAhead, Migrations};

use super::{Store, Writer};
use crate::{StartError, metrics::Metrics, online::time::Uptime};

/// A released migration never changes; a new one goes at the end, with a fixture of its own.
const MIGRATIONS: &[M] = &[M::up(include_str!("migrations/1.sql"))];

impl Store {
    pub fn open(data: &Path, largest_bytes: Option<u64>, metrics: Metrics) -> Result<Self, StartError> {
        let lock = lock(data)?;
        let path = data.join("games.sqlite");
        let (writer, reader, uptime_ms) = connect(&path, largest_bytes).map_err(|error| match error {
            rusqlite_migration::Error::MigrationDefinition(DatabaseTooFarAhead) => StartError::Newer(path),
            rusqlite_migration::Error::RusqliteError { err, .. } => StartError::Database(path, err.into()),
            other => StartError::Database(path, other.into()),
        })?;
        let uptime = Arc::new(Uptime::resume(uptime_ms as u64));
        let writer = Writer::start(writer, lock, uptime.clone(), metrics);
        Ok(Self { uptime, writer, reader: Arc::new(reader.into()) })
    }
}

/// Two referees over one database would overwrite each other's moves.
fn lock(data: &Path) -> Result<File, StartError> {
    let unusable = |cause| StartError::Folder(data.to_owned(), cause);
    let file = File::create(data.join("server.lock")).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StartError::InUse(data.to_owned())),
        Err(TryLockError::Error(cause)) => Err(unusable(cause)),
    }
}

fn connect(
    path: &Path,
    largest_bytes: Option<u64>,
) -> rusqlite_migration::Result<(Connection, Connection, i64)> {
    let mut writer = Connection::open(path)?;
    // FULL syncs the log at each commit; on macOS only `fullfsync` reaches the disk itself.
    writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut writer)?;
    if let Some(bytes) = largest_bytes {
        let page_size: u32 = writer.pragma_query_value(None, "page_size", |row| row.get(0))?;
        let pages = (bytes / u64::from(page_size)).clamp(1, i32::MAX as u64);
        writer.pragma_update(None, "max_page_count", pages as i64)?;
    }
    let uptime_ms = writer.query_row("SELECT ms FROM uptime", [], |row| row.get(0))?;
    Ok((writer, Connection::open(path)?, uptime_ms))
}
