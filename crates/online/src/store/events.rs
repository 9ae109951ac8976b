//! Tournaments, each as one versioned record.

use rusqlite::{Connection, params};

use super::{Store, all, one, run, text};
use crate::{Error, Hosted, Record, Refusal};

impl Store {
    pub(crate) async fn event(&self, id: String) -> Result<Hosted, Error> {
        let json = self.read(move |db| json_of(db, &id)).await?.ok_or(Refusal::NoEvent)?;
        read(&json)
    }

    pub(crate) async fn event_version(&self, id: String) -> Result<Option<u32>, Error> {
        self.read(move |db| one(db, "SELECT version FROM events WHERE id = ?", [id], |row| row.get(0))).await
    }

    pub(crate) async fn event_with_code(&self, code: String) -> Result<Option<String>, Error> {
        self.read(move |db| one(db, "SELECT id FROM events WHERE code = ?", [code], text)).await
    }

    /// Those who joined an event, and have since been deleted or barred.
    pub(crate) async fn gone_from(&self, id: String) -> Result<Vec<String>, Error> {
        let query = "SELECT value ->> 1 FROM events, json_each(record, '$.roster')
            WHERE events.id = ? AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = value ->> 1 AND NOT barred)";
        self.read(move |db| all(db, query, [id], text)).await
    }

    /// Gives the event as it is stored, which is an earlier one if the id was there.
    pub(crate) async fn add_event(&self, hosted: Hosted) -> Result<Hosted, Error> {
        let (Hosted { id, code, version, .. }, record) = (hosted.clone(), json(&hosted));
        let stored = self.writer.write(move |db| {
            run(
                db,
                "INSERT INTO events VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                params![id, code, version, record],
            )?;
            json_of(db, &id)?.ok_or(Error::CodeTaken)
        });
        read(&stored.await?)
    }

    pub(crate) async fn delete_event(&self, id: String) -> Result<(), Error> {
        match self.writer.write(move |db| run(db, "DELETE FROM events WHERE id = ?", [&id])).await? {
            0 => Err(Refusal::NoEvent.into()),
            _ => Ok(()),
        }
    }
}

/// Stores the next version.
pub(super) fn update(db: &Connection, hosted: &Hosted) -> Result<(), Error> {
    let update = "UPDATE events SET version = ?2, record = ?3 WHERE id = ?1 AND version = ?2 - 1";
    match run(db, update, params![hosted.id, hosted.version, json(hosted)])? {
        0 => Err(Error::Stale),
        _ => Ok(()),
    }
}

/// Gives a game that has just ended to its event, if that is still here.
pub(super) fn record(db: &Connection, id: &str, game: &Record) -> Result<(), Error> {
    let Some(json) = json_of(db, id)? else { return Ok(()) };
    let mut hosted = read(&json)?;
    hosted.record(game)?;
    hosted.version += 1;
    update(db, &hosted)
}

fn json_of(db: &Connection, id: &str) -> Result<Option<String>, Error> {
    one(db, "SELECT record FROM events WHERE id = ?", [id], text)
}

fn json(hosted: &Hosted) -> String {
    serde_json::to_string(hosted).expect("an event is plain data")
}

pub(super) fn read(json: &str) -> Result<Hosted, Error> {
    serde_json::from_str(json).map_err(|cause| Error::Database(format!("an event: {cause}")))
}
