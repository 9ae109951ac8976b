//! Names, the book, even starts and the trainer.

mod book;
mod trainer;

use gusheh_coach::Reason;
use gusheh_openings::{EvenStart, Opening};
use gusheh_rules::{Bitboard, ByColor, Position, Size, Square, Start};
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
    /// A game that begins with an even start. A seed makes it repeatable.
    Deal {
        size: Size,
        start: Start,
        #[ts(optional)]
        seed: Option<u32>,
    },
    /// The book's moves at the game's last position.
    Book { game: GameSpec },
    /// One of the book's best moves, for the strongest opponents.
    Choose { game: GameSpec, seed: u32 },
    /// Where each side left the book.
    Departures { game: GameSpec },
    /// The moves that keep to `lines` at the game's last position.
    Onward { game: GameSpec, lines: Vec<GameSpec> },
    /// The trainer's move against someone who practises `lines`.
    Reply { game: GameSpec, lines: Vec<GameSpec> },
    /// What the trainer makes of the game's last move.
    Verdict { game: GameSpec, lines: Vec<GameSpec> },
    /// What the coach finds when it compares the game's last move with the one that was wanted.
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
    /// Null where the book ends.
    Choose {
        square: Option<Square>,
    },
    Departures {
        /// Null for a side that kept to the book.
        departures: ByColor<Option<BookDeparture>>,
        /// Whether a side chose any move while the game was in the book.
        chose: ByColor<bool>,
    },
    Onward {
        squares: Bitboard,
    },
    /// Null where the lines and the book have both ended.
    Reply {
        square: Option<Square>,
    },
    Verdict {
        verdict: TrainerVerdict,
    },
    Why {
        /// How many discs worse the move is, or null if that is too little to be a fault.
        loss: Option<f32>,
        /// Empty if the coach's own search does not find the move worse.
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
        OpeningsRequest::Deal { size, start, seed } => {
            let game = EvenStart::deal(size, start, seed.map_or(cx.seed, u64::from));
            OpeningsResponse::Deal { game: GameSpec { dealt: Some(game.plies().len()), ..(&game).into() } }
        }
        OpeningsRequest::Book { game } => OpeningsResponse::Book { moves: book::moves(cx.book()?, &game)? },
        OpeningsRequest::Choose { game, seed } => {
            let chosen = cx.book()?.choose(&game.replay()?.position(), seed.into());
            OpeningsResponse::Choose { square: chosen.map(|chosen| chosen.square) }
        }
        OpeningsRequest::Departures { game } => book::departures(cx.book()?, &game)?,
        OpeningsRequest::Onward { game, lines } => trainer::onward(&game, &lines)?,
        OpeningsRequest::Reply { game, lines } => trainer::reply(&game, &lines, cx)?,
        OpeningsRequest::Verdict { game, lines } => trainer::verdict(&game, &lines, cx.book()?)?,
        OpeningsRequest::Why { game, wanted } => trainer::why(&game, wanted, cx)?,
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
