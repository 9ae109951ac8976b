//! An event on the server and what changes it, with no I/O.

use gusheh_openings::EvenStart;
use gusheh_rules::{ByColor, Color, Scoring, Start};
use gusheh_tournament::{Change, Decision, Entrant, EntrantId, Event, Moves, Score};
use serde::{Deserialize, Serialize};

use crate::{Clock, Ending, Player, Record, Refusal, TimeControl, referee::Moment};

const WAIT_SECONDS: std::ops::RangeInclusive<u32> = 1..=3600;

/// All of an event that outlives the server. Its JSON is stored, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Hosted {
    /// It follows from the director's secret, which is therefore not stored.
    pub id: String,
    pub version: u32,
    pub code: Option<String>,
    pub event: Event,
    /// The director's own count of changes, for an event on real boards.
    pub(crate) revision: u64,
    /// `None` for real boards, where the server only shows the director's copy.
    pub play: Option<Play>,
    /// Each entrant who joined, with their player's id.
    pub roster: Vec<(EntrantId, String)>,
    pub boards: Vec<Board>,
}

/// How an event's games are played on the server.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Play {
    pub clock: TimeControl,
    pub dealt: bool,
    /// Whoever makes no first move in this time forfeits.
    pub wait_seconds: u32,
    pub is_open: bool,
}

/// A pairing's game.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Board {
    pub round: usize,
    pub black: EntrantId,
    pub white: EntrantId,
    pub game: String,
    pub is_over: bool,
}

impl Play {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        Clock::new(self.clock)?;
        if WAIT_SECONDS.contains(&self.wait_seconds) { Ok(self) } else { Err(Refusal::BadWait) }
    }
}

impl Hosted {
    fn entrant_of(&self, player: &str) -> Option<&Entrant> {
        let (id, _) = self.roster.iter().find(|(_, joined)| joined == player)?;
        self.event.entrant(*id).ok()
    }

    /// Can be repeated, and brings back one who withdrew.
    pub(crate) fn join(&mut self, player: &Player) -> Result<(), Refusal> {
        let known = self.entrant_of(&player.id).cloned();
        if known.as_ref().is_some_and(|entrant| !entrant.withdrawn) {
            return Ok(());
        }
        if !self.play.is_some_and(|play| play.is_open) || self.event.is_fully_paired() {
            return Err(Refusal::EventClosed);
        }
        if let Some(mut entrant) = known {
            entrant.withdrawn = false;
            return Ok(self.event.apply(Change::Edit { player: entrant })?);
        }
        self.event.apply(Change::Enter { players: vec![Entrant::named(&player.name)] })?;
        self.roster.extend(self.event.entrants().last().map(|entrant| (entrant.id, player.id.clone())));
        Ok(())
    }

    /// One who was never paired leaves no trace.
    pub(crate) fn leave(&mut self, player: &str) -> Result<(), Refusal> {
        let Some(mut entrant) = self.entrant_of(player).cloned() else { return Ok(()) };
        let id = entrant.id;
        entrant.withdrawn = true;
        let removed = self.event.apply(Change::Remove { player: id });
        Ok(removed.or_else(|_| self.event.apply(Change::Edit { player: entrant }))?)
    }

    /// Brings the boards into line with the pairings, and gives the games that this opens. The game of a pairing
    /// that was undone or overruled plays on, and no longer counts.
    pub(crate) fn open_boards(&mut self, at: Moment) -> Result<Vec<Record>, Refusal> {
        let Some(play) = self.play else { return Ok(Vec::new()) };
        let Self { event, boards, roster, .. } = self;
        roster.retain(|(id, _)| event.entrant(*id).is_ok());
        let tables = || {
            event.tables().map(|(round, table)| ((round, table.black, table.white), table.score.is_some()))
        };
        let last = event.rounds().len();
        boards.retain(|board| {
            let stands = |(place, is_scored)| {
                place == board.place() && (is_scored == board.is_over || board.round < last)
            };
            tables().any(stands)
        });

        let size = event.settings().size;
        let deal =
            play.dealt.then(|| EvenStart::deal(size, Start::Standard, (at.random)() as u64).transcript());
        let player = |id| roster.iter().find(|(entrant, _)| *entrant == id).map(|(_, player)| player.clone());
        let mut games = Vec::new();
        for (place @ (round, black, white), is_scored) in tables() {
            let is_due = round == last && !is_scored && boards.iter().all(|board| board.place() != place);
            // The director enters the result of anyone whom they added by hand.
            let (true, Some(one), Some(other)) = (is_due, player(black), player(white)) else { continue };
            let game = Record::of_event(
                &self.id,
                size,
                play,
                ByColor { black: one, white: other },
                deal.as_deref(),
                at,
            )?;
            boards.push(Board { round, black, white, game: game.id.clone(), is_over: false });
            games.push(game);
        }
        Ok(games)
    }

    /// Takes the result of a game that has just ended, if it still counts.
    pub(crate) fn record(&mut self, game: &Record) -> Result<(), Refusal> {
        let Some(board) = self.boards.iter_mut().find(|board| board.game == game.id) else { return Ok(()) };
        board.is_over = true;
        let (round, black, white) = board.place();
        let moves = game.result.map(|_| Moves::of(&game.game(), game.dealt));
        self.event.apply(Change::Moves { round, black, white, moves: None })?;
        self.event.apply(Change::Score { round, black, white, score: Some(score_of(game)) })?;
        Ok(self.event.apply(Change::Moves { round, black, white, moves })?)
    }
}

impl Board {
    fn place(&self) -> (usize, EntrantId, EntrantId) {
        (self.round, self.black, self.white)
    }
}

/// A resignation gives away the whole board, and leaving counts as a loss on time.
pub(crate) fn score_of(game: &Record) -> Score {
    let Some(result) = game.result else {
        return Score::decided(Decision::Forfeit(game.called_off.map(|absent| !absent)));
    };
    let squares = game.size.squares().count();
    let discs = match (result.reason, result.winner) {
        (Ending::Board, _) => game.game().position().score(Scoring::Official),
        (Ending::Time | Ending::Abandonment, Some(winner)) => return Score::decided(Decision::Time(winner)),
        (_, Some(winner)) => ByColor::from_fn(|color: Color| if color == winner { squares } else { 0 }),
        (_, None) => ByColor::from_fn(|_| squares / 2),
    };
    Score::played(discs.black, discs.white)
}
