use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::read::{text::first_line, values::is_blank};

pub(super) struct Row {
    /// At least one, each without its padding.
    pub(super) cells: Vec<String>,
    pub(super) length: usize,
    /// Whether a quote opens in it and is not closed where it should be.
    pub(super) is_broken: bool,
}

impl Row {
    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub(super) struct Rows {
    reader: csv_core::Reader,
    delimiter: u8,
}

impl Rows {
    pub(super) fn new(delimiter: u8) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build(), delimiter }
    }

    /// The first row. A stray quote costs only its line, and does not swallow the rows below.
    pub(super) fn take(&mut self, text: &str) -> Row {
        let line = first_line(text);
        let row = self.parse(if line.contains('"') { text } else { line });
        let is_like_row = |below: &str| {
            let delimiters = below.bytes().filter(|&byte| byte == self.delimiter).count();
            delimiters > 0
                && crate::read::lines::moves_in(below).is_some_and(|moves| moves.squares().count() > 1)
        };
        let has_rows = |cell: &String| {
            cell.contains('\n') && cell.lines().any(is_like_row) && !crate::read::lines::is_only_moves(cell)
        };
        let is_open = row.length == text.len() && text.matches('"').count() % 2 == 1;
        if row.length > line.len() && (is_open || row.cells.iter().any(has_rows)) {
            return Row { is_broken: true, ..self.parse(line) };
        }
        row
    }

    fn parse(&mut self, text: &str) -> Row {
        self.reader.reset();
        let (mut cells, mut cell, mut at) = (Vec::new(), Vec::new(), 0);
        let mut piece = [0; 256];
        loop {
            let (result, read, written) = self.reader.read_field(&text.as_bytes()[at..], &mut piece);
            at += read;
            cell.extend_from_slice(&piece[..written]);
            if let ReadFieldResult::Field { .. } | ReadFieldResult::End = result {
                // Fixed-width exports pad with NUL.
                cells.push(
                    String::from_utf8_lossy(&cell).trim_matches(|c| is_blank(c) || c == '\0').to_owned(),
                );
                cell.clear();
                if result != (ReadFieldResult::Field { record_end: false }) {
                    return Row { cells, length: at, is_broken: false };
                }
            }
        }
    }
}
