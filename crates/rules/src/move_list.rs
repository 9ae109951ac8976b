use std::str::FromStr;

use crate::{Game, IllegalMove, Move, Position, Size, Square, Start, plain_text, square::PASS_WORDS};

/// Moves as someone wrote them, not yet checked against the rules.
///
/// Parsing takes any letter case, Persian and Arabic digits, direction marks, move numbers,
/// punctuation between moves, and passes written or left out. Dashes are always separators,
/// which loses nothing: a forced pass need not be written.
///
/// ```
/// use gusheh_rules::{MoveList, Size, Start};
/// let moves: MoveList = "1. F۴ - D۳".parse()?;
/// let game = moves.detect(None)?;
/// assert_eq!(game.initial().size(), Size::Eight);
/// assert_eq!(game.initial().as_start(), Some(Start::Mirrored));
/// # Ok::<(), gusheh_rules::ParseGameError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(pub Vec<Move>);

/// Why a move list is not a game. Moves are counted from 1, and passes are not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    /// Text that is not a move.
    #[error("move {number}: {found:?} is not a square or a pass")]
    NotAMove {
        /// The move that was expected here.
        number: usize,
        /// The start of the text that stands there instead.
        found: String,
    },
    /// A move that breaks the rules.
    #[error("move {number} ({played}): {reason}")]
    Illegal {
        /// The move's number.
        number: usize,
        /// The move.
        played: Move,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
}

impl ParseGameError {
    /// The number of the move at fault.
    pub const fn number(&self) -> usize {
        match self {
            Self::NotAMove { number, .. } | Self::Illegal { number, .. } => *number,
        }
    }
}

impl MoveList {
    /// Plays the moves from `initial`. A pass is accepted wherever the side to move has no move,
    /// since some programs write one or two after the end.
    pub fn replay(&self, initial: Position) -> Result<Game, ParseGameError> {
        let mut game = Game::from(initial);
        let mut pass_made = initial.must_pass();
        for &played in &self.0 {
            let number = game.plies().len() + 1;
            let outcome = match played {
                Move::Place(square) => game.play(square).map(|ply| ply.passed()),
                Move::Pass if pass_made || game.position().is_over() => Ok(false),
                Move::Pass => game.position().pass().map(|_| false),
            };
            pass_made = outcome.map_err(|reason| ParseGameError::Illegal { number, played, reason })?;
        }
        Ok(game)
    }

    /// Finds the start, and the size unless it is given, by replaying; 8x8 wins a tie. If no start
    /// fits, the error is that of the one that fitted longest.
    pub fn detect(&self, size: Option<Size>) -> Result<Game, ParseGameError> {
        let sizes = Size::ALL.into_iter().filter(|&candidate| size.is_none_or(|size| size == candidate));
        let mut errors = Vec::new();
        for initial in sizes.flat_map(|size| Start::ALL.map(|start| Position::start(size, start))) {
            match self.replay(initial) {
                Ok(game) => return Ok(game),
                Err(error) => errors.push(error),
            }
        }
        Err(errors.into_iter().rev().max_by_key(ParseGameError::number).expect("some start was tried"))
    }
}

impl FromStr for MoveList {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let text = plain_text(text).to_ascii_lowercase();
        let mut moves = Vec::new();
        let mut rest = skip_filler(&text);
        while !rest.is_empty() {
            let Some((played, after)) = split_move(rest) else {
                let number = moves.iter().filter(|&&played| played != Move::Pass).count() + 1;
                let found = rest.chars().take_while(|&c| !is_separator(c)).take(12).collect();
                return Err(ParseGameError::NotAMove { number, found });
            };
            moves.push(played);
            rest = skip_filler(after);
        }
        Ok(Self(moves))
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;.:-/|()".contains(character)
}

/// Skips separators and move numbers.
fn skip_filler(text: &str) -> &str {
    text.trim_start_matches(|c: char| is_separator(c) || c.is_ascii_digit())
}

fn split_move(text: &str) -> Option<(Move, &str)> {
    if let Some(rest) = PASS_WORDS.into_iter().find_map(|word| text.strip_prefix(word)) {
        return Some((Move::Pass, rest));
    }
    let text = text.strip_prefix("p@").unwrap_or(text);
    let [column, row, ..] = *text.as_bytes() else { return None };
    let square = Square::from_ascii(column, row)?;
    let rest = &text[2..];
    // `f52.d6` holds a move number, but `f10` is a square of a larger board, not f1.
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = !rest.starts_with('0') && after_digits.starts_with(['.', ')']);
    (after_digits.len() == rest.len() || numbered).then_some((Move::Place(square), rest))
}

/// Reads a [`MoveList`] and [detects](MoveList::detect) its size and start.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        text.parse::<MoveList>()?.detect(None)
    }
}
