//! The SVG pictures that Gusheh writes, which hold their position as text.

use gusheh_rules::{Color, Game, Position};

use super::{
    Notes,
    facts::Facts,
    labels::Field,
    text::{Parser, Step},
};
use crate::Cause;

pub(super) struct Picture;

impl Parser for Picture {
    fn step(&mut self, text: &str, notes: &mut Notes) -> Step {
        let Some(picture) = text.split_inclusive("</svg>").next().filter(|part| part.contains("<svg")) else {
            return Step::unused(text, notes);
        };
        let inside = |tag: &str| picture.split_once(&format!("<{tag}>"))?.1.split('<').next();
        let mut facts = Facts::default();
        let title =
            inside("title").unwrap_or("").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        if let Some((black, white)) = title.split_once(" – ") {
            facts.set(Field::Name(Color::Black), black);
            facts.set(Field::Name(Color::White), white);
        }
        let position = inside("desc").and_then(|board| board.parse::<Position>().ok());
        Step::game(picture.len(), facts.finish(position.map(Game::from).ok_or(Cause::NoGames), notes))
    }
}
