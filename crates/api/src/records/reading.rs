use base64::{Engine, prelude::BASE64_STANDARD};
use gusheh_records::{NameTables, ReadError, Reader};
use gusheh_rules::Position;
use serde::Serialize;
use ts_rs::TS;

use super::GameRecord;
use crate::Error;

/// More than the busiest year of WTHOR has. Larger collections belong in the archive.
const MOST_GAMES: usize = 10_000;

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReadGames {
    games: Vec<ReadGame>,
    problems: Vec<ReadProblem>,
    /// The file is WTHOR's, and no table of players came with it.
    lacks_names: bool,
}

#[derive(Serialize, TS)]
struct ReadGame {
    record: GameRecord,
    /// The last board string.
    position: Position,
}

/// The message `records-cause-CODE` words it, with `number` and `text`.
#[derive(Serialize, TS)]
struct ReadProblem {
    game: Option<usize>,
    line: Option<usize>,
    code: &'static str,
    number: usize,
    text: String,
}

pub(super) fn read(file: &str, tables: &[String]) -> Result<ReadGames, Error> {
    let decode = |text: &str| BASE64_STANDARD.decode(text).map_err(|cause| Error::new("bad-request", cause));
    let mut names = NameTables::default();
    for table in tables {
        names.add(&decode(table)?);
    }
    let bytes = decode(file)?;
    let mut reader = Reader::new(&bytes[..]).names(names);
    let mut read = ReadGames::default();
    for (count, item) in (1..).zip(&mut reader) {
        if count > MOST_GAMES {
            let message = format!("a file may hold at most {MOST_GAMES} games");
            return Err(Error::new("too-many-records", message).with("limit", MOST_GAMES));
        }
        match item {
            Ok(record) => {
                read.games.push(ReadGame { record: (&record).into(), position: record.game.position() })
            }
            Err(ReadError { game, line, cause, .. }) => {
                let (code, number, text) = cause.parts();
                read.problems.push(ReadProblem { game, line, code, number, text });
            }
        }
    }
    read.lacks_names = reader.lacks_names();
    Ok(read)
}
