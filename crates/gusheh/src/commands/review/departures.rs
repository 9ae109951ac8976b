//! A review's word on the opening: its name, where each side left the book, and what that cost.

use gusheh_openings::{Book, Departure, Opening};
use gusheh_records::Record;
use gusheh_rules::{ByColor, Color, Square};
use serde::Serialize;

use crate::{
    opening,
    wording::{Words, say},
};

/// A review's JSON, with the opening's fields beside its own.
#[derive(Serialize)]
pub struct WithOpening<T> {
    #[serde(flatten)]
    review: T,
    opening: Option<&'static str>,
    left_book: ByColor<Option<Left>>,
}

#[derive(Serialize)]
struct Left {
    number: usize,
    r#move: Square,
    best: Square,
    loss: f32,
}

pub fn json<T>(review: T, &Record { ref game, dealt, .. }: &Record) -> WithOpening<T> {
    let left = |Departure { index, played, best, .. }| Left {
        number: index + 1,
        r#move: played.square,
        best: best.square,
        loss: played.loss,
    };
    let left_book = Book::embedded().departures(game, dealt).map(|departure| departure.map(left));
    WithOpening { review, opening: Opening::of(game).map(Opening::english), left_book }
}

/// Each line begins with its line break, so that a game about which there is nothing to say adds none.
pub fn text(&Record { ref game, dealt, .. }: &Record, words: &Words) -> String {
    let book = Book::embedded();
    let departures = book.departures(game, dealt);
    let about = |color: Color| {
        let side = say!(words, "review-cli-side", color = color.to_string());
        let Some(Departure { index, played, best, .. }) = departures[color] else {
            let had_a_choice = book.choices(game, dealt).any(|(_, ply)| ply.color() == color);
            return had_a_choice.then(|| say!(words, "cli-book-kept", side = side));
        };
        Some(say!(
            words,
            if played.is_good() { "cli-book-left" } else { "cli-book-left.at-a-cost" },
            side = side,
            number = index + 1,
            move = played.square.to_string(),
            loss = played.loss,
            best = best.square.to_string(),
        ))
    };
    let lines = opening::named(game, words).into_iter().chain(Color::ALL.into_iter().filter_map(about));
    lines.fold(String::new(), |text, line| text + "\n" + &line)
}
