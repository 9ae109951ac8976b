//! How requests name an opponent, and where the opponents stand on the scale.

use std::collections::BTreeMap;

use gusheh_engine::{Level, Strength, my_match};
use gusheh_rules::Size;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, GameSpec};

/// A rating, or else a level.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct Opponent {
    level: Option<OpponentName>,
    rating: Option<u16>,
}

/// A level's number, or a character's name.
#[derive(Deserialize, Serialize, TS)]
#[serde(untagged)]
enum OpponentName {
    Level(u8),
    Character(String),
}

#[derive(Deserialize, TS)]
pub(crate) struct PastResult {
    #[serde(flatten)]
    opponent: Opponent,
    /// The player's: 1 for a win, 0.5 for a draw and 0 for a loss.
    score: f32,
}

#[derive(Serialize, TS)]
pub(crate) struct Ratings {
    /// By level or character. One who plays at full strength on this board has none.
    #[ts(type = "Partial<Record<string, number>>")]
    named: BTreeMap<String, u16>,
    /// The rating of "my match".
    r#match: u16,
}

impl Opponent {
    /// A refusal is quick too.
    pub fn is_quick(&self, game: &GameSpec) -> bool {
        let size = game.setup.map_or(game.size, |setup| setup.size());
        self.strength().ok().is_none_or(|strength| strength.is_quick(size))
    }

    pub fn strength(&self) -> Result<Strength, Error> {
        match (self.rating, &self.level) {
            (Some(rating), _) => Strength::rated(rating).ok_or_else(|| {
                Error::new("bad-rating", "the rating is off the scale").with("rating", rating)
            }),
            (None, Some(name)) => name.strength().ok_or_else(|| {
                Error::new("bad-level", "the level must be from 1 to 10, or a character's name")
                    .with("level", name)
            }),
            (None, None) => Err(Error::new("bad-request", "missing field `level`")),
        }
    }
}

impl OpponentName {
    fn strength(&self) -> Option<Strength> {
        match self {
            Self::Level(number) => Level::new(*number).map(Strength::from),
            Self::Character(name) => {
                Strength::CHARACTERS.iter().find(|(known, _)| known == name).map(|&(_, strength)| strength)
            }
        }
    }
}

impl Ratings {
    /// A result against an unknown opponent, as a later release's backup may hold, is left out.
    pub fn new(size: Size, results: &[PastResult]) -> Self {
        let mut named = BTreeMap::new();
        let levels = Level::ALL.into_iter().map(|level| (level.number().to_string(), Strength::from(level)));
        let characters = Strength::CHARACTERS.iter().map(|&(name, strength)| (name.to_owned(), strength));
        for (name, strength) in levels.chain(characters) {
            named.extend(strength.rating(size).map(|rating| (name, rating)));
        }
        let known =
            |result: &PastResult| Some((result.opponent.strength().ok()?, result.score.clamp(0.0, 1.0)));
        Self { named, r#match: my_match(size, &results.iter().filter_map(known).collect::<Vec<_>>()) }
    }
}
