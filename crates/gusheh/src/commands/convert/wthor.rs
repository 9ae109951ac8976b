use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Result, bail};
use gusheh_records::{Loss, NameTables, Record, WriteError, WthorWriter};

use super::{Destination, Written, sink::Draft};
use crate::wording::{Words, say};

/// The bytes of a header that tell when the file was made.
const FILE_DATE: usize = 4;

/// WTHOR's files in a folder that may hold others already: its tables are extended, and none of its
/// games are replaced.
pub struct WthorFolder {
    folder: PathBuf,
    writer: WthorWriter,
}

impl WthorFolder {
    pub fn new(folder: PathBuf) -> Self {
        let tables = NameTables::beside(folder.join("WTHOR.JOU")).unwrap_or_default();
        Self { folder, writer: WthorWriter::extending(&tables) }
    }
}

impl Destination for WthorFolder {
    fn write(&mut self, record: &Record, words: &Words) -> Result<Written> {
        let warning = |loss| match loss {
            Loss::NameCut { name, kept } => say!(words, "records-lost-name", name = name, kept = kept),
            _ => say!(words, "records-lost-result"),
        };
        Ok(match self.writer.write(record) {
            Ok(losses) => Written::Yes(losses.into_iter().map(warning).collect()),
            Err(WriteError::WthorSize) => Written::No(say!(words, "records-unwritten-size")),
            Err(WriteError::WthorStart) => Written::No(say!(words, "records-unwritten-start")),
            Err(WriteError::WthorNames) => Written::No(say!(words, "records-unwritten-names")),
            Err(error) => return Err(error.into()),
        })
    }

    fn finish(self: Box<Self>, words: &Words) -> Result<()> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let files: Vec<_> = self
            .writer
            .finish(now.as_secs())
            .into_iter()
            .map(|(name, bytes)| (self.folder.join(name), bytes))
            .collect();
        let games: Vec<_> = files.iter().filter(|(path, _)| !NameTables::is_table(path)).collect();
        if games.is_empty() {
            return Ok(());
        }
        for (path, bytes) in games {
            if fs::read(path).is_ok_and(|old| old.get(FILE_DATE..) != bytes.get(FILE_DATE..)) {
                bail!(say!(words, "convert-would-replace", path = path.display().to_string()));
            }
        }
        fs::create_dir_all(&self.folder)?;
        // All are written before any takes its place, so that a full disk changes nothing.
        let draft = |(path, bytes): &(PathBuf, Vec<u8>)| {
            let draft = Draft::of(path)?;
            draft.file().write_all(bytes).map(|()| draft)
        };
        let drafts = files.iter().map(draft).collect::<io::Result<Vec<_>>>()?;
        Ok(drafts.into_iter().try_for_each(Draft::replace)?)
    }
}
