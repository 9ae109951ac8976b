//! Words what is wrong with a game file.

use std::path::Path;

use anyhow::{Context, Result};
use gusheh_records::{ReadError, Reader};

use crate::wording::{Words, say};

/// The game, the line, the move and the reason, as far as there are any.
pub fn describe(words: &Words, error: &ReadError) -> String {
    let (code, number, text) = error.cause.parts();
    let cause = say!(words, &format!("records-cause-{code}"), number = number, text = text);
    match (error.game, error.line) {
        (Some(game), Some(line)) => say!(words, "records-at-line", game = game, line = line, cause = cause),
        (Some(game), None) => say!(words, "records-at-game", game = game, cause = cause),
        (None, _) => cause,
    }
}

pub fn open(words: &Words, path: &Path) -> Result<Reader<'static>> {
    Reader::open(path).with_context(|| say!(words, "cli-unreadable", path = path.display().to_string()))
}
