//! `INPUT`: a file, `-` for standard input, or the text itself.

use std::{
    ffi::OsString,
    io, iter,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use gusheh_records::{Cause, Encoding, Reader, Record};
use gusheh_rules::{Game, Move, Size};

use crate::{
    output::{self, Reported},
    problem,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Input {
    // A board string usually begins with dashes.
    #[arg(allow_hyphen_values = true)]
    input: OsString,
    #[arg(long, value_name = "6|8")]
    size: Option<Size>,
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// One game of the input. A position is a game with no moves.
pub struct Entry {
    pub game: Game,
}

impl Input {
    /// The file or folder that the input names, if there is one.
    pub fn path(&self) -> Option<PathBuf> {
        Some(PathBuf::from(&self.input)).filter(|path| self.input != "-" && path.exists())
    }

    pub fn size(&self) -> Option<Size> {
        self.size
    }

    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    /// Hands over each good game in order and lists the bad ones; fails at the end if there were any.
    pub fn for_each(&self, words: &Words, mut handle: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        self.for_each_record(words, |_, record| handle(Entry { game: record.game }))
    }

    /// The same, with each game's number, names and result.
    pub fn for_each_record(
        &self,
        words: &Words,
        mut handle: impl FnMut(usize, Record) -> Result<()>,
    ) -> Result<()> {
        let path = self.path();
        let is_text = path.is_none() && self.input != "-";
        let shown = self.input.to_string_lossy();
        let reader = match path {
            Some(path) if path.is_dir() => bail!(say!(words, "records-folder", path = shown)),
            Some(path) => problem::open(words, &path)?,
            None if !is_text => Reader::new(io::stdin().lock()),
            None if is_named_like_a_file(&shown) => bail!(say!(words, "records-no-file", path = shown)),
            None => Reader::new(self.input.as_encoded_bytes()),
        };
        let mut all_good = true;
        let mut reader = reader.size(self.size).encoding(self.encoding);
        for (number, record) in
            (1..).zip(iter::from_fn(|| problem::next(&mut reader, words, output::complain)))
        {
            match record {
                Ok(record) => handle(number, record)?,
                Err(error) if is_text && error.cause == Cause::NoGames && !shown.trim().is_empty() => {
                    bail!(say!(
                        words,
                        "records-no-file-or-game",
                        text = shown.chars().take(80).collect::<String>()
                    ))
                }
                Err(error) => {
                    output::complain(&problem::describe(words, &error));
                    all_good = false;
                }
            }
        }
        if all_good { Ok(()) } else { Err(Reported.into()) }
    }
}

/// Whether the text ends like `games.ggf`, as no game does.
fn is_named_like_a_file(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(|end| end.to_str()).unwrap_or("");
    let is_word = extension.len() > 2 && extension.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word && extension.parse::<Move>().is_err() && !text.contains(['\n', '?'])
}
