//! Classes, each as one versioned record, with their tries and lessons beside it.

use std::sync::Arc;

use rusqlite::{Connection, Row, params};
use serde::{Serialize, de::DeserializeOwned};

use super::{Change, Store, all, commit, one, players, run, text};
use crate::{
    Error, Record, Refusal,
    classes::{Cell, Class, ClassRefusal, Consequences, Delivery, PupilId, Tries, ensure_room},
    secret::TokenHash,
};

const MOST_CLASSES: usize = 50;

impl Store {
    /// Gives `known` back if it is still the stored version.
    pub(crate) async fn class(&self, id: String, known: Option<Arc<Class>>) -> Result<Arc<Class>, Error> {
        self.read(move |db| {
            // A class that was deleted and made again with its key has the same id, and another code.
            let stamp = one(db, "SELECT code, version FROM classes WHERE id = ?", [&id], |row| {
                Ok((text(row)?, row.get(1)?))
            })?;
            let current = known.filter(|known| stamp == Some((known.code.clone(), known.version)));
            current.map_or_else(|| load(db, &id).map(Arc::new), Ok)
        })
        .await
    }

    pub(crate) async fn class_with_code(&self, code: String) -> Result<Option<String>, Error> {
        self.read(move |db| one(db, "SELECT id FROM classes WHERE code = ?", [code], text)).await
    }

    pub(crate) async fn classes_of(&self, teacher: String) -> Result<Vec<Class>, Error> {
        self.read(move |db| ids_of(db, &teacher)?.iter().map(|id| load(db, id)).collect()).await
    }

    /// Gives the class as it is stored, which is an earlier one if the id was there.
    pub(crate) async fn add_class(&self, class: Class) -> Result<Class, Error> {
        self.writer
            .write(move |db| {
                let (Class { id, teacher, code, version, .. }, taught) =
                    (&class, ids_of(db, &class.teacher)?);
                if taught.contains(id) {
                    return load(db, id);
                }
                players::existing(db, teacher)?;
                ensure_room(taught.len() + 1, MOST_CLASSES, "classes")?;
                let insert = "INSERT INTO classes VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
                match run(db, insert, params![id, teacher, code, version, json(&class)])? {
                    0 => Err(Error::CodeTaken),
                    _ => Ok(class.clone()),
                }
            })
            .await
    }

    /// Works the change out in its transaction, so that a whole class's joins or votes share one sync and none
    /// has to start again. Gives the games that it opened.
    pub(crate) async fn change_class(
        &self,
        id: String,
        change: impl Fn(&mut Class) -> Result<Consequences, Refusal> + Send + 'static,
    ) -> Result<(Class, Vec<Change>), Error> {
        let now_ms = self.uptime.now().wall_ms as i64;
        self.writer
            .write(move |db| {
                let before = load(db, &id)?;
                let mut class = before.clone();
                let Consequences { mut games, lesson } = change(&mut class)?;
                if class != before {
                    update(db, &mut class)?;
                    delete_orphans(db, &before, &class)?;
                }
                if let Some((assignment, text)) = lesson {
                    run(db, "INSERT INTO class_lessons VALUES (?, ?, ?)", params![id, assignment, text])?;
                }
                for game in &mut games {
                    commit::insert(db, game, now_ms)?;
                    run(db, "UPDATE games SET class = ? WHERE id = ?", [&id, &game.id])?;
                }
                Ok((class, games.into_iter().map(|to| Change { from: None, to }).collect()))
            })
            .await
    }

    /// Gives the ids of the games that went with it.
    pub(crate) async fn delete_class(&self, id: String) -> Result<Vec<String>, Error> {
        self.writer
            .write(move |db| {
                let games = all(db, "SELECT id FROM games WHERE class = ?", [&id], text)?;
                run(db, "DELETE FROM classes WHERE id = ?", [&id]).map(|_| games)
            })
            .await
    }

    pub(crate) async fn own_lesson(&self, id: String, assignment: u32) -> Result<Option<String>, Error> {
        let query = "SELECT text FROM class_lessons WHERE class = ? AND assignment = ?";
        self.read(move |db| one(db, query, params![id, assignment], text)).await
    }

    /// One pupil's, or everyone's.
    pub(crate) async fn cells(&self, id: String, pupil: Option<PupilId>) -> Result<Vec<Cell>, Error> {
        let query = "SELECT tries, pupil, assignment, task FROM class_tries WHERE class = ? AND pupil BETWEEN ? AND ?";
        let columns = |row: &Row| Ok((text(row)?, row.get(1)?, row.get(2)?, row.get(3)?));
        let (least, most) = (pupil.unwrap_or(0), pupil.unwrap_or(PupilId::MAX));
        let rows = self.read(move |db| all(db, query, params![id, least, most], columns)).await?;
        let cell = |(json, pupil, assignment, task): (String, _, _, _)| {
            Ok(Cell { pupil, assignment, task, tries: read(&json)? })
        };
        rows.into_iter().map(cell).collect()
    }

    /// Gives the pupil whose tries they are.
    pub(crate) async fn add_tries(
        &self,
        id: String,
        token: TokenHash,
        sent: Delivery,
    ) -> Result<PupilId, Error> {
        let now_ms = self.uptime.now().wall_ms;
        let find =
            "SELECT tries FROM class_tries WHERE class = ? AND pupil = ? AND assignment = ? AND task = ?";
        let put = "INSERT OR REPLACE INTO class_tries VALUES (?, ?, ?, ?, ?)";
        self.writer
            .write(move |db| {
                let (pupil, phone, reports) = sent.sifted(&load(db, &id)?, &token, now_ms)?;
                for report in reports {
                    let stored = one(db, find, params![id, pupil, report.assignment, report.task], text)?;
                    let mut tries = stored.map_or_else(|| Ok(Tries::default()), |json| read(&json))?;
                    tries.add(phone, report.attempt.clone());
                    run(db, put, params![id, pupil, report.assignment, report.task, json(&tries)])?;
                }
                Ok(pupil)
            })
            .await
    }

    /// The games in progress in which the computer has a seat.
    pub(crate) async fn computers_games(&self) -> Result<Vec<String>, Error> {
        let query = "SELECT value ->> 'game' FROM classes, json_each(record, '$.rounds[#-1].boards')
            WHERE value ->> 'level' IS NOT NULL AND value ->> 'end' IS NULL";
        self.read(move |db| all(db, query, [], text)).await
    }
}

/// The newest first.
pub(super) fn ids_of(db: &Connection, teacher: &str) -> Result<Vec<String>, Error> {
    all(db, "SELECT id FROM classes WHERE teacher = ? ORDER BY rowid DESC", [teacher], text)
}

pub(super) fn holds_name(db: &Connection, id: &str, token: &TokenHash) -> Result<bool, Error> {
    Ok(load(db, id)?.held_by(token).is_ok())
}

/// Gives a game that has just ended to its class.
pub(super) fn record(db: &Connection, id: &str, game: &Record) -> Result<(), Error> {
    let mut class = load(db, id)?;
    class.record(game)?;
    update(db, &mut class)
}

pub(super) fn verify(db: &Connection) -> Result<(), Error> {
    all(db, "SELECT record FROM classes", [], text)?
        .iter()
        .try_for_each(|json| read::<Class>(json).map(drop))?;
    all(db, "SELECT tries FROM class_tries", [], text)?
        .iter()
        .try_for_each(|json| read::<Tries>(json).map(drop))
}

fn load(db: &Connection, id: &str) -> Result<Class, Error> {
    read(&one(db, "SELECT record FROM classes WHERE id = ?", [id], text)?.ok_or(ClassRefusal::NoClass)?)
}

/// Stores the next version of a class that this transaction has read.
fn update(db: &Connection, class: &mut Class) -> Result<(), Error> {
    class.version += 1;
    let update = "UPDATE OR IGNORE classes SET version = ?2, code = ?3, record = ?4 WHERE id = ?1 AND version = ?2 - 1";
    match run(db, update, params![class.id, class.version, class.code, json(class)])? {
        0 => Err(Error::CodeTaken),
        _ => Ok(()),
    }
}

/// Deletes what belonged to the pupils and the assignments that are gone.
fn delete_orphans(db: &Connection, before: &Class, class: &Class) -> Result<(), Error> {
    for pupil in before.pupils.iter().filter(|pupil| class.pupil(pupil.id).is_none()) {
        run(db, "DELETE FROM class_tries WHERE class = ? AND pupil = ?", params![class.id, pupil.id])?;
    }
    for gone in before.assignments.iter().filter(|old| class.assignments.iter().all(|kept| kept.id != old.id))
    {
        run(db, "DELETE FROM class_tries WHERE class = ? AND assignment = ?", params![class.id, gone.id])?;
        run(db, "DELETE FROM class_lessons WHERE class = ? AND assignment = ?", params![class.id, gone.id])?;
    }
    Ok(())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a class is plain data")
}

/// The cause is left out, since it may quote a pupil's name.
fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json)
        .map_err(|cause| Error::Database(format!("a class is damaged at column {}", cause.column())))
}
