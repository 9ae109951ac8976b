//! Values that several formats spell alike.

use gusheh_rules::{Color, Game, Move, MoveList, ParseGameError, Position, Size, plain_text};

use super::labels;
use crate::{Cause, error::excerpt, name::folded};

/// Notation as a parser wants it: ASCII digits, lower case, no marks and no padding.
pub(super) fn notation(text: &str) -> String {
    plain_text(text).trim().to_lowercase()
}

/// Whether a character shows as nothing: a space or a direction mark.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || !character.is_ascii() && plain_text(character.encode_utf8(&mut [0; 4])).is_empty()
}

/// How often a column's letter is followed by a row's digit.
pub(super) fn squares_in(text: &str) -> usize {
    notation(text).as_bytes().windows(2).filter(|pair| is_square(pair)).count()
}

/// Whether the bytes begin with a square.
pub(super) fn is_square(bytes: &[u8]) -> bool {
    matches!(bytes, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..])
}

/// The side that a word, a letter or a disc's mark stands for.
pub(super) fn side(text: &str) -> Option<Color> {
    match notation(text).trim_end_matches('\u{fe0f}') {
        "x" | "*" | "@" | "#" | "##" | "xx" | "●" | "⚫" | "◉" | "×" => Some(Color::Black),
        "o" | "0" | "()" | "oo" | "○" | "◯" | "〇" | "⚪" => Some(Color::White),
        word => labels::color(word),
    }
}

/// The side that a line such as `Black to move`, `White's turn (O)` or `نوبت سیاه است` gives the move to.
pub(super) fn turn_in(line: &str) -> Option<Color> {
    let line = folded(line);
    let words: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || "'’:;,.=(|".contains(c))
        .filter(|word| !word.is_empty())
        .take(40)
        .collect();
    let cue = (0..words.len())
        .find(|&at| matches!(words[at..], ["to", "move" | "play", ..] | ["turn" | "نوبت", ..]))?;
    words[..cue]
        .iter()
        .rev()
        .take(3)
        .chain(words[cue..].iter().take(3))
        .filter(|word| **word != "0")
        .find_map(|word| side(word))
}

/// Whether a value is long enough for a board string or a FEN.
pub(super) fn may_be_position(text: &str) -> bool {
    text.len() >= 36 || text.matches('/').count() >= 3
}

/// A board string, or Edax's FEN: the last row first, `p` for Black, `P` for White, digits for empty squares.
pub(super) fn position(text: &str) -> Result<Position, Cause> {
    let fen = plain_text(text);
    if !fen.contains('/') {
        return Ok(fen.parse()?);
    }
    let mut fields = fen.split_whitespace();
    let rows: Vec<&str> = fields.next().unwrap_or("").rsplit('/').collect();
    let width = usize::from(size(&rows.len().to_string(), "FEN")?.width());
    let cell = |mark: char| match mark {
        'p' => Some("X".to_owned()),
        'P' => Some("O".to_owned()),
        _ => mark.to_digit(10).map(|empties| "-".repeat(empties as usize)),
    };
    let row = |row: &str| row.chars().map(cell).collect::<Option<String>>().filter(|row| row.len() == width);
    let cells = rows.into_iter().map(row).collect::<Option<String>>().ok_or(Cause::BadValue("FEN".into()))?;
    Ok(format!("{cells} {}", fields.next().unwrap_or("")).parse()?)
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
