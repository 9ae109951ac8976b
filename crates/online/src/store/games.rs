//! Finding games, and the chores on their table.

use rusqlite::{Connection, params};

use super::{Store, all, classes, events, one, players, run, text};
use crate::{Error, Record, Refusal};

impl Store {
    pub(crate) async fn game(&self, id: String) -> Result<Record, Error> {
        self.read(move |db| load(db, &id)).await
    }

    pub(crate) async fn game_with_code(&self, code: String) -> Result<Option<String>, Error> {
        let now_ms = self.uptime.now().wall_ms as i64;
        let query = "SELECT id FROM codes JOIN games ON id = game WHERE code = ? AND expires_ms > ?";
        self.read(move |db| one(db, query, params![code, now_ms], text)).await
    }

    pub(crate) async fn listed(&self) -> Result<Vec<Record>, Error> {
        let now_ms = self.uptime.now().wall_ms as i64;
        let query =
            "SELECT id FROM games WHERE waits_until_ms > ? AND listed ORDER BY waits_until_ms DESC LIMIT 50";
        self.read(move |db| Ok(load_readable(db, all(db, query, [now_ms], text)?))).await
    }

    pub(crate) async fn in_progress(&self) -> Result<Vec<Record>, Error> {
        let query = "SELECT DISTINCT game FROM matches WHERE playing ORDER BY rating DESC LIMIT 30";
        self.read(move |db| Ok(load_readable(db, all(db, query, [], text)?))).await
    }

    pub(crate) async fn on_the_clock(&self) -> Result<Vec<String>, Error> {
        self.read(|db| all(db, "SELECT id FROM games WHERE clock_runs", [], text)).await
    }

    /// Deletes some of the anonymous games that have not changed since `before_ms`, few enough not to
    /// keep a move waiting, and tells how many.
    pub(crate) async fn purge(&self, before_ms: u64) -> Result<usize, Error> {
        let delete =
            "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE idle_since_ms < ? LIMIT 200)";
        self.writer.write(move |db| run(db, delete, [before_ms as i64])).await
    }

    /// Goes through all that storing a game and a move takes, new room and a sync included, and keeps none
    /// of it.
    pub async fn try_writing(&self) -> Result<(), Error> {
        self.writer
            .write(|db| {
                run(db, "INSERT INTO games (id, listed, clock_runs, record) VALUES ('', 0, 0, '')", [])?;
                run(db, "UPDATE games SET record = hex(zeroblob(8192)) WHERE id = ''", [])?;
                run(db, "DELETE FROM games WHERE id = ''", []).map(drop)
            })
            .await
    }
}

pub(super) fn load(db: &Connection, id: &str) -> Result<Record, Error> {
    let json = one(db, "SELECT record FROM games WHERE id = ?", [id], text)?.ok_or(Refusal::NoGame)?;
    let mut record = read(id, &json)?;
    for (_, seated) in record.players_mut() {
        seated.name = players::find(db, &seated.id)?.map(|player| player.name);
    }
    Ok(record)
}

/// One damaged game does not hide the others.
fn load_readable(db: &Connection, ids: Vec<String>) -> Vec<Record> {
    ids.iter().filter_map(|id| load(db, id).inspect_err(|cause| tracing::error!(%cause)).ok()).collect()
}

fn read(id: &str, json: &str) -> Result<Record, Error> {
    let damaged = |cause: &dyn std::error::Error| Error::Database(format!("game {id}: {cause}"));
    let record: Record = serde_json::from_str(json).map_err(|cause| damaged(&cause))?;
    record.replay().map_err(|cause| damaged(&cause))?;
    Ok(record)
}

/// Reads and replays every game, event and class of a database, of this version or an earlier one. SQLite's own check
/// does not look inside a row.
pub fn verify(db: &Connection) -> Result<(), Error> {
    let mut games = db.prepare("SELECT id, record FROM games")?;
    let mut rows = games.query([])?;
    while let Some(row) = rows.next()? {
        read(&text(row)?, &row.get::<_, String>(1)?)?;
    }
    if db.table_exists(None, "events")? {
        all(db, "SELECT record FROM events", [], text)?
            .iter()
            .try_for_each(|json| events::read(json).map(drop))?;
    }
    if db.table_exists(None, "classes")? { classes::verify(db) } else { Ok(()) }
}
