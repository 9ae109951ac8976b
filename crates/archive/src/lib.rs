//! An SQLite archive of games that answers, for any position, what was played there and with what
//! results. A position is found by whatever moves led to it, and however the board was turned.
//!
//! ```
//! use gusheh_archive::Archive;
//! use gusheh_records::{Reader, rules::Position};
//!
//! let folder = tempfile::tempdir()?;
//! let mut archive = Archive::create(folder.path())?;
//! let mut import = archive.import()?;
//! for record in Reader::new(&b"f5d6c3\n\nd3c5f6"[..]) {
//!     import.add(&record?)?;
//! }
//! assert_eq!(import.finish()?.added, 2);
//!
//! let explored = archive.explore(&Position::default().play("f5".parse()?)?, 0..10)?;
//! assert_eq!((explored.moves[0].square.to_string().as_str(), explored.moves[0].tally.games()), ("d6", 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod explore;
mod filter;
mod games;
mod import;
mod index;

use std::{fs, io, path::Path, time::Duration};

pub use explore::{Continuation, Explored, Reached, Tally};
pub use filter::Filter;
pub use import::{Counts, Import};
use rusqlite::Connection;
use rusqlite_migration::{M, MigrationDefinitionError, Migrations};

const FILE_NAME: &str = "archive.sqlite";
const LOCK_NAME: &str = "archive.lock";

/// Why the archive could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A later release wrote it.
    #[error("the archive was made by a newer release")]
    TooNew,
    /// What is stored makes no sense.
    #[error("the archive is damaged")]
    Damaged,
    /// Its folder cannot be made.
    #[error(transparent)]
    Folder(#[from] io::Error),
    /// SQLite failed: the disk may be full, or the file not a database.
    #[error(transparent)]
    Database(Box<dyn std::error::Error + Send + Sync>),
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Self {
        Self::Database(cause.into())
    }
}

/// One connection to the archive of a data folder. Others may read it, or import, meanwhile.
#[derive(Debug)]
pub struct Archive {
    db: Connection,
    roster: filter::Roster,
}

impl Archive {
    /// Opens the folder's archive, and makes both if they are missing.
    pub fn create(folder: &Path) -> Result<Self, Error> {
        fs::create_dir_all(folder)?;
        // Of two that come at once, one makes or migrates the archive, and the other then finds it done.
        let lock = fs::File::create(folder.join(LOCK_NAME))?;
        lock.lock()?;
        let mut db = Connection::open(folder.join(FILE_NAME))?;
        db.busy_timeout(Duration::from_secs(60))?;
        // Larger pages hold the index's chunks with fewer reads. This counts only for a new file.
        db.execute_batch("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
        let migrations = vec![
            M::up(include_str!("schema-1.sql")),
            M::up_with_hook(include_str!("schema-2.sql"), |db| Ok(games::renew_fingerprints(db)?)),
        ];
        Migrations::new(migrations).to_latest(&mut db).map_err(|cause| match cause {
            rusqlite_migration::Error::MigrationDefinition(MigrationDefinitionError::DatabaseTooFarAhead) => {
                Error::TooNew
            }
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            cause => Error::Database(cause.into()),
        })?;
        Ok(Self { db, roster: filter::Roster::default() })
    }

    /// Opens the folder's archive, if anything was ever imported there.
    pub fn open(folder: &Path) -> Result<Option<Self>, Error> {
        folder.join(FILE_NAME).exists().then(|| Self::create(folder)).transpose()
    }

    /// How many games it holds.
    pub fn games(&self) -> Result<u32, Error> {
        games::last_id(&self.db)
    }
}
