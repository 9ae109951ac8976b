use gusheh_rules::{ByColor, Game, ParseGameError, Square};

use super::{GAME, HEADER, Header, NameTables};
use crate::{
    Cause, Ending, Outcome, Record,
    read::{Notes, Source},
    record::Solved,
};

/// The games of a `.wtb` file, or of several that were joined end to end.
#[derive(Default)]
pub(crate) struct Games {
    /// The header, whose count is of the games still to come.
    header: Header,
}

impl Games {
    pub(crate) fn next(
        &mut self,
        source: &mut Source,
        names: &NameTables,
        notes: &mut Notes,
    ) -> Result<Option<Result<Record, Cause>>, Cause> {
        while self.header.games == 0 {
            let bytes = source.peek(HEADER)?;
            // Old transfer programs padded files with zeros or end-of-file marks.
            if bytes.iter().all(|&byte| byte == 0 || byte == 0x1a) {
                return Ok(None);
            }
            self.header = Header::read(bytes).ok_or(Cause::Trailing)?;
            source.skip(HEADER);
            match self.header {
                Header { solitaire: true, .. } => return Err(Cause::variant("WTHOR solitaire")),
                Header { games: 0, names: 1.., .. } => return Err(Cause::NameTable),
                Header { width: 10, .. } => return Err(Cause::board_width(10)),
                _ => {}
            }
        }
        let game = source.peek(GAME)?.first_chunk().map(|bytes| self.record(bytes, names, notes));
        source.skip(GAME);
        self.header.games = if game.is_some() { self.header.games - 1 } else { 0 };
        Ok(Some(game.unwrap_or(Err(Cause::CutShort))))
    }

    fn record(&self, bytes: &[u8; GAME], names: &NameTables, notes: &mut Notes) -> Result<Record, Cause> {
        let index = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let mut game = Game::default();
        let moves = &bytes[8..];
        let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
        for (number, &code) in (1..).zip(&moves[..played]) {
            let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1))
                .ok_or_else(|| ParseGameError::NotAMove { number, found: code.to_string() })?;
            game.play(square).map_err(|reason| ParseGameError::Illegal {
                number,
                played: square.into(),
                reason,
            })?;
        }
        let black = u32::from(bytes[6]);
        let white = 64_u32.checked_sub(black).ok_or_else(|| Cause::BadValue("score".into()))?;
        let Header { year, empties, .. } = self.header;
        let mut record = Record {
            game,
            players: ByColor { black: 2, white: 4 }.map(|at| names.players.name(index(at), names.encoding)),
            event: names.events.name(index(0), names.encoding),
            date: if year == 0 { String::new() } else { year.to_string() },
            solved: Some(Solved { empties: if empties == 0 { 22 } else { empties }, black: bytes[7] }),
            ..Record::default()
        };
        let stated = Outcome::scored(ByColor { black, white }, Ending::Unstated);
        if let Some(concern) = record.conclude(Some(stated), || format!("{black}-{white}")) {
            notes.add(concern);
        }
        Ok(record)
    }
}
