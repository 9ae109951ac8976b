use std::collections::HashSet;

use gusheh_rules::Scoring;
use serde::{Deserialize, Serialize};

use crate::{
    Decision, Entrant, EntrantId, MAX_ENTRANTS, MAX_ROUNDS, Pairing, Refusal, Round, Settings,
    entrant::name_key,
};

/// A tournament. Its JSON is a stored format with a version, and is checked as it is read.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(remote = "Self")]
pub struct Event {
    format: u32,
    pub(crate) settings: Settings,
    pub(crate) entrants: Vec<Entrant>,
    /// The last id that was given.
    pub(crate) entered: EntrantId,
    pub(crate) rounds: Vec<Round>,
}

impl Event {
    /// The version of the JSON that is written.
    pub const FORMAT: u32 = 1;

    /// An event with no players yet.
    pub fn new(settings: Settings) -> Result<Self, Refusal> {
        Ok(Self {
            format: Self::FORMAT,
            settings: settings.tidied()?,
            entrants: Vec::new(),
            entered: 0,
            rounds: Vec::new(),
        })
    }

    /// What the director chose.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The players, in order of entry.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The player with this id.
    pub fn entrant(&self, id: EntrantId) -> Result<&Entrant, Refusal> {
        self.entrants.iter().find(|entrant| entrant.id == id).ok_or(Refusal::UnknownPlayer)
    }

    /// The rounds that are paired. Round 1 is the first.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Refuses while any game has no result.
    pub fn all_scored(&self) -> Result<(), Refusal> {
        match self.tables().find(|(_, table)| table.score.is_none()) {
            Some((round, table)) => Err(Refusal::MissingResult { round, players: self.names_at(table) }),
            None => Ok(()),
        }
    }

    /// Every game with its round's number.
    pub fn tables(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        (1..)
            .zip(&self.rounds)
            .flat_map(|(number, round)| round.tables.iter().map(move |table| (number, table)))
    }

    /// The rounds before any final.
    pub(crate) fn main_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.iter().take_while(|round| !round.is_final).count()]
    }

    pub(crate) fn name_of(&self, id: EntrantId) -> &str {
        self.entrant(id).map_or("", |entrant| &entrant.name)
    }

    pub(crate) fn names_at(&self, table: &Pairing) -> String {
        format!("{} – {}", self.name_of(table.black), self.name_of(table.white))
    }

    /// What holds of every event, however it was made.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self.entrants.len() > MAX_ENTRANTS {
            return Err(Refusal::TooManyPlayers);
        }
        if self.rounds.len() > MAX_ROUNDS {
            return Err(Refusal::AllPaired(MAX_ROUNDS));
        }
        let (mut ids, mut names, mut listed) = (HashSet::new(), HashSet::new(), HashSet::new());
        for entrant in &self.entrants {
            if !ids.insert(entrant.id) || entrant.id > self.entered || !names.insert(name_key(&entrant.name))
            {
                return Err(Refusal::DoubledName(entrant.name.clone()));
            }
            if entrant.federation_id().is_some_and(|id| !listed.insert(id)) {
                return Err(Refusal::DoubledId(entrant.name.clone()));
            }
        }
        for (number, round) in (1..).zip(&self.rounds) {
            let mut seated = HashSet::new();
            for player in round.players() {
                if !ids.contains(&player) {
                    return Err(Refusal::UnknownPlayer);
                }
                if !seated.insert(player) {
                    return Err(Refusal::PlaysTwice { round: number, name: self.name_of(player).into() });
                }
            }
        }
        self.tables().try_for_each(|(round, table)| self.check_result(round, table))
    }

    pub(crate) fn check_result(&self, round: usize, table: &Pairing) -> Result<(), Refusal> {
        let squares = self.settings.squares();
        if table.score.is_some_and(|score| !score.adds_up(squares)) {
            return Err(Refusal::BadScore { round, players: self.names_at(table), squares });
        }
        let Some(moves) = &table.moves else { return Ok(()) };
        let end = moves.replay(self.settings.size)?.position();
        let board = end.score(Scoring::Official);
        let disagrees =
            table.score.is_some_and(|score| score.by == Decision::Played && score.discs() != board);
        if end.is_over() && disagrees {
            return Err(Refusal::SheetDisagrees { round, players: self.names_at(table), black: board.black });
        }
        Ok(())
    }

    fn checked(mut self) -> Result<Self, Refusal> {
        if self.format > Self::FORMAT {
            return Err(Refusal::Newer);
        }
        self.settings = self.settings.tidied()?;
        self.entrants = self.entrants.into_iter().map(Entrant::tidied).collect::<Result<_, _>>()?;
        self.check().map(|()| self)
    }
}

impl Serialize for Event {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)?.checked().map_err(serde::de::Error::custom)
    }
}
