//! The customary names of positions on 8x8.

use std::sync::LazyLock;

use gusheh_rules::{Game, Position, Square};

static ALL: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    let lines = include_str!("../data/names.tsv").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| Opening::read(line).expect("the names are tested")).collect()
});

/// A named position, with the usual way to reach it.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    english: &'static str,
    persian: &'static str,
    game: Game,
    canonical: Position,
}

impl Opening {
    /// Every named opening, each after those that it continues.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The opening that is this position, however it is turned or mirrored.
    pub fn at(position: &Position) -> Option<&'static Self> {
        let canonical = position.canonical().0;
        ALL.iter().find(|opening| opening.canonical == canonical)
    }

    /// The opening that a move leads to.
    pub fn after(position: &Position, square: Square) -> Option<&'static Self> {
        Self::at(&position.play(square).ok()?)
    }

    /// The named positions that a game passed, each with the number of moves played by then.
    pub fn along(game: &Game) -> impl Iterator<Item = (usize, &'static Self)> {
        let positions = [game.initial()].into_iter().chain(game.plies().iter().map(|ply| ply.after()));
        positions.enumerate().filter_map(|(played, position)| Some((played, Self::at(&position)?)))
    }

    /// The last named position that a game passed.
    pub fn of(game: &Game) -> Option<&'static Self> {
        Self::along(game).last().map(|(_, opening)| opening)
    }

    /// The customary name. No two openings share one.
    pub fn english(&self) -> &'static str {
        self.english
    }

    /// The name in Persian: animals and things are translated, and people are spelled out.
    pub fn persian(&self) -> &'static str {
        self.persian
    }

    /// The usual moves, from the standard start and beginning with f5.
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.split('\t');
        let game: Game = fields.next()?.parse().ok()?;
        let canonical = game.position().canonical().0;
        Some(Self { english: fields.next()?, persian: fields.next()?, game, canonical })
    }
}
