//! The games of many files and folders, with the bad ones listed as they are met.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use gusheh_records::{Cause, Encoding, NameTables, Reader, Record};
use gusheh_rules::Size;
use indicatif::ProgressBar;

use crate::{
    output, problem,
    wording::{Words, say},
};

/// What is read out of a folder. A file that is named by itself is read whatever its name.
const EXTENSIONS: [&str; 17] = [
    "wtb", "ggf", "sgf", "sof", "pgn", "obf", "txt", "csv", "tsv", "json", "jsonl", "ndjson", "gam", "xlsx",
    "xlsm", "ods", "zip",
];

pub struct GameFile {
    pub path: PathBuf,
    in_folder: bool,
}

/// The files that the paths name or hold, each folder's in the order of their names.
pub fn find(words: &Words, paths: &[PathBuf]) -> Result<Vec<GameFile>> {
    let mut files = Vec::new();
    for path in paths {
        let shown = || path.display().to_string();
        if path.is_dir() {
            let before = files.len();
            collect(words, path, &mut files)
                .with_context(|| say!(words, "cli-unreadable", path = shown()))?;
            if files.len() == before {
                bail!(say!(words, "records-empty-folder", path = shown()));
            }
        } else if path.exists() || path == Path::new("-") {
            files.push(GameFile { path: path.clone(), in_folder: false });
        } else {
            bail!(say!(words, "records-no-file", path = shown()));
        }
    }
    // A shell's `*` names the tables along with the games that find them.
    if files.iter().any(|file| !NameTables::is_table(&file.path)) {
        files.retain(|file| !NameTables::is_table(&file.path));
    }
    Ok(files)
}

fn collect(words: &Words, folder: &Path, files: &mut Vec<GameFile>) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        let is_known = path
            .extension()
            .is_some_and(|end| EXTENSIONS.iter().any(|known| end.eq_ignore_ascii_case(known)));
        // A link to a folder is not followed, since it may lead in a circle.
        if entry.file_type()?.is_dir() {
            collect(words, &path, files)?;
        } else if is_known && path.is_file() {
            files.push(GameFile { path, in_folder: true });
        } else if !NameTables::is_table(&path) {
            let cause = say!(words, "records-passed-over", path = path.display().to_string());
            output::complain(&say!(words, "records-warning", cause = cause));
        }
    }
    Ok(())
}

impl GameFile {
    pub fn bytes(&self) -> u64 {
        fs::metadata(&self.path).map_or(0, |metadata| metadata.len())
    }

    /// Hands over each good game with its number, moves `bar` on by the bytes read, and tells how
    /// many faults there were.
    pub fn for_each(
        &self,
        words: &Words,
        size: Option<Size>,
        encoding: Option<Encoding>,
        bar: &ProgressBar,
        mut handle: impl FnMut(usize, Record) -> Result<()>,
    ) -> Result<u64> {
        let complain =
            |text: &str| bar.suspend(|| output::complain(&format!("{}: {text}", self.path.display())));
        let is_stdin = self.path == Path::new("-");
        let reader = if is_stdin { Ok(Reader::new(io::stdin().lock())) } else { Reader::open(&self.path) };
        let mut reader = match reader {
            Ok(reader) => reader.size(size).encoding(encoding),
            Err(cause) => {
                complain(&cause.to_string());
                return Ok(1);
            }
        };
        let (began, mut number, mut faults) = (bar.position(), 0, 0);
        while let Some(record) = problem::next(&mut reader, words, complain) {
            number += 1;
            if number == 1 && record.is_ok() && reader.lacks_names() {
                complain(&say!(words, "records-no-names"));
            }
            match record {
                Ok(record) => handle(number, record)?,
                Err(error) => {
                    complain(&problem::describe(words, &error));
                    // A folder of games may well hold a README.txt.
                    faults +=
                        u64::from(!(self.in_folder && error.game.is_none() && error.cause == Cause::NoGames));
                }
            }
            bar.set_position(began + reader.bytes_read());
        }
        Ok(faults)
    }
}
