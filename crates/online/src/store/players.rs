//! Players, their tokens and their games.

use rusqlite::{Connection, Row, params};

use super::{Store, all, classes, games, one, parsed, ratings, run, text, time, unreadable};
use crate::{
    Error, Match, Played, Player, Profile, Refusal, Token, classes::ClassRefusal, name::Name,
    secret::TokenHash,
};

pub(super) const SELECT: &str = "SELECT id, name, created_ms, barred FROM players";
const GAMES_ON_A_PAGE: u32 = 20;

impl Store {
    pub async fn profile(&self, id: String) -> Result<Profile, Error> {
        self.read(move |db| ratings::profile(db, existing(db, &id)?)).await
    }

    /// A page of the finished games whose numbers are below `before`, the last first.
    pub async fn played(&self, id: String, before: u32) -> Result<Vec<Played>, Error> {
        self.read(move |db| {
            existing(db, &id)?;
            let query = "SELECT game, color, number, ended_ms FROM played
                WHERE player = ? AND number < ? ORDER BY number DESC LIMIT ?";
            let read = |row: &Row| Ok((text(row)?, row.get::<_, String>(1)?, row.get(2)?, time(row, 3)?));
            let rows = all(db, query, params![id, before, GAMES_ON_A_PAGE], read)?;
            let played = |(game, color, number, ended_ms): (String, String, u32, u64)| {
                let record = games::load(db, &game)?;
                let result = record.result.ok_or_else(|| unreadable(format!("game {game} has no result")))?;
                Ok(Played { number, ended_ms, color: parsed(&color)?, result, record })
            };
            rows.into_iter().map(played).collect()
        })
        .await
    }

    pub async fn latest_match(&self, id: String) -> Result<Option<Match>, Error> {
        self.read(move |db| latest_match(db, &id)).await
    }

    /// The ids of those of a player's games that someone may still have open.
    pub(crate) async fn latest_games(&self, id: String) -> Result<Vec<String>, Error> {
        let query = "SELECT game FROM matches WHERE player = ?1
            UNION SELECT game FROM (SELECT game FROM played WHERE player = ?1 ORDER BY number DESC LIMIT 100)";
        self.read(move |db| all(db, query, [id], text)).await
    }

    pub(crate) async fn player_with(&self, token: TokenHash) -> Result<Option<Player>, Error> {
        self.read(move |db| one(db, &format!("{SELECT} WHERE token_hash = ?"), [token.0], player)).await
    }

    /// The id of the player whose seats a token holds.
    pub(crate) async fn seated_by(&self, token: TokenHash) -> Result<Option<String>, Error> {
        let query = "SELECT id FROM players WHERE (seat_token_hash = ?1 OR token_hash = ?1) AND NOT barred";
        self.read(move |db| one(db, query, [token.0], text)).await
    }

    pub(crate) async fn add_player(&self, id: String, name: Name, token: Token) -> Result<Player, Error> {
        let now_ms = self.uptime.now().wall_ms as i64;
        let (look, own, for_seats) = (name.look(), token.hash().0, token.for_seats().hash().0);
        self.writer
            .write(move |db| {
                let insert = "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, 0) ON CONFLICT (look) DO NOTHING";
                match run(db, insert, params![id, name.as_str(), look, own, for_seats, now_ms])? {
                    0 => Err(Refusal::NameTaken.into()),
                    _ => existing(db, &id),
                }
            })
            .await
    }

    pub(crate) async fn replace_token(&self, old: TokenHash, new: Token) -> Result<(), Error> {
        let (own, for_seats) = (new.hash().0, new.for_seats().hash().0);
        let update = "UPDATE players SET token_hash = ?2, seat_token_hash = ?3 WHERE token_hash IN (?1, ?2)";
        match self.writer.write(move |db| run(db, update, [&old.0, &own, &for_seats])).await? {
            0 => Err(Refusal::UnknownToken.into()),
            _ => Ok(()),
        }
    }

    pub(crate) async fn rename(&self, id: String, name: Name) -> Result<(), Error> {
        self.writer.write(move |db| rename(db, &id, &name)).await
    }

    pub(crate) async fn delete_player(&self, id: String) -> Result<(), Error> {
        self.writer
            .write(move |db| match latest_match(db, &id)? {
                Some(found) if found.is_playing => Err(Refusal::InGame(id.clone()).into()),
                _ if !classes::ids_of(db, &id)?.is_empty() => Err(ClassRefusal::HasClasses.into()),
                _ => delete(db, &id),
            })
            .await
    }
}

pub(super) fn player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player { id: row.get(0)?, name: row.get(1)?, created_ms: time(row, 2)?, is_barred: row.get(3)? })
}

pub(super) fn find(db: &Connection, id: &str) -> Result<Option<Player>, Error> {
    one(db, &format!("{SELECT} WHERE id = ?"), [id], player)
}

pub(super) fn existing(db: &Connection, id: &str) -> Result<Player, Error> {
    Ok(find(db, id)?.ok_or_else(|| Refusal::NoPlayer(id.to_owned()))?)
}

pub(super) fn holds_seats(db: &Connection, id: &str, token: &TokenHash) -> Result<bool, Error> {
    let query = "SELECT 1 FROM players WHERE id = ? AND ? IN (seat_token_hash, token_hash) AND NOT barred";
    Ok(db.prepare_cached(query)?.exists([id, &token.0])?)
}

pub(super) fn rename(db: &Connection, id: &str, name: &Name) -> Result<(), Error> {
    existing(db, id)?;
    match run(
        db,
        "UPDATE OR IGNORE players SET name = ?, look = ? WHERE id = ?",
        [name.as_str(), &name.look(), id],
    )? {
        0 => Err(Refusal::NameTaken.into()),
        _ => Ok(()),
    }
}

/// Their ratings, their classes and the list of their games go with them.
pub(super) fn delete(db: &Connection, id: &str) -> Result<(), Error> {
    run(db, "DELETE FROM players WHERE id = ?", [id]).map(drop)
}

fn latest_match(db: &Connection, id: &str) -> Result<Option<Match>, Error> {
    let read = |row: &Row| Ok((text(row)?, row.get(1)?, row.get(2)?, row.get(3)?));
    let found = one(db, "SELECT color, seek, game, playing FROM matches WHERE player = ?", [id], read)?;
    found
        .map(|(color, seek, game, is_playing)| Ok(Match { seek, game, color: parsed(&color)?, is_playing }))
        .transpose()
}
