use gusheh_records::{Date, Ending, MAX_NAME_CHARS, Outcome, Record, fit_name};
use gusheh_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::paper::possible_score;
use crate::{Error, GameSpec};

/// A game with its names and result, as the page sends and receives it.
#[derive(Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    game: GameSpec,
    players: ByColor<String>,
    /// The tournament, or else the place.
    event: String,
    date: String,
    result: Option<RecordedResult>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    round: Option<String>,
    /// `600` or `300+5` in seconds, or else as its file had it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    time_control: Option<String>,
    /// The place, if `event` is a tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    place: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    ratings: Option<ByColor<String>>,
}

#[derive(Deserialize, Serialize, TS)]
struct RecordedResult {
    /// Null in a draw.
    winner: Option<Color>,
    reason: RecordedReason,
    score: Option<ByColor<u32>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum RecordedReason {
    Board,
    Resign,
    Time,
    Agreement,
    Abandoned,
    Unknown,
}

const REASONS: [(RecordedReason, Ending); 5] = [
    (RecordedReason::Board, Ending::Played),
    (RecordedReason::Resign, Ending::Resignation),
    (RecordedReason::Time, Ending::Timeout),
    (RecordedReason::Agreement, Ending::Agreement),
    (RecordedReason::Abandoned, Ending::Abandonment),
];

impl From<&Record> for GameRecord {
    fn from(record: &Record) -> Self {
        let result = |outcome: Outcome| RecordedResult {
            winner: outcome.winner(),
            reason: REASONS
                .iter()
                .find(|pair| pair.1 == outcome.ending())
                .map_or(RecordedReason::Unknown, |pair| pair.0),
            score: outcome.score(),
        };
        Self {
            game: GameSpec { dealt: (record.dealt > 0).then_some(record.dealt), ..(&record.game).into() },
            players: record.players.clone(),
            event: if record.event.is_empty() { &record.place } else { &record.event }.clone(),
            date: gregorian(&record.date),
            round: given(&record.round),
            time_control: given(&record.time_control),
            place: given(&record.place).filter(|_| !record.event.is_empty()),
            ratings: Some(record.ratings.clone()).filter(|ratings| *ratings != ByColor::default()),
            result: record.outcome.map(result),
        }
    }
}

fn given(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

/// The page understands Unix seconds and a Gregorian day that has its year first. Any other day is made one.
fn gregorian(written: &str) -> String {
    let is_plain = |date: &Date| {
        written.len() > 8 && written.parse::<u64>().is_ok()
            || written
                .strip_prefix(&date.year().to_string())
                .is_some_and(|rest| rest.starts_with(['-', '.', '/']))
    };
    Date::parse(written)
        .filter(|date| date.day().is_some() && !is_plain(date))
        .map_or(written.to_owned(), |date| date.to_string())
}

pub(crate) fn bad_date() -> Error {
    Error::new("bad-date", "that is no date, or could be two")
}

impl GameRecord {
    /// What a person typed, tidied. It is refused where it would otherwise be cut or dropped.
    pub(super) fn checked(&self) -> Result<Self, Error> {
        let mut record = self.replay()?;
        let Record { players: ByColor { black, white }, event, round, date, .. } = &mut record;
        for text in [black, white, event, round] {
            if text.chars().count() > MAX_NAME_CHARS {
                return Err(Error::new("bad-length", "a detail is too long").with("limit", MAX_NAME_CHARS));
            }
            *text = fit_name(text.trim()).into_owned();
        }
        *date = match date.trim() {
            "" => String::new(),
            typed => Date::parse(typed).ok_or_else(bad_date)?.to_string(),
        };
        if let Some(RecordedResult { winner, score: Some(score), .. }) = self.result {
            let score = possible_score(score, record.game.initial().size())?;
            if Outcome::scored(score, Ending::Unstated).winner() != winner {
                return Err(Error::new("bad-winner", "the score gives another winner"));
            }
        }
        Ok((&record).into())
    }

    pub(super) fn replay(&self) -> Result<Record, Error> {
        let mut record = Record::from(self.game.replay()?);
        record.dealt = self.game.dealt.unwrap_or(0);
        (record.players, record.event, record.date) =
            (self.players.clone(), self.event.clone(), self.date.clone());
        [record.round, record.time_control, record.place] =
            [&self.round, &self.time_control, &self.place].map(|text| text.clone().unwrap_or_default());
        record.ratings = self.ratings.clone().unwrap_or_default();
        // A game that the board decided keeps the official score, whatever scoring the page showed.
        if let Some(result) = self.result.as_ref().filter(|result| result.reason != RecordedReason::Board) {
            let ending =
                REASONS.iter().find(|pair| pair.0 == result.reason).map_or(Ending::Unstated, |pair| pair.1);
            let scored = result.score.map(|score| Outcome::scored(score, ending));
            let scored = scored.filter(|outcome| outcome.winner() == result.winner);
            record.outcome = scored.or(Some(Outcome::decided(result.winner, ending)));
        }
        Ok(record)
    }
}
