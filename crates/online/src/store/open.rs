use std::{
    fs::{self, File, TryLockError},
    path::Path,
    sync::Arc,
};

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::{Store, Writer, time};
use crate::{Host, OpenError, uptime::Uptime};

/// The database's name in a data folder.
pub const DATABASE: &str = "games.sqlite";

/// A released migration never changes; a new one goes at the end, with a fixture of its own.
pub(super) const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
];
/// Room for every statement, so that none is compiled twice.
const STATEMENTS: usize = 96;

impl Store {
    pub(crate) fn open(data: &Path, largest_bytes: Option<u64>, host: Host) -> Result<Self, OpenError> {
        let lock = lock(data)?;
        let was_refusing = lock.metadata().map_err(OpenError::Folder)?.len() > 0;
        let path = data.join(DATABASE);
        ensure_not_emptied(&path)?;
        let mut db = for_writing(&path)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut db).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            // Only a version that no migration leads to is left.
            _ => OpenError::Newer,
        })?;
        if let Some(bytes) = largest_bytes {
            let page_size: u32 = db.pragma_query_value(None, "page_size", |row| row.get(0))?;
            let pages = (bytes / u64::from(page_size)).clamp(1, i32::MAX as u64);
            db.pragma_update(None, "max_page_count", pages as i64)?;
        }
        let uptime_ms = db.query_row("SELECT ms FROM uptime", [], |row| time(row, 0))?;
        let uptime = Arc::new(Uptime::resume(uptime_ms, host.wall_ms));
        let reader = Connection::open(&path)?;
        reader.set_prepared_statement_cache_capacity(STATEMENTS);
        let writer = Writer::start(db, lock, uptime.clone(), host);
        Ok(Self { uptime, was_refusing, writer, reader: Arc::new(reader.into()) })
    }
}

/// SQLite takes an empty file for a new database, and deletes the log beside it. Ask this first.
pub fn ensure_not_emptied(database: &Path) -> Result<(), OpenError> {
    let bytes = |path: &Path| fs::metadata(path).ok().map(|file| file.len());
    match (bytes(database), bytes(&database.with_extension("sqlite-wal"))) {
        (Some(0), _) | (None, Some(1..)) => Err(OpenError::Emptied(database.to_owned())),
        _ => Ok(()),
    }
}

/// Two referees over one database would each keep clocks of their own.
fn lock(data: &Path) -> Result<File, OpenError> {
    let file = File::options().create(true).write(true).truncate(false).open(data.join("server.lock"));
    let file = file.map_err(OpenError::Folder)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(cause)) => Err(OpenError::Folder(cause)),
    }
}

pub(super) fn for_writing(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open(path)?;
    // FULL syncs the log at each commit; on macOS only `fullfsync` reaches the disk itself. A log that
    // grew during a backup shrinks again, and savepoints need no file. Moves wait while the log is
    // copied into the database, and that needs room on the disk, so it is done at every megabyte. What is
    // deleted, such as a class's names, is overwritten.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA journal_size_limit = 8000000; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32000;
         PRAGMA wal_autocheckpoint = 250; PRAGMA secure_delete = ON",
    )?;
    db.set_prepared_statement_cache_capacity(STATEMENTS);
    Ok(db)
}
