//! A player is a name and a secret that the server makes.

use gusheh_rules::{Color, Size};

use crate::{Error, Online, Outcome, Rating, Record, Refusal, Token, name::Name, secret};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub created_ms: u64,
    pub is_barred: bool,
}

impl Player {
    /// Refuses one who asks to change another.
    pub fn owning(self, id: &str) -> Result<Self, Refusal> {
        if self.id == id { Ok(self) } else { Err(Refusal::NotYours) }
    }
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub player: Player,
    pub ratings: Vec<(Size, Rating)>,
}

/// One of a player's finished games.
pub struct Played {
    /// Its place among them, from 1.
    pub number: u32,
    pub ended_ms: u64,
    pub color: Color,
    pub result: Outcome,
    pub record: Record,
}

impl Online {
    /// With the same `key`, and no restart between, a request whose reply was lost can be repeated.
    pub async fn register(&self, name: &str, key: Option<Token>) -> Result<(Player, Token), Error> {
        let (token, holder) = self.next_token(&self.secret, key).await?;
        if let Some(player) = holder {
            return Ok((player, token));
        }
        let id = secret::id((self.host.random)());
        Ok((self.store.add_player(id, Name::of_player(name)?, token.clone()).await?, token))
    }

    /// The player whose own token this is.
    pub async fn player(&self, token: &Token) -> Result<Player, Error> {
        let player = self.store.player_with(token.hash()).await?.ok_or(Refusal::UnknownToken)?;
        if player.is_barred { Err(Refusal::Barred.into()) } else { Ok(player) }
    }

    pub async fn rename(&self, player: &Player, name: &str) -> Result<(), Error> {
        self.store.rename(player.id.clone(), Name::of_player(name)?).await?;
        self.reload(self.store.latest_games(player.id.clone()).await?);
        Ok(())
    }

    /// Their games stay, for their opponents, with no name.
    pub async fn delete(&self, player: &Player) -> Result<(), Error> {
        let games = self.store.latest_games(player.id.clone()).await?;
        self.store.delete_player(player.id.clone()).await?;
        self.reload(games);
        Ok(())
    }

    /// Gives the player `id` a new token for `old`. With the same `key` it is the same one, so a request
    /// whose reply was lost can be repeated.
    pub async fn replace_token(
        &self,
        id: &str,
        old: &Token,
        key: Option<Token>,
    ) -> Result<(Player, Token), Error> {
        let (new, holder) = self.next_token(old, key).await?;
        if let Some(player) = holder {
            return Ok((player.owning(id)?, new));
        }
        let player = self.player(old).await?.owning(id)?;
        self.store.replace_token(old.hash(), new.clone()).await?;
        Ok((player, new))
    }

    /// A token for a player, and whoever has it already.
    async fn next_token(&self, from: &Token, key: Option<Token>) -> Result<(Token, Option<Player>), Error> {
        let Some(key) = key else { return Ok((Token::for_player((self.host.random)()), None)) };
        let token = from.successor(&key.strong()?);
        let holder = self.store.player_with(token.hash()).await?;
        Ok((token, holder))
    }

    pub(crate) fn reload(&self, games: Vec<String>) {
        games.iter().filter_map(|id| self.tables.find(id)).for_each(|table| table.reload());
    }
}
