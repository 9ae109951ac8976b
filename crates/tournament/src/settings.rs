use gusheh_rules::Size;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    MAX_ROUNDS, Refusal,
    entrant::{country, tidy},
};

/// Who meets whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PairingSystem")]
#[non_exhaustive]
pub enum System {
    /// Players meet others with about their points.
    #[default]
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
    /// Everyone meets everyone with each colour.
    DoubleRoundRobin,
}

/// What the director chooses. A disc count that is `None` is the usual one for the board.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(default)]
#[ts(rename = "EventSettings")]
#[non_exhaustive]
pub struct Settings {
    /// The event's name.
    pub name: String,
    /// The board.
    pub size: Size,
    /// Who meets whom.
    pub system: System,
    /// How many Swiss rounds there will be, if that is known.
    pub rounds: Option<usize>,
    /// Decides between pairings that are equally good.
    pub seed: u32,
    /// What each of an opponent's points adds to the quotient.
    pub brightwell: f64,
    /// The discs that a bye brings: usually 40 of 64.
    pub bye_discs: Option<u32>,
    /// The least that a win on time scores: usually 33 of 64.
    pub time_discs: Option<u32>,
    /// What an unplayed game scores: usually all the discs.
    pub forfeit_discs: Option<u32>,
    /// The first day, as `2025-03-14`.
    pub date: String,
    /// For the rating file: the event's name in Latin letters, if its own is not.
    pub latin: String,
    /// For the rating file: three letters.
    pub country: String,
    /// For the rating file: who sends it.
    pub sender: String,
}

impl Default for Settings {
    fn default() -> Self {
        let none = String::new;
        Self {
            name: none(),
            size: Size::Eight,
            system: System::Swiss,
            rounds: None,
            seed: 0,
            brightwell: 6.0,
            bye_discs: None,
            time_discs: None,
            forfeit_discs: None,
            date: none(),
            latin: none(),
            country: none(),
            sender: none(),
        }
    }
}

impl Settings {
    /// A Swiss event on 8x8, with the usual settings.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub(crate) fn squares(&self) -> u32 {
        self.size.squares().count()
    }

    pub(crate) fn bye(&self) -> u32 {
        self.bye_discs.unwrap_or((self.squares() * 5).div_ceil(8))
    }

    pub(crate) fn least_on_time(&self) -> u32 {
        self.time_discs.unwrap_or(self.squares() / 2 + 1)
    }

    pub(crate) fn forfeit(&self) -> u32 {
        self.forfeit_discs.unwrap_or(self.squares())
    }

    pub(crate) fn tidied(self) -> Result<Self, Refusal> {
        let winning = self.squares() / 2 + 1..=self.squares();
        let checks = [
            ("rounds", self.rounds.is_none_or(|rounds| (1..=MAX_ROUNDS).contains(&rounds))),
            ("brightwell", (0.0..=1000.0).contains(&self.brightwell)),
            ("bye", self.bye() <= self.squares()),
            ("time", winning.contains(&self.least_on_time())),
            ("forfeit", winning.contains(&self.forfeit())),
        ];
        if let Some((setting, _)) = checks.into_iter().find(|(_, holds)| !holds) {
            return Err(Refusal::BadSetting(setting));
        }
        Ok(Self {
            name: tidy(&self.name)?,
            date: tidy(&self.date)?,
            latin: tidy(&self.latin)?,
            country: country(&self.country)?,
            sender: tidy(&self.sender)?,
            ..self
        })
    }
}
