//! Game files for the page's library: reading what is pasted or dropped, and writing downloads.

mod game_record;
mod paper;
mod reading;

use gusheh_records::{Format, Writer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::game_record::GameRecord;
pub(crate) use self::{game_record::bad_date, reading::ReadWarning};
use self::{
    paper::{CheckedSheet, CopiedSheet},
    reading::{FilePart, ReadGames},
};
use crate::{Context, Error};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum RecordsRequest {
    /// The games of a file in any format. `file` and WTHOR's name `tables` are bytes in Base64.
    /// `encoding` overrides the text's own. With `part`, what is too much for one reply is left to the next request.
    Read {
        file: String,
        tables: Vec<String>,
        #[ts(optional)]
        encoding: Option<String>,
        #[ts(optional)]
        part: Option<FilePart>,
    },
    /// The games as one file. A picture shows the first.
    Write { games: Vec<GameRecord>, format: FileFormat },
    /// A score sheet as far as it has been copied: its legal part, its fault and the repairs.
    Paper { sheet: CopiedSheet },
    /// Checks and tidies a game's typed details. With no result, it gets the board's.
    Details { record: Box<GameRecord> },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum RecordsResponse {
    Read(ReadGames),
    Write { text: String, extension: &'static str },
    Paper(Box<CheckedSheet>),
    Details { record: Box<GameRecord> },
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FileFormat {
    Transcript,
    Ggf,
    Sgf,
    Pgn,
    Svg,
}

pub(crate) fn call(request: RecordsRequest, _cx: &mut Context) -> Result<RecordsResponse, Error> {
    match request {
        RecordsRequest::Read { file, tables, encoding, part } => {
            reading::read(&file, &tables, encoding.as_deref(), part).map(RecordsResponse::Read)
        }
        RecordsRequest::Write { games, format } => write(&games, format),
        RecordsRequest::Paper { sheet } => {
            paper::check(sheet).map(|sheet| RecordsResponse::Paper(sheet.into()))
        }
        RecordsRequest::Details { record } => {
            Ok(RecordsResponse::Details { record: record.checked()?.into() })
        }
    }
}

fn write(games: &[GameRecord], format: FileFormat) -> Result<RecordsResponse, Error> {
    let format = match format {
        FileFormat::Transcript => Format::Transcript,
        FileFormat::Ggf => Format::Ggf,
        FileFormat::Sgf => Format::Sgf,
        FileFormat::Pgn => Format::Pgn,
        FileFormat::Svg => {
            let game = games.first().ok_or_else(|| Error::new("bad-request", "a picture needs a game"))?;
            return Ok(RecordsResponse::Write {
                text: gusheh_records::svg(&game.replay()?),
                extension: "svg",
            });
        }
    };
    let mut writer = Writer::new(format, Vec::new());
    for game in games {
        writer.write(&game.replay()?).map_err(|cause| Error::new("internal", cause))?;
    }
    let text = String::from_utf8_lossy(&writer.into_inner()).into_owned();
    Ok(RecordsResponse::Write { text, extension: format.extension() })
}
