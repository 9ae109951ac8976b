//! Values that several formats spell alike.

use gusheh_rules::{Color, Game, Move, MoveList, ParseGameError, Position, Size, plain_text};

use crate::{Cause, error::excerpt};

/// Notation as a parser wants it: ASCII digits, lower case, no marks and no padding.
pub(super) fn notation(text: &str) -> String {
    plain_text(text).trim().to_lowercase()
}

/// Whether a character shows as nothing: a space or a direction mark.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || !character.is_ascii() && plain_text(character.encode_utf8(&mut [0; 4])).is_empty()
}

/// A name as written, unless it is a placeholder such as `?`.
pub(super) fn name(text: &str) -> String {
    if text.chars().all(|c| c == '?' || c == '.') && text.contains('?') {
        String::new()
    } else {
        text.to_owned()
    }
}

pub(super) fn date(text: &str) -> String {
    name(plain_text(text).trim())
}

pub(super) fn color(text: &str) -> Option<Color> {
    match notation(text).as_str() {
        "b" | "black" | "سیاه" | "سياه" => Some(Color::Black),
        "w" | "white" | "سفید" | "سفيد" => Some(Color::White),
        _ => None,
    }
}

/// Reads `8`, `8x8` or `8:8` as the value of the tag `tag`.
pub(super) fn size(text: &str, tag: &str) -> Result<Size, Cause> {
    let text = notation(text);
    let (width, height) = text.split_once(['x', '×', ':']).unwrap_or((&text, &text));
    match (width.trim().parse::<u8>(), height.trim().parse::<u8>()) {
        (Ok(width), Ok(height)) => Size::from_width(width)
            .filter(|_| width == height)
            .ok_or_else(|| Cause::Variant(format!("{width}x{height}"))),
        _ => Err(Cause::BadValue(tag.to_owned())),
    }
}

/// Plays the moves from the start that the file gives, or else from the one that they fit.
pub(super) fn replay(moves: &MoveList, start: Option<Position>, size: Option<Size>) -> Result<Game, Cause> {
    Ok(start.map_or_else(|| moves.detect(size), |start| moves.replay(start))?)
}

/// Moves that come one at a time, each perhaps marked with its side.
#[derive(Default)]
pub(super) struct Turns {
    moves: MoveList,
    /// One for each move that is not a pass.
    sides: Vec<Option<Color>>,
}

impl Turns {
    /// Adds `played`; if that is `None`, fails with the text that it was `written` as.
    pub(super) fn push(
        &mut self,
        side: Option<Color>,
        played: Option<Move>,
        written: &str,
    ) -> Result<(), Cause> {
        let number = self.sides.len() + 1;
        let played = played.ok_or_else(|| ParseGameError::NotAMove { number, found: excerpt(written) })?;
        self.moves.0.push(played);
        if played != Move::Pass {
            self.sides.push(side);
        }
        Ok(())
    }

    pub(super) fn replay(&self, start: Option<Position>, size: Option<Size>) -> Result<Game, Cause> {
        let game = replay(&self.moves, start, size)?;
        for (number, (ply, side)) in (1..).zip(game.plies().iter().zip(&self.sides)) {
            if side.is_some_and(|side| side != ply.color()) {
                return Err(Cause::WrongSide { number, square: ply.square(), turn: ply.color() });
            }
        }
        Ok(game)
    }
}
