//! Names, the book, even starts and the trainer.

mod book;
mod trainer;

use gusheh_coach::Reason;
use gusheh_openings::{EvenStart, Opening};
use gusheh_rules::{ByColor, Position, Size, Square, Start};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec};
use book::{BookDeparture, BookScore};
use trainer::TrainerVerdict;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum OpeningsRequest {
    /// The named positions that each game passed. Many games at once, for a list of them.
    Names { games: Vec<GameSpec> },
    /// Every named opening, each after those that it continues.
    List,
    /// A game that begins with an even start.
    Deal { size: Size, start: Start },
    /// The book's moves at the game's last position.
    Book { game: GameSpec },
    /// Where each side left the book.
    Departures { game: GameSpec },
    /// The trainer's move against someone who practises `lines`.
    Reply { game: GameSpec, lines: Vec<GameSpec> },
    /// What the trainer makes of the game's last move.
    Verdict { game: GameSpec, lines: Vec<GameSpec> },
    /// The coach's reasons why the game's last move is worse than the one that a verdict wanted.
    Why { game: GameSpec, wanted: Square },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum OpeningsResponse {
    /// For each game, in order. One that cannot be replayed has none.
    Names {
        games: Vec<Vec<PassedOpening>>,
    },
    List {
        openings: Vec<ListedOpening>,
    },
    Deal {
        game: GameSpec,
    },
    /// The best first; none outside the book.
    Book {
        moves: Vec<BookScore>,
    },
    /// Null for a side that kept to the book.
    Departures {
        departures: ByColor<Option<BookDeparture>>,
    },
    /// Null where the lines and the book have both ended.
    Reply {
        square: Option<Square>,
        /// Whether the move keeps to a line.
        expected: bool,
    },
    Verdict {
        verdict: TrainerVerdict,
        /// Whether a line goes on after the move.
        continues: bool,
    },
    /// Empty if the coach's own search does not find the move worse.
    Why {
        reasons: Vec<Reason>,
    },
}

/// The English name also serves as an id.
#[derive(Serialize, TS)]
pub(crate) struct OpeningName {
    en: &'static str,
    fa: &'static str,
}

#[derive(Serialize, TS)]
pub(crate) struct PassedOpening {
    name: OpeningName,
    /// How many moves had been played.
    ply: usize,
}

#[derive(Serialize, TS)]
pub(crate) struct ListedOpening {
    name: OpeningName,
    game: GameSpec,
    position: Position,
    /// The English name of the opening that it continues.
    parent: Option<&'static str>,
}

pub(crate) fn call(request: OpeningsRequest, cx: &mut Context) -> Result<OpeningsResponse, Error> {
    Ok(match request {
        OpeningsRequest::Names { games } => {
            OpeningsResponse::Names { games: games.iter().map(passed).collect() }
        }
        OpeningsRequest::List => {
            OpeningsResponse::List { openings: Opening::all().iter().map(listed).collect() }
        }
        OpeningsRequest::Deal { size, start } => {
            let game = EvenStart::deal(size, start, cx.seed);
            OpeningsResponse::Deal { game: GameSpec { dealt: Some(game.plies().len()), ..(&game).into() } }
        }
        OpeningsRequest::Book { game } => OpeningsResponse::Book { moves: book::moves(cx.book()?, &game)? },
        OpeningsRequest::Departures { game } => {
            OpeningsResponse::Departures { departures: book::departures(cx.book()?, &game)? }
        }
        OpeningsRequest::Reply { game, lines } => trainer::reply(&game, &lines, cx)?,
        OpeningsRequest::Verdict { game, lines } => trainer::verdict(&game, &lines, cx.book()?)?,
        OpeningsRequest::Why { game, wanted } => {
            OpeningsResponse::Why { reasons: trainer::why(&game, wanted, cx)? }
        }
    })
}

impl From<&Opening> for OpeningName {
    fn from(opening: &Opening) -> Self {
        Self { en: opening.english(), fa: opening.persian() }
    }
}

fn passed(game: &GameSpec) -> Vec<PassedOpening> {
    let Ok(game) = game.replay() else { return Vec::new() };
    Opening::along(&game).map(|(ply, opening)| PassedOpening { name: opening.into(), ply }).collect()
}

fn listed(opening: &Opening) -> ListedOpening {
    let earlier = Opening::along(opening.game()).filter(|&(_, passed)| passed != opening);
    ListedOpening {
        name: opening.into(),
        game: opening.game().into(),
        position: opening.game().position(),
        parent: earlier.last().map(|(_, parent)| parent.english()),
    }
}
