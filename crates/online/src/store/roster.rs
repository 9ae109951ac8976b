//! The players of a data folder, for whoever runs its server.

use std::{cmp::Ordering, path::Path};

use rusqlite::{Connection, params};

use super::{DATABASE, all, ensure_not_emptied, one, open, players, ratings, run};
use crate::{Error, OpenError, Profile, Refusal, name::Name};

/// It works beside a running server, which looks a player up for each request and each commit.
pub struct Roster(Connection);

impl Roster {
    /// Makes and migrates nothing, since a server of an earlier release may be using the folder.
    pub fn open(data: &Path) -> Result<Self, OpenError> {
        let path = data.join(DATABASE);
        ensure_not_emptied(&path)?;
        if !path.exists() {
            return Err(OpenError::NoPlayers);
        }
        let db = open::for_writing(&path)?;
        let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        match (version as usize).cmp(&open::MIGRATIONS.len()) {
            Ordering::Less => Err(OpenError::NoPlayers),
            Ordering::Equal => Ok(Self(db)),
            Ordering::Greater => Err(OpenError::Newer),
        }
    }

    /// The oldest first.
    pub fn all(&self) -> Result<Vec<Profile>, Error> {
        let players = all(&self.0, &format!("{} ORDER BY created_ms", players::SELECT), [], players::player)?;
        players.into_iter().map(|player| ratings::profile(&self.0, player)).collect()
    }

    /// The player with this id, or else with a name that looks like this.
    pub fn find(&self, typed: &str) -> Result<Profile, Error> {
        let look = typed.parse::<Name>().ok().map(|name| name.look());
        let query = format!("{} WHERE id = ?1 OR look = ?2 ORDER BY id = ?1 DESC", players::SELECT);
        let player = one(&self.0, &query, params![typed, look], players::player)?;
        ratings::profile(&self.0, player.ok_or_else(|| Refusal::NoPlayer(typed.to_owned()))?)
    }

    pub fn rename(&self, id: &str, name: &str) -> Result<(), Error> {
        players::rename(&self.0, id, &Name::of_player(name)?)
    }

    /// A barred player keeps their name and games, but their token does nothing.
    pub fn set_barred(&self, id: &str, is_barred: bool) -> Result<(), Error> {
        run(&self.0, "UPDATE players SET barred = ? WHERE id = ?", params![is_barred, id]).map(drop)
    }

    pub fn remove(&self, id: &str) -> Result<(), Error> {
        players::delete(&self.0, id)
    }
}
