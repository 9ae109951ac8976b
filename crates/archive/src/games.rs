//! A record as a row of `games`.

use std::borrow::Cow;

use gusheh_records::{Ending, Outcome, Record, fit_name};
use gusheh_rules::{ByColor, Game, Position, Square};
use rusqlite::{Connection, Row, params};
use xxhash_rust::xxh3::xxh3_64;

use crate::Error;

/// A record without its positions, which take thirty times the room.
pub(crate) struct Stored {
    pub(crate) details: Record,
    pub(crate) start: Position,
    moves: Vec<u8>,
}

impl Stored {
    pub(crate) fn new(record: &Record) -> Self {
        let mut details = record.clone();
        let game = std::mem::take(&mut details.game);
        fit(&mut details);
        Self {
            details,
            start: game.initial(),
            moves: game.plies().iter().map(|ply| ply.square().index()).collect(),
        }
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.moves.iter().filter_map(|&index| Square::from_index(index))
    }

    /// The same for one game in any format that keeps its names and year.
    pub(crate) fn fingerprint(&self) -> i64 {
        let Record { players, event, place, .. } = &self.details;
        // GGF writes the event as the place.
        let venue = if event.is_empty() { place } else { event };
        let year = self.details.year().unwrap_or(0);
        let start = self.start_text().unwrap_or_default();
        let mut bytes =
            format!("{start}\0{}\0{}\0{venue}\0{year}\0", players.black, players.white).into_bytes();
        bytes.extend(&self.moves);
        xxh3_64(&bytes).cast_signed()
    }

    fn start_text(&self) -> Option<String> {
        (self.start != Position::default()).then(|| self.start.to_string())
    }

    /// Stores the game under `id`, unless the archive has this copy of it.
    pub(crate) fn insert(
        &self,
        db: &Connection,
        id: u32,
        fingerprint: i64,
        copy: u32,
    ) -> Result<bool, Error> {
        let Record { players, ratings, event, place, date, outcome, round, time_control, .. } = &self.details;
        let score = outcome.and_then(|outcome| outcome.score());
        let mut insert = db.prepare_cached(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (fingerprint, copy) DO NOTHING",
        )?;
        let inserted = insert.execute(params![
            id,
            fingerprint,
            copy,
            self.start_text(),
            self.moves,
            players.black,
            players.white,
            ratings.black,
            ratings.white,
            event,
            place,
            date,
            outcome.map(|outcome| outcome.ending().name()),
            outcome.and_then(|outcome| outcome.winner()).map(|winner| winner.to_string()),
            score.map(|score| score.black),
            score.map(|score| score.white),
            round,
            time_control,
        ])?;
        Ok(inserted == 1)
    }
}

pub(crate) fn last_id(db: &Connection) -> Result<u32, Error> {
    Ok(db.prepare_cached("SELECT coalesce(max(id), 0) FROM games")?.query_one([], |row| row.get(0))?)
}

pub(crate) fn load(db: &Connection, id: u32) -> Result<Record, Error> {
    let mut select = db.prepare_cached("SELECT * FROM games WHERE id = ?")?;
    let mut rows = select.query([id])?;
    let row = rows.next()?.ok_or(Error::Damaged)?;
    let mut record = Record::from(replay(row.get("start")?, row.get("moves")?).ok_or(Error::Damaged)?);
    describe(&mut record, row)?;
    record.outcome = outcome(row)?;
    Ok(record)
}

fn describe(record: &mut Record, row: &Row) -> rusqlite::Result<()> {
    record.players = ByColor { black: row.get("black")?, white: row.get("white")? };
    record.ratings = ByColor { black: row.get("black_rating")?, white: row.get("white_rating")? };
    (record.event, record.place, record.date) = (row.get("event")?, row.get("place")?, row.get("date")?);
    (record.round, record.time_control) = (row.get("round")?, row.get("time_control")?);
    fit(record);
    Ok(())
}

/// Rows of version 1, and records that a program has made, may have text of any length.
fn fit(record: &mut Record) {
    let Record { players, ratings, event, place, date, round, time_control, .. } = record;
    let sides = [&mut players.black, &mut players.white, &mut ratings.black, &mut ratings.white];
    for text in sides.into_iter().chain([event, place, date, round, time_control]) {
        if let Cow::Owned(fitted) = fit_name(text) {
            *text = fitted;
        }
    }
}

/// Version 1 took a Solar Hijri year as it stood, and names whole. Those games must still be known when they come again.
pub(crate) fn renew_fingerprints(db: &Connection) -> rusqlite::Result<()> {
    let mut changed = Vec::new();
    let mut select = db.prepare("SELECT * FROM games")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let start = row.get::<_, Option<String>>("start")?.and_then(|start| start.parse().ok());
        let mut game =
            Stored { details: Record::default(), start: start.unwrap_or_default(), moves: row.get("moves")? };
        describe(&mut game.details, row)?;
        if game.fingerprint() != row.get::<_, i64>("fingerprint")? {
            changed.push((game.fingerprint(), row.get::<_, u32>("id")?));
        }
    }
    let mut update = db.prepare(
        "UPDATE games SET fingerprint = ?1, copy = 1 + (SELECT coalesce(max(copy), 0) FROM games WHERE fingerprint = ?1)
         WHERE id = ?2",
    )?;
    changed.into_iter().try_for_each(|change| update.execute(change).map(drop))
}

fn replay(start: Option<String>, moves: Vec<u8>) -> Option<Game> {
    let mut game = Game::from(start.map_or(Ok(Position::default()), |start| start.parse()).ok()?);
    for index in moves {
        game.play(Square::from_index(index)?).ok()?;
    }
    Some(game)
}

fn outcome(row: &Row) -> Result<Option<Outcome>, Error> {
    let Some(ending) = row.get::<_, Option<String>>("ending")? else { return Ok(None) };
    let ending = Ending::from_name(&ending).unwrap_or(Ending::Unstated);
    let winner = row.get::<_, Option<String>>("winner")?.and_then(|winner| winner.parse().ok());
    Ok(Some(match (row.get("black_score")?, row.get("white_score")?) {
        (Some(black), Some(white)) => Outcome::scored(ByColor { black, white }, ending),
        _ => Outcome::decided(winner, ending),
    }))
}
