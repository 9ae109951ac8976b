//! Score sheets: a grid with each move's number on its square.

use gusheh_rules::{
    Bitboard, ByColor, Color, Game, IllegalMove, Move, MoveList, ParseGameError, ParsePositionError,
    Position, Size, Square, Start,
};

use super::grid::{Cell, Grid};
use crate::{Cause, Sheet, read::facts::Facts};

pub(super) fn game(grid: &Grid, facts: &mut Facts) -> Result<Game, Cause> {
    grid.beside.iter().for_each(|text| facts.text(None, text));
    let size = size(grid.width).ok_or(Cause::board_width(grid.width))?;
    let centre = !Position::start(size, Start::Standard).empties();
    let mut discs = ByColor::<Bitboard>::default();
    for (cell, (square, mark)) in (1..).zip(grid.squares()) {
        match mark {
            Cell::Disc(color) => discs[color] |= square,
            Cell::Stray(found) if !centre.contains(square) => {
                return Err(ParsePositionError::BadCell { cell, found }.into());
            }
            _ => {}
        }
    }
    // A book's later diagram has the discs of the moves before it, and goes on counting.
    let is_later = !((discs.black | discs.white) & !centre).is_empty();
    let numbers = grid.numbers();
    let first = if is_later { numbers[0].0 } else { 1 };

    // Some count a pass as a move, and so leave its number out.
    let (mut moves, mut missing) = (MoveList::default(), Vec::new());
    let mut next = first;
    for &(number, square) in &numbers {
        if number < next {
            return Err(Cause::NumberTwice(number));
        }
        missing.extend(
            (next..number).map(|lacking| (moves.0.len() + 1 - missing.len(), lacking)).collect::<Vec<_>>(),
        );
        moves.0.extend((next..number).map(|_| Move::Pass).chain([square.into()]));
        next = number + 1;
    }
    let from =
        |turn| moves.replay(Position::new(size, discs, turn).expect("each cell is one square of the board"));
    let turn = facts.take_turn().unwrap_or(if first % 2 == 1 { Color::Black } else { Color::White });
    let game = if is_later {
        from(turn).or_else(|fault| from(!turn).map_err(|_| fault))
    } else {
        moves.detect(Some(size))
    };
    game.map_err(|fault| match (&fault, missing.iter().find(|(before, _)| *before == fault.number())) {
        (ParseGameError::Illegal { reason: IllegalMove::PassWithMoves { .. }, .. }, Some(&(_, number))) => {
            Cause::NumberMissing(number)
        }
        _ => fault.into(),
    })
}

/// What is handed over of a sheet that is no game.
pub(super) fn unread((width, numbers): (usize, Vec<(u8, Square)>), facts: &Facts) -> Option<Box<Sheet>> {
    let size = size(width)?;
    Some(Box::new(Sheet { size, numbers, details: facts.details(size) }))
}

fn size(width: usize) -> Option<Size> {
    Size::from_width(u8::try_from(width).ok()?)
}
