//! The single slips that could have made a faulty sheet of a true one.

use std::collections::HashSet;

use gusheh_rules::{Game, Position, Square, Start};

use super::{Entry, PaperSheet};

/// One slip of the pen or the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Slip {
    /// Two numbers stand on each other's squares.
    Swapped { first: u8, second: u8 },
    /// The move with this number is `written` on one square, and was played on the `meant` one.
    WrongSquare { number: u8, written: Square, meant: Square },
    /// The number on this square is `written`, and should be the `meant` one.
    WrongNumber { square: Square, written: u8, meant: u8 },
    /// This move is not on the sheet. If its number is, the later numbers are one too low.
    LeftOut { number: u8, square: Square },
    /// This move was never played. Unless its number is there twice, the later numbers are one too high.
    Extra { number: u8, square: Square },
}

/// A game that the sheet would hold but for one slip.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// What went wrong.
    pub slip: Slip,
    /// The sheet's numbers and squares without it.
    pub entries: Vec<(u8, Square)>,
    /// The game that they make.
    pub game: Game,
}

impl PaperSheet {
    /// The ways to make the whole sheet legal and agree with its score by undoing one slip, the likeliest
    /// first. A sheet with no fault has none.
    pub fn repairs(&self) -> Vec<Repair> {
        if self.read().1.is_none() {
            return Vec::new();
        }
        let mut repairs: Vec<Repair> = self.slips().into_iter().filter_map(|slip| self.undo(slip)).collect();
        // A score on the sheet says that the game was played out.
        let stops_short = |game: &Game| self.score.is_some() && !game.position().is_over();
        repairs.sort_by_key(|repair| (stops_short(&repair.game), self.oddness(repair.slip)));
        let mut seen = HashSet::new();
        repairs.retain(|repair| seen.insert(repair.game.transcript()));
        repairs
    }

    fn slips(&self) -> Vec<Slip> {
        let is_blank = |&square: &Square| self.entries.iter().all(|entry| entry.1 != square);
        let empties = Position::start(self.size, Start::Standard).empties();
        let blank: Vec<Square> = empties.into_iter().filter(is_blank).collect();
        let numbers = 1..=self.entries.len().min(u8::MAX.into()) as u8;
        let unused: Vec<u8> = numbers.clone().filter(|&number| self.count(number) == 0).collect();

        let mut slips = Vec::new();
        for (index, &(number, square)) in self.entries.iter().enumerate() {
            let later = self.entries[index + 1..].iter().filter(|later| later.0 != number);
            slips.extend(later.map(|later| Slip::Swapped { first: number, second: later.0 }));
            slips.extend(blank.iter().map(|&meant| Slip::WrongSquare { number, written: square, meant }));
            slips.extend(unused.iter().map(|&meant| Slip::WrongNumber { square, written: number, meant }));
            slips.push(Slip::Extra { number, square });
        }
        for number in numbers {
            slips.extend(blank.iter().map(|&square| Slip::LeftOut { number, square }));
        }
        slips
    }

    fn undo(&self, slip: Slip) -> Option<Repair> {
        let mut entries = self.entries.clone();
        let mut replace = |old: Entry, new: Entry| {
            entries.iter_mut().filter(|entry| **entry == old).for_each(|entry| *entry = new);
        };
        match slip {
            Slip::Swapped { first, second } => {
                let (one, other) = (self.square_of(first)?, self.square_of(second)?);
                replace((first, one), (first, other));
                replace((second, other), (second, one));
            }
            Slip::WrongSquare { number, written, meant } => replace((number, written), (number, meant)),
            Slip::WrongNumber { square, written, meant } => replace((written, square), (meant, square)),
            Slip::LeftOut { number, square } => {
                let later = entries.iter_mut().filter(|entry| entry.0 >= number && self.count(number) > 0);
                later.for_each(|entry| entry.0 = entry.0.saturating_add(1));
                entries.push((number, square));
            }
            Slip::Extra { number, square } => {
                entries.retain(|&entry| entry != (number, square));
                let later = entries.iter_mut().filter(|entry| entry.0 > number && self.count(number) == 1);
                later.for_each(|entry| entry.0 -= 1);
            }
        }
        let mended = Self { score: self.score, ..Self::new(self.size, entries) };
        let (game, fault) = mended.read();
        fault.is_none().then_some(Repair { slip, entries: mended.entries, game })
    }

    /// Slips are small: near numbers change places, and a number lands on a near square or has one digit wrong.
    fn oddness(&self, slip: Slip) -> u8 {
        let steps = |one: Square, other: Square| {
            one.column().abs_diff(other.column()) + one.row().abs_diff(other.row())
        };
        match slip {
            Slip::Swapped { first, second } => {
                let apart = self.square_of(first).zip(self.square_of(second)).map(|(a, b)| steps(a, b));
                apart.map_or(u8::MAX, |apart| apart.saturating_add(1)).min(second - first)
            }
            Slip::WrongSquare { written, meant, .. } => steps(written, meant),
            Slip::WrongNumber { written, meant, .. } => {
                u8::from(written / 10 != meant / 10) + u8::from(written % 10 != meant % 10)
            }
            Slip::LeftOut { number, .. } if self.count(number) == 0 => 1,
            Slip::Extra { number, .. } if self.count(number) > 1 => 2,
            // These shift every later number, which a grid would soon show.
            Slip::LeftOut { .. } | Slip::Extra { .. } => 6,
        }
    }

    fn count(&self, number: u8) -> usize {
        self.entries.iter().filter(|entry| entry.0 == number).count()
    }

    fn square_of(&self, number: u8) -> Option<Square> {
        self.entries.iter().find(|entry| entry.0 == number).map(|entry| entry.1)
    }
}
