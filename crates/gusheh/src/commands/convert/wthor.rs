use std::{
    fs,
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Result, bail};
use gusheh_records::{Loss, NameTables, Record, WriteError, WthorWriter};

use super::{Destination, Written};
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
        for (path, bytes) in &files {
            // Through a rename, so that a full disk cannot cut a table that other games need.
            let draft = path.with_extension("part");
            fs::write(&draft, bytes)?;
            fs::rename(draft, path)?;
        }
        Ok(())
    }
}
