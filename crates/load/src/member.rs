use anyhow::Result;
use gusheh_rules::Color;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Client, Reply};

/// A player of the server.
#[derive(Clone, Deserialize)]
pub struct Member {
    pub id: String,
    pub token: String,
}

#[derive(Clone, Deserialize)]
pub struct MatchedSeat {
    pub id: String,
    pub color: Color,
    pub token: String,
}

/// A seek, or a player's own profile.
#[derive(Deserialize)]
struct WithGame {
    id: String,
    game: Option<MatchedSeat>,
}

impl Member {
    pub async fn register(client: &mut Client, name: &str) -> Result<Self> {
        client.post("/api/players", None, json!({ "name": name })).await?.read()
    }

    /// Two players, named `a` and `b` with this ending.
    pub async fn pair(client: &mut Client, ending: &str) -> Result<[Self; 2]> {
        Ok([
            Self::register(client, &format!("a{ending}")).await?,
            Self::register(client, &format!("b{ending}")).await?,
        ])
    }

    pub fn path(&self) -> String {
        format!("/api/players/{}", self.id)
    }

    pub async fn get(&self, client: &mut Client, path: &str) -> Result<Reply> {
        client.send("GET", path, Some(&self.token), Value::Null).await
    }

    /// Seeks, and waits as the page does until there is a game.
    pub async fn find_game(&self, client: &mut Client, terms: &Value) -> Result<MatchedSeat> {
        let mut seek: WithGame = client.post("/api/seeks", Some(&self.token), terms.clone()).await?.read()?;
        loop {
            match seek.game {
                Some(seat) => return Ok(seat),
                None => {
                    seek = self.get(client, &format!("/api/seeks/{}?wait=true", seek.id)).await?.read()?
                }
            }
        }
    }

    pub async fn game_in_progress(&self, client: &mut Client) -> Result<Option<MatchedSeat>> {
        Ok(self.get(client, "/api/me").await?.read::<WithGame>()?.game)
    }
}
