use gusheh_rules::{ByColor, Color, Game, MoveList, Position, Size, Start};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{EntrantId, Refusal, Settings};

/// One round's games. A player who is in none of them and has no bye was absent.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Round {
    /// The first board first.
    pub tables: Vec<Pairing>,
    /// Who wins without an opponent.
    pub byes: Vec<EntrantId>,
    /// A final decides places, and adds no points.
    pub is_final: bool,
    /// An earlier result was corrected after this was paired.
    pub follows_correction: bool,
}

impl Round {
    /// Everyone who has a game or a bye.
    pub fn players(&self) -> impl Iterator<Item = EntrantId> {
        self.tables.iter().flat_map(|table| [table.black, table.white]).chain(self.byes.iter().copied())
    }
}

/// Two players at a board.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
#[non_exhaustive]
pub struct Pairing {
    /// Who has Black.
    pub black: EntrantId,
    /// Who has White.
    pub white: EntrantId,
    /// `None` while they play.
    pub score: Option<Score>,
    /// The score sheet, if it was entered.
    pub moves: Option<Moves>,
    /// The director made or changed it.
    pub by_hand: bool,
}

impl Pairing {
    pub(crate) const fn new(black: EntrantId, white: EntrantId) -> Self {
        Self { black, white, score: None, moves: None, by_hand: false }
    }

    pub(crate) const fn players(&self) -> ByColor<EntrantId> {
        ByColor { black: self.black, white: self.white }
    }

    pub(crate) fn color_of(&self, player: EntrantId) -> Option<Color> {
        [Color::Black, Color::White].into_iter().find(|&color| self.players()[color] == player)
    }
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(tag = "kind", content = "winner", rename_all = "lowercase")]
#[ts(rename = "GameDecision")]
#[non_exhaustive]
pub enum Decision {
    /// By the discs.
    Played,
    /// This side won on time, and scores at least the event's count for that.
    Time(Color),
    /// It was not played. With no winner, both were absent.
    Forfeit(Option<Color>),
}

/// A game's official result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[ts(rename = "TableScore")]
#[non_exhaustive]
pub struct Score {
    /// Black's discs.
    pub black: u32,
    /// White's discs.
    pub white: u32,
    /// How it came about.
    pub by: Decision,
}

impl Score {
    /// A game that the discs decided.
    pub const fn played(black: u32, white: u32) -> Self {
        Self { black, white, by: Decision::Played }
    }

    /// A result whose discs the event's settings fill in.
    pub const fn decided(by: Decision) -> Self {
        Self { black: 0, white: 0, by }
    }

    pub(crate) const fn discs(self) -> ByColor<u32> {
        ByColor { black: self.black, white: self.white }
    }

    pub(crate) fn half_points(self, color: Color) -> u32 {
        let (own, other) = (self.discs()[color], self.discs()[!color]);
        if own == 0 { 0 } else { u32::from(own >= other) + u32::from(own > other) }
    }

    /// With the discs that the settings give to a win on time or by forfeit.
    pub(crate) fn under(self, settings: &Settings) -> Self {
        let (winner, discs) = match self.by {
            Decision::Played => return self,
            Decision::Forfeit(None) => return Self::decided(self.by),
            Decision::Forfeit(Some(winner)) => (winner, settings.forfeit()),
            Decision::Time(winner) => (winner, self.discs()[winner].max(settings.least_on_time())),
        };
        let of = |color| if color == winner { discs } else { settings.squares().saturating_sub(discs) };
        Self { black: of(Color::Black), white: of(Color::White), ..self }
    }

    pub(crate) fn adds_up(self, squares: u32) -> bool {
        self.black.checked_add(self.white)
            == Some(if self.by == Decision::Forfeit(None) { 0 } else { squares })
    }
}

/// A game's moves.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[ts(rename = "TableMoves")]
#[non_exhaustive]
pub struct Moves {
    /// The first position.
    pub start: Start,
    /// As in `f5d6c3`.
    pub moves: String,
    /// How many of the first moves were dealt.
    #[serde(default)]
    pub dealt: usize,
}

impl Moves {
    /// The moves of a game from either start.
    pub fn of(game: &Game, dealt: usize) -> Self {
        Self { start: game.initial().as_start().unwrap_or_default(), moves: game.transcript(), dealt }
    }

    /// The game on a board of this size.
    pub fn replay(&self, size: Size) -> Result<Game, Refusal> {
        let moves: MoveList = self.moves.parse().map_err(|_| Refusal::BadMoves)?;
        moves.replay(Position::start(size, self.start)).map_err(|_| Refusal::BadMoves)
    }
}
