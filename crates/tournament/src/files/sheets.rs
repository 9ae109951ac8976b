//! CSV for spreadsheets.

use super::results::COLUMNS;
use crate::Event;

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

impl Event {
    /// The rounds before any final, as [`from_results`](Self::from_results) reads them.
    pub fn results_csv(&self) -> String {
        let name = |id| guarded(self.name_of(id));
        let mut rows = vec![COLUMNS.map(|names| names[0].to_owned())];
        for (number, round) in (1_usize..).zip(self.main_rounds()) {
            rows.extend(round.tables.iter().map(|table| {
                let [black, white] = table
                    .score
                    .map(|score| [score.black, score.white].map(|discs| discs.to_string()))
                    .unwrap_or_default();
                [number.to_string(), name(table.black), name(table.white), black, white]
            }));
            let byes = round.byes.iter().filter(|_| self.byes_count());
            rows.extend(
                byes.map(|&id| [number.to_string(), name(id), String::new(), String::new(), String::new()]),
            );
        }
        csv(&rows)
    }

    /// The standings, under these words for place, name, points, quotient and discs.
    pub fn standings_csv(&self, headings: [&str; 5]) -> String {
        let mut rows = vec![headings.map(guarded)];
        rows.extend(self.standings().into_iter().map(|row| {
            let [points, brightwell] = [row.points, row.brightwell].map(|number| number.to_string());
            [row.place.to_string(), guarded(&row.name), points, brightwell, row.discs.to_string()]
        }));
        csv(&rows)
    }
}

/// Excel reads UTF-8 only after a byte order mark.
fn csv(rows: &[[String; 5]]) -> String {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    rows.iter().for_each(|row| writer.write_record(row).expect("rows of one length go to memory"));
    String::from_utf8(writer.into_inner().expect("memory takes it")).expect("the cells are text")
}

/// Where Excel parts cells at semicolons, a formula could begin after one too.
fn guarded(text: &str) -> String {
    let parts = text.split(';').map(|part| {
        let mark = if part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS) { "'" } else { "" };
        format!("{mark}{part}")
    });
    parts.collect::<Vec<_>>().join(";")
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}
