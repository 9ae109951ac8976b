//! A score sheet that is being copied into the page.

use gusheh_records::{Ending, Outcome, PaperSheet, Record, Repair, SheetFault, Slip};
use gusheh_rules::{Bitboard, ByColor, IllegalMove, Position, Scoring, Size, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::GameRecord;
use crate::Error;

/// Twice the squares of the board, which leaves room for any slip.
const MOST_ENTRIES: usize = 128;
const MOST_REPAIRS: usize = 10;

#[derive(Deserialize, TS)]
pub(crate) struct CopiedSheet {
    size: Size,
    /// Each move's number, and the square that it is written on.
    entries: Vec<(u8, Square)>,
    score: Option<ByColor<u32>>,
}

#[derive(Serialize, TS)]
pub(crate) struct CheckedSheet {
    /// The legal part, with the sheet's score if the board does not give that.
    record: GameRecord,
    position: Position,
    legal: Bitboard,
    /// The official score, once the legal part is a whole game.
    score: Option<ByColor<u32>>,
    fault: Option<PaperFault>,
    /// The likeliest first.
    repairs: Vec<PaperRepair>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum PaperFault {
    Missing { number: u8 },
    Twice { number: u8 },
    Illegal { number: u8, square: Square, reason: IllegalMove },
    Score,
}

#[derive(Serialize, TS)]
struct PaperRepair {
    slip: PaperSlip,
    entries: Vec<(u8, Square)>,
    score: Option<ByColor<u32>>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum PaperSlip {
    Swapped { first: u8, second: u8 },
    WrongSquare { number: u8, written: Square, meant: Square },
    WrongNumber { square: Square, written: u8, meant: u8 },
    LeftOut { number: u8, square: Square },
    Extra { number: u8, square: Square },
}

pub(super) fn check(CopiedSheet { size, entries, score }: CopiedSheet) -> Result<CheckedSheet, Error> {
    if entries.len() > MOST_ENTRIES {
        return Err(Error::new("bad-sheet", "the sheet has too many numbers").with("limit", MOST_ENTRIES));
    }
    let mut sheet = PaperSheet::new(size, entries);
    if let Some(score) = score {
        sheet = sheet.scored(possible_score(score, size)?);
    }
    let (game, fault) = sheet.read();
    let position = game.position();
    let mut record = Record::from(game);
    if let Some(score) = score.filter(|_| fault.is_some() || !position.is_over()) {
        record.outcome = Some(Outcome::scored(score, Ending::Unstated));
    }
    Ok(CheckedSheet {
        record: (&record).into(),
        position,
        legal: position.legal_moves(),
        score: final_score(position),
        fault: fault.and_then(fault_of),
        repairs: sheet.repairs().into_iter().filter_map(repair_of).take(MOST_REPAIRS).collect(),
    })
}

pub(super) fn possible_score(score: ByColor<u32>, size: Size) -> Result<ByColor<u32>, Error> {
    let squares = size.squares().count();
    if (1..=squares).contains(&score.black.saturating_add(score.white)) {
        return Ok(score);
    }
    Err(Error::new("bad-score", "the score does not fit the board").with("squares", squares))
}

fn final_score(position: Position) -> Option<ByColor<u32>> {
    position.is_over().then(|| position.score(Scoring::Official))
}

fn fault_of(fault: SheetFault) -> Option<PaperFault> {
    Some(match fault {
        SheetFault::Missing(number) => PaperFault::Missing { number },
        SheetFault::Twice(number) => PaperFault::Twice { number },
        SheetFault::Illegal(number, square, reason) => PaperFault::Illegal { number, square, reason },
        SheetFault::Score => PaperFault::Score,
        _ => return None,
    })
}

fn repair_of(repair: Repair) -> Option<PaperRepair> {
    let slip = match repair.slip {
        Slip::Swapped { first, second } => PaperSlip::Swapped { first, second },
        Slip::WrongSquare { number, written, meant } => PaperSlip::WrongSquare { number, written, meant },
        Slip::WrongNumber { square, written, meant } => PaperSlip::WrongNumber { square, written, meant },
        Slip::LeftOut { number, square } => PaperSlip::LeftOut { number, square },
        Slip::Extra { number, square } => PaperSlip::Extra { number, square },
        _ => return None,
    };
    Some(PaperRepair { slip, score: final_score(repair.game.position()), entries: repair.entries })
}
