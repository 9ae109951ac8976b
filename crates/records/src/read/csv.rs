//! A table with a column of move lists, as sites export it and spreadsheets save it.

use csv_core::{ReadFieldResult, ReaderBuilder};
use gusheh_rules::{ByColor, Color, Size};

use super::{
    lines::{self, Written},
    text::{Parser, Step},
    values::{self, notation},
};
use crate::{Cause, Ending, Outcome, Record, date};

const MOVES: &[&str] =
    &["moves", "gamemoves", "movelist", "transcript", "kifu", "حرکتها", "حرکات", "حركتها", "حركات"];
const BLACK: &[&str] = &["black", "blackplayer", "blackname", "playerblack", "سیاه", "سياه"];
const WHITE: &[&str] = &["white", "whiteplayer", "whitename", "playerwhite", "سفید", "سفيد"];
const EVENT: &[&str] = &["event", "tournament", "مسابقه"];
const DATE: &[&str] = &["date", "year", "تاریخ", "تاريخ"];
const RESULT: &[&str] = &["result", "score", "نتیجه", "نتيجه"];
const WINNER: &[&str] = &["winner", "برنده"];
const SIZE: &[&str] = &["size", "boardsize", "اندازه"];

/// How many rows of titles may stand above the table.
const ROWS_SEARCHED: usize = 30;

pub(super) struct Csv {
    rows: Rows,
    /// The header as [`heading`]s; empty if the table has none.
    columns: Vec<String>,
    moves: usize,
    /// The bytes before the first game's row.
    preamble: usize,
    size: Option<Size>,
}

impl Csv {
    pub(super) fn detect(text: &str, size: Option<Size>) -> Option<Self> {
        let delimiters =
            b",;\t|".iter().filter(|delimiter| text.bytes().take(1 << 16).any(|byte| byte == **delimiter));
        delimiters
            .filter_map(|&delimiter| Self::with_delimiter(text, delimiter, size))
            .min_by_key(|csv| (csv.columns.is_empty(), std::cmp::Reverse(csv.columns.len())))
    }

    /// Finds a header that names the moves, or else a row with moves in one cell and words in others.
    fn with_delimiter(text: &str, delimiter: u8, size: Option<Size>) -> Option<Self> {
        let mut rows = Rows::new(delimiter);
        let (mut above, mut at) = (Vec::new(), 0);
        for _ in 0..ROWS_SEARCHED {
            let (cells, length) = rows.take(&text[at..]);
            let columns: Vec<String> = cells.iter().map(|cell| heading(cell)).collect();
            let named = MOVES.iter().find_map(|name| columns.iter().position(|column| column == name));
            if let Some(moves) = named.filter(|_| cells.len() > 1) {
                return Some(Self { rows, columns, moves, preamble: at + length, size });
            }
            let mut with_moves = (0..cells.len()).filter(|&index| lines::moves_in(&cells[index]).is_some());
            if let Some(moves) = with_moves.next() {
                let headed = above.len() == cells.len();
                let worded = cells.iter().any(|cell| !lines::is_only_moves(cell));
                let alone = with_moves.next().is_none() && lines::is_only_moves(&cells[moves]);
                let is_board = cells.iter().any(|cell| lines::is_board(cell));
                let columns = if headed { above } else { Vec::new() };
                return (cells.len() > 1 && alone && !is_board && (headed || worded)).then_some(Self {
                    rows,
                    columns,
                    moves,
                    preamble: at,
                    size,
                });
            }
            if columns.iter().any(|column| !column.is_empty()) {
                above = columns;
            }
            at += length;
        }
        None
    }

    fn record(&self, cells: &[String]) -> Result<Record, Cause> {
        let cell = |names: &[&str]| {
            let column = self.columns.iter().position(|column| names.contains(&column.as_str()));
            column.and_then(|column| cells.get(column)).map_or("", |cell| cell.trim_matches(is_padding))
        };
        let size = Some(cell(SIZE)).filter(|size| !size.is_empty()).map(|size| values::size(size, "size"));
        // Unquoted commas between moves spill them over the cells after the last column.
        let spilt = self.moves + 1 == self.columns.len();
        let end = if spilt { cells.len() } else { self.moves + 1 };
        let moves = cells.get(self.moves..end).unwrap_or_default().join(" ");
        if moves.trim().is_empty() {
            return Err(Cause::NoMoves);
        }
        let mut record = Record {
            game: Written::strict(&moves).replay(None, size.transpose()?.or(self.size))?,
            players: ByColor { black: BLACK, white: WHITE }.map(|names| values::name(cell(names))),
            event: values::name(cell(EVENT)),
            date: date::of_serial(cell(DATE)).unwrap_or_else(|| values::date(cell(DATE))),
            ..Record::default()
        };
        record.conclude(Outcome::of_pair(cell(RESULT)).or_else(|| winner(cell(WINNER))));
        Ok(record)
    }
}

impl Parser for Csv {
    fn step(&mut self, text: &str) -> Step {
        let blank = std::mem::take(&mut self.preamble).max(text.len() - text.trim_start_matches('\n').len());
        if blank > 0 {
            return Step::skip(blank);
        }
        let (cells, length) = self.rows.take(text);
        let moves = cells.get(self.moves).map_or("", |cell| cell.trim());
        let repeats_header =
            self.columns.get(self.moves).is_some_and(|name| !name.is_empty() && *name == heading(moves));
        if repeats_header || is_note(&cells) {
            Step::skip(length)
        } else {
            Step::game(length, self.record(&cells))
        }
    }
}

/// Whether a row is empty, a remark in its first cell or a line of totals.
fn is_note(cells: &[String]) -> bool {
    let is_empty = |cell: &String| cell.trim().is_empty();
    let label = heading(&cells[0]);
    let is_fence = cells[0].starts_with("```");
    let is_remark = (is_empty(&cells[0]) || is_fence || !label.is_empty()) && cells[1..].iter().all(is_empty);
    let is_total = ["total", "sum", "جمع"].iter().any(|word| label.starts_with(word));
    (is_remark || is_total) && cells.iter().all(|cell| lines::moves_in(cell).is_none())
}

/// Fixed-width exports pad with NUL.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '\0'
}

/// A column's name without its case, spaces and punctuation.
fn heading(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// eOthello writes 1 for Black, -1 for White and 0 for a draw.
fn winner(cell: &str) -> Option<Outcome> {
    let cell = notation(cell);
    let winner = match (cell.replace(',', ".").parse::<f64>(), cell.as_str()) {
        (Ok(1.0), _) => Some(Color::Black),
        (Ok(-1.0), _) => Some(Color::White),
        (Ok(0.0), _) | (_, "draw" | "مساوی") => None,
        _ => Some(values::color(&cell)?),
    };
    Some(Outcome::decided(winner, Ending::Unstated))
}

struct Rows(csv_core::Reader);

impl Rows {
    fn new(delimiter: u8) -> Self {
        Self(ReaderBuilder::new().delimiter(delimiter).build())
    }

    /// The first row, which has at least one cell, and its length in bytes.
    fn take(&mut self, text: &str) -> (Vec<String>, usize) {
        self.0.reset();
        let (mut cells, mut cell, mut at) = (Vec::new(), Vec::new(), 0);
        let mut piece = [0; 256];
        loop {
            let (result, read, written) = self.0.read_field(&text.as_bytes()[at..], &mut piece);
            at += read;
            cell.extend_from_slice(&piece[..written]);
            if let ReadFieldResult::Field { .. } | ReadFieldResult::End = result {
                cells.push(String::from_utf8_lossy(&std::mem::take(&mut cell)).into_owned());
                if result != (ReadFieldResult::Field { record_end: false }) {
                    return (cells, at);
                }
            }
        }
    }
}
