//! The index from positions to games.
//!
//! A row for each position would cost an import a random B-tree write for every move. Instead each
//! batch of games becomes a segment: its positions are sorted in memory and appended as chunks. An
//! import's cost is then linear in its games, and a query reads one chunk of each segment.

mod chunk;
mod key;

use rusqlite::{Connection, OptionalExtension};

pub(crate) use self::{
    chunk::Run,
    key::{Key, View},
};
use crate::{Error, games::Stored};

pub(crate) struct Segment {
    first_game: u32,
    games: u16,
    entries: Vec<(Key, u16)>,
}

impl Segment {
    pub(crate) fn new(first_game: u32) -> Self {
        Self { first_game, games: 0, entries: Vec::new() }
    }

    pub(crate) fn next_id(&self) -> u32 {
        self.first_game + u32::from(self.games)
    }

    /// Notes every position of the game, the last one too.
    pub(crate) fn add(&mut self, game: &Stored) -> Result<(), Error> {
        let outcome = game.details.outcome;
        let mut position = game.start.settled();
        for square in game.squares() {
            self.entries.push((View::of(&position).key(Some(square), outcome), self.games));
            position = position.play(square).map_err(|_| Error::Damaged)?.settled();
        }
        self.entries.push((View::of(&position).key(None, outcome), self.games));
        self.games += 1;
        Ok(())
    }

    pub(crate) fn store(mut self, db: &Connection) -> Result<(), Error> {
        if self.games == 0 {
            return Ok(());
        }
        self.entries.sort_unstable();
        db.execute("INSERT INTO segments VALUES (?)", [self.first_game])?;
        let mut insert = db.prepare_cached("INSERT INTO chunks VALUES (?, ?, ?)")?;
        for (last_key, runs) in chunk::pack(&self.entries) {
            insert.execute((self.first_game, last_key, runs))?;
        }
        Ok(())
    }
}

/// Visits each segment's runs for a position, the newest segment first, with its first game's id.
pub(crate) fn search(
    db: &Connection,
    position: i64,
    mut visit: impl FnMut(u32, &[Run]),
) -> Result<(), Error> {
    let mut segments = db.prepare_cached("SELECT first_game FROM segments ORDER BY first_game DESC")?;
    let mut find = db.prepare_cached(
        "SELECT runs FROM chunks WHERE segment = ? AND last_key >= ? ORDER BY last_key LIMIT 1",
    )?;
    for segment in segments.query_map([], |row| row.get::<_, u32>(0))? {
        let segment = segment?;
        let bytes: Option<Vec<u8>> = find.query_one((segment, position), |row| row.get(0)).optional()?;
        let bytes = bytes.unwrap_or_default();
        let mut runs = chunk::unpack(&bytes).ok_or(Error::Damaged)?;
        runs.retain(|run| run.key.position() == position);
        visit(segment, &runs);
    }
    Ok(())
}
