//! Any table's cells as text, for lists that are not of games.

use super::rows::Rows;
use crate::{
    Cause, Encoding, MAX_GAME_BYTES, Warning,
    encoding::Decoder,
    read::{Notes, Reader, detect, packed::Packed},
};

/// The rows of a CSV file, a pasted table, a list, or a workbook's first sheet.
///
/// ```
/// let table = gusheh_records::Cells::read(b"Name;Rating\n\nSara;1500\n", None)?;
/// assert_eq!(table.rows[1], (3, vec!["Sara".into(), "1500".into()]));
/// # Ok::<(), gusheh_records::Cause>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cells {
    /// Each row that is not empty, with its line.
    pub rows: Vec<(usize, Vec<String>)>,
    /// A guessed encoding, and any further sheets.
    pub warnings: Vec<Warning>,
}

impl Cells {
    /// Takes up to [`MAX_GAME_BYTES`] of text, in `encoding` if that is given.
    pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, Cause> {
        let mut notes = Notes::default();
        let is_packed = detect::is_zip(bytes);
        let text = if is_packed {
            let mut packed = Packed::open(&mut Reader::new(bytes).unpacking(16 * MAX_GAME_BYTES as u64))?;
            let sheet = packed.only_first(&mut notes)?;
            Decoder::of(&sheet, None).decode(&sheet, &mut notes).into_owned()
        } else {
            detect::refusal(bytes).map_or(Ok(()), Err)?;
            Decoder::of(bytes, encoding).decode(bytes, &mut notes).into_owned()
        };
        if text.len() > MAX_GAME_BYTES {
            return Err(Cause::GameTooLong);
        }
        // The delimiter that most lines have, and of two such the one that names are less likely to hold.
        let lines_with =
            |&delimiter: &u8| text.lines().filter(|line| line.contains(char::from(delimiter))).count();
        let delimiter =
            b",|;\t".iter().copied().filter(|_| !is_packed).max_by_key(lines_with).unwrap_or(b'\t');
        let (mut reader, mut rows, mut rest, mut line) = (Rows::new(delimiter), Vec::new(), &text[..], 1);
        while !rest.is_empty() {
            let row = reader.take(rest);
            let (taken, after) = rest.split_at(row.length);
            if row.is_broken {
                return Err(Cause::syntax(taken));
            } else if !row.is_empty() && !taken.starts_with("sep=") {
                rows.push((line, row.cells));
            }
            (rest, line) = (after, line + taken.matches('\n').count());
        }
        Ok(Self { rows, warnings: notes.take() })
    }
}
