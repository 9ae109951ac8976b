//! A score sheet as someone copies it from paper, slips and all.

mod repair;

use gusheh_rules::{ByColor, Game, IllegalMove, Position, Scoring, Size, Square, Start};

pub use self::repair::{Repair, Slip};

/// A move's number, and the square that it is written on.
type Entry = (u8, Square);

/// The numbered squares of a score sheet, which need not make a game. Either start is found by itself.
///
/// ```
/// use gusheh_records::{PaperSheet, Slip, rules::Size};
/// let squares = ["f5", "d6", "c3", "c4", "d3", "f4", "c5", "b3", "c2"].map(|name| name.parse().unwrap());
/// let sheet = PaperSheet::new(Size::Eight, (1..).zip(squares));
/// assert_eq!(sheet.read().0.transcript(), "f5d6c3");
/// assert_eq!(sheet.repairs()[0].slip, Slip::Swapped { first: 4, second: 5 });
/// ```
#[derive(Clone, Debug)]
pub struct PaperSheet {
    size: Size,
    /// In order of number.
    entries: Vec<Entry>,
    score: Option<ByColor<u32>>,
}

/// Where a [`PaperSheet`] stops being a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetFault {
    /// No square has this number, though a later one is there.
    Missing(u8),
    /// Two squares have this number.
    Twice(u8),
    /// The move with this number cannot be played.
    Illegal(u8, Square, IllegalMove),
    /// The game is legal, but ends with another score than the sheet states.
    Score,
}

impl PaperSheet {
    /// A sheet with these numbers on these squares, in any order.
    pub fn new(size: Size, entries: impl IntoIterator<Item = (u8, Square)>) -> Self {
        let mut entries: Vec<Entry> = entries.into_iter().collect();
        entries.sort();
        Self { size, entries, score: None }
    }

    /// The same sheet with a result written on it, which may or may not count the empty squares.
    #[must_use]
    pub fn scored(self, score: ByColor<u32>) -> Self {
        Self { score: Some(score), ..self }
    }

    /// The game as far as it is legal, and what stops it.
    pub fn read(&self) -> (Game, Option<SheetFault>) {
        let first = self.entries.first().map(|&(_, square)| square);
        let allows_first = |&start: &Start| {
            first.is_some_and(|square| Position::start(self.size, start).play(square).is_ok())
        };
        let mut game = Game::new(self.size, Start::ALL.into_iter().find(allows_first).unwrap_or_default());
        let fault = self.play_into(&mut game).err();
        (game, fault)
    }

    fn play_into(&self, game: &mut Game) -> Result<(), SheetFault> {
        let mut last = 0;
        for same_number in self.entries.chunk_by(|one, other| one.0 == other.0) {
            let (number, square) = same_number[0];
            // Some players give a pass a number of its own.
            let was_pass = game.plies().last().is_some_and(|ply| ply.passed());
            if number.saturating_sub(last) > 1 + u8::from(was_pass) {
                return Err(SheetFault::Missing(last + 1));
            }
            if same_number.len() > 1 {
                return Err(SheetFault::Twice(number));
            }
            game.play(square).map_err(|why| SheetFault::Illegal(number, square, why))?;
            last = number;
        }
        if self.agrees_with(&game.position()) == Some(false) { Err(SheetFault::Score) } else { Ok(()) }
    }

    /// `None` when there is nothing to compare: no score is stated, or the game is not over.
    fn agrees_with(&self, end: &Position) -> Option<bool> {
        let stated = self.score.filter(|_| end.is_over())?;
        Some(stated == end.counts() || stated == end.score(Scoring::Official))
    }
}
