//! Copies a data folder's databases while a server goes on using them.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use gusheh_online::{DATABASE, ensure_not_emptied};
use rusqlite::{Connection, OpenFlags, backup::Backup, backup::StepResult};

/// Why a backup was not made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The data folder is missing or holds no database.
    #[error("there is no database in {}", .0.display())]
    Nothing(PathBuf),
    /// The copy would replace this file.
    #[error("{} already exists", .0.display())]
    Exists(PathBuf),
    /// This database is damaged, in the way that the text tells.
    #[error("{} is damaged: {}", .0.display(), .1)]
    Damaged(PathBuf, String),
    /// This file or folder could not be read or written.
    #[error("cannot copy {}", .0.display())]
    Copy(PathBuf, #[source] io::Error),
}

/// Writes a consistent copy of each database in `data` to the folder `out`, and names the copies.
/// `out` is then a data folder itself. No file is ever replaced, and no damaged copy is left.
pub fn backup(data: &Path, out: &Path) -> Result<Vec<PathBuf>, BackupError> {
    let entries = match fs::read_dir(data) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        listing => listing.and_then(|entries| entries.collect()),
    };
    let entries = entries.map_err(|cause| BackupError::Copy(data.to_owned(), cause))?;
    let mut names: Vec<_> = entries.iter().map(|entry| PathBuf::from(entry.file_name())).collect();
    names.retain(|name| name.extension().is_some_and(|extension| extension == "sqlite"));
    if ensure_not_emptied(&data.join(DATABASE)).is_err() {
        names.push(DATABASE.into());
    }
    names.sort();
    names.dedup();
    if names.is_empty() {
        return Err(BackupError::Nothing(data.to_owned()));
    }
    let copies: Vec<_> = names.iter().map(|name| out.join(name)).collect();
    if let Some(taken) = copies.iter().find(|copy| copy.exists()) {
        return Err(BackupError::Exists(taken.clone()));
    }
    // One database's damage is no reason to go without a copy of another.
    let outcomes: Vec<_> = names.iter().map(|name| save(data, out, name)).collect();
    outcomes.into_iter().collect::<Result<(), _>>().map(|()| copies)
}

/// A copy gets its name only once it is whole.
fn save(data: &Path, out: &Path, name: &Path) -> Result<(), BackupError> {
    let (from, to) = (data.join(name), out.join(name));
    let partial = to.with_extension("partial");
    let failed = |cause| BackupError::Copy(from.clone(), cause);
    let damaged = |cause: Damage| BackupError::Damaged(from.clone(), cause.to_string());
    ensure_not_emptied(&from).map_err(|_| damaged("the file is empty or missing".into()))?;
    let copied = fs::create_dir_all(out).and_then(|()| copy(&from, &partial)).map_err(failed);
    let checked = copied.and_then(|()| check(&partial, name == Path::new(DATABASE)).map_err(damaged));
    checked
        .and_then(|()| fs::rename(&partial, to).map_err(failed))
        .inspect_err(|_| drop(fs::remove_file(&partial)))
}

type Damage = Box<dyn std::error::Error>;

/// A copy is made page by page, so it has whatever damage its source has.
fn check(copy: &Path, holds_games: bool) -> Result<(), Damage> {
    let db = Connection::open(copy)?;
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(verdict.replace('\n', " ").into());
    }
    if holds_games { Ok(gusheh_online::verify(&db)?) } else { Ok(()) }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    File::create(to)?;
    let step = || {
        let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // In one step the copy is of one moment, and a writer with a log does not wait for it.
        Backup::new(&source, &mut Connection::open(to)?)?.step(-1)
    };
    match step().map_err(io::Error::other)? {
        StepResult::Done => File::options().write(true).open(to)?.sync_all(),
        _ => Err(io::Error::other("the database is locked")),
    }
}
