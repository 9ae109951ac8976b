//! Ratings as they stand, as they were, and in order.

use gusheh_rules::Size;
use rusqlite::{Connection, Row, params};

use super::{Store, all, one, players, run, time};
use crate::{Error, Player, Profile, Rating};

impl Store {
    /// The best hundred. Provisional ratings come after the others, and barred players are left out.
    pub async fn leaderboard(&self, size: Size) -> Result<Vec<(Player, Rating)>, Error> {
        let query = "SELECT id, name, created_ms, barred, rating, deviation, volatility, games
            FROM ratings CROSS JOIN players ON id = player
            WHERE size = ? AND NOT barred ORDER BY provisional, rating DESC LIMIT 100";
        self.read(move |db| {
            all(db, query, [size.width()], |row| Ok((players::player(row)?, rating(row, 4)?)))
        })
        .await
    }

    /// When each of a player's last 500 rated games ended, and the rating after it; the oldest first.
    pub async fn history(&self, id: String, size: Size) -> Result<Vec<(u64, f64)>, Error> {
        let query = "SELECT ended_ms, rating FROM played
            WHERE player = ? AND size = ? AND rating IS NOT NULL ORDER BY number DESC LIMIT 500";
        self.read(move |db| {
            players::existing(db, &id)?;
            let points = all(db, query, params![id, size.width()], |row| Ok((time(row, 0)?, row.get(1)?)))?;
            Ok(points.into_iter().rev().collect())
        })
        .await
    }

    pub(crate) async fn rating(&self, id: String, size: Size) -> Result<Rating, Error> {
        Ok(self.read(move |db| find(db, &id, size)).await?.unwrap_or_default())
    }
}

pub(super) fn profile(db: &Connection, player: Player) -> Result<Profile, Error> {
    let on = |size| Ok((size, find(db, &player.id, size)?.unwrap_or_default()));
    let ratings = Size::ALL.into_iter().map(on).collect::<Result<_, Error>>()?;
    Ok(Profile { player, ratings })
}

pub(super) fn find(db: &Connection, player: &str, size: Size) -> Result<Option<Rating>, Error> {
    let query = "SELECT rating, deviation, volatility, games FROM ratings WHERE player = ? AND size = ?";
    one(db, query, params![player, size.width()], |row| rating(row, 0))
}

pub(super) fn put(db: &Connection, player: &str, size: Size, new: Rating) -> Result<(), Error> {
    let Rating { rating, deviation, volatility, games } = new;
    let values = params![player, size.width(), rating, deviation, volatility, games, new.is_provisional()];
    run(db, "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", values).map(drop)
}

fn rating(row: &Row, first: usize) -> rusqlite::Result<Rating> {
    Ok(Rating {
        rating: row.get(first)?,
        deviation: row.get(first + 1)?,
        volatility: row.get(first + 2)?,
        games: row.get(first + 3)?,
    })
}
