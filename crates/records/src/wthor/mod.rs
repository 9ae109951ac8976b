//! WTHOR, the binary format of the French federation's archive.

mod games;
mod names;
mod writer;

pub(crate) use games::Games;
pub use names::NameTables;
pub use writer::{Loss, WthorWriter};

use crate::Date;

pub(crate) const HEADER: usize = 16;
/// The bytes of an 8x8 game: three name numbers, two scores and sixty moves.
const GAME: usize = 68;

/// The start of every game file and name table.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    games: u32,
    names: u16,
    year: u16,
    width: u8,
    solitaire: bool,
    /// The empty squares that the theoretical scores were solved from.
    empties: u8,
}

impl Header {
    /// The format has no signature, but no text begins with a date in binary.
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        let bytes: &[u8; HEADER] = bytes.first_chunk()?;
        let &[century, year, month, day, g0, g1, g2, g3, n0, n1, y0, y1, width, kind, empties, _] = bytes;
        let header = Self {
            games: u32::from_le_bytes([g0, g1, g2, g3]),
            names: u16::from_le_bytes([n0, n1]),
            year: u16::from_le_bytes([y0, y1]),
            width,
            solitaire: kind == 1,
            empties,
        };
        let dated = (19..=21).contains(&century) && year < 100 && month <= 12 && day <= 31;
        let undated = bytes[..4] == [0; 4] && (header.games > 0) != (header.names > 0);
        ((dated || undated) && matches!(width, 0 | 8 | 10) && kind <= 1).then_some(header)
    }

    fn write(&self, unix_seconds: u64) -> Vec<u8> {
        let known = |date: Date| Some((date.year(), date.month()?, date.day()?));
        let (year, month, day) = Date::of_unix(unix_seconds).and_then(known).unwrap_or_default();
        let mut bytes = vec![(year / 100) as u8, (year % 100) as u8, month, day];
        bytes.extend(self.games.to_le_bytes());
        bytes.extend(self.names.to_le_bytes());
        bytes.extend(self.year.to_le_bytes());
        bytes.extend([self.width, self.solitaire.into(), self.empties, 0]);
        bytes
    }
}
