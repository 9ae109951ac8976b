use anyhow::{Context, Result, ensure};
use gusheh_rules::{ByColor, Color, Game, Square};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Client, Member, Reply, Socket};

/// The two seats of one game.
pub struct Players {
    pub id: String,
    pub tokens: ByColor<String>,
}

/// The part of a game that the trials read.
#[derive(Deserialize)]
pub(crate) struct Seen {
    pub moves: String,
    pub status: String,
}

#[derive(Deserialize)]
struct Seated {
    id: String,
    token: String,
}

impl Players {
    /// Makes a game with the options in `setup`, and joins it.
    pub async fn seat(client: &mut Client, mut setup: Value) -> Result<Self> {
        setup["color"] = json!("black");
        let host: Seated = client.post("/api/games", None, setup).await?.read()?;
        let guest: Seated =
            client.post(&format!("/api/games/{}/join", host.id), None, json!({})).await?.read()?;
        Ok(Self { id: host.id, tokens: ByColor { black: host.token, white: guest.token } })
    }

    /// Has two players seek on `terms`, which nobody else may be seeking on.
    pub async fn meet(client: &mut Client, [one, other]: &[Member; 2], terms: &Value) -> Result<Self> {
        client.post("/api/seeks", Some(&one.token), terms.clone()).await?.accepted()?;
        let (second, first) = (other.find_game(client, terms).await?, one.find_game(client, terms).await?);
        ensure!(first.id == second.id && first.color != second.color, "the two did not meet");
        let token = |color| if color == first.color { &first.token } else { &second.token }.clone();
        Ok(Self { tokens: ByColor::from_fn(token), id: first.id })
    }

    pub fn path(&self) -> String {
        format!("/api/games/{}", self.id)
    }

    /// Sends the last move of `game`.
    pub async fn send(&self, client: &mut Client, game: &Game) -> Result<Reply> {
        let (color, body) = last_move(game)?;
        client.post(&format!("{}/moves", self.path()), Some(&self.tokens[color]), body).await
    }

    /// Opens a player's socket as the page does.
    pub async fn connect(&self, client: &Client, color: Color) -> Result<Socket> {
        let mut socket = client.watch(&self.id).await?;
        self.greet(&mut socket, color).await?;
        Ok(socket)
    }

    pub(crate) async fn greet(&self, socket: &mut Socket, color: Color) -> Result<()> {
        socket.say(greeting(&self.tokens[color])).await
    }
}

pub(crate) fn greeting(token: &str) -> Value {
    json!({ "token": token, "view": true })
}

/// Who made the last move of `game`, and the message that makes it.
pub(crate) fn last_move(game: &Game) -> Result<(Color, Value)> {
    let ply = game.plies().last().context("there is no move to send")?;
    Ok((ply.color(), json!({ "number": game.plies().len(), "move": ply.square().to_string() })))
}

/// An 8x8 game whose clocks run but outlast any trial.
pub(crate) fn timed() -> Value {
    json!({ "size": 8, "clock": { "seconds": 3600, "increment": 2 } })
}

/// Plays any legal move, and tells who made it.
pub(crate) fn play_at_random(game: &mut Game, random: &mut fastrand::Rng) -> Result<Color> {
    let legal: Vec<Square> = game.position().legal_moves().into_iter().collect();
    Ok(game.play(random.choice(legal).context("the game is over")?)?.color())
}
