//! What the commands share about openings: their names, and the book that the top level plays from.

use gusheh_engine::{Level, Strength};
use gusheh_openings::{Book, BookMove, Opening};
use gusheh_rules::{Game, Position};

use crate::wording::{Lang, Words, say};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct BookOptions {
    #[arg(long)]
    no_book: bool,
}

impl BookOptions {
    /// The book's move, if this strength plays from it.
    pub fn choose(self, position: &Position, strength: Strength, seed: u64) -> Option<BookMove> {
        let is_used = !self.no_book && strength.level() == Some(Level::TOP);
        is_used.then(Book::embedded)?.choose(position, seed)
    }
}

/// The line that names a game's opening, if it has one.
pub fn named(game: &Game, words: &Words) -> Option<String> {
    Some(say!(words, "cli-opening", name = name(Opening::of(game)?, words)))
}

/// The English name stands beside the Persian one, because books and other players use it.
pub fn name(opening: &Opening, words: &Words) -> String {
    match words.lang() {
        Lang::En => opening.english().to_owned(),
        Lang::Fa => format!("{} ({})", opening.persian(), opening.english()),
    }
}
