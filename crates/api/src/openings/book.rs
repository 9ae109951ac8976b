use gusheh_openings::{Book, BookMove, Departure, Opening};
use gusheh_rules::{ByColor, Position, Square};
use serde::Serialize;
use ts_rs::TS;

use super::{OpeningName, OpeningsResponse};
use crate::{Error, GameSpec};

/// A move of a position in the book.
#[derive(Serialize, TS)]
pub(crate) struct BookScore {
    square: Square,
    /// The final disc difference that the mover can expect.
    score: f32,
    /// How many discs worse than the best move it is.
    loss: f32,
    /// Whether that is too little to be a fault.
    good: bool,
    /// The opening that it leads to.
    name: Option<OpeningName>,
}

/// The move with which a side left the book.
#[derive(Serialize, TS)]
pub(crate) struct BookDeparture {
    /// Its place in the game, from 1.
    number: usize,
    played: BookScore,
    best: BookScore,
}

pub(super) fn moves(book: &Book, game: &GameSpec) -> Result<Vec<BookScore>, Error> {
    let position = game.replay()?.position();
    Ok(book.moves(&position).into_iter().map(|known| scored(&position, known)).collect())
}

pub(super) fn departures(book: &Book, game: &GameSpec) -> Result<OpeningsResponse, Error> {
    let (dealt, game) = (game.dealt.unwrap_or(0), game.replay()?);
    let told = |Departure { index, played, best, .. }| {
        let position = game.plies()[index].before();
        BookDeparture { number: index + 1, played: scored(&position, played), best: scored(&position, best) }
    };
    Ok(OpeningsResponse::Departures {
        departures: book.departures(&game, dealt).map(|departure| departure.map(told)),
        chose: ByColor::from_fn(|color| book.choices(&game, dealt).any(|(_, ply)| ply.color() == color)),
    })
}

fn scored(position: &Position, known: BookMove) -> BookScore {
    let BookMove { square, score, loss, .. } = known;
    BookScore {
        square,
        score,
        loss,
        good: known.is_good(),
        name: Opening::after(position, square).map(Into::into),
    }
}
