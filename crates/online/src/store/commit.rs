//! The one way in which games change: a commit that names the versions it expects, and carries all that
//! follows from it in the same transaction.

use std::sync::Arc;

use gusheh_rules::ByColor;
use rusqlite::{Connection, params};

use super::{Store, classes, events, players, ratings, run};
use crate::{Error, Hosted, Key, Rating, Record, Refusal, Status};

#[derive(Clone)]
pub(crate) struct Commit {
    pub changes: Vec<Change>,
    /// Who asked for it. A player's key must still be good when it is stored.
    pub by: Option<Key>,
    /// The next version of the event whose games these are.
    pub event: Option<Hosted>,
}

#[derive(Clone)]
pub(crate) struct Change {
    /// The game as it is expected to be stored; `None` for a new one.
    pub from: Option<Arc<Record>>,
    pub to: Record,
}

impl Commit {
    pub fn opening(game: Record) -> Self {
        Self { changes: vec![Change { from: None, to: game }], by: None, event: None }
    }
}

impl Store {
    /// Returns once all of it is on the disk, or none is. The games come back with their new versions
    /// and their players' ratings.
    pub(crate) async fn commit(&self, commit: Commit) -> Result<Vec<Change>, Error> {
        let now_ms = self.uptime.now().wall_ms as i64;
        self.writer
            .write(move |db| {
                if let Some(Key { hash, player: Some(id), .. }) = &commit.by
                    && !players::holds_seats(db, id, hash)?
                {
                    return Err(Refusal::NotSeated.into());
                }
                if let Some(Key { hash, class: Some(key), .. }) = &commit.by
                    && let Some(class) = &key.held_in
                    && !classes::holds_name(db, class, hash)?
                {
                    return Err(Refusal::NotSeated.into());
                }
                if let Some(event) = &commit.event {
                    events::update(db, event)?;
                }
                let mut changes = commit.changes.clone();
                for Change { from, to } in &mut changes {
                    match from {
                        Some(from) => update(db, from, to, now_ms)?,
                        None => insert(db, to, now_ms)?,
                    }
                }
                Ok(changes)
            })
            .await
    }
}

pub(super) fn insert(db: &Connection, game: &mut Record, now_ms: i64) -> Result<(), Error> {
    if let Some(code) = &game.code {
        // Expired invitations make room for it.
        run(db, "DELETE FROM games WHERE waits_until_ms <= ?", [now_ms])?;
        let claim = "INSERT INTO codes VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET game = ?2, expires_ms = ?3 WHERE expires_ms <= ?4";
        if run(db, claim, params![code, game.id, game.expires_ms as i64, now_ms])? == 0 {
            return Err(Error::CodeTaken);
        }
    }
    seat_players(db, game)?;
    let insert = "INSERT INTO games (id, version, record, waits_until_ms, clock_runs, idle_since_ms, listed)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";
    write(db, insert, game, now_ms).map(drop)
}

fn update(db: &Connection, from: &Record, to: &mut Record, now_ms: i64) -> Result<(), Error> {
    to.version = from.version + 1;
    let has_ended = from.status() == Status::Playing && to.status() != Status::Playing;
    if to.matched && has_ended {
        conclude(db, to, now_ms)?;
        if let Some(event) = &to.event {
            events::record(db, &event.id, to)?;
        }
    }
    let changed = if to.is_void {
        run(db, "DELETE FROM games WHERE id = ? AND version = ?", params![to.id, from.version])?
    } else if from.is_on_the_clock() && to.is_on_the_clock() {
        // Most moves come here. A column that is not named costs no write to its index.
        let update = "UPDATE games SET version = ?2, record = ?3 WHERE id = ?1 AND version = ?2 - 1";
        run(db, update, params![to.id, to.version, json(to)])?
    } else {
        let update = "UPDATE games
            SET version = ?2, record = ?3, waits_until_ms = ?4, clock_runs = ?5, idle_since_ms = ?6, listed = ?7
            WHERE id = ?1 AND version = ?2 - 1";
        write(db, update, to, now_ms)?
    };
    if changed == 0 {
        return Err(Error::Stale);
    }
    to.class.as_ref().filter(|_| has_ended).map_or(Ok(()), |class| classes::record(db, &class.id, to))
}

/// Runs a statement with all of a game's columns.
fn write(db: &Connection, sql: &str, game: &Record, now_ms: i64) -> Result<usize, Error> {
    let waits_until = (game.status() == Status::Waiting).then_some(game.expires_ms as i64);
    let clock_runs = game.is_on_the_clock();
    let idle_since = (!game.matched && game.class.is_none() && !clock_runs).then_some(now_ms);
    run(db, sql, params![game.id, game.version, json(game), waits_until, clock_runs, idle_since, game.listed])
}

fn json(game: &Record) -> String {
    serde_json::to_string(game).expect("a record is plain data")
}

fn seat_players(db: &Connection, game: &mut Record) -> Result<(), Error> {
    // A round does not wait for someone who is in another game.
    let (id, size, is_round) = (game.id.clone(), game.size, game.event.is_some());
    for (color, seated) in game.players_mut() {
        let player = players::find(db, &seated.id)?.filter(|player| !player.is_barred);
        seated.name = Some(player.ok_or_else(|| Refusal::NoPlayer(seated.id.clone()))?.name);
        (seated.before, seated.after) = (ratings::find(db, &seated.id, size)?.unwrap_or_default(), None);
        let claim = "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, 1) ON CONFLICT DO UPDATE
            SET seek = ?2, game = ?3, color = ?4, rating = ?5, playing = 1 WHERE NOT playing OR ?6";
        if run(
            db,
            claim,
            params![seated.id, seated.seek, id, color.to_string(), seated.before.rating, is_round],
        )? == 0
        {
            return Err(Refusal::InGame(seated.id.clone()).into());
        }
    }
    Ok(())
}

/// Frees a matched game's players and, if it has a result, rates them and adds it to their games.
fn conclude(db: &Connection, game: &mut Record, now_ms: i64) -> Result<(), Error> {
    let (id, size, result, rated) = (game.id.clone(), game.size, game.result, game.rated);
    let mut before = ByColor::<Rating>::default();
    for (color, seated) in game.players_mut() {
        run(db, "UPDATE matches SET playing = 0 WHERE player = ? AND game = ?", [&seated.id, &id])?;
        // One who was removed meanwhile counts as they sat down.
        seated.before = ratings::find(db, &seated.id, size)?.unwrap_or(seated.before);
        before[color] = seated.before;
    }
    let Some(result) = result else { return Ok(()) };
    let after = rated.then(|| Rating::after_game(before, result.winner));
    for (color, seated) in game.players_mut() {
        seated.after = after.map(|after| after[color]);
        if players::find(db, &seated.id)?.is_none() {
            continue;
        }
        if let Some(rating) = seated.after {
            ratings::put(db, &seated.id, size, rating)?;
        }
        let add = "INSERT INTO played
            VALUES (?1, (SELECT coalesce(max(number), 0) + 1 FROM played WHERE player = ?1), ?2, ?3, ?4, ?5, ?6)";
        let rating = seated.after.map(|after| after.rating);
        run(db, add, params![seated.id, id, color.to_string(), size.width(), now_ms, rating])?;
    }
    Ok(())
}
