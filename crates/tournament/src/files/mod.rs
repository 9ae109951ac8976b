//! Tables of players and results, in and out, and the federation's rating file. Decoding is the caller's.

mod entrants;
mod rating_file;
mod results;
mod sheets;

pub use self::entrants::read_entrants;
use crate::{Refusal, entrant::name_key};

/// A line's number in its file, and its cells.
pub type Row = (usize, Vec<String>);

/// What is wrong with a table, and on which line if it is one line's fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct RowError {
    /// The line's number.
    pub line: Option<usize>,
    /// The fault.
    pub cause: Refusal,
}

impl From<Refusal> for RowError {
    fn from(cause: Refusal) -> Self {
        Self { line: None, cause }
    }
}

/// The column whose heading is one of these, however it is spaced.
fn column(headings: &[String], names: &[&str]) -> Option<usize> {
    let key = |text: &str| name_key(text).replace("'s", "").replace(|sign: char| !sign.is_alphanumeric(), "");
    headings.iter().position(|heading| names.iter().any(|name| key(name) == key(heading)))
}

fn cell(cells: &[String], column: Option<usize>) -> &str {
    sheets::unguarded(column.and_then(|column| cells.get(column)).map_or("", |cell| cell.trim()))
}

fn filled(rows: &[Row]) -> impl Iterator<Item = &Row> + Clone {
    rows.iter().filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()))
}
