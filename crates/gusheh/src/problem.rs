//! Words what is wrong with a game file.

use std::path::Path;

use anyhow::{Context, Result};
use gusheh_records::{Cause, Concern, ReadError, Reader, Record, Warning};

use crate::wording::{Words, say};

/// The game, the line, the move and the reason, as far as there are any.
pub fn describe(words: &Words, error: &ReadError) -> String {
    placed(words, error.file.as_deref(), error.game, error.line, cause(words, &error.cause))
}

pub fn cause(words: &Words, cause: &Cause) -> String {
    let (code, number, text) = cause.parts();
    say!(words, &format!("records-cause-{code}"), number = number, text = text)
}

/// The reader's next item, once `complain` has had the warnings that came with it.
pub fn next(
    reader: &mut Reader,
    words: &Words,
    complain: impl Fn(&str),
) -> Option<Result<Record, ReadError>> {
    let item = reader.next();
    for found in reader.warnings() {
        complain(&warning(words, found));
    }
    item
}

pub fn warning(words: &Words, Warning { file, game, line, concern, .. }: Warning) -> String {
    let (code, number, text, board) = concern.parts();
    let mut cause =
        say!(words, &format!("records-warning-{code}"), number = number, text = text, board = board);
    if matches!(concern, Concern::Guessed(_) | Concern::Malformed(_)) {
        cause = say!(words, "records-name-encoding", cause = cause);
    }
    say!(words, "records-warning", cause = placed(words, file.as_deref(), game, line, cause))
}

fn placed(
    words: &Words,
    file: Option<&str>,
    game: Option<usize>,
    line: Option<usize>,
    cause: String,
) -> String {
    let text = match (game, line) {
        (Some(game), Some(line)) => say!(words, "records-at-line", game = game, line = line, cause = cause),
        (Some(game), None) => say!(words, "records-at-game", game = game, cause = cause),
        (None, Some(line)) => say!(words, "records-at-text", line = line, cause = cause),
        (None, None) => cause,
    };
    file.map(|file| format!("{file}: ")).unwrap_or_default() + &text
}

pub fn open(words: &Words, path: &Path) -> Result<Reader<'static>> {
    Reader::open(path).with_context(|| say!(words, "cli-unreadable", path = path.display().to_string()))
}
