use base64::{Engine, prelude::BASE64_STANDARD};
use gusheh_records::{Concern, Encoding, NameTables, ReadError, Reader, Warning};
use gusheh_rules::{Position, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::GameRecord;
use crate::Error;

/// More than the busiest year of WTHOR has. A file with more is read in parts.
const MOST_GAMES: usize = 10_000;
const MOST_WARNINGS: usize = 200;
/// What a zip or a workbook may unpack to: some twenty times what the most games take as a workbook's text.
const MOST_UNPACKED: u64 = 32 << 20;

/// Which part of a file is sent. The reply says where the next begins.
#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FilePart {
    /// The file goes on after these bytes.
    Cut,
    Last,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReadGames {
    games: Vec<ReadGame>,
    problems: Vec<ReadProblem>,
    warnings: Vec<ReadWarning>,
    /// The file is WTHOR's, and no table of players came with it.
    lacks_names: bool,
    /// How much of a part was read, if not all of the file was.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    stop: Option<ReadStop>,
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
    /// The file within a zip, or the workbook's sheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    file: Option<String>,
    game: Option<usize>,
    line: Option<usize>,
    code: &'static str,
    number: usize,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    sheet: Option<UnreadSheet>,
}

/// A score sheet that is no game: each number with its square, and its names and result.
#[derive(Serialize, TS)]
struct UnreadSheet {
    numbers: Vec<(u8, Square)>,
    record: GameRecord,
}

/// The message `records-warning-CODE` words it, with `number`, `text` and `board`.
#[derive(Serialize, TS)]
pub(crate) struct ReadWarning {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    file: Option<String>,
    game: Option<usize>,
    line: Option<usize>,
    code: &'static str,
    number: usize,
    text: String,
    board: String,
}

#[derive(Serialize, TS)]
struct ReadStop {
    bytes: usize,
    lines: usize,
    /// Good and bad.
    games: usize,
}

impl From<ReadError> for ReadProblem {
    fn from(ReadError { file, game, line, cause, sheet, .. }: ReadError) -> Self {
        let (code, number, text) = cause.parts();
        let sheet =
            sheet.map(|sheet| UnreadSheet { record: (&sheet.details).into(), numbers: sheet.numbers });
        Self { file, game, line, code, number, text, sheet }
    }
}

impl From<Warning> for ReadWarning {
    fn from(Warning { file, game, line, concern, .. }: Warning) -> Self {
        let (code, number, text, board) = concern.parts();
        Self { file, game, line, code, number, text: text.into(), board: board.into() }
    }
}

/// A line from which reading could go on, and how much had been read before it.
#[derive(Clone, Copy)]
struct Mark {
    line: usize,
    games: usize,
    problems: usize,
    warnings: usize,
    unlisted: usize,
}

pub(super) fn read(
    file: &str,
    tables: &[String],
    encoding: Option<&str>,
    part: Option<FilePart>,
) -> Result<ReadGames, Error> {
    let decode = |text: &str| BASE64_STANDARD.decode(text).map_err(|cause| Error::new("bad-request", cause));
    let encoding =
        encoding.map(str::parse::<Encoding>).transpose().map_err(|cause| Error::new("bad-request", cause))?;
    let mut names = NameTables::default();
    for table in tables {
        names.add(&decode(table)?);
    }
    let bytes = decode(file)?;
    let is_cut = part == Some(FilePart::Cut);
    let whole_lines =
        bytes.iter().rposition(|&byte| byte == b'\n').filter(|_| is_cut).map_or(bytes.len(), |end| end + 1);
    let mut reader =
        Reader::new(&bytes[..whole_lines]).names(names).encoding(encoding).unpacking(MOST_UNPACKED);

    let (mut read, mut unlisted, mut mark) = (ReadGames::default(), 0, None);
    while read.games.len() + read.problems.len() <= MOST_GAMES {
        let (games, problems, warnings) = (read.games.len(), read.problems.len(), read.warnings.len());
        let here = reader.resumes_at().map(|line| Mark { line, games, problems, warnings, unlisted });
        let item = reader.next();
        for warning in reader.warnings() {
            let is_of_file = matches!(warning.concern, Concern::Guessed(_) | Concern::Malformed(_))
                && warning.file.is_none();
            match warning.concern {
                Concern::More(count) => unlisted += count,
                _ if read.warnings.len() < MOST_WARNINGS || is_of_file => read.warnings.push(warning.into()),
                _ => unlisted += 1,
            }
        }
        match item {
            Some(Ok(record)) => {
                read.games.push(ReadGame { record: (&record).into(), position: record.game.position() })
            }
            Some(Err(error)) => read.problems.push(error.into()),
            None => break,
        }
        mark = here.or(mark);
    }

    // The last game may be cut, and so is left to the next part.
    let has_too_many = read.games.len() + read.problems.len() > MOST_GAMES;
    if is_cut || has_too_many {
        let mark = mark.filter(|_| part.is_some()).ok_or_else(|| refusal(is_cut, bytes.len()))?;
        read.games.truncate(mark.games);
        read.problems.truncate(mark.problems);
        read.warnings.truncate(mark.warnings);
        unlisted = mark.unlisted;
        let lines = mark.line - 1;
        read.stop =
            Some(ReadStop { bytes: length_of(lines, &bytes), lines, games: mark.games + mark.problems });
    }
    let (code, number, text, board) = ("more", unlisted, String::new(), String::new());
    read.warnings.extend((unlisted > 0).then_some(ReadWarning {
        file: None,
        game: None,
        line: None,
        code,
        number,
        text,
        board,
    }));
    read.lacks_names = reader.lacks_names();
    Ok(read)
}

fn refusal(is_cut: bool, bytes: usize) -> Error {
    if is_cut {
        Error::new("file-too-large", "this file cannot be read in parts").with("limit", bytes >> 20)
    } else {
        Error::new("too-many-records", format!("a file may hold at most {MOST_GAMES} games"))
            .with("limit", MOST_GAMES)
    }
}

/// The bytes of the first lines, however they end.
fn length_of(lines: usize, bytes: &[u8]) -> usize {
    let ends_line =
        |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    (0..bytes.len()).filter(ends_line).take(lines).last().map_or(0, |end| end + 1)
}
